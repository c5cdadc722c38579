//! All that a player might do in one seat. Audits are arithmetic over this.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;

use crate::board::{Cell, CellSet, Mark, Position};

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

/// The moves that `X` might play in each position that it can meet.
pub struct Policy {
    seat: Seat,
    /// In the order in which they were asked about.
    positions: Vec<Position>,
    candidates: HashMap<Position, CellSet>,
}

impl Policy {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            positions: Vec::new(),
            candidates: HashMap::new(),
        }
    }

    /// Asks for the player's legal candidates once in each position. An error ends the questions,
    /// and leaves the answers so far.
    pub fn learn<E>(
        &mut self,
        mut ask: impl FnMut(Position) -> Result<CellSet, E>,
    ) -> Result<(), E> {
        let (mut pending, mut seen) = (vec![self.start()], HashSet::new());
        while let Some(position) = pending.pop() {
            if position.outcome().is_some() || !seen.insert(position) {
                continue;
            }
            if position.turn() == Mark::X {
                self.candidates.insert(position, ask(position)?);
                self.positions.push(position);
            }
            // The last to be pushed is the next to be visited, which must be the first cell.
            let pushed = pending.len();
            pending.extend(
                self.moves(position)
                    .iter()
                    .map(|cell| position.play_unchecked(cell)),
            );
            pending[pushed..].reverse();
        }
        Ok(())
    }

    pub const fn seat(&self) -> Seat {
        self.seat
    }

    pub const fn start(&self) -> Position {
        Position::new(self.seat.starter())
    }

    /// The positions in which the player has to move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// What may be played next: any free cell by `O`, and its known candidates by the player.
    pub fn moves(&self, position: Position) -> CellSet {
        match position.turn() {
            Mark::O => position.legal_moves(),
            Mark::X => self
                .candidates
                .get(&position)
                .copied()
                .unwrap_or(CellSet::EMPTY),
        }
    }

    /// Both sides' moves in the shortest game that reaches a goal; of several, the first in
    /// reading order.
    pub fn shortest_game(&self, is_goal: impl Fn(Position) -> bool) -> Option<Vec<Cell>> {
        let mut queue = VecDeque::from([(self.start(), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((position, moves)) = queue.pop_front() {
            if is_goal(position) {
                return Some(moves);
            }
            for cell in self.moves(position) {
                let next = position.play_unchecked(cell);
                if seen.insert(next) {
                    queue.push_back((next, [&moves[..], &[cell]].concat()));
                }
            }
        }
        None
    }
}
