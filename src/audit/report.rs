//! The figures of one player in one seat.

use crate::board::{Cell, Mark, Memo, Outcome, Position};
use crate::chance::Chance;
use crate::coach::{Flaw, Mistake};
use crate::policy::{Policy, Seat};

/// How a player's games end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    win: Chance,
    draw: Chance,
    loss: Chance,
}

impl Odds {
    /// The chance that it wins.
    #[must_use]
    pub const fn win(self) -> Chance {
        self.win
    }

    /// The chance of a draw.
    #[must_use]
    pub const fn draw(self) -> Chance {
        self.draw
    }

    /// The chance that it loses.
    #[must_use]
    pub const fn loss(self) -> Chance {
        self.loss
    }

    /// The odds of `X` in `position`, when both sides pick among the policy's moves at random.
    fn of(policy: &Policy, position: Position, known: &Memo<Self>) -> Self {
        if let Some(outcome) = position.outcome() {
            return Self {
                win: Chance::certain_if(outcome == Outcome::Won(Mark::X)),
                draw: Chance::certain_if(outcome == Outcome::Draw),
                loss: Chance::certain_if(outcome == Outcome::Won(Mark::O)),
            };
        }
        known.get_or(position, || {
            let after = |cell| Self::of(policy, position.play_unchecked(cell), known);
            let next: Vec<Self> = policy.moves(position).iter().map(after).collect();
            let mean = |result: fn(Self) -> Chance| Chance::mean(next.iter().copied().map(result));
            Self {
                win: mean(Self::win),
                draw: mean(Self::draw),
                loss: mean(Self::loss),
            }
        })
    }
}

/// The exact figures of one player in one seat. Its candidates count as equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    seat: Seat,
    positions: usize,
    counts: [usize; Flaw::ALL.len()],
    examples: Vec<Mistake>,
    max_loss: Chance,
    vs_random: Odds,
    shortest_loss: Option<Vec<Cell>>,
}

impl Report {
    pub(crate) fn of(policy: &Policy) -> Self {
        let mistakes = Flaw::ALL.map(|flaw| {
            let find = |&position| Mistake::find(flaw, position, policy.moves(position));
            policy
                .positions()
                .iter()
                .filter_map(find)
                .collect::<Vec<_>>()
        });
        // The best mistake to learn from costs something, and is made on a nearly empty board.
        let example = |all: &Vec<Mistake>| {
            all.iter()
                .copied()
                .min_by_key(|it| (it.to == it.from, it.move_number()))
        };
        Self {
            seat: policy.seat(),
            positions: policy.positions().len(),
            counts: mistakes.each_ref().map(Vec::len),
            examples: mistakes.iter().filter_map(example).collect(),
            max_loss: max_loss(policy, policy.start(), &Memo::new()),
            vs_random: Odds::of(policy, policy.start(), &Memo::new()),
            shortest_loss: policy.shortest_game(is_lost),
        }
    }

    /// The seat that was audited.
    #[must_use]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The number of distinct positions in which it had to move.
    #[must_use]
    pub const fn positions(&self) -> usize {
        self.positions
    }

    /// The number of those positions in which it shows `flaw`.
    #[must_use]
    pub const fn count(&self, flaw: Flaw) -> usize {
        self.counts[flaw as usize]
    }

    /// Its chance of losing to the best counter-play.
    #[must_use]
    pub const fn max_loss(&self) -> Chance {
        self.max_loss
    }

    /// Its odds against a player who picks any free cell.
    #[must_use]
    pub const fn vs_random(&self) -> Odds {
        self.vs_random
    }

    /// Both sides' moves in the shortest game that it can lose; of several, the first in reading
    /// order. `None` means that it is unbeatable.
    #[must_use]
    pub fn shortest_loss(&self) -> Option<&[Cell]> {
        self.shortest_loss.as_deref()
    }

    /// One mistake of each kind that it makes.
    pub(crate) fn examples(&self) -> &[Mistake] {
        &self.examples
    }
}

fn is_lost(position: Position) -> bool {
    position.outcome() == Some(Outcome::Won(Mark::O))
}

/// The player's chance of losing from `position`, when `O` always picks what makes that greatest.
fn max_loss(policy: &Policy, position: Position, known: &Memo<Chance>) -> Chance {
    if position.outcome().is_some() {
        return Chance::certain_if(is_lost(position));
    }
    known.get_or(position, || {
        let moves = policy.moves(position).iter();
        let chances = moves.map(|cell| max_loss(policy, position.play_unchecked(cell), known));
        match position.turn() {
            Mark::O => chances.fold(Chance::NEVER, Chance::max),
            Mark::X => Chance::mean(chances),
        }
    })
}
