//! Cutting the lines of a table, whether it holds moves or boards.
//!
//! ```text
//! #,note,x,y
//! 1,game #3,2,0 # or 1,1
//! undo # meant 0,1,2
//! 2,tried 1,2,1,1
//! ```
//!
//! A [`Table`] owns the separator, the width, comments and open quotes. Its [`Header`] only says
//! which columns are read. So the first row above has four fields and a comment, the second is a
//! command and a comment, and the third is refused, since its move could be `2 1` or `1 1`.

mod field;
mod quotes;

use derive_more::Display;
use thiserror::Error;

use super::fields::{after_hash, is_blank, without_comment};
pub use field::{Field, Separator, is_spreadsheet_error};
use quotes::Quote;
pub use quotes::Quoting;

/// What the names in a header row say.
pub trait Header: Sized {
    /// `None` if these are not the names of this kind of table.
    fn from_names(names: &[Field]) -> Option<Self>;

    /// The columns of the move or of the cells.
    fn columns(&self) -> &[usize];

    /// Whether `text` is a move, a command or a board on its own.
    fn is_whole(text: &str) -> bool;
}

/// What is wrong with a line below a header. Each message goes on from a mention of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RowError {
    #[error("has more fields than its header; remove any row name, and put a note in quotes")]
    Surplus,
    #[error("does not have the separator of its header; use the same one in every row")]
    Separator,
    #[error("is part of a quoted field that runs over several lines; keep each row on one line")]
    OpenQuote,
}

/// What a line that is skipped could have been. The user is told, since it may be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Skipped {
    #[display(
        "This comment was skipped, but as a header it would change the order of the columns. If it is one, remove the #; if not, write ##."
    )]
    Header,
    #[display(
        "This comment was skipped, but could be a row. If it is one, put its first field in quotes; if not, put a space after the #."
    )]
    Row,
    #[display(
        "This empty row was skipped, but could be the empty board. If it is, write . in its cells; if not, delete it."
    )]
    EmptyRow,
}

#[derive(Clone, Copy)]
pub struct Table<H> {
    pub header: H,
    pub separator: Separator,
    pub width: usize,
    /// Whether a row may start with a bar, as in Markdown. Its last bar then starts an empty field.
    pub is_framed: bool,
    /// The room that a header with spaces leaves for row names, as pandas prints it.
    indent: usize,
    quote: Quote,
}

/// The fields of a line below a header, up to its comment. There is at least one.
pub struct Row {
    pub fields: Vec<Field>,
    /// How many of them the header does not name.
    surplus: usize,
}

const BARS: [char; 2] = ['|', '｜'];

impl<H: Header> Table<H> {
    /// The table that `line` is the header of. A `#` there is part of a name, unless that of a
    /// column that is read. At the start of the line, it must be the whole name.
    pub fn new(line: &str, separator: Separator) -> Option<Self> {
        if after_hash(line).is_some_and(|rest| !rest.starts_with(separator.as_char())) {
            return None;
        }
        let is_framed = separator == Separator::Bar
            && line.trim().starts_with(BARS)
            && [line, without_comment(line)]
                .iter()
                .any(|it| it.trim().ends_with(BARS));
        let mut names = separator.cut(unframed(line, is_framed));
        let mut header = H::from_names(&names);
        let is_text = |column| {
            header
                .as_ref()
                .is_some_and(|it| !it.columns().contains(&column))
        };
        if let Some(last) = comment_among(&names, |column| !is_text(column)) {
            names.truncate(last + 1);
            header = H::from_names(&names);
        }
        Some(Self {
            header: header?,
            separator,
            width: names.len(),
            is_framed,
            indent: if separator == Separator::Space {
                indent_of(line)
            } else {
                0
            },
            quote: Quote::after(&names),
        })
    }

    /// A `#` starts a comment at the start of `line`, after a first field that is whole, and in a
    /// column that is read. Elsewhere it is text, if the row needs the fields after it.
    pub fn cut(&self, line: &str) -> Row {
        let mut fields = self.separator.cut(unframed(line, self.is_framed));
        let start = &fields[0].typed;
        let has_name = indent_of(line) + start.len() < self.indent;
        let is_comment = |column| {
            column + 1 >= self.width
                || self.header.columns().contains(&column)
                || column == 0 && H::is_whole(without_comment(start))
        };
        if after_hash(line).and(after_hash(start)).is_some() {
            fields.truncate(1);
        } else if let Some(last) = comment_among(&fields, is_comment) {
            fields.truncate(last + 1);
        }
        let surplus = fields.len().saturating_sub(self.width).max(has_name.into());
        Row { fields, surplus }
    }

    /// A comment such as `#1 mistake,1,1` with `_` for its `#`, if that could be the start of a field.
    pub fn uncommented(&self, line: &str) -> Option<String> {
        let rest = after_hash(line).filter(|rest| !rest.starts_with([' ', '\u{3000}']))?;
        let has_failed = || is_spreadsheet_error(self.separator.cut(line)[0].value());
        (!self.header.columns().contains(&0) || has_failed()).then(|| format!("_{rest}"))
    }
}

impl Row {
    /// The fields in `columns`, unless the row is too short.
    pub fn pick(&self, columns: &[usize]) -> Option<Vec<&Field>> {
        columns
            .iter()
            .map(|&column| self.fields.get(column))
            .collect()
    }

    /// Refuses a row whose `columns` give another `answer` if its surplus is not at its end, but
    /// is a row name, or the rest of a note with a separator in it.
    pub fn check_surplus<T: PartialEq>(
        &self,
        columns: &[usize],
        answer: impl Fn(&[&Field]) -> Option<T>,
    ) -> Result<(), RowError> {
        // A separator at the end of a row does not add an empty cell.
        let filled = self
            .fields
            .iter()
            .rposition(|field| !field.typed.is_empty());
        let answer_in = |columns: &[usize]| answer(&self.pick(columns)?);
        let mut others = columns.iter().flat_map(|&from| {
            let most = match from.checked_sub(1) {
                None => self.surplus.min(1),
                Some(before) if columns.contains(&before) => 0,
                Some(_) => self.surplus,
            };
            let moved = move |&column: &usize, by| column + if column < from { 0 } else { by };
            (1..=most).map(move |by| columns.iter().map(|it| moved(it, by)).collect::<Vec<_>>())
        });
        let differs = |other: Vec<usize>| {
            other.iter().max().copied() <= filled
                && answer_in(&other).is_some_and(|it| Some(it) != answer_in(columns))
        };
        if others.any(differs) {
            Err(RowError::Surplus)
        } else {
            Ok(())
        }
    }
}

fn unframed(line: &str, is_framed: bool) -> &str {
    let inside = line.trim_start_matches(' ').strip_prefix(BARS);
    inside.filter(|_| is_framed).unwrap_or(line)
}

fn indent_of(line: &str) -> usize {
    line.chars().take_while(|&c| is_blank(c)).count()
}

/// The first of `fields` that has a `#` in a column where that `is_comment`.
fn comment_among(fields: &[Field], is_comment: impl Fn(usize) -> bool) -> Option<usize> {
    (0..fields.len()).find(|&column| fields[column].may_start_comment() && is_comment(column))
}
