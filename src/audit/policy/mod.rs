//! All that a player might do in one seat. Audits and matches are arithmetic over this.

mod choices;
mod odds;

use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;

pub use choices::Choices;
pub use odds::Odds;

use crate::engine::board::{Cell, CellSet, Mark, Outcome, Position};

/// When a player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The player starts.
    First,
    /// The other side starts.
    Second,
}

impl Seat {
    /// The second seat is audited first: it is the PC's usual one, and some programs know no other.
    pub(crate) const BOTH: [Self; 2] = [Self::Second, Self::First];

    pub(crate) const fn only_or_both(only: Option<Self>) -> &'static [Self] {
        match only {
            Some(Self::First) => &[Self::First],
            Some(Self::Second) => &[Self::Second],
            None => &Self::BOTH,
        }
    }

    /// The seat of the side to move.
    pub(crate) fn to_move(position: Position) -> Self {
        if position.taken().len().is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// The side that starts when the player in this seat has `mark`.
    pub(crate) const fn starter(self, mark: Mark) -> Mark {
        match self {
            Self::First => mark,
            Self::Second => mark.other(),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The moves that a player might make in each position that it can meet.
pub struct Policy {
    seat: Seat,
    mark: Mark,
    /// In the order in which they were asked about.
    positions: Vec<Position>,
    choices: HashMap<Position, Choices>,
}

impl Policy {
    pub fn new(seat: Seat, mark: Mark) -> Self {
        Self {
            seat,
            mark,
            positions: Vec::new(),
            choices: HashMap::new(),
        }
    }

    /// Asks for the player's legal choices once in each position. An error ends the questions,
    /// and leaves the answers so far. It may be called again, to add to them.
    pub fn learn<E>(
        &mut self,
        mut ask: impl FnMut(Position) -> Result<Choices, E>,
    ) -> Result<(), E> {
        let (mut pending, mut seen) = (vec![self.start()], HashSet::new());
        while let Some(position) = pending.pop() {
            if position.outcome().is_some() || !seen.insert(position) {
                continue;
            }
            if position.turn() == self.mark
                && self.choices.insert(position, ask(position)?).is_none()
            {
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

    pub const fn mark(&self) -> Mark {
        self.mark
    }

    pub const fn start(&self) -> Position {
        Position::new(self.seat.starter(self.mark))
    }

    /// The positions in which the player has to move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// What may be played next: the player's known choices, or any free cell by the other side.
    pub fn choices(&self, position: Position) -> Choices {
        if position.turn() == self.mark {
            self.choices.get(&position).copied().unwrap_or_default()
        } else {
            position.legal_moves().into()
        }
    }

    pub fn moves(&self, position: Position) -> CellSet {
        self.choices(position).cells()
    }

    pub fn is_lost(&self, position: Position) -> bool {
        position.outcome() == Some(Outcome::Won(self.mark.other()))
    }

    pub fn shortest_loss(&self) -> Option<Vec<Cell>> {
        self.shortest_game(|position| self.is_lost(position))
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
