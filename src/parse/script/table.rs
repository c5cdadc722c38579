//! Moves that were kept in a table: its header row, and the errors of a spreadsheet.

use super::bad_line::SyntaxError;
use super::{Axes, Command, Keyword, OpponentName};
use crate::parse::fields::{self, Fields, is_separator};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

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
    /// The column separator, if there are more than two columns.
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
        let delimiter = fields::folded(line)
            .chars()
            .find(|c| DELIMITERS.contains(c));
        Some(match (fields.len(), delimiter) {
            (2, _) => Ok(Self {
                axes,
                delimiter: None,
            }),
            (_, Some(_)) => Ok(Self { axes, delimiter }),
            (_, None) => Err(SyntaxError::OtherColumns),
        })
    }

    /// `line` without the columns after the first two. The settings of a `new` may need more.
    pub(super) fn cut(self, line: &str) -> &str {
        let Some(delimiter) = self.delimiter else {
            return line;
        };
        let line = line
            .trim_start_matches(' ')
            .strip_prefix('|')
            .unwrap_or(line);
        let mut columns = line.split(delimiter);
        let mut kept = 2;
        if columns.next().is_some_and(starts_with_new)
            && columns.next().is_some_and(|it| !Fields::new(it).is_empty())
        {
            kept += columns.take_while(|it| is_setting(it)).count();
        }
        let end = line.match_indices(delimiter).nth(kept - 1);
        end.map_or(line, |(end, _)| &line[..end])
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
