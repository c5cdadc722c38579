//! A board with a side to move, and what a move does to it.

use std::collections::HashSet;
use std::fmt;

use thiserror::Error;

use super::{Cell, CellSet, Mark, lines};

/// The marks on the board and the side to move. Only positions that a game can reach exist.
///
/// ```
/// use marubatsu::{Cell, Mark, Outcome, Position};
///
/// let position: Position = "OO./XX./...".parse()?;
/// let end = position.play(Cell::new(2, 0).unwrap())?;
/// assert_eq!(end.to_string(), "OOO/XX./...");
/// assert_eq!(end.outcome(), Some(Outcome::Won(Mark::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(
    // The lower 16 bits hold the cells of the side to move, and the upper 16 those of the other
    // side. `IS_X` is set in the half that belongs to X, so swapping the halves passes the turn.
    u32,
);

const IS_X: u32 = 1 << 15;
const HALF: u32 = 16;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has three in a line.
    Won(Mark),
    /// The board is full and holds no line.
    Draw,
}

/// Prints `O wins`, `X wins` or `draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(winner) => f.pad(&format!("{winner} wins")),
            Self::Draw => f.pad("draw"),
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// The cell holds a mark.
    #[error("{0} is taken")]
    Taken(Cell),
    /// Nobody moves after the end.
    #[error("the game is over")]
    GameOver,
}

impl Position {
    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn new(first: Mark) -> Self {
        Self::with_marks(CellSet::EMPTY, CellSet::EMPTY, first)
    }

    /// Each of the 5,478 positions of games that `first` starts, from the emptiest to the fullest.
    pub fn all(first: Mark) -> impl Iterator<Item = Self> {
        let (mut found, mut seen) = (vec![Self::new(first)], HashSet::new());
        let mut index = 0;
        while let Some(&position) = found.get(index) {
            let moves = position.legal_moves().iter();
            let next = moves.map(|cell| position.play_unchecked(cell));
            found.extend(next.filter(|&next| seen.insert(next)));
            index += 1;
        }
        found.into_iter()
    }

    pub(super) const fn with_marks(us: CellSet, them: CellSet, turn: Mark) -> Self {
        let sides = match turn {
            Mark::O => IS_X << HALF,
            Mark::X => IS_X,
        };
        Self(sides | (them.0 as u32) << HALF | us.0 as u32)
    }

    /// An open position with `turn` to move, provided that both sides have as many marks.
    pub(crate) fn with_turn_if_level(self, turn: Mark) -> Self {
        if self.us().len() == self.them().len() {
            Self::with_marks(self.marks(turn), self.marks(turn.other()), turn)
        } else {
            self
        }
    }

    /// The same game as the side to move sees it, if that side calls itself `mark`.
    pub(crate) const fn seen_as(self, mark: Mark) -> Self {
        Self::with_marks(self.us(), self.them(), mark)
    }

    /// The marks of the side to move.
    const fn us(self) -> CellSet {
        CellSet::from_low_bits(self.0)
    }

    /// The marks of the side that moved last, the only one that can hold a line.
    const fn them(self) -> CellSet {
        CellSet::from_low_bits(self.0 >> HALF)
    }

    /// The side to move; after the end, the side that did not move last.
    #[must_use]
    pub const fn turn(self) -> Mark {
        if self.0 & IS_X == 0 { Mark::O } else { Mark::X }
    }

    /// The cells that hold `mark`.
    #[must_use]
    pub fn marks(self, mark: Mark) -> CellSet {
        if mark == self.turn() {
            self.us()
        } else {
            self.them()
        }
    }

    /// The mark in `cell`, if any.
    #[must_use]
    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        [Mark::O, Mark::X]
            .into_iter()
            .find(|&mark| self.marks(mark).contains(cell))
    }

    /// The result, once there is one.
    #[inline]
    #[must_use]
    pub fn outcome(self) -> Option<Outcome> {
        if !self.legal_moves().is_empty() {
            None
        } else if lines::has_line(self.them()) {
            Some(Outcome::Won(self.turn().other()))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// The free cells, or none after the end.
    #[inline]
    #[must_use]
    pub fn legal_moves(self) -> CellSet {
        if lines::has_line(self.them()) {
            CellSet::EMPTY
        } else {
            !self.taken()
        }
    }

    /// The position after the side to move has marked `cell`.
    ///
    /// # Errors
    ///
    /// If the game is over or the cell is taken.
    #[inline]
    pub fn play(self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.legal_moves().contains(cell) {
            Ok(self.play_unchecked(cell))
        } else if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else {
            Err(IllegalMove::Taken(cell))
        }
    }

    /// [`Self::play`] for a cell that is known to be legal.
    #[inline]
    pub(crate) fn play_unchecked(self, cell: Cell) -> Self {
        debug_assert!(self.legal_moves().contains(cell));
        Self((self.0 | u32::from(CellSet::from(cell).0)).rotate_left(HALF))
    }

    #[inline]
    pub(crate) fn taken(self) -> CellSet {
        self.us() | self.them()
    }

    /// The cells where the side to move wins at once.
    pub(crate) fn wins(self) -> CellSet {
        lines::completions(self.us()) & self.legal_moves()
    }

    /// The cells where the other side would win at once.
    pub(crate) fn threats(self) -> CellSet {
        lines::completions(self.them()) & self.legal_moves()
    }

    /// The cells where `mark` would make two threats at once.
    pub(crate) fn forks(self, mark: Mark) -> CellSet {
        let free = self.legal_moves();
        let is_fork = |&cell: &Cell| {
            let cell = CellSet::from(cell);
            (lines::completions(self.marks(mark) | cell) & (free - cell)).len() > 1
        };
        free.iter().filter(is_fork).collect()
    }

    /// The cells of the winning line, or of both where the last move made two.
    pub(crate) fn winning_cells(self) -> CellSet {
        lines::SCAN_ORDER
            .into_iter()
            .filter(|&line| (line - self.them()).is_empty())
            .flat_map(CellSet::iter)
            .collect()
    }
}
