//! Which of a move's two numbers is written first.

use crate::engine::board::{Cell, Position};

/// The order of a move's two numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    /// `x y`
    #[default]
    ColumnFirst,
    /// `y x`, below a header row that says so.
    RowFirst,
}

impl Axes {
    /// Its two numbers differ, which shows their order.
    pub(super) const USUAL_EXAMPLE: Cell = Cell::new(1, 2).expect("it is on the board");

    /// A move that is legal in `position`, as it would be written, unless the game is over.
    pub fn example(self, position: Position) -> Option<Cell> {
        let written = position.legal_moves().iter().map(|cell| self.orient(cell));
        written.min_by_key(|&cell| (cell != Self::USUAL_EXAMPLE, cell.x() == cell.y()))
    }

    /// The two numbers in this order: by their letters, and in words.
    pub const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::ColumnFirst => ("x y", "column, then row"),
            Self::RowFirst => ("y x", "row, then column"),
        }
    }

    /// Turns a cell as it is written into the cell that is meant, and back.
    pub(super) const fn orient(self, cell: Cell) -> Cell {
        match self {
            Self::ColumnFirst => cell,
            Self::RowFirst => cell.transposed(),
        }
    }
}
