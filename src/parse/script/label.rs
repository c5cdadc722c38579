//! What a row has in a column beside its move, such as its game or who moved.

use crate::engine::board::Mark;
use crate::parse::diagram::plain_text;
use crate::parse::table::Field;
use crate::parse::words::{HASHES, folded, is_blank, is_separator, narrow, without_comment};

/// The ditto marks besides the quotation marks, which count as separators.
const DITTO_MARKS: [char; 2] = ['〃', '″'];
/// What R and numpy write for an empty field.
const MISSING: [&str; 2] = ["na", "nan"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Empty,
    Ditto,
    Text(String),
}

impl Label {
    /// The label in each of a row's `fields`. Only the last can have a comment.
    pub fn all(fields: &[Field]) -> Vec<Self> {
        let label = |(column, field): (usize, &Field)| {
            let has_comment = column + 1 == fields.len() && field.may_start_comment();
            Self::of(if has_comment {
                before_remark(&field.text)
            } else {
                &field.text
            })
        };
        fields.iter().enumerate().map(label).collect()
    }

    fn of(text: &str) -> Self {
        let text = text.trim_matches(is_blank);
        if text.is_empty() || MISSING.contains(&&*folded(text)) {
            Self::Empty
        } else if text
            .chars()
            .all(|c| is_separator(c) || DITTO_MARKS.contains(&c))
        {
            Self::Ditto
        } else {
            Self::Text(text.chars().map(narrow).collect())
        }
    }

    /// `X` or `O`, in any form that a board may have them.
    pub fn mark(&self) -> Option<Mark> {
        let word = without_comment(self.text()?).trim_matches(is_separator);
        Mark::from_char(plain_text(word).parse().ok()?)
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
