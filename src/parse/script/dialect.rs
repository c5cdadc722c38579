//! How one particular script is written, so that lines added to it read like the rest.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Command;
use super::table::MoveHeader;
use crate::engine::board::{Cell, Position};
use crate::parse::lines::{LineEnd, LineReader};
use crate::parse::table::Table;

#[derive(Clone, Copy)]
pub struct Dialect {
    encoding: &'static Encoding,
    line_end: LineEnd,
    axes: Axes,
    /// Set for a table whose rows do not start with the move.
    table: Option<Table<MoveHeader>>,
}

impl Dialect {
    /// The dialect of a new script.
    pub const PLAIN: Self = Self {
        encoding: UTF_8,
        line_end: LineEnd::Lf,
        axes: Axes::ColumnFirst,
        table: None,
    };

    /// How the `lines` so far were written.
    pub(super) fn of(lines: &LineReader, axes: Axes, table: Option<Table<MoveHeader>>) -> Self {
        Self {
            encoding: lines.encoding(),
            line_end: lines.usual_end(),
            axes,
            table: table.filter(|table| !table.starts_with_move()),
        }
    }

    pub fn line(self, command: &Command) -> Vec<u8> {
        let text = match (command, self.table) {
            (&Command::Move(cell), None) => self.axes.orient(cell).to_string(),
            (&Command::Move(cell), Some(table)) => {
                let written = self.axes.orient(cell);
                table.row_with([&written.x().to_string(), &written.y().to_string()])
            }
            (_, None) => command.to_string(),
            (_, Some(table)) => table.row_with([&command.to_string(), ""]),
        };
        self.encode(&format!("{text}{}", self.line_end))
    }

    pub fn line_end(self) -> Vec<u8> {
        self.encode(&self.line_end.to_string())
    }

    /// `encoding_rs` cannot write UTF-16, but the standard library can.
    pub fn encode(self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into()
        }
    }
}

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
