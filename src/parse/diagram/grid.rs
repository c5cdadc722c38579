//! A board drawn over several lines: every way to read it must give the same marks.

use super::decoration::{self, Body};
use super::drawing::Drawing;
use super::line::Quote;
use super::row::Row;
use super::spacing::{self, Cells};
use super::{BoardError, symbols};
use crate::engine::board::Marks;
use crate::quote::Quoted;

pub fn read(grid: &Drawing) -> Result<Marks, BoardError> {
    let rows = grid.visible_rows();
    let bodies = decoration::bodies(grid.rows());
    let &body = bodies.first().ok_or(BoardError::Rows(rows))?;

    let lines = || grid.rows().iter();
    let quote = lines()
        .map(|it| it.line.quote)
        .fold(Quote::None, Quote::max);
    let read = |&body| spacing::readings(body, quote);
    let mut readings: Vec<Cells> = bodies.iter().flat_map(read).collect();
    if readings.is_empty() {
        return Err(why_unreadable(body));
    }

    // Where spaces are the free cells, `-|-|-` is a rule and no row.
    let dashes = lines().filter(|it| it.is_drawn_with('-')).count();
    let has = |cells: &Cells, text| cells.iter().flatten().any(|it| it.trim() == text);
    readings.retain(|it| dashes == 0 || !(has(it, "") && has(it, "-")));
    let first = readings.first().ok_or(BoardError::Rows(rows - dashes))?;

    let marks = |cells: &Cells| symbols::marks(&cells.concat());
    let mut boards = readings.iter().flat_map(marks);
    let Some(board) = boards.next() else {
        return marks(first);
    };
    match boards.find(|&it| it != board) {
        Some(other) => Err(BoardError::Ambiguous(board, other)),
        None => Ok(board),
    }
}

/// A strange symbol is the likelier cause, since it may count as several cells.
fn why_unreadable(body: Body) -> BoardError {
    let symbol = body.rows.into_iter().find_map(Row::unknown_symbol);
    symbol.map_or(BoardError::Ragged, |it| BoardError::Symbol(Quoted::new(it)))
}
