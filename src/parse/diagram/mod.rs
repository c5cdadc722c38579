//! Lines to boards, in the forms that people and programs write them.

mod grid;
mod line;
mod symbols;
mod tokens;

use std::mem;

use thiserror::Error;

pub use line::Board;

use super::fields::Fields;
use super::lines::LineNumber;
use crate::engine::board::{Mark, Position, PositionError};
use crate::quote::Quoted;
use grid::{Grid, Part};

const FORM: &str = "a position is three rows of three cells, such as O../.X./...";

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

/// Why some text gives no position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    #[error(transparent)]
    Impossible(#[from] PositionError),
    #[error("impossible if {0} started; check --first")]
    Starter(Mark),
    #[error("{0} is not O, X or a free cell; {FORM}")]
    Symbol(Quoted),
    #[error(
        "the numbers 0, 1, 2 and -1 are different marks in different programs; write O, X and . as in O../.X./..."
    )]
    Codes,
    #[error(
        "a number is a free cell only if each free cell shows its own; write O, X and . as in O../.X./..."
    )]
    Number,
    #[error("the count of cells is {0}, but {FORM}")]
    Cells(usize),
    #[error("the count of rows is {0}, but {FORM}")]
    Rows(usize),
    #[error("a row does not show exactly three cells; {FORM}")]
    Ragged,
    #[error("the list has no closing bracket")]
    Unclosed,
}

/// A board or a problem, and the line on which it begins.
#[derive(Debug)]
pub struct Reading {
    pub line: LineNumber,
    pub text: Quoted,
    pub board: Result<Board, BoardError>,
}

/// The one board in `text`, which may have several lines.
pub fn read(text: &str) -> Result<Board, BoardError> {
    let whole =
        Board::in_our_notation(text).map_or_else(|| Board::in_any_form(&tokens::plain(text)), Ok);
    let mut reader = BoardReader::default();
    for line in text.lines() {
        reader.push(LineNumber::default(), line);
    }
    reader.finish();
    match &reader.readings[..] {
        [only] if whole.is_err() && text.trim().contains('\n') => only.board.clone(),
        _ => whole,
    }
}

/// The position in `text`, with the usual side to move.
pub fn position(text: &str) -> Result<Position, BoardError> {
    read(text)?.position(None)
}

/// It is given lines one by one, and gives each board as soon as that is certain to be whole.
#[derive(Default)]
pub struct BoardReader {
    /// What the latest lines have begun, and the first of them.
    pending: Option<(Pending, LineNumber, Quoted)>,
    readings: Vec<Reading>,
    is_past_header: bool,
}

enum Pending {
    Grid(Grid),
    List(String),
    /// A line such as `---------` is a board, unless the rows of a grid follow it.
    Either(Board, Part),
}

impl BoardReader {
    pub fn push(&mut self, number: LineNumber, line: &str) {
        let (ours, plain) = (Board::in_our_notation(line), tokens::plain(line));
        if ours.is_none() && self.extend_list(&plain) {
            return;
        }
        let is_blank = Fields::new(line).is_empty();
        let is_first = !is_blank && !mem::replace(&mut self.is_past_header, true);
        let board = ours.map_or_else(|| Board::in_any_form(&plain), Ok);
        let part = Part::read(&plain)
            .filter(|part| !plain.trim().is_empty() && (board.is_err() || part.is_sound()));
        let next = match (board, part) {
            (Err(_), _) if tokens::has_open_bracket(&plain) => Pending::List(plain),
            (board, Some(part)) => match (self.join_grid(part, board.is_ok()), board) {
                (None, _) => return,
                (Some(part), Ok(board)) => Pending::Either(board, part),
                (Some(part), Err(_)) => Pending::Grid(Grid::from_iter([part])),
            },
            // A line of bare separators is no empty board, unless it is a list.
            (board, None) if is_blank && !(board.is_ok() && tokens::has_brackets(&plain)) => {
                return self.finish();
            }
            (Err(_), None) if is_first && line::is_header(&plain) => return,
            (board, None) => {
                self.finish();
                let text = Quoted::new(line.trim());
                return self.readings.push(Reading {
                    line: number,
                    text,
                    board,
                });
            }
        };
        self.finish();
        self.pending = Some((next, number, Quoted::new(line.trim())));
    }

    /// Whether the latest line is a board, unless a grid follows it.
    pub const fn is_undecided(&self) -> bool {
        matches!(self.pending, Some((Pending::Either(..), ..)))
    }

    /// Ends whatever the latest lines have begun.
    pub fn finish(&mut self) {
        let Some((pending, line, text)) = self.pending.take() else {
            return;
        };
        let board = match pending {
            Pending::Grid(grid) => grid.finish().map(|marks| marks.map(Board::from)),
            Pending::List(list) if tokens::has_open_bracket(&list) => {
                Some(Err(BoardError::Unclosed))
            }
            Pending::List(list) => Some(Board::in_any_form(&list)),
            Pending::Either(board, _) => Some(Ok(board)),
        };
        self.readings
            .extend(board.map(|board| Reading { line, text, board }));
    }

    /// Takes out what has been read so far.
    pub fn readings(&mut self) -> impl Iterator<Item = Reading> {
        self.readings.drain(..)
    }

    /// Says whether `line` went into an open list.
    fn extend_list(&mut self, line: &str) -> bool {
        let Some((Pending::List(list), ..)) = &mut self.pending else {
            return false;
        };
        *list = format!("{list} {}", line.trim());
        if line.trim().is_empty() || list.len() > LONGEST_LIST || !tokens::has_open_bracket(list) {
            self.finish();
        }
        true
    }

    /// Adds `part` to the grid that it continues, or gives it back.
    fn join_grid(&mut self, part: Part, is_also_board: bool) -> Option<Part> {
        match self.pending.take() {
            Some((Pending::Grid(mut grid), line, text)) if !is_also_board || grid.is_open() => {
                grid.push(part);
                self.pending = Some((Pending::Grid(grid), line, text));
            }
            Some((Pending::Either(_, first), line, text))
                if !is_also_board && part.opens_grid() =>
            {
                self.pending = Some((Pending::Grid(Grid::from_iter([first, part])), line, text));
            }
            other => {
                self.pending = other;
                return Some(part);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests;
