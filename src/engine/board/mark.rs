//! The two sides.

use std::fmt;

/// A side, and the mark that it puts on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Maru: you, in a game against the PC.
    O,
    /// Batsu: the PC, or the audited player.
    X,
}

impl Mark {
    /// The opposing side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }

    pub(crate) const fn symbol(self) -> &'static str {
        match self {
            Self::O => "O",
            Self::X => "X",
        }
    }

    pub(crate) const fn from_char(letter: char) -> Option<Self> {
        match letter {
            'O' | 'o' => Some(Self::O),
            'X' | 'x' => Some(Self::X),
            _ => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}
