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
    fn of(line: &Line, board: Result<Board, BoardError>) -> Self {
        Self {
            line: line.number,
            text: line.original.clone(),
            is_doubtful: board.is_ok() && one_line::is_doubtful(&line.text),
            board: if line.has_colour {
                Err(BoardError::Colour)
            } else {
                board
            },
        }
    }

    fn of_grid(grid: &Drawing) -> Self {
        let first = grid.shown().next().expect("a grid shows something");
        let has_colour = grid.rows().iter().any(|it| it.line.has_colour);
        let marks = if has_colour {
            Err(BoardError::Colour)
        } else {
            grid::read(grid)
        };
        Self {
            is_doubtful: marks
                .as_ref()
                .is_ok_and(|&marks| grid::is_doubtful(grid, marks)),
            ..Self::of(&first.line, marks.map(Board::from))
        }
    }
}

/// The one board in `text`, which may have several lines.
pub fn read(text: &str) -> Reading {
    let line = Line::new(LineNumber::default(), text);
    let as_one_line = Reading::of(&line, one_line::read(&line.text));
    if !text.trim().contains('\n') {
        return as_one_line;
    }
    let mut reader = BoardReader::default();
    for line in text.lines() {
        reader.push(LineNumber::default(), line);
    }
    reader.finish();
    // Cells may be broken over lines in any way, but rows with their own delimiters are a grid.
    let is_grid = text
        .trim()
        .lines()
        .all(|it| it.matches([',', ';', '\t', '|']).count() == 2);
    match <[Reading; 1]>::try_from(reader.readings) {
        Ok([only]) if only.board.is_ok() || as_one_line.board.is_err() || is_grid => only,
        _ => as_one_line,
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
            match block {
                Block::Line(line) => self.read_line(&line),
                Block::List(list) => self
                    .readings
                    .push(Reading::of(&list, read_list(&list.text))),
                Block::Grid(grid) => self.readings.push(Reading::of_grid(&grid)),
                Block::GridOrLines(line, error) => {
                    self.readings.push(Reading::of(&line, Err(error)));
                }
            }
        }
    }

    fn read_line(&mut self, line: &Line) {
        if let Some(header) = Header::read(&line.text) {
            self.header = Some(header);
            return;
        }
        let board = match &self.header {
            Some(header) => header.board(&line.text),
            None => one_line::read(&line.text),
        };
        let board = match board {
            Err(_) if error::is_caption(&line.text) && !one_line::is_object(&line.text) => {
                Err(BoardError::Caption)
            }
            board => board,
        };
        self.readings.push(Reading::of(line, board));
    }
}

fn read_list(text: &str) -> Result<Board, BoardError> {
    if one_line::is_object(text) {
        Err(BoardError::Object)
    } else if cells::has_open_bracket(text) {
        Err(BoardError::Unclosed)
    } else {
        one_line::read(text)
    }
}

#[cfg(test)]
mod tests;
