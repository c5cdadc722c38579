//! Comments and empty rows that could have been a header or a board.

use super::header::{BoardHeader, table_below};
use super::row::{BoardRow, is_row_of_csv};
use crate::parse::diagram::{self, Line, Symbol};
use crate::parse::lines::LineNumber;
use crate::parse::table::{Header, Skipped, Table};
use crate::parse::words::after_hash;

#[derive(Default)]
pub struct SkippedLines {
    pub found: Vec<(LineNumber, Skipped)>,
    /// They wait for the first row that has a free cell, which shows how those are written.
    empty_rows: Vec<LineNumber>,
    are_cells_empty: Option<bool>,
}

impl SkippedLines {
    /// Takes each `line` but a header. It was written as `text`, and may be a `row` of a table.
    pub fn push(&mut self, row: Option<&BoardRow>, text: &str, line: &Line) {
        let comment = comment_in(row.map(|row| row.table), text);
        self.found.extend(comment.map(|kind| (line.number, kind)));
        let cells = match row {
            Some(row) => row.cells().cloned().collect(),
            None if is_row_of_csv(text) => diagram::split(&line.text).unwrap_or_default(),
            None => return,
        };
        let is_empty = cells.iter().all(String::is_empty) && !row.is_some_and(BoardRow::is_row);
        let is_free = |text: &&String| Symbol::read(text) == Some(Symbol::Free);
        match cells.get(..9).filter(|cells| diagram::marks(cells).is_ok()) {
            Some(_) if is_empty => self.empty_rows.push(line.number),
            Some(cells) if let Some(free) = cells.iter().find(is_free) => {
                self.are_cells_empty = Some(free.is_empty());
            }
            _ => {}
        }
        if let Some(are_boards) = self.are_cells_empty {
            self.settle(are_boards);
        }
    }

    pub fn settle(&mut self, are_boards: bool) {
        let rows = self.empty_rows.drain(..).filter(|_| are_boards);
        self.found.extend(rows.map(|row| (row, Skipped::EmptyRow)));
    }
}

fn comment_in(table: Option<&Table<BoardHeader>>, text: &str) -> Option<Skipped> {
    let order = table.map_or(&[][..], |table| table.header.columns());
    if let Some(Table { header, .. }) = table_below(after_hash(text)?) {
        let is_usual = header.columns().is_sorted() && order.is_sorted();
        return (!is_usual && header.columns() != order).then_some(Skipped::Header);
    }
    let uncommented = table?.uncommented(text)?;
    let row = BoardRow::cut(table?, &uncommented);
    row.is_certain().then_some(Skipped::Row)
}
