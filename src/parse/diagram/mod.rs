//! Lines to boards, in the forms that people and programs write them.
//!
//! The stages are `line`, `blocks`, and then for a grid `decoration` and `spacing`. The last two
//! give every way in which a grid can be read, and `grid` refuses one that gives two boards. Any
//! other block goes to `one_line`, or to the `header` above it.

mod blocks;
mod board;
mod cells;
mod error;
mod grid;
mod header;
mod line;
mod one_line;
mod row;

use std::mem;

pub use board::Board;
pub use error::BoardError;

use super::fields::without_comment;
use super::lines::LineNumber;
use crate::engine::board::Position;
use crate::quote::Quoted;
use blocks::{Block, Blocks, Drawing};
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

    fn of_grid(grid: &Drawing) -> Self {
        let marks = grid::read(grid);
        let is_doubtful = marks
            .as_ref()
            .is_ok_and(|&marks| grid::is_doubtful(grid, marks));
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

/// The one board in `text`, which may have several lines.
pub fn read(text: &str) -> Reading {
    let lines: Vec<&str> = text.split('\n').map(without_comment).collect();
    let joined = Line::new(LineNumber::default(), &lines.join("\n"));
    let mut whole = Reading::of_line(&joined, one_line::read(&joined.text));
    if whole.board == Err(BoardError::Caption) {
        // Making it a comment would leave nothing.
        whole.board = Err(BoardError::Words);
    }
    if !text.trim().contains('\n') {
        return whole;
    }
    let mut reader = BoardReader::default();
    for line in text.lines() {
        reader.push(LineNumber::default(), line);
    }
    reader.finish();
    let mut readings = reader.readings;
    // Cells may be broken over lines in any way, but rows with their own delimiters are a grid.
    let has_two_delimiters = |line: &str| line.matches([',', ';', '\t', '|']).count() == 2;
    let is_grid = text.trim().lines().all(has_two_delimiters);
    let boards = readings
        .iter()
        .filter(|reading| reading.board.is_ok())
        .count();
    match (readings.len(), boards) {
        (1, _) if boards == 1 || whole.board.is_err() || is_grid => readings.remove(0),
        (_, 1..) if whole.board.is_err() => {
            let other = readings.into_iter().find_map(|reading| reading.board.err());
            whole.board = Err(other.unwrap_or(BoardError::Boards(boards)));
            whole
        }
        _ => whole,
    }
}

/// The position in `text`, with the usual side to move.
pub fn position(text: &str) -> Result<Position, BoardError> {
    read(text).board?.position(None)
}

/// It is given lines one by one, and gives each board as soon as that is certain to be whole.
#[derive(Default)]
pub struct BoardReader {
    blocks: Blocks,
    header: Option<Header>,
    readings: Vec<Reading>,
}

impl BoardReader {
    pub fn push(&mut self, number: LineNumber, line: &str) {
        self.blocks.push(Line::new(number, line));
        self.read_blocks();
    }

    /// Whether the latest line is a board, unless a grid follows it.
    pub fn is_undecided(&self) -> bool {
        self.blocks.is_undecided()
    }

    /// Whether the latest header does not say which column is which cell.
    pub fn assumes_order(&self) -> bool {
        self.header.as_ref().is_some_and(|it| it.is_assumed)
    }

    /// Ends whatever the latest lines have begun.
    pub fn finish(&mut self) {
        self.blocks.finish();
        self.read_blocks();
    }

    /// Takes out what has been read so far.
    pub fn readings(&mut self) -> impl Iterator<Item = Reading> {
        self.readings.drain(..)
    }

    fn read_blocks(&mut self) {
        for block in mem::take(&mut self.blocks.done) {
            let reading = match block {
                Block::Line(line) if let Some(header) = Header::read(&line) => {
                    self.header = Some(header);
                    continue;
                }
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
