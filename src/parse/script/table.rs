//! Moves that were kept in a table: its header row, and the errors of a spreadsheet.

use super::bad_line::SyntaxError;
use super::{Axes, Command, Keyword, OpponentName};
use crate::parse::fields::{self, Fields, is_separator};

const COLUMN: [&str; 4] = ["x", "column", "col", "c"];
const ROW: [&str; 3] = ["y", "row", "r"];

/// Words in the name of a column that says who moved.
const PLAYER: [&str; 10] = [
    "player", "side", "mark", "turn", "who", "symbol", "piece", "token", "mover", "手番",
];

/// What a header row says about the lines below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub axes: Axes,
    /// Whether there are more than two columns.
    has_notes: bool,
    /// What separates those columns, unless that is only space.
    delimiter: Option<char>,
}

impl Header {
    /// `None` unless the `fields` of this `line` name both axes.
    pub(super) fn read(line: &str, fields: &[&str]) -> Option<Result<Self, SyntaxError>> {
        let place = |names: &[&str]| fields.iter().position(|field| names.contains(field));
        let places = (place(&COLUMN)?, place(&ROW)?);
        if fields
            .iter()
            .any(|field| field.starts_with(|c: char| c.is_ascii_digit()))
        {
            return None;
        }
        let mut words = fields
            .iter()
            .flat_map(|field| field.split(|c: char| !c.is_alphabetic()));
        if words.any(|word| PLAYER.contains(&word) || word.starts_with("player")) {
            return Some(Err(SyntaxError::NamesSide));
        }
        let axes = match places {
            (0, 1) => Axes::ColumnFirst,
            (1, 0) => Axes::RowFirst,
            _ => return Some(Err(SyntaxError::OtherColumns)),
        };
        let has_notes = fields.len() > 2;
        let delimiter = line.chars().find_map(as_delimiter).filter(|_| has_notes);
        Some(Ok(Self {
            axes,
            has_notes,
            delimiter,
        }))
    }

    /// `line` without the columns after the first two. The settings of a `new` may need more.
    pub(super) fn cut(self, line: &str) -> &str {
        let Some(delimiter) = self.delimiter else {
            return line;
        };
        let line = line
            .trim_start_matches(' ')
            .strip_prefix(['|', '｜'])
            .unwrap_or(line);
        let is_delimiter = |c| as_delimiter(c) == Some(delimiter);
        let mut columns = line.split(is_delimiter);
        let mut kept = 2;
        if columns.next().is_some_and(starts_with_new)
            && columns.next().is_some_and(|it| !Fields::new(it).is_empty())
        {
            kept += columns.take_while(|it| is_setting(it)).count();
        }
        let end = line.match_indices(is_delimiter).nth(kept - 1);
        end.map_or(line, |(end, _)| &line[..end])
    }

    /// Whether `third`, which follows a move in a line that has been `cut`, begins its notes. The
    /// line need not have the header's separator.
    pub(super) fn is_note(self, cut: &str, third: &str) -> bool {
        // Between mixed separators, a number may be part of the move, as in `1,0;2,0`.
        let mut delimiters = cut.chars().filter_map(as_delimiter);
        let is_uniform = delimiters.next().is_none_or(|first| {
            Some(first) != self.delimiter && delimiters.all(|other| other == first)
        });
        self.has_notes && (is_uniform || !third.starts_with(|c: char| c.is_ascii_digit()))
    }
}

/// The separator of columns that `c` is a form of, if any.
fn as_delimiter(c: char) -> Option<char> {
    match fields::fold(c) {
        '、' | '､' => Some(','),
        c @ (',' | ';' | '\t' | '|') => Some(c),
        _ => None,
    }
}

fn starts_with_new(column: &str) -> bool {
    let keyword = Fields::new(column).iter().next().and_then(Keyword::named);
    keyword.is_some_and(|it| matches!(it.command, Command::New(_)))
}

/// A mistyped setting counts too, so that it is refused and not dropped as a note.
fn is_setting(column: &str) -> bool {
    let text = fields::folded(column.trim_matches(is_separator));
    text.contains('=') || OpponentName::read(&text).is_some()
}

/// Whether a failed formula stands in place of a number. As a comment, it would drop a move unseen.
pub fn has_spreadsheet_error(line: &str) -> bool {
    let mut columns = line
        .split([',', ';', '\t'])
        .map(|it| it.trim_matches(is_separator));
    let (Some(first), Some(second)) = (columns.next(), columns.next()) else {
        return false;
    };
    let is_value = |it: &str| {
        is_error(it)
            || it
                .chars()
                .all(|c| c.is_ascii_digit() || c == '.' || c == '-')
    };
    is_error(first) && is_value(second) || is_error(second) && !first.is_empty() && is_value(first)
}

/// `#SPILL!`, `#NAME?`, `#N/A` and the like in any language, but not a word such as `#TODO`.
fn is_error(text: &str) -> bool {
    text.starts_with('#')
        && text.contains(char::is_uppercase)
        && !text.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (text.ends_with(['!', '?']) || text.contains(['/', '_']))
}
