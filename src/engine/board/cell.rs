//! One of the nine places on the board.

use std::fmt;

/// A place on the board. Cells sort in reading order: row by row from the top, left to right.
///
/// ```
/// use marubatsu::Cell;
///
/// let top_right = Cell::new(2, 0).unwrap();
/// assert_eq!(top_right.to_string(), "2 0");
/// assert_eq!(Cell::new(3, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    pub(crate) const TOP_LEFT: Self = Self(0);
    pub(crate) const CENTRE: Self = Self(4);

    /// The cell in column `x` from the left and row `y` from the top, if both are 0 to 2.
    #[must_use]
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < 3 && y < 3 {
            Some(Self(y * 3 + x))
        } else {
            None
        }
    }

    /// The column, 0 to 2 from the left.
    #[must_use]
    pub const fn x(self) -> u8 {
        self.0 % 3
    }

    /// The row, 0 to 2 from the top.
    #[must_use]
    pub const fn y(self) -> u8 {
        self.0 / 3
    }

    /// The cell with column and row swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self(self.x() * 3 + self.y())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x(), self.y())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}
