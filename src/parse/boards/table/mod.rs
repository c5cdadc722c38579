//! Tables with a board in each row.
//!
//! ```text
//! id,note,tl,tm,tr,ml,mm,mr,bl,bm,br,turn
//! 7,"see #3, later",o,x,b,b,b,b,b,b,b,x
//! ```
//!
//! [`header`] recognises the first line, and [`names`] says which of its columns are the cells and
//! the turn. A [`Table`] cuts each later line, and [`row`] looks only at those columns, so nothing in
//! another can change a board. A header holds until the next one.
//!
//! A header's names are taken as places, else as numbers, else in reading order. `0,1,...,8` is a
//! header above a row that does not number its free cells, and else the empty board.

mod header;
mod names;
mod row;
mod skipped;

use crate::parse::diagram::{self, Line, Reading};
use crate::parse::table::{Quotes, Quoting, RowError, Table};
use crate::parse::words::{Words, is_blank};
use header::{BoardHeader, table_below};
pub use names::cell_named;
use row::{BoardRow, is_row_of_csv};
use skipped::SkippedLines;

/// What a line of a table gives.
pub enum Part {
    Row(Reading),
    /// It is a header, or more of a quoted field.
    NoBoard,
}

#[derive(Default)]
pub struct TableReader {
    table: Option<Table<BoardHeader>>,
    quotes: Quotes,
    /// One whose header may be a board instead, until the next line tells.
    possible_table: Option<(Table<BoardHeader>, Line)>,
    pub skipped: SkippedLines,
}

impl TableReader {
    pub const fn is_undecided(&self) -> bool {
        self.possible_table.is_some()
    }

    /// Whether the latest header does not say which column is which cell.
    pub fn assumes_order(&self) -> bool {
        self.table.iter().any(|table| table.header.assumes_order)
    }

    /// The board that a possible header turns out to be, above `line`, which was written as `text`.
    pub fn settle_above(&mut self, text: &str, line: &Line) -> Option<Reading> {
        let (table, header) = self
            .possible_table
            .take_if(|_| !Words::new(&line.text).is_empty())?;
        let text = without_indent(text);
        let row = BoardRow::cut(&table, text);
        let is_row = row.is_certain() || row.is_row() && table_below(text).is_none();
        if is_row && !(row.shows_numbers() && diagram::is_board(&line.text)) {
            self.begin(table);
            return None;
        }
        Some(Reading::of_line(&header))
    }

    /// The board that a possible header is, since no row follows it.
    pub fn finish(&mut self) -> Option<Reading> {
        // If no row has shown a free cell, only a header speaks for boards.
        self.skipped.settle(self.table.is_some());
        Some(Reading::of_line(&self.possible_table.take()?.1))
    }

    /// `None` if `line`, which was written as `text`, is no part of a table.
    pub fn read(&mut self, text: &str, line: &Line) -> Option<Part> {
        let text = without_indent(text);
        let Some(table) = &self.table else {
            let Some(next) = table_below(text) else {
                self.skipped.push(None, text, line);
                return None;
            };
            self.skipped.settle(false);
            if next.header.may_be_board(line) {
                self.possible_table = Some((next, line.clone()));
            } else {
                self.begin(next);
            }
            return Some(Part::NoBoard);
        };
        let row = BoardRow::cut(table, text);
        let (is_certain, reading) = (row.is_certain(), row.is_row().then(|| row.read(line)));
        let next = (!is_certain).then(|| table_below(text)).flatten();
        // Inside a table, a header that may be a board is a row, unless it repeats that table's.
        let next = next.filter(|Table { header, .. }| {
            !header.may_be_board(line) || header.names == table.header.names
        });
        if next.is_none() {
            self.skipped.push(Some(&row), text, line);
        }
        let stands_alone = is_certain || next.is_some() || diagram::is_board(&line.text);
        // As a board on its own, such a row would not follow the header's order.
        let is_foreign = || is_row_of_csv(&line.text) && !Words::new(&line.text).is_empty();
        let fault = |error: RowError| Some(Part::Row(Reading::new(line, Err(error.into()))));
        let quoting = self.quotes.follow(&row.row, table.separator, stands_alone);
        match (quoting, next) {
            (Quoting::First, _) => return fault(RowError::OpenQuote),
            (Quoting::Further, _) => {}
            (Quoting::No, Some(next)) => self.begin(next),
            _ if reading.is_none() && is_foreign() => {
                return fault(RowError::Separator);
            }
            _ => return reading.map(Part::Row),
        }
        Some(Part::NoBoard)
    }

    fn begin(&mut self, table: Table<BoardHeader>) {
        (self.quotes, self.table) = (table.header_quotes, Some(table));
    }
}

/// `text` without the `>` of a quoted message. A tab may end an empty field, so it stays.
fn without_indent(text: &str) -> &str {
    text.trim_start_matches(|c| c == '>' || is_blank(c) && c != '\t')
}
