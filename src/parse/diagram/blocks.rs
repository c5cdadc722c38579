//! Stage 3: cutting the lines into blocks, each of which should hold one board.

use std::mem;

use super::grid::Grid;
use super::grid_line::{GridLine, Kind};
use super::line::Line;
use super::spacing::Offsets;
use super::{BoardError, cells, one_line};
use crate::parse::words::{CSV_SEPARATORS, Words};

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

pub enum Block {
    Line(Line),
    /// Lines from an opening bracket on, joined into one.
    List(Line),
    Grid(Grid),
    /// Three lines with nothing next to them, which are a grid and also whole boards.
    GridOrLines(Line, BoardError),
}

/// Takes lines one by one, and gives each block as soon as no later line can belong to it.
#[derive(Default)]
pub struct Blocks {
    /// At most one of the list and the grid has been begun.
    list: Option<Line>,
    grid: Grid,
    /// Lines that wait before they go to either. Only those below a blank line do.
    wide_grid: WideGrid,
    /// Whether the latest line that did not wait shows anything.
    is_below_text: bool,
    /// Whether the line above the grid was a whole board.
    is_below_board: bool,
    pub done: Vec<Block>,
}

impl Blocks {
    pub fn push(&mut self, line: Line) {
        if !self.is_below_text && self.wide_grid.takes(&line) {
            return self.wide_grid.lines.push(line);
        }
        self.is_below_text = !line.text.trim().is_empty();
        self.close_wide_grid(self.is_below_text);
        self.cut(line);
    }

    /// Whether the latest lines are boards, unless the rest of a grid follows them.
    pub fn is_undecided(&self) -> bool {
        self.wide_grid.first_board().is_some() || self.grid.is_undecided()
    }

    /// Whether a list has been opened, and most of its cells are still to come.
    pub fn awaits_cells(&self) -> bool {
        self.list.as_ref().is_some_and(|list| {
            cells::opens_list(&list.text) && list.text.matches(CSV_SEPARATORS).count() < 8
        })
    }

    /// Ends whatever has been begun, as a blank line does.
    pub fn finish(&mut self) {
        self.is_below_text = false;
        self.close_wide_grid(false);
        self.close();
    }

    /// Adds `line` to the open list or grid, or ends that and begins the next block.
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
        let is_board = one_line::is_board(&line.text);
        if !is_board && cells::has_open_bracket(&line.text) {
            self.close();
            self.list = Some(line);
            return;
        }
        match GridLine::new(line, self.grid.has_column_labels()) {
            Ok(row) if !is_board || row.is_plausible() => {
                if self.list.is_some() || !self.grid.takes(&row, is_board) {
                    self.close_above(is_board);
                }
                self.is_below_board &= row.kind != Kind::Invisible;
                self.grid.push(row, is_board);
            }
            Err(line) if says_nothing(&line.text, is_board) => self.close(),
            Ok(GridLine { line, .. }) | Err(line) => {
                self.close_above(is_board);
                self.is_below_board = is_board;
                self.done.push(Block::Line(line));
            }
        }
    }

    fn close_wide_grid(&mut self, is_above_text: bool) {
        let wide_grid = mem::take(&mut self.wide_grid);
        match wide_grid.ambiguity() {
            Some((line, error)) if !is_above_text => {
                self.close();
                self.done.push(Block::GridOrLines(line, error));
            }
            _ => wide_grid.lines.into_iter().for_each(|line| self.cut(line)),
        }
    }

    /// Ends the list or the grid, where no board follows it.
    fn close(&mut self) {
        self.close_above(false);
        self.is_below_board = false;
    }

    /// Ends the list or the grid, above a line that `is_board` or not.
    fn close_above(&mut self, is_board: bool) {
        self.done.extend(self.list.take().map(Block::List));
        let grid = mem::take(&mut self.grid);
        // In a long run of one-line boards, three may line up by chance.
        let is_alone = !self.is_below_board && !is_board;
        let are_boards = grid.is_undecided() && !(is_alone && grid.is_lined_up());
        if are_boards {
            self.done.extend(grid.into_lines().map(Block::Line));
        } else if !grid.is_nothing() {
            self.done.push(Block::Grid(grid));
        }
        self.is_below_board = are_boards;
    }
}

/// Whether `text`, which `is_board` or not, is only separators or a code fence. An empty list and a
/// board between backticks look like those, but must not be skipped.
fn says_nothing(text: &str, is_board: bool) -> bool {
    let in_backticks = text.trim().strip_suffix("```");
    Words::new(text).is_empty()
        && !(is_board && cells::has_brackets(text))
        && !in_backticks.is_some_and(|text| one_line::is_board(text.trim_matches('`').trim()))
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
            && spacings(self.lines.iter().chain([line])).next().is_some()
    }

    fn first_board(&self) -> Option<&Line> {
        self.lines.iter().find(|line| !line.text.trim().is_empty())
    }

    /// The first board and both readings, if the lines are another position as a grid with blank
    /// cells. One without blank cells is left to [`Grid`].
    fn ambiguity(&self) -> Option<(Line, BoardError)> {
        let lines: &[Line; 3] = self.lines.as_array()?;
        let rows = lines.each_ref().map(|line| line.text.chars().collect());
        let line = self.first_board()?;
        let first = one_line::read(&line.text).ok()?.marks;
        let boards = lines
            .iter()
            .filter(|line| !line.text.trim().is_empty())
            .count();
        spacings(lines.iter())
            .filter_map(|spacing| Some(spacing.read(&rows)?.concat()))
            .filter(|texts| texts.iter().any(|text| text == " "))
            .filter_map(|texts| cells::marks(&texts).ok())
            .find(|&grid| grid.arrange(None).is_ok() && (grid != first || boards > 1))
            .map(|grid| (line.clone(), BoardError::GridOrLines(grid, first)))
    }
}

/// Each spacing that has all the marks of `lines` in its cells.
fn spacings<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> impl Iterator<Item = Offsets> {
    Offsets::filling(WIDTH)
        .filter(move |offsets| lines.clone().all(|line| offsets.hold(line.text.chars())))
}
