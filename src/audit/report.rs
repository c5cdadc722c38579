//! What an audit finds in one seat.

use std::fmt;

use crate::board::{Cell, CellSet, Mark, Position};
use crate::chance::Chance;
use crate::game::Ply;
use crate::solver::{self, Value};

/// When the audited player, who is always `X`, moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// It starts.
    First,
    /// `O` starts.
    Second,
}

impl Seat {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    pub(crate) const fn starter(self) -> Mark {
        match self {
            Self::First => Mark::X,
            Self::Second => Mark::O,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// It can win at once, and some candidate does not.
    MissedWin,
    /// It cannot win at once and faces a threat, and some candidate blocks none.
    MissedBlock,
    /// Some candidate lowers its value. A win that is only delayed is no blunder.
    Blunder,
}

impl Flaw {
    pub(crate) const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::Blunder];

    /// The moves that are free of this flaw, or none if it cannot happen here.
    fn right_moves(self, position: Position) -> CellSet {
        match self {
            Self::MissedWin => position.wins(),
            Self::MissedBlock if position.wins().is_empty() => position.threats(),
            Self::MissedBlock => CellSet::EMPTY,
            Self::Blunder => solver::sound_moves(position),
        }
    }
}

/// A position in which the player may go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub position: Position,
    pub wrong: Cell,
    pub right: CellSet,
    /// Its value before and after the wrong move.
    pub from: Value,
    pub to: Value,
}

impl Example {
    fn find(flaw: Flaw, position: Position, candidates: CellSet) -> Option<Self> {
        let right = flaw.right_moves(position);
        let wrong = (candidates - right).first().filter(|_| !right.is_empty())?;
        Some(Self {
            position,
            wrong,
            right,
            from: solver::solve(position).value(),
            to: solver::solve_move(position, wrong).value(),
        })
    }

    /// Lower is better to learn from: the mistake costs something, and the board is nearly empty.
    fn rank(&self) -> (bool, usize) {
        (self.to == self.from, self.position.taken().len())
    }
}

/// The positions in which the player had to move, and its mistakes in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    positions: usize,
    counts: [usize; Flaw::ALL.len()],
    examples: [Option<Example>; Flaw::ALL.len()],
}

impl Tally {
    pub fn add(&mut self, position: Position, candidates: CellSet) {
        self.positions += 1;
        for flaw in Flaw::ALL {
            if let Some(found) = Example::find(flaw, position, candidates) {
                let kept = &mut self.examples[flaw as usize];
                *kept = kept
                    .iter()
                    .copied()
                    .chain([found])
                    .min_by_key(Example::rank);
                self.counts[flaw as usize] += 1;
            }
        }
    }
}

/// How a player's games end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    pub(super) win: Chance,
    pub(super) draw: Chance,
    pub(super) loss: Chance,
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
}

/// The exact figures of one player in one seat. Its candidates count as equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) seat: Seat,
    pub(super) tally: Tally,
    pub(super) max_loss: Chance,
    pub(super) vs_random: Odds,
    pub(super) shortest_loss: Option<Vec<Cell>>,
}

impl Report {
    /// The seat that was audited.
    #[must_use]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The number of distinct positions in which it had to move.
    #[must_use]
    pub const fn positions(&self) -> usize {
        self.tally.positions
    }

    /// The number of those positions in which it shows `flaw`.
    #[must_use]
    pub const fn count(&self, flaw: Flaw) -> usize {
        self.tally.counts[flaw as usize]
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

    pub(crate) const fn example(&self, flaw: Flaw) -> Option<Example> {
        self.tally.examples[flaw as usize]
    }

    /// The moves of the shortest loss, or none.
    pub(crate) fn losing_game(&self) -> impl Iterator<Item = Ply> {
        let moves = self.shortest_loss.iter().flatten();
        moves.scan(Position::new(self.seat.starter()), |position, &cell| {
            let ply = Ply {
                before: *position,
                cell,
                reason: None,
            };
            *position = ply.after();
            Some(ply)
        })
    }
}
