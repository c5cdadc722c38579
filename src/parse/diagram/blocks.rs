//! Stage 3: cutting the lines into blocks, each of which should hold one board.

use std::mem;

use super::grid::Columns;
use super::line::Line;
use super::row::{self, Kind, Row};
use super::{BoardError, cells, one_line};
use crate::parse::fields::Fields;

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

pub enum Block {
    Line(Line),
    /// Lines from an opening bracket on, joined into one.
    List(Line),
    Grid(Drawing),
    /// Three lines with nothing next to them, which are a grid and also whole boards.
    GridOrLines(Line, BoardError),
}

/// Takes lines one by one, and gives each block as soon as no later line can belong to it.
#[derive(Default)]
pub struct Blocks {
    /// At most one of the list and the drawing has been begun.
    list: Option<Line>,
    drawing: Drawing,
    /// Lines that wait before they go to either. Only those below a blank line do.
    wide_grid: WideGrid,
    is_below_text: bool,
    /// Whether the line above the drawing was a whole board.
    is_below_board: bool,
    pub done: Vec<Block>,
}

impl Blocks {
    pub fn push(&mut self, line: Line) {
        if !self.is_below_text && self.wide_grid.takes(&line) {
            return self.wide_grid.push(line);
        }
        self.is_below_text = !line.text.trim().is_empty();
        self.close_wide_grid();
        self.cut(line);
    }

    /// Whether the latest lines are boards, unless the rest of a grid follows them.
    pub fn is_undecided(&self) -> bool {
        self.wide_grid.first_board().is_some() || self.drawing.is_undecided()
    }

    /// Whether no list or drawing has been begun.
    pub fn is_empty(&self) -> bool {
        self.list.is_none() && self.drawing.shown().next().is_none()
    }

    /// Ends whatever has been begun, as a blank line does.
    pub fn finish(&mut self) {
        self.is_below_text = false;
        self.close_wide_grid();
        self.close();
    }

    /// Adds `line` to the open list or drawing, or ends that and begins the next block.
    fn cut(&mut self, line: Line) {
        if let Some(list) = &mut self.list
            && one_line::in_our_notation(&line.text).is_none()
        {
            list.text = format!("{} {}", list.text, line.text.trim());
            list.typed = format!("{}\n{}", list.typed, line.typed);
            list.has_colour |= line.has_colour;
            let is_over = line.text.trim().is_empty() || list.text.len() > LONGEST_LIST;
            if is_over || !cells::has_open_bracket(&list.text) {
                self.close();
            }
            return;
        }
        let is_board = !line.text.trim().is_empty() && one_line::read(&line.text).is_ok();
        if !is_board && cells::has_open_bracket(&line.text) {
            self.close();
            self.list = Some(line);
            return;
        }
        match Row::new(line, self.drawing.has_heading()) {
            Ok(row) if !is_board || row.is_plausible() => {
                if self.list.is_some() || !self.drawing.takes(&row, is_board) {
                    self.close_above(is_board);
                }
                self.is_below_board &= row.kind != Kind::Invisible;
                self.drawing.push(row, is_board);
            }
            // A line of bare separators is no empty board, unless it is a list.
            Err(line)
                if Fields::new(&line.text).is_empty()
                    && !(is_board && cells::has_brackets(&line.text)) =>
            {
                self.close();
            }
            Ok(Row { line, .. }) | Err(line) => {
                self.close_above(is_board);
                self.is_below_board = is_board;
                self.done.push(Block::Line(line));
            }
        }
    }

    fn close_wide_grid(&mut self) {
        let grid = mem::take(&mut self.wide_grid);
        match grid.ambiguity() {
            Some((line, error)) if !self.is_below_text => {
                self.close();
                self.done.push(Block::GridOrLines(line, error));
            }
            _ => grid.into_lines().for_each(|line| self.cut(line)),
        }
    }

    /// Ends the list or the drawing, where no board follows it.
    fn close(&mut self) {
        self.close_above(false);
        self.is_below_board = false;
    }

    /// Ends the list or the drawing, above a line that `is_board` or not.
    fn close_above(&mut self, is_board: bool) {
        self.done.extend(self.list.take().map(Block::List));
        let drawing = mem::take(&mut self.drawing);
        // In a long run of one-line boards, three may line up by chance.
        let is_alone = !self.is_below_board && !is_board;
        self.is_below_board = drawing.is_undecided() && !(is_alone && drawing.is_lined_up());
        if self.is_below_board {
            self.done.extend(drawing.into_lines().map(Block::Line));
        } else if !drawing.is_nothing() {
            self.done.push(Block::Grid(drawing));
        }
    }
}

