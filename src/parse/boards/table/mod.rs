//! Tables with a board in each row.
//!
//! ```text
//! id,note,tl,tm,tr,ml,mm,mr,bl,bm,br,turn
//! 7,"see #3, later",o,x,b,b,b,b,b,b,b,x
//! ```
//!
//! [`header`] recognises the first line, and [`names`] says which of its columns are the cells and
//! the turn. [`row`] cuts each later line as CSV, and only then looks at those columns, so nothing in
//! another can change a board. A header holds until the next one.
//!
//! A header's names are taken as places, else as numbers, else in reading order. `0,1,...,8` is a
//! header above a row that does not number its free cells, and else the empty board.

mod header;
mod names;
mod row;

use crate::parse::columns::Columns;
use crate::parse::diagram::{self, BoardError, Line, Reading};
use crate::parse::fields::{Fields, is_blank};
use header::Header;
use row::Row;

/// What a line of a table gives.
pub enum Part {
    Row(Reading),
    /// It is a header, or more of a quoted field.
    NoBoard,
}

#[derive(Default)]
pub struct Table {
    header: Option<Header>,
    /// A header that may be a board instead, until the next line tells.
    possible_header: Option<(Header, Line)>,
    /// Set while a quote is open that an earlier line began.
    open_quote: Option<OpenQuote>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenQuote {
    Reported,
    /// Its line could be read, so it is a fault only if the field does go on.
    Harmless,
}

impl Table {
    pub const fn is_undecided(&self) -> bool {
        self.possible_header.is_some()
    }

    /// Whether the latest header does not say which column is which cell.
    pub fn assumes_order(&self) -> bool {
        self.header.as_ref().is_some_and(Header::assumes_order)
    }

    /// The board that a possible header turns out to be, above `line`, which was written as `text`.
    pub fn settle_above(&mut self, text: &str, line: &Line) -> Option<Reading> {
        let (header, _) = self.possible_header.as_ref()?;
        if Fields::new(&line.text).is_empty() {
            return None;
        }
        let text = without_indent(text);
        let row = Row::cut(header, text, line);
        let is_row = row.is_certain() || row.is_row() && Header::read(text, line).is_none();
        if is_row && !row.shows_numbers() {
            self.header = self.possible_header.take().map(|(header, _)| header);
        }
        self.finish()
    }

    /// The board that a possible header is, since no row follows it.
    pub fn finish(&mut self) -> Option<Reading> {
        let (_, line) = self.possible_header.take()?;
        Some(Reading::of_line(&line))
    }

    /// `None` if `line`, which was written as `text`, is no part of a table.
    pub fn read(&mut self, text: &str, line: &Line) -> Option<Part> {
        let text = without_indent(text);
        let row = self
            .header
            .as_ref()
            .map(|header| Row::cut(header, text, line));
        let certain = row.as_ref().filter(|row| row.is_certain());
        let header = certain
            .is_none()
            .then(|| Header::read(text, line))
            .flatten();

        // A quote may never be closed, and must not cost the rest of the input.
        if let Some(quote) = self.open_quote.take()
            && certain.map_or_else(
                || header.is_none() && !diagram::is_board(&line.text),
                |row| row.has_closing_quote,
            )
        {
            return Some(self.go_on_in(quote, text, line));
        }
        match (header, row) {
            (Some(header), _) if !header.may_be_board(line) => {
                self.open_quote = header.has_open_quote.then_some(OpenQuote::Harmless);
                self.header = Some(header);
            }
            (Some(header), None) => self.possible_header = Some((header, line.clone())),
            // Inside a table it is a row, unless it repeats that table's header.
            (Some(header), _)
                if self
                    .header
                    .as_ref()
                    .is_some_and(|old| old.names == header.names) => {}
            (_, row) => {
                let row = row.filter(Row::is_row)?;
                let reading = row.read();
                self.open_quote = row.has_open_quote.then_some(match reading.board {
                    Err(BoardError::OpenQuote) => OpenQuote::Reported,
                    _ => OpenQuote::Harmless,
                });
                return Some(Part::Row(reading));
            }
        }
        Some(Part::NoBoard)
    }

    /// Takes a further line of a quoted field, which is reported once.
    fn go_on_in(&mut self, quote: OpenQuote, text: &str, line: &Line) -> Part {
        let header = self.header.as_ref().expect("only a table has quotes");
        let is_due = quote == OpenQuote::Harmless && !text.trim().is_empty();
        let stays_open = Columns::cut(&format!("\"{text}"), header.separator).has_open_quote;
        self.open_quote = stays_open.then_some(if is_due { OpenQuote::Reported } else { quote });
        if is_due {
            Part::Row(Reading::new(line, Err(BoardError::OpenQuote)))
        } else {
            Part::NoBoard
        }
    }
}

/// `text` without the `>` of a quoted message. A tab may end an empty field, so it stays.
fn without_indent(text: &str) -> &str {
    text.trim_start_matches(|c| c == '>' || is_blank(c) && c != '\t')
}
