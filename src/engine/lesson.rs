//! A mistake together with the moves that followed it, so that a lesson tells of the real game.

use std::cmp::Reverse;

use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::coach::{self, Flaw, Mistake};
use crate::engine::game::{Game, Ply};
use crate::engine::opponent::Strategy;
use crate::engine::solver::{self, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub mistake: Mistake,
    /// Both sides' moves after the mistake.
    later: Vec<Ply>,
}

/// A lesson on each move, by either side, that lowered its player's value.
pub fn review(game: &Game) -> Vec<Lesson> {
    let plies = game.plies();
    (0..plies.len())
        .filter_map(|index| Lesson::on_first(&plies[index..]))
        .collect()
}

/// Your latest mistake, with its index in the game's plies. Between two people, either is you.
pub fn latest(game: &Game) -> Option<(usize, Lesson)> {
    let plies = game.plies();
    (0..plies.len())
        .rev()
        .filter(|&index| plies[index].is_yours())
        .find_map(|index| Some((index, Lesson::on_first(&plies[index..])?)))
}

impl Lesson {
    /// The lesson on the first of `plies`, if that was a blunder.
    pub fn on_first(plies: &[Ply]) -> Option<Self> {
        let (ply, later) = plies.split_first()?;
        Some(Self {
            mistake: Mistake::find(Flaw::Blunder, ply.before, ply.cell.into())?,
            later: later.to_vec(),
        })
    }

    /// For a mistake that allowed a fork: the moves played towards it, and where they led.
    pub fn attack(&self) -> (&[Ply], Attack) {
        let mut position = self.mistake.position.play_unchecked(self.mistake.cell);
        let attacker = position.turn();
        for (index, ply) in self.later.iter().enumerate() {
            position = ply.after();
            let end = if ply.mark() != attacker {
                let is_open = !position.wins().is_empty();
                is_open.then(|| Attack::Unblocked(Defence::find(ply.before)))
            } else if solver::solve(position).value() != Value::Loss {
                Some(Attack::Slipped(Fork::find(ply.before)))
            } else {
                (position.threats().len() > 1).then(|| Attack::Forked(position.threats()))
            };
            if let Some(end) = end {
                return (&self.later[..=index], end);
            }
        }
        let end = if position.turn() == attacker {
            Attack::AttackerToMove(Fork::find(position))
        } else {
            Attack::DefenderToMove(Defence::find(position))
        };
        (&self.later, end)
    }
}

/// Where the moves after a mistake led. If that was not to a fork, it holds a way to one.
pub enum Attack {
    /// The last move made these threats at once.
    Forked(CellSet),
    /// The last move gave the win away, and this fork would have kept it.
    Slipped(Fork),
    /// The last move left a threat open, and this defence would have lost too.
    Unblocked(Defence),
    /// The game has got no further.
    AttackerToMove(Fork),
    /// The game has got no further.
    DefenderToMove(Defence),
}

/// How the side to move gets two threats at once.
pub enum Fork {
    /// This move makes these threats.
    Now(Cell, CellSet),
    /// This move leads to a fork, whatever the defence.
    Later(Cell, Box<Defence>),
}

impl Fork {
    /// The fastest one, where the side to move can force a win but cannot win at once.
    pub fn find(position: Position) -> Self {
        let threats_after = |cell| position.play_unchecked(cell).threats();
        let best = Strategy::Perfect.candidates(position).iter();
        let cell = best
            .min_by_key(|&cell| Reverse(threats_after(cell).len()))
            .expect("a side that can force a win has a move");
        match threats_after(cell) {
            threats if threats.len() > 1 => Self::Now(cell, threats),
            _ => Self::Later(cell, Box::new(Defence::find(position.play_unchecked(cell)))),
        }
    }
}

/// A best move in a lost position, and the fork that beats it.
pub struct Defence {
    pub cell: Cell,
    /// Whether the move blocks a line, so that any other would lose at once.
    pub is_block: bool,
    pub fork: Fork,
}

impl Defence {
    /// For a side to move that is lost, but faces no more than one threat.
    fn find(position: Position) -> Self {
        let hint = coach::hint(position).expect("the fork is still to come");
        Self {
            cell: hint.cell,
            is_block: position.threats().contains(hint.cell),
            fork: Fork::find(position.play_unchecked(hint.cell)),
        }
    }
}
