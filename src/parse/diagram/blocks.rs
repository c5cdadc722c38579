//! Stage 2: cutting the lines into blocks, each of which should hold one board.

use std::mem;

use super::line::Line;
use super::row::{Kind, Row};
use super::{one_line, tokens};
use crate::parse::fields::Fields;

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

/// No drawing has more lines, so further rows need only be counted.
const MOST_LINES: usize = 24;

pub enum Block {
    Line(Line),
    /// Lines from an opening bracket on, joined into one.
    List(Line),
    Grid(Grid),
    /// Three lines with nothing next to them, each of which is also a whole board.
    GridOrLines(Grid),
}

#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    pub dropped_rows: usize,
    /// Whether one of its lines is no board by itself, as `---------` is.
    is_certain: bool,
}

/// It is given lines one by one, and gives each block as soon as that is certain to be whole.
#[derive(Default)]
pub struct Blocks {
    /// At most one of the list and the grid has been begun.
    list: Option<Line>,
    grid: Grid,
    lines_since_blank: usize,
    pub done: Vec<Block>,
}

impl Blocks {
    pub fn push(&mut self, line: Line) {
        if let Some(list) = &mut self.list
            && one_line::in_our_notation(&line.text).is_none()
        {
            list.text = format!("{} {}", list.text, line.text.trim());
            list.has_colour |= line.has_colour;
            let is_over = line.text.trim().is_empty() || list.text.len() > LONGEST_LIST;
            if is_over || !tokens::has_open_bracket(&list.text) {
                self.close();
            }
            return;
        }
        let is_board = !line.text.trim().is_empty() && one_line::read(&line.text).is_ok();
        if !is_board && tokens::has_open_bracket(&line.text) {
            self.close();
            self.list = Some(line);
            return;
        }
        match Row::new(line, self.grid.rows.first().is_some_and(Row::is_heading)) {
            Ok(row) if !is_board || row.is_plausible() => {
                if self.list.is_some() || !self.grid.takes(&row, is_board) {
                    self.close();
                }
                self.grid.push(row, is_board);
            }
            // A line of bare separators is no empty board, unless it is a list.
            Err(line)
                if Fields::new(&line.text).is_empty()
                    && !(is_board && tokens::has_brackets(&line.text)) =>
            {
                return self.finish();
            }
            Ok(Row { line, .. }) | Err(line) => {
                self.close();
                self.done.push(Block::Line(line));
            }
        }
        self.lines_since_blank += 1;
    }

    /// Whether the latest lines are boards, unless the rest of a grid follows them.
    pub fn is_undecided(&self) -> bool {
        !self.grid.is_certain && self.grid.shown().next().is_some()
    }

    /// Ends whatever has been begun, as a blank line does.
    pub fn finish(&mut self) {
        let stands_alone = mem::take(&mut self.lines_since_blank) == self.grid.rows.len();
        if stands_alone && self.is_undecided() && self.grid.rows.len() == 3 {
            self.done
                .push(Block::GridOrLines(mem::take(&mut self.grid)));
        }
        self.close();
    }

    fn close(&mut self) {
        self.done.extend(self.list.take().map(Block::List));
        let grid = mem::take(&mut self.grid);
        // A stray `||` or `[]` is an empty row of some table, and no attempt at a board.
        let is_nothing = grid.shown().count() < 3 && grid.rows.iter().all(Row::is_blank);
        if !grid.is_certain {
            self.done.extend(grid.into_lines().map(Block::Line));
        } else if !is_nothing {
            self.done.push(Block::Grid(grid));
        }
    }
}

impl Grid {
    /// Its rules and its visible rows.
    pub fn shown(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|it| it.kind != Kind::Invisible)
    }

    pub fn into_lines(self) -> impl Iterator<Item = Line> {
        let shown = self
            .rows
            .into_iter()
            .filter(|it| it.kind != Kind::Invisible);
        shown.map(|row| row.line)
    }

    /// Whether `row` continues this grid.
    fn takes(&self, row: &Row, is_board: bool) -> bool {
        let is_above_cells = |it: &&Row| it.kind != Kind::Visible || it.is_heading();
        let from_first_row = self.rows.iter().skip_while(is_above_cells);
        let mut rows = from_first_row.filter(|it| it.kind != Kind::Rule);
        let (first, is_short) = (rows.next(), rows.count() < 2);
        match (row.kind, first) {
            _ if self.shown().next().is_none() => true,
            (Kind::Invisible, Some(first)) => is_short && row.is_empty_twin_of(first),
            (Kind::Invisible, None) => false,
            (Kind::Rule, _) if is_board => {
                self.is_certain && self.shown().any(|it| it.kind == Kind::Visible)
            }
            (Kind::Rule, _) => self.is_certain,
            (Kind::Visible, _) => is_short || !is_board,
        }
    }

    fn push(&mut self, row: Row, is_board: bool) {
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
}
