//! Lines to boards, in the forms that people and programs write them.
//!
//! This input goes through every stage:
//!
//! ```text
//! >   a b c   # from a chat
//! > 1 ○ ×
//! > 2   ×
//! > 3     ○
//! ```
//!
//! 1. [`mod@line`] drops the `>` and the comment, and makes the text plain: `1 o x`.
//! 2. [`row`] says what part of a grid each line could be. Here all four are visible rows, and the
//!    first could be column labels.
//! 3. [`blocks`] joins lines into blocks of one board each: a line, a list, or as here a [`grid`],
//!    which the end of the input closes. To learn whether a line is a whole board, it tries stages
//!    4 and 5 on that line alone.
//! 4. The block is cut into nine texts. [`grid_cells`] does that for a grid: it sets the labels
//!    aside, and takes what stands below `a`, `b` and `c`, which is `o`, `x`, a space, and so on.
//!    [`one_line`] does it for a line or a list, and [`header`] for a table's row.
//! 5. [`cells`] turns the texts into marks: `OX./.X./..O`. It also splits lines for stages 2 and 4.
//!
//! The result is a [`Board`], which works out the side to move. After a failure, [`cause`] looks
//! at the lines again for what is really wrong.
//!
//! Text often has more than one reading. These tie-breaks settle it:
//!
//! - Three rows of three symbols in the same columns are a grid, although each may be a whole board
//!   too. Only directly above or below another one-line board are they three boards.
//! - Any other line that is a whole board stays one, unless it fits into a grid with a line that
//!   is no board. So `---------` is a rule beside a row, and the empty board on its own.
//! - Blank cells are found by the column labels. Without those, cells are side by side or one space
//!   apart, and rows that are all exactly as wide as a grid have no indent.
//! - A tab separates cells, except in three rows of three symbols, or as the indent of a list or CSV.
//! - A header's names are taken as places, else as numbers, else in reading order.
//!   `0,1,...,8` is a header above a row that does not number its free cells, and else the empty board.
//!
//! A block that still has two readings is refused. So are three lines of nine characters, on their
//! own, that are also a position as one grid with blank cells. Where only a tie-break has chosen the
//! meaning of blank space, the reading [is doubtful](Reading::is_doubtful), and the user is told.

mod argument;
mod blocks;
mod board;
mod caption;
mod cause;
mod cells;
mod error;
mod grid;
mod grid_cells;
mod header;
mod line;
mod one_line;
mod row;
mod spacing;

use std::mem;

pub use argument::{position, read};
pub use board::Board;
pub use error::BoardError;

use super::lines::LineNumber;
use crate::quote::Quoted;
use blocks::{Block, Blocks};
use grid::Grid;
use header::Header;
use line::Line;

/// A board or an error, and the line on which it begins.
#[derive(Debug)]
pub struct Reading {
    pub line: LineNumber,
    pub text: Quoted,
    pub board: Result<Board, BoardError>,
    /// Whether blank space was taken for free cells, and could have meant another board.
    pub is_doubtful: bool,
}

impl Reading {
    fn of_line(line: &Line, board: Result<Board, BoardError>) -> Self {
        let is_doubtful = board.is_ok() && one_line::is_doubtful(&line.text);
        Self::of(&[line], board, is_doubtful)
    }

    fn of_grid(grid: &Grid) -> Self {
        let marks = grid_cells::read(grid);
        let is_doubtful = marks
            .as_ref()
            .is_ok_and(|&marks| grid_cells::is_doubtful(grid, marks));
        let lines: Vec<&Line> = grid.shown().map(|row| &row.line).collect();
        Self::of(&lines, marks.map(Board::from), is_doubtful)
    }

    fn of(lines: &[&Line], board: Result<Board, BoardError>, is_doubtful: bool) -> Self {
        let first = lines.first().expect("a block shows something");
        Self {
            line: first.number,
            text: Quoted::new(first.typed.lines().next().unwrap_or_default()),
            board: if lines.iter().any(|line| line.has_colour) {
                Err(BoardError::Colour)
            } else {
                board.map_err(|error| error.explained(lines))
            },
            is_doubtful,
        }
    }
}

/// Takes lines one by one, and gives each board as soon as no later line can belong to it.
#[derive(Default)]
pub struct BoardReader {
    blocks: Blocks,
    header: Option<Header>,
    /// A header that may be a board instead, until the next block tells.
    possible_header: Option<Header>,
    readings: Vec<Reading>,
}

impl BoardReader {
    pub fn push(&mut self, number: LineNumber, line: &str) {
        self.blocks.push(Line::new(number, line));
        self.read_blocks();
    }

    /// Whether the latest line is a board, unless a grid or a table follows it.
    pub fn is_undecided(&self) -> bool {
        self.blocks.is_undecided() || self.possible_header.is_some() && self.blocks.is_empty()
    }

    /// Whether the latest header does not say which column is which cell.
    pub fn assumes_order(&self) -> bool {
        self.header.as_ref().is_some_and(|header| header.is_assumed)
    }

    /// Ends whatever the latest lines have begun.
    pub fn finish(&mut self) {
        self.blocks.finish();
        self.read_blocks();
        self.settle_header(false);
    }

    /// Takes out what has been read so far.
    pub fn readings(&mut self) -> impl Iterator<Item = Reading> {
        self.readings.drain(..)
    }

    /// Takes `line` as a header, for good or for now, and says whether it did.
    fn take_header(&mut self, line: &Line) -> bool {
        let Some(header) = Header::read(line) else {
            return false;
        };
        match (header.as_board(), &self.header) {
            (None, _) => self.header = Some(header),
            (Some(_), None) => self.possible_header = Some(header),
            // Inside a table it is a row, unless it repeats that table's header.
            (Some(_), Some(current)) => return current.has_names_of(&header),
        }
        true
    }

    fn settle_header(&mut self, is_needed: bool) {
        match self.possible_header.take() {
            Some(header) if is_needed => self.header = Some(header),
            Some(header) => {
                let read = |line: &Line| Reading::of_line(line, one_line::read(&line.text));
                self.readings.extend(header.as_board().map(read));
            }
            None => {}
        }
    }

    fn read_blocks(&mut self) {
        for block in mem::take(&mut self.blocks.done) {
            if self.possible_header.is_some() {
                let is_row = matches!(&block, Block::Line(line) if header::needs_header(line));
                self.settle_header(is_row);
            }
            let reading = match block {
                Block::Line(line) if self.take_header(&line) => continue,
                Block::Line(line) if let Some(header) = &self.header => {
                    Reading::of_line(&line, header.board(&line))
                }
                Block::List(list) if cells::has_open_bracket(&list.text) => {
                    Reading::of_line(&list, Err(BoardError::Unclosed))
                }
                Block::Line(line) | Block::List(line) => {
                    Reading::of_line(&line, one_line::read(&line.text))
                }
                Block::Grid(grid) => Reading::of_grid(&grid),
                Block::GridOrLines(line, error) => Reading::of_line(&line, Err(error)),
            };
            self.readings.push(reading);
        }
    }
}

#[cfg(test)]
mod tests;
