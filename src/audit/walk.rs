//! The walk through every game that a player can get into.

use std::iter;

use super::report::{Odds, Report, Seat, Tally};
use crate::board::{Cell, CellSet, Mark, Memo, Outcome, Position};
use crate::chance::Chance;

/// Audits the player whose legal candidates `ask` gives, once per position.
///
/// `ask` is also told the moves that lead to the position.
pub fn walk<E>(
    seat: Seat,
    ask: impl FnMut(Position, &[Cell]) -> Result<CellSet, E>,
) -> Result<Report, E> {
    let mut walk = Walk {
        ask,
        path: Vec::new(),
        known: Memo::new(),
        tally: Tally::default(),
    };
    let start = Position::new(seat.starter());
    let prospects = walk.visit(start)?;
    let shortest_loss = prospects.loss.map(|_| walk.shortest_loss(start));
    Ok(Report {
        seat,
        tally: walk.tally,
        max_loss: prospects.max_loss,
        vs_random: prospects.vs_random,
        shortest_loss,
    })
}

struct Walk<F> {
    ask: F,
    path: Vec<Cell>,
    known: Memo<Prospects>,
    tally: Tally,
}

/// What lies ahead of the player in one position.
#[derive(Clone, Copy)]
struct Prospects {
    max_loss: Chance,
    vs_random: Odds,
    loss: Option<WayToLose>,
}

/// The least is the shortest, and of those the first in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WayToLose {
    plies: u8,
    /// `None` once the game is lost.
    next_move: Option<Cell>,
}

impl<E, F: FnMut(Position, &[Cell]) -> Result<CellSet, E>> Walk<F> {
    fn visit(&mut self, position: Position) -> Result<Prospects, E> {
        let settled = position.outcome().map(Prospects::at_end);
        if let Some(prospects) = settled.or_else(|| self.known.get(position)) {
            return Ok(prospects);
        }
        let moves = match position.turn() {
            Mark::O => position.legal_moves(),
            Mark::X => {
                let candidates = (self.ask)(position, &self.path)?;
                self.tally.add(position, candidates);
                candidates
            }
        };
        let mut branches = Vec::with_capacity(moves.len());
        for cell in moves {
            self.path.push(cell);
            branches.push((cell, self.visit(position.play_unchecked(cell))?));
            self.path.pop();
        }
        let prospects = Prospects::before(position.turn(), &branches);
        self.known.insert(position, prospects);
        Ok(prospects)
    }

    fn shortest_loss(&self, mut position: Position) -> Vec<Cell> {
        let next_move = || {
            let cell = self.known.get(position)?.loss?.next_move?;
            position = position.play_unchecked(cell);
            Some(cell)
        };
        iter::from_fn(next_move).collect()
    }
}

impl Prospects {
    fn at_end(outcome: Outcome) -> Self {
        let lost = outcome == Outcome::Won(Mark::O);
        Self {
            max_loss: Chance::certain_if(lost),
            vs_random: Odds {
                win: Chance::certain_if(outcome == Outcome::Won(Mark::X)),
                draw: Chance::certain_if(outcome == Outcome::Draw),
                loss: Chance::certain_if(lost),
            },
            loss: lost.then_some(WayToLose {
                plies: 0,
                next_move: None,
            }),
        }
    }

    /// The prospects before `mover` chooses one of `branches`.
    fn before(mover: Mark, branches: &[(Cell, Self)]) -> Self {
        let each = |figure: fn(&Self) -> Chance| branches.iter().map(move |(_, it)| figure(it));
        let ways_to_lose = branches.iter().filter_map(|&(cell, branch)| {
            Some(WayToLose {
                plies: branch.loss?.plies + 1,
                next_move: Some(cell),
            })
        });
        Self {
            max_loss: match mover {
                Mark::O => each(|it| it.max_loss).fold(Chance::NEVER, Chance::max),
                Mark::X => Chance::mean(each(|it| it.max_loss)),
            },
            vs_random: Odds {
                win: Chance::mean(each(|it| it.vs_random.win)),
                draw: Chance::mean(each(|it| it.vs_random.draw)),
                loss: Chance::mean(each(|it| it.vs_random.loss)),
            },
            loss: ways_to_lose.min(),
        }
    }
}
