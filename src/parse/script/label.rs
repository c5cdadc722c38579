//! What a row has in a column beside its move, such as its game or who moved.

use std::borrow::Cow;

use crate::engine::board::Mark;
use crate::parse::diagram::plain_char;
use crate::parse::table::Field;
use crate::parse::words::{HASHES, converted, is_blank, is_separator, narrow, without_comment};

/// The ditto marks besides the quotation marks, which count as separators.
const DITTO_MARKS: [char; 2] = ['〃', '″'];
/// An empty field, and what R and numpy write for one.
const MISSING: [&str; 3] = ["", "na", "nan"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    Empty,
    Ditto,
    Text(Cow<'a, str>),
}

impl<'a> Label<'a> {
    /// The label in this `column` of a row's `fields`. Only the last can have a comment.
    pub fn at(fields: &'a [Field], column: usize) -> Self {
        match fields.get(column..).unwrap_or_default() {
            [] => Self::Empty,
            [last] if last.may_start_comment => Self::of(before_remark(&last.text)),
            [field, ..] => Self::of(&field.text),
        }
    }

    fn of(text: &'a str) -> Self {
        let text = text.trim_matches(is_blank);
        let is_ditto = |c| is_separator(c) || DITTO_MARKS.contains(&c);
        match converted(text, narrow) {
            ascii if MISSING.iter().any(|it| ascii.eq_ignore_ascii_case(it)) => Self::Empty,
            _ if text.chars().all(is_ditto) => Self::Ditto,
            ascii => Self::Text(ascii),
        }
    }

    /// `X` or `O`, in any form that a board may have them.
    pub fn mark(&self) -> Option<Mark> {
        let word = without_comment(self.text()?).trim_matches(is_separator);
        let mut letters = word.chars().filter_map(plain_char);
        Mark::from_char(letters.next()?).filter(|_| letters.next().is_none())
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Empty | Self::Ditto => None,
        }
    }
}

/// `text` without its comment. A `#` before a digit, as in `game #2`, starts none here.
fn before_remark(text: &str) -> &str {
    let mut hashes = text.match_indices(HASHES);
    let remark = hashes.find(|(at, hash)| !text[at + hash.len()..].starts_with(char::is_numeric));
    remark.map_or(text, |(at, _)| &text[..at])
}
