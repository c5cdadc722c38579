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

use std::ops::Range;

use derive_more::Display;
use thiserror::Error;

use super::words::{after_hash, is_blank, without_comment};
pub use field::{Field, Separator, is_single_spaced, is_spreadsheet_error, spans};
pub use quotes::{Quotes, Quoting};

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
    #[error(
        "may have an empty field or a value of two words, so its columns are in doubt; separate those of the header and of each row with commas"
    )]
    Spacing,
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
        "This comment was skipped, but could be a row with a spreadsheet's error. If it is one, correct that cell; if not, put a space after the #."
    )]
    FailedFormula,
    #[display(
        "This empty row was skipped, but could be the empty board. If it is, write . in its cells; if not, delete it."
    )]
    EmptyRow,
}

pub struct Table<H> {
    pub header: H,
    pub separator: Separator,
    pub width: usize,
    /// Whether a row may start with a bar, as in Markdown. Its last bar then starts an empty field.
    pub is_framed: bool,
    /// Whether the header's separators are full-width.
    is_wide: bool,
    /// How far the header is indented. Where spaces separate, pandas puts a row name there.
    indent: usize,
    /// Where each name stands in the header, which counts only if spaces separate them.
    pub name_spans: Vec<Range<usize>>,
    /// How the header leaves the quotes, which the reader of the rows follows from there.
    pub header_quotes: Quotes,
}

/// The fields of a line below a header, up to its comment. There is at least one.
pub struct Row<'a> {
    pub line: &'a str,
    pub fields: Vec<Field<'a>>,
    /// How many of them the header does not name.
    pub surplus: usize,
}

const BARS: [char; 2] = ['|', '｜'];

impl<H: Header> Table<H> {
    /// The table that `line` is the header of. A `#` is part of a name wherever it could be text in
    /// a row, and so is a lone one at the start of the line.
    pub fn new(line: &str, separator: Separator) -> Option<Self> {
        if after_hash(line).is_some_and(|rest| !rest.starts_with(separator.as_char())) {
            return None;
        }
        let has_frame = |text: &str| text.starts_with(BARS) && text.ends_with(BARS);
        let is_framed = has_frame(line.trim()) || has_frame(without_comment(line).trim());
        let mut names = separator.cut_any_form(unframed(line, is_framed), false);
        match H::from_names(&names) {
            Some(header) => Self::drop_comment(&mut names, |it| header.columns().contains(&it)),
            None => Self::drop_comment(&mut names, |_| true),
        }
        let mut table = Self {
            header: H::from_names(&names)?,
            separator,
            width: names.len(),
            is_framed,
            is_wide: !line.contains(separator.as_char()),
            indent: indent_of(line),
            name_spans: spans(line, &names),
            header_quotes: Quotes::Closed,
        };
        let row = table.cut(line);
        table.header_quotes.follow(&row, separator, true);
        Some(table)
    }

    /// A `#` is text where the row needs the fields after it, unless that is at the start of `line`
    /// or in a column that is read.
    pub fn cut<'a>(&self, line: &'a str) -> Row<'a> {
        let (separator, mut fields) = (self.separator, self.all_fields(line));
        if after_hash(line).and(after_hash(&fields[0].typed)).is_some() {
            fields.truncate(1);
        }
        let is_comment = |it| it + 1 >= self.width || self.header.columns().contains(&it);
        Self::drop_comment(&mut fields, is_comment);
        let names = usize::from(separator == Separator::Space && self.has_name(line, &fields[0]));
        let surplus = fields.len().saturating_sub(self.width).max(names);
        Row {
            line,
            fields,
            surplus,
        }
    }

    /// The fields of `line`, if it had no comment.
    pub fn all_fields<'a>(&self, line: &'a str) -> Vec<Field<'a>> {
        let inside = unframed(line, self.is_framed);
        self.separator.cut_any_form(inside, self.is_wide)
    }

    /// Whether the `first` field of a `line` with spaces is a row name, under the header's indent.
    fn has_name(&self, line: &str, first: &Field) -> bool {
        match (indent_of(line), self.indent) {
            (_, 0) => false,
            // In a CSV file with spaces, each space of that indent ends a column without a name.
            (0, unnamed) if self.separator.cut(line).len() == unnamed + self.width => true,
            (indent, header) => indent + first.typed.len() < header,
        }
    }

    /// Ends `fields` at a `#` in a column where that `is_comment`, or after a whole first field.
    fn drop_comment(fields: &mut Vec<Field>, is_comment: impl Fn(usize) -> bool) {
        let is_whole = |column| column == 0 && H::is_whole(without_comment(&fields[0].typed));
        let mut hashes = (0..fields.len()).filter(|&column| fields[column].may_start_comment);
        if let Some(last) = hashes.find(|&column| is_comment(column) || is_whole(column)) {
            fields.truncate(last + 1);
        }
    }

    /// A comment such as `#1 mistake,1,1` with `_` for its `#`, if that could start a field.
    pub fn uncommented(&self, line: &str) -> Option<String> {
        let rest = after_hash(line).filter(|rest| !rest.starts_with([' ', '\u{3000}']))?;
        let has_failed = || is_spreadsheet_error(self.separator.cut(line)[0].value());
        (!self.header.columns().contains(&0) || has_failed()).then(|| format!("_{rest}"))
    }
}

impl<'a> Row<'a> {
    /// Whether the line ends inside the quotes of its last field.
    pub fn has_open_quote(&self) -> bool {
        self.fields.last().is_some_and(|field| field.has_open_quote)
    }

    /// The fields in `columns`, unless the row is too short.
    pub fn pick(&self, columns: &[usize]) -> Option<Vec<&Field<'a>>> {
        columns.iter().map(|&it| self.fields.get(it)).collect()
    }

    /// Whether `columns` give another `answer` after any of their [`Self::shifts`].
    pub fn is_ambiguous<T: Eq>(
        &self,
        columns: &[usize],
        answer: impl Fn(&[usize]) -> Option<T>,
    ) -> bool {
        if self.surplus == 0 {
            return false;
        }
        // A separator at the end of a row does not add an empty cell.
        let last = self.fields.iter().rposition(|it| !it.typed.is_empty());
        self.shifts(columns)
            .filter(|other| other.iter().max().copied() <= last)
            .filter_map(|other| answer(&other))
            .any(|other| Some(other) != answer(columns))
    }

    /// Where `columns` stand if the surplus is not at the end of the row, but is a row name, or the
    /// rest of a note with a separator in it.
    pub fn shifts(&self, columns: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        let room_before = |column| match column {
            0 => self.surplus.min(1),
            _ if columns.contains(&(column - 1)) => 0,
            _ => self.surplus,
        };
        let shifted = |from, by| {
            let shift = |&column| if column < from { column } else { column + by };
            columns.iter().map(shift).collect()
        };
        columns
            .iter()
            .flat_map(move |&from| (1..=room_before(from)).map(move |by| shifted(from, by)))
    }
}

fn unframed(line: &str, is_framed: bool) -> &str {
    let inside = line.trim_start_matches(' ').strip_prefix(BARS);
    inside.filter(|_| is_framed).unwrap_or(line)
}

fn indent_of(line: &str) -> usize {
    line.chars().take_while(|&c| is_blank(c)).count()
}
