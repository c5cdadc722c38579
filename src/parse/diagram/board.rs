//! A board as it was written, and whose turn it is there.

use super::BoardError;
use crate::engine::board::{Mark, Marks, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub marks: Marks,
    /// The side to move, if it was named.
    pub side: Option<Mark>,
}

impl From<Marks> for Board {
    fn from(marks: Marks) -> Self {
        Self { marks, side: None }
    }
}

impl Board {
    /// The position, in a game that `first` started if that is known. A named side overrides it.
    pub fn position(self, first: Option<Mark>) -> Result<Position, BoardError> {
        let position = self.marks.arrange(self.side)?;
        match (first, self.side, self.marks.leader()) {
            (None, ..) | (_, Some(_), _) => Ok(position),
            (Some(first), None, Some(leader)) if leader == first => Ok(position),
            (Some(first), None, Some(_)) => Err(BoardError::Starter(first)),
            (Some(first), None, None) => self
                .marks
                .arrange(Some(first))
                .or(Err(BoardError::Starter(first))),
        }
    }

    /// Whether nothing but the starter can tell whose turn it is.
    pub fn leaves_turn_open(self) -> bool {
        self.side.is_none()
            && [Mark::O, Mark::X]
                .iter()
                .all(|&side| self.marks.arrange(Some(side)).is_ok())
    }
}
