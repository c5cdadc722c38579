//! Three lines of nine marks and spaces, which may be whole boards or one widely spaced grid.

use super::columns::Columns;
use super::line::Line;
use super::{BoardError, one_line, symbols};

/// A line of this width has one character for each cell of a board.
const WIDTH: usize = 9;

/// The lines so far, while they may still be the rows of such a grid.
#[derive(Default)]
pub struct WideGrid {
    lines: Vec<Line>,
}

impl WideGrid {
    pub fn takes(&self, line: &Line) -> bool {
        self.lines.len() < 3
            && line.text.len() == WIDTH
            && line.text.chars().all(|c| "ox ".contains(c))
            && columns(self.lines.iter().chain([line])).next().is_some()
    }

    pub fn push(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub fn first_board(&self) -> Option<&Line> {
        self.lines.iter().find(|it| !it.text.trim().is_empty())
    }

    /// The first board and both readings, if the lines are another position as a grid.
    pub fn ambiguity(&self) -> Option<(Line, BoardError)> {
        let lines: &[Line; 3] = self.lines.as_array()?;
        let rows = lines.each_ref().map(|it| it.text.chars().collect());
        let line = self.first_board()?;
        let first = one_line::read(&line.text).ok()?.marks;
        let boards = lines.iter().filter(|it| !it.text.trim().is_empty()).count();
        columns(lines.iter())
            .filter_map(|it| symbols::marks(&it.read(&rows)?.concat()).ok())
            .find(|&grid| grid.arrange(None).is_ok() && (grid != first || boards > 1))
            .map(|grid| (line.clone(), BoardError::GridOrLines(grid, first)))
    }

    pub fn into_lines(self) -> impl Iterator<Item = Line> {
        self.lines.into_iter()
    }
}

/// Each spacing that has all the marks of `lines` in its cells.
fn columns<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> impl Iterator<Item = Columns> {
    Columns::filling(WIDTH).filter(move |it| lines.clone().all(|line| it.hold(line.text.chars())))
}
