//! How one particular script is written, so that lines added to it read like the rest.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::table::MoveHeader;
use super::{Axes, Command};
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
