//! The lines of one grid, as stage 3 collects them.

use super::grid_line::{self, GridLine, Kind};
use super::line::Line;

/// No grid has more lines, so further rows need only be counted.
const MOST_LINES: usize = 24;

/// The lines of one grid, with its rules and labels.
#[derive(Default)]
pub struct Grid {
    rows: Vec<GridLine>,
    dropped_rows: usize,
    /// Whether some line is shown that is not also a whole board.
    is_certain: bool,
}

impl Grid {
    /// Whether `row`, which may also be a whole board, continues this grid.
    pub fn takes(&self, row: &GridLine, is_board: bool) -> bool {
        let is_above_cells = |row: &&GridLine| row.kind != Kind::Visible || row.is_column_labels();
        let below = self.rows.iter().skip_while(is_above_cells);
        let rows: Vec<&GridLine> = below.filter(|row| row.kind != Kind::Rule).collect();
        let may_be_ruled =
            self.is_certain || self.rows.last().is_some_and(|last| row.underlines(last));
        match row.kind {
            _ if self.shown().next().is_none() => true,
            // Only while a row is missing can spaces be more than a blank line.
            Kind::Invisible => matches!(rows[..], [top] | [top, _] if row.is_empty_twin_of(top)),
            // `---------` is a rule only next to a row.
            Kind::Rule if is_board => may_be_ruled && self.visible_rows() > 0,
            Kind::Rule => may_be_ruled,
            Kind::Visible => rows.len() < 3 || !is_board,
        }
    }

    pub fn push(&mut self, row: GridLine, is_board: bool) {
        if self.shown().next().is_none() {
            // Of the invisible lines so far, at most the last two can be rows.
            self.rows.drain(..self.rows.len().saturating_sub(2));
            if row.kind != Kind::Invisible {
                self.rows.retain(|above| above.is_empty_twin_of(&row));
            }
        }
        self.is_certain |= !is_board && row.kind != Kind::Invisible;
        if self.rows.len() < MOST_LINES {
            self.rows.push(row);
        } else if row.kind == Kind::Visible {
            self.dropped_rows += 1;
        }
    }

    pub fn rows(&self) -> &[GridLine] {
        &self.rows
    }

    /// The rules and the visible rows.
    pub fn shown(&self) -> impl Iterator<Item = &GridLine> {
        self.rows.iter().filter(|row| row.kind != Kind::Invisible)
    }

    pub fn visible_rows(&self) -> usize {
        let kept = self.rows.iter().filter(|row| row.kind == Kind::Visible);
        kept.count() + self.dropped_rows
    }

    pub fn has_column_labels(&self) -> bool {
        self.rows.first().is_some_and(GridLine::is_column_labels)
    }

    /// Whether each line that the grid shows is also a whole board.
    pub fn is_undecided(&self) -> bool {
        !self.is_certain && self.shown().next().is_some()
    }

    /// Whether, but for rules, it is three full rows in the same columns.
    pub fn is_lined_up(&self) -> bool {
        let visible: Vec<&GridLine> = self
            .rows
            .iter()
            .filter(|row| row.kind == Kind::Visible)
            .collect();
        visible
            .try_into()
            .ok()
            .and_then(grid_line::lined_up)
            .is_some()
    }

    /// A stray `||` or `[]` is an empty row of some table, and no attempt at a board.
    pub fn is_nothing(&self) -> bool {
        self.shown().count() < 3 && self.rows.iter().all(GridLine::is_blank)
    }

    pub fn into_lines(mut self) -> impl Iterator<Item = Line> {
        self.rows.retain(|row| row.kind != Kind::Invisible);
        self.rows.into_iter().map(|row| row.line)
    }
}
