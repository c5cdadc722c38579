//! Quotes that a line leaves open. One line is one row, so a field that does go on is an error. A
//! quote that no later line closes, such as a ditto mark in a last column, is only text.

use super::{Header, Table};
use crate::parse::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuoteState {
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

impl<H: Header> Table<H> {
    pub fn has_open_quote(&self) -> bool {
        self.quote != QuoteState::Closed
    }

    /// Takes each `line` in turn, and whether it has a meaning on its own.
    pub fn follow_quotes(&mut self, line: &str, stands_alone: bool) -> Quoting {
        if !self.has_open_quote() && !line.contains('"') {
            return Quoting::No;
        }
        let before = self.quote;
        let opens = self.cut(line).fields.iter().any(|it| it.has_open_quote);
        let closes = before != QuoteState::Closed && self.closes_quote(line);
        let is_blank = Words::new(line).is_empty();
        let is_open = opens || matches!(before, QuoteState::Open | QuoteState::Reported);
        // A lone quote that closes a field shows that any row since was a line of that field.
        let is_inside = match before {
            QuoteState::Stray if closes => true,
            _ => !is_blank && (closes || is_open && !stands_alone),
        };
        self.quote = match before {
            _ if closes => QuoteState::Closed,
            _ if is_blank => before,
            _ if is_inside => QuoteState::Reported,
            _ if opens => QuoteState::Open,
            _ if line.contains('"') => QuoteState::Closed,
            _ => QuoteState::Stray,
        };
        match before {
            _ if !is_inside => Quoting::No,
            QuoteState::Reported => Quoting::Further,
            _ => Quoting::First,
        }
    }

    /// A quote that starts a field, as a ditto mark does, closes nothing.
    fn closes_quote(&self, line: &str) -> bool {
        let separator = self.separator.as_char();
        let unescaped = line.replace("\"\"", "");
        unescaped.split_once('"').is_some_and(|(before, rest)| {
            !before.trim_end_matches(' ').ends_with(separator)
                && (rest.is_empty() || rest.starts_with(separator))
        })
    }
}
