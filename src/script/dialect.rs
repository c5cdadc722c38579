//! How one particular script is written, so that lines added to it read like the rest.

use super::Command;
use crate::engine::board::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    pub(super) encoding: Encoding,
    pub(super) line_end: LineEnd,
    pub(super) axes: Axes,
}

impl Dialect {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Lf,
    CrLf,
    Cr,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// Also serves every other ASCII-compatible encoding, as long as only comments go beyond ASCII.
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub const BYTE_ORDER_MARKS: [(&[u8], Self); 3] = [
        (b"\xef\xbb\xbf", Self::Utf8),
        (b"\xff\xfe", Self::Utf16Le),
        (b"\xfe\xff", Self::Utf16Be),
    ];

    /// The bytes in one code unit.
    pub const fn width(self) -> usize {
        match self {
            Self::Utf8 => 1,
            Self::Utf16Le | Self::Utf16Be => 2,
        }
    }

    /// The code unit at the start of `bytes`, if it is all there.
    pub fn first_unit(self, bytes: &[u8]) -> Option<u16> {
        match self {
            Self::Utf8 => bytes.first().copied().map(u16::from),
            Self::Utf16Le => bytes.first_chunk().copied().map(u16::from_le_bytes),
            Self::Utf16Be => bytes.first_chunk().copied().map(u16::from_be_bytes),
        }
    }

    /// Whatever is not valid becomes U+FFFD, which matters only outside a comment.
    pub fn decode<'a>(self, bytes: &'a [u8], scratch: &'a mut String) -> &'a str {
        *scratch = match self {
            Self::Utf8 if let Ok(text) = str::from_utf8(bytes) => return text,
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Le | Self::Utf16Be => {
                let units = bytes.chunks(2).filter_map(|pair| self.first_unit(pair));
                String::from_utf16_lossy(&units.collect::<Vec<_>>())
            }
        };
        scratch
    }

    pub fn encode(self, text: &str, out: &mut Vec<u8>) {
        match self {
            Self::Utf8 => out.extend(text.bytes()),
            Self::Utf16Le => out.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => out.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        }
    }
}
