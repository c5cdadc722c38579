//! How one particular script is written, so that lines added to it read like the rest.

use super::Command;
use crate::engine::board::Cell;
use crate::parse::lines::{Encoding, LineEnd, LineReader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    pub(super) encoding: Encoding,
    pub(super) line_end: LineEnd,
    pub(super) axes: Axes,
}

impl Dialect {
    /// How the `lines` so far were written, given the order of their axes.
    pub fn of(lines: &LineReader, axes: Axes) -> Self {
        let (encoding, line_end) = lines.style();
        Self {
            encoding,
            line_end,
            axes,
        }
    }

    pub fn write_line(self, command: &Command, out: &mut Vec<u8>) {
        let text = match *command {
            Command::Move(cell) => self.axes.orient(cell).to_string(),
            _ => command.to_string(),
        };
        self.encoding.encode(&text, out);
        self.write_line_end(out);
    }

    pub fn write_line_end(self, out: &mut Vec<u8>) {
        let text = match self.line_end {
            LineEnd::Lf => "\n",
            LineEnd::CrLf => "\r\n",
            LineEnd::Cr => "\r",
        };
        self.encoding.encode(text, out);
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
