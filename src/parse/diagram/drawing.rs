//! The lines of one grid, and which further lines belong to it.

use super::line::Line;
use super::row::{Kind, Row};

/// No drawing has more lines, so further rows need only be counted.
const MOST_LINES: usize = 24;

#[derive(Default)]
pub struct Drawing {
    rows: Vec<Row>,
    dropped_rows: usize,
    /// Whether it shows a line that is not also a whole board.
    is_certain: bool,
}

impl Drawing {
    /// Whether `row`, which may also be a whole board, continues this drawing.
    pub fn takes(&self, row: &Row, is_board: bool) -> bool {
        let is_above_cells = |it: &&Row| it.kind != Kind::Visible || it.is_heading();
        let below = self.rows.iter().skip_while(is_above_cells);
        let rows: Vec<&Row> = below.filter(|it| it.kind != Kind::Rule).collect();
        match row.kind {
            _ if self.shown().next().is_none() => true,
            // Only while a row is missing can spaces be more than a blank line.
            Kind::Invisible => matches!(rows[..], [top] | [top, _] if row.is_empty_twin_of(top)),
            // `---------` is a rule only next to a row.
            Kind::Rule if is_board => self.is_certain && self.visible_rows() > 0,
            Kind::Rule => self.is_certain,
            Kind::Visible => rows.len() < 3 || !is_board,
        }
    }

    pub fn push(&mut self, row: Row, is_board: bool) {
        if self.shown().next().is_none() {
            // Of the invisible lines so far, at most the last two can be rows.
            self.rows.drain(..self.rows.len().saturating_sub(2));
            if row.kind != Kind::Invisible {
                self.rows.retain(|it| it.is_empty_twin_of(&row));
            }
        }
        self.is_certain |= !is_board && row.kind != Kind::Invisible;
        if self.rows.len() < MOST_LINES {
            self.rows.push(row);
        } else if row.kind == Kind::Visible {
            self.dropped_rows += 1;
        }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Its rules and its visible rows.
    pub fn shown(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|it| it.kind != Kind::Invisible)
    }

    pub fn visible_rows(&self) -> usize {
        let kept = self.rows.iter().filter(|it| it.kind == Kind::Visible);
        kept.count() + self.dropped_rows
    }

    pub fn has_heading(&self) -> bool {
        self.rows.first().is_some_and(Row::is_heading)
    }

    /// Whether each line that it shows is also a whole board.
    pub fn is_undecided(&self) -> bool {
        !self.is_certain && self.shown().next().is_some()
    }

    /// A stray `||` or `[]` is an empty row of some table, and no attempt at a board.
    pub fn is_nothing(&self) -> bool {
        self.shown().count() < 3 && self.rows.iter().all(Row::is_blank)
    }

    pub fn into_lines(mut self) -> impl Iterator<Item = Line> {
        self.rows.retain(|it| it.kind != Kind::Invisible);
        self.rows.into_iter().map(|row| row.line)
    }
}