/// No drawing has more lines, so further rows need only be counted.
const MOST_LINES: usize = 24;

/// The lines of one grid, with its rules and labels.
#[derive(Default)]
pub struct Drawing {
    rows: Vec<Row>,
    dropped_rows: usize,
    /// Whether some line is shown that is not also a whole board.
    is_certain: bool,
}

impl Drawing {
    /// Whether `row`, which may also be a whole board, continues this drawing.
    pub fn takes(&self, row: &Row, is_board: bool) -> bool {
        let is_above_cells = |row: &&Row| row.kind != Kind::Visible || row.is_heading();
        let below = self.rows.iter().skip_while(is_above_cells);
        let rows: Vec<&Row> = below.filter(|row| row.kind != Kind::Rule).collect();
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

    pub fn push(&mut self, row: Row, is_board: bool) {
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

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rules and the visible rows.
    pub fn shown(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.kind != Kind::Invisible)
    }

    pub fn visible_rows(&self) -> usize {
        let kept = self.rows.iter().filter(|row| row.kind == Kind::Visible);
        kept.count() + self.dropped_rows
    }

    pub fn has_heading(&self) -> bool {
        self.rows.first().is_some_and(Row::is_heading)
    }

    /// Whether each line that the drawing shows is also a whole board.
    pub fn is_undecided(&self) -> bool {
        !self.is_certain && self.shown().next().is_some()
    }

    /// Whether, but for rules, it is three full rows in the same columns.
    fn is_lined_up(&self) -> bool {
        let visible: Vec<&Row> = self
            .rows
            .iter()
            .filter(|row| row.kind == Kind::Visible)
            .collect();
        visible.try_into().ok().and_then(row::lined_up).is_some()
    }

    /// A stray `||` or `[]` is an empty row of some table, and no attempt at a board.
    pub fn is_nothing(&self) -> bool {
        self.shown().count() < 3 && self.rows.iter().all(Row::is_blank)
    }

    pub fn into_lines(mut self) -> impl Iterator<Item = Line> {
        self.rows.retain(|row| row.kind != Kind::Invisible);
        self.rows.into_iter().map(|row| row.line)
    }
}

/// A line of this width has one character for each cell of a board.
const WIDTH: usize = 9;

/// Up to three lines of nine marks and spaces, which may be whole boards or one wide grid.
#[derive(Default)]
struct WideGrid {
    lines: Vec<Line>,
}

impl WideGrid {
    fn takes(&self, line: &Line) -> bool {
        self.lines.len() < 3
            && line.text.len() == WIDTH
            && line.text.chars().all(|c| "ox ".contains(c))
            && columns(self.lines.iter().chain([line])).next().is_some()
    }

    fn push(&mut self, line: Line) {
        self.lines.push(line);
    }

    fn first_board(&self) -> Option<&Line> {
        self.lines.iter().find(|line| !line.text.trim().is_empty())
    }

    /// The first board and both readings, if the lines are another position as a grid with blank
    /// cells. A full grid is left to the drawing.
    fn ambiguity(&self) -> Option<(Line, BoardError)> {
        let lines: &[Line; 3] = self.lines.as_array()?;
        let rows = lines.each_ref().map(|line| line.text.chars().collect());
        let line = self.first_board()?;
        let first = one_line::read(&line.text).ok()?.marks;
        let boards = lines
            .iter()
            .filter(|line| !line.text.trim().is_empty())
            .count();
        columns(lines.iter())
            .filter_map(|spacing| Some(spacing.read(&rows)?.concat()))
            .filter(|texts| texts.iter().any(|text| text == " "))
            .filter_map(|texts| cells::marks(&texts).ok())
            .find(|&grid| grid.arrange(None).is_ok() && (grid != first || boards > 1))
            .map(|grid| (line.clone(), BoardError::GridOrLines(grid, first)))
    }

    fn into_lines(self) -> impl Iterator<Item = Line> {
        self.lines.into_iter()
    }
}

/// Each spacing that has all the marks of `lines` in its cells.
fn columns<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> impl Iterator<Item = Columns> {
    Columns::filling(WIDTH)
        .filter(move |columns| lines.clone().all(|line| columns.hold(line.text.chars())))
}
