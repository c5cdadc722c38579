//! How a program is asked, and how its replies are picked out of whatever else it prints.

use clap::ValueEnum;
use derive_more::Display;

use crate::audit::Notation;
use crate::audit::policy::Seat;
use crate::engine::board::{Cell, CellSet, Mark, Position};
use crate::quote::Quoted;

pub type Reply = Result<CellSet, BadReply>;

#[derive(Debug, PartialEq, Eq)]
pub enum BadReply {
    /// The first pair of numbers that is off the board.
    OffBoard(Quoted),
    /// Our adapter tells why the module gave no move.
    Cs50(String),
    /// Our adapter cannot run in the Python of this version.
    OldPython(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, ValueEnum)]
#[display(rename_all = "kebab-case")]
pub enum Protocol {
    Lines,
    XStarts,
    #[display("cs50")]
    Cs50,
    Hackerrank,
}

impl Protocol {
    /// The mark that the program has in `seat`.
    pub const fn mark(self, seat: Seat) -> Mark {
        match (self, seat) {
            (Self::Lines, _) | (_, Seat::First) => Mark::X,
            (_, Seat::Second) => Mark::O,
        }
    }

    pub(super) const fn notation(self) -> Notation {
        match self {
            Self::Lines | Self::XStarts => Notation::ColumnFirst,
            Self::Hackerrank => Notation::RowFirst,
            Self::Cs50 => Notation::Cs50,
        }
    }

    /// Whether one process reads line after line, and prints `move x y` for each.
    pub(super) const fn is_line_by_line(self) -> bool {
        matches!(self, Self::Lines | Self::XStarts)
    }

    pub(super) fn question(self, position: Position) -> String {
        let rows = position.to_string();
        match self {
            Self::Hackerrank => {
                format!(
                    "{}\n{}\n",
                    position.turn(),
                    rows.replace('/', "\n").replace('.', "_")
                )
            }
            Self::Lines | Self::XStarts | Self::Cs50 => rows + "\n",
        }
    }

    pub(super) fn reply_in(self, line: &[u8]) -> Option<Reply> {
        match self {
            Self::Lines | Self::XStarts => move_and_cells(line),
            Self::Cs50 if let Some(version) = text_after("old python ", line) => {
                Some(Err(BadReply::OldPython(version)))
            }
            Self::Cs50 if let Some(cause) = text_after("error ", line) => {
                Some(Err(BadReply::Cs50(cause)))
            }
            Self::Cs50 | Self::Hackerrank => row_and_column(line),
        }
    }
}

fn text_after(prefix: &str, line: &[u8]) -> Option<String> {
    let text = line.strip_prefix(prefix.as_bytes())?.trim_ascii();
    Some(String::from_utf8_lossy(text).into_owned())
}

/// A line of two numbers and nothing else.
fn row_and_column(line: &[u8]) -> Option<Reply> {
    let fields: Vec<&str> = str::from_utf8(line).ok()?.split_whitespace().collect();
    match fields[..] {
        [row, column] if is_integer(row) && is_integer(column) => Some(
            cell(column, row)
                .map(CellSet::from)
                .ok_or_else(|| off_board(&fields.join(" "))),
        ),
        _ => None,
    }
}

/// A line that ends in `move`, then pairs of numbers.
fn move_and_cells(line: &[u8]) -> Option<Reply> {
    const KEYWORD: &[u8] = b"move";
    // A prompt without a line end may run straight into the keyword.
    let start = line
        .windows(KEYWORD.len())
        .rposition(|word| word.eq_ignore_ascii_case(KEYWORD))?;
    let word_start = line[..start]
        .rsplit(|byte| !byte.is_ascii_alphabetic())
        .next()?;
    if word_start.eq_ignore_ascii_case(b"re") {
        return None;
    }
    let rest = str::from_utf8(&line[start + KEYWORD.len()..]).ok()?;

    let is_separator = |c: char| c.is_whitespace() || c == ',';
    let fields = rest.strip_prefix(is_separator)?.split(is_separator);
    let numbers: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    match numbers.as_chunks() {
        (pairs @ [_, ..], []) if numbers.iter().all(|field| is_integer(field)) => {
            let cells = pairs
                .iter()
                .map(|[x, y]| cell(x, y).ok_or_else(|| off_board(&format!("{x} {y}"))));
            Some(cells.collect())
        }
        _ => None,
    }
}

fn off_board(pair: &str) -> BadReply {
    BadReply::OffBoard(Quoted::new(pair))
}

fn is_integer(field: &str) -> bool {
    let digits = field.strip_prefix('-').unwrap_or(field);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn cell(x: &str, y: &str) -> Option<Cell> {
    Cell::new(x.parse().ok()?, y.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_follow_anything_on_its_line() {
        for line in [
            &b"move 0 0 2 0 0 2 2 2"[..],
            b"Your move: MOVE 0,0, 2,0, 0,2, 2,2, 2,2\r",
            b"Type heremove 0 0 2 0 0 2 2 2",
            b"\xff\x1b[0mMove\t2 2 0 2 2 0 0 0 ",
        ] {
            assert_eq!(move_and_cells(line), Some(Ok(CellSet::CORNERS)));
        }
    }

    #[test]
    fn other_lines_are_not_replies() {
        for line in [
            "",
            "1 1",
            "move ",
            "move 1",
            "move 1 1 2",
            "move 1 1?",
            "move1 1",
            "move - -",
            "move x y",
            "remove 1 2",
            "cache: list.Remove 1, 2",
        ] {
            assert_eq!(move_and_cells(line.as_bytes()), None, "{line}");
        }
    }

    #[test]
    fn a_row_and_a_column_are_a_reply_only_on_a_line_of_their_own() {
        assert_eq!(
            row_and_column(b" 0 2\r\n"),
            Cell::new(2, 0).map(|it| Ok(it.into()))
        );
        assert_eq!(row_and_column(b"0 3"), Some(Err(off_board("0 3"))));
        for line in ["score 0 2", "0 2 1", "0", "0 x"] {
            assert_eq!(row_and_column(line.as_bytes()), None, "{line}");
        }
    }

    #[test]
    fn numbers_off_the_board_are_a_reply_but_a_wrong_one() {
        for pair in ["3 1", "-1 -1", "1 256"] {
            let line = format!("move 0 0 {pair}");
            assert_eq!(move_and_cells(line.as_bytes()), Some(Err(off_board(pair))));
        }
    }
}
