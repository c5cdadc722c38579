//! How a player writes moves and boards, so that a report can use its author's terms.

use crate::engine::board::lines::ROWS;
use crate::engine::board::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `x y`, as everywhere else.
    ColumnFirst,
    /// `y x`
    RowFirst,
    /// `(y, x)`, as returned by a call of `minimax`.
    Cs50,
}

impl Notation {
    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::ColumnFirst => cell.to_string(),
            Self::RowFirst => format!("{} {}", cell.y(), cell.x()),
            Self::Cs50 => format!("({}, {})", cell.y(), cell.x()),
        }
    }

    /// The line of Python that asks a CS50 module about `position`.
    pub fn call(self, position: Position) -> Option<String> {
        let cell = |cell| {
            position
                .mark_at(cell)
                .map_or("None".to_owned(), |it| format!("\"{it}\""))
        };
        let rows = ROWS.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(", "));
        (self == Self::Cs50).then(|| format!("minimax([[{}]])", rows.join("], [")))
    }
}
