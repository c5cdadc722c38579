//! Quotes that a line leaves open. One line is one row, so a field that does go on is an error. A
//! quote that no later line closes, such as a ditto mark in a last column, is only text.

use super::{Row, Separator};
use crate::parse::words::Words;

/// What the lines so far have left open.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Quotes {
    #[default]
    Closed,
    /// The latest row has opened it.
    Open,
    /// Its field does go on, and that has been told.
    Reported,
    /// A row has followed, so only a closing quote can show that its field went on.
    Stray,
}

/// Whether a line is part of a quoted field that runs over several.
pub enum Quoting {
    No,
    /// It is the first to show that, and gets the error.
    First,
    Further,
}

impl Quotes {
    /// Takes each `row` in turn, and whether it has a meaning on its own.
    pub fn follow(&mut self, row: &Row, separator: Separator, stands_alone: bool) -> Quoting {
        let (before, line, opens) = (*self, row.line, row.has_open_quote());
        if before == Self::Closed && !opens {
            return Quoting::No;
        }
        let closes = before != Self::Closed && closes_quote(line, separator.as_char());
        let is_blank = Words::new(line).is_empty();
        let is_open = opens || matches!(before, Self::Open | Self::Reported);
        // A lone quote that closes a field shows that any row since was a line of that field.
        let is_inside = match before {
            Self::Stray if closes => true,
            _ => !is_blank && (closes || is_open && !stands_alone),
        };
        *self = match before {
            _ if closes => Self::Closed,
            _ if is_blank => before,
            _ if is_inside => Self::Reported,
            _ if opens => Self::Open,
            _ if line.contains('"') => Self::Closed,
            _ => Self::Stray,
        };
        match before {
            _ if !is_inside => Quoting::No,
            Self::Reported => Quoting::Further,
            _ => Quoting::First,
        }
    }
}

/// A quote that starts a field, as a ditto mark does, closes nothing.
fn closes_quote(line: &str, separator: char) -> bool {
    let unescaped = line.replace("\"\"", "");
    unescaped.split_once('"').is_some_and(|(before, rest)| {
        !before.trim_end_matches(' ').ends_with(separator)
            && (rest.is_empty() || rest.starts_with(separator))
    })
}
