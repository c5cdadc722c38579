//! How one particular script is written, so that lines added to it read like the rest.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::header::MoveHeader;
use super::{Axes, Command};
use crate::parse::lines::{LineEnd, LineReader};
use crate::parse::table::{Separator, Table};

#[derive(Clone, Copy)]
pub struct Dialect {
    encoding: &'static Encoding,
    line_end: LineEnd,
    axes: Axes,
    /// Set for a table whose rows do not start with the move.
    row: Option<RowLayout>,
}

#[derive(Clone, Copy)]
struct RowLayout {
    separator: Separator,
    width: usize,
    is_framed: bool,
    /// The columns of a move's two numbers.
    columns: [usize; 2],
}

impl RowLayout {
    /// A row with `texts` in the columns of a move, and nothing in the others.
    fn with(self, texts: [&str; 2]) -> String {
        let mut fields = vec![""; self.width];
        for (column, text) in self.columns.into_iter().zip(texts) {
            fields[column] = text;
        }
        let frame = if self.is_framed { "|" } else { "" };
        frame.to_owned() + &fields.join(&self.separator.as_char().to_string())
    }
}

impl Dialect {
    /// The dialect of a new script.
    pub const PLAIN: Self = Self {
        encoding: UTF_8,
        line_end: LineEnd::Lf,
        axes: Axes::ColumnFirst,
        row: None,
    };

    /// How the `lines` so far were written.
    pub(super) fn of(lines: &LineReader, axes: Axes, table: Option<&Table<MoveHeader>>) -> Self {
        let table = table.filter(|table| !table.header.starts_with_move());
        Self {
            encoding: lines.encoding(),
            line_end: lines.usual_end(),
            axes,
            row: table.map(|table| RowLayout {
                separator: table.separator,
                width: table.width,
                is_framed: table.is_framed,
                columns: table.header.columns,
            }),
        }
    }

    pub fn line(self, command: &Command) -> Vec<u8> {
        let text = match (command, self.row) {
            (&Command::Move(cell), None) => self.axes.orient(cell).to_string(),
            (&Command::Move(cell), Some(row)) => {
                let written = self.axes.orient(cell);
                row.with([&written.x().to_string(), &written.y().to_string()])
            }
            (_, None) => command.to_string(),
            (_, Some(row)) => row.with([&command.to_string(), ""]),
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
