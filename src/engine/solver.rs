//! Exact values, by negamax.

use std::cmp::Ordering;
use std::fmt;

use crate::engine::board::{Cell, CellSet, Memo, Outcome, Position};

/// What `position` is worth to the side to move.
///
/// ```
/// use marubatsu::{Value, solve};
///
/// let evaluation = solve("OX./.../...".parse()?);
/// assert_eq!((evaluation.value(), evaluation.plies()), (Value::Win, 5));
/// # Ok::<(), marubatsu::PositionError>(())
/// ```
#[must_use]
pub fn solve(position: Position) -> Evaluation {
    thread_local!(static SOLVED: Memo<Evaluation> = Memo::new());
    SOLVED.with(|solved| solved.get_or(position, || negamax(position)))
}

/// A position is worth as much as its best move.
fn negamax(position: Position) -> Evaluation {
    match position.outcome() {
        Some(Outcome::Won(_)) => Evaluation::LOST,
        Some(Outcome::Draw) => Evaluation::DRAWN,
        None => solve_moves(position)
            .map(|(_, evaluation)| evaluation)
            .max()
            .expect("an open game has a move"),
    }
}

/// Each legal move in reading order, with what it is worth to the side that makes it.
pub fn solve_moves(position: Position) -> impl Iterator<Item = (Cell, Evaluation)> {
    let moves = position.legal_moves().iter();
    moves.map(move |cell| (cell, solve_move(position, cell)))
}

/// What a legal move is worth to the side that makes it.
pub fn solve_move(position: Position, cell: Cell) -> Evaluation {
    solve(position.play_unchecked(cell)).for_last_mover()
}

/// The moves after which the side to move is no worse off than now.
pub fn value_keeping_moves(position: Position) -> CellSet {
    let value = solve(position).value();
    solve_moves(position)
        .filter_map(|(cell, evaluation)| (evaluation.value() == value).then_some(cell))
        .collect()
}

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
    const LOST: Self = Self {
        value: Value::Loss,
        plies: 0,
    };
    const DRAWN: Self = Self {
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
    const fn for_last_mover(self) -> Self {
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
