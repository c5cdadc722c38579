//! What a position or a move is worth.

use std::cmp::Ordering;
use std::fmt;

/// The result under best play, for the side that moves. Better values are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A value, and how far off the end is. A faster win is greater, and so is a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    value: Value,
    plies: u8,
}

impl Evaluation {
    pub(super) const LOST: Self = Self {
        value: Value::Loss,
        plies: 0,
    };
    pub(super) const DRAWN: Self = Self {
        value: Value::Draw,
        plies: 0,
    };

    /// The result under best play.
    #[must_use]
    pub const fn value(self) -> Value {
        self.value
    }

    /// The number of moves, by both sides, until the game ends under best play.
    #[must_use]
    pub const fn plies(self) -> u8 {
        self.plies
    }

    /// What the move into this position was worth to the side that made it.
    pub(super) const fn for_last_mover(self) -> Self {
        let value = match self.value {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        };
        let plies = self.plies + 1;
        Self { value, plies }
    }
}

impl Ord for Evaluation {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value).then_with(|| match self.value {
            Value::Win => other.plies.cmp(&self.plies),
            Value::Draw | Value::Loss => self.plies.cmp(&other.plies),
        })
    }
}

impl PartialOrd for Evaluation {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
