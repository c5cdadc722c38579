//! What a block of lines gives: a board, or the cause of its failure.

use super::blocks::Block;
use super::line::Line;
use super::{Board, BoardError, cells, grid_cells, one_line};
use crate::parse::lines::LineNumber;
use crate::quote::Quoted;

/// A board or an error, and the line on which it begins.
#[derive(Debug)]
pub struct Reading {
    pub line: LineNumber,
    pub text: Quoted,
    pub board: Result<Board, BoardError>,
    /// Whether blank space was taken for free cells, and could have meant another board.
    pub is_doubtful: bool,
    /// A column that could have settled whose turn it is, but holds no mark.
    pub ignored_column: Option<String>,
}

impl Reading {
    pub fn new(first: &Line, board: Result<Board, BoardError>) -> Self {
        Self {
            line: first.number,
            text: Quoted::new(first.typed.lines().next().unwrap_or_default()),
            board,
            is_doubtful: false,
            ignored_column: None,
        }
    }

    /// `line` as a whole board.
    pub fn of_line(line: &Line) -> Self {
        let board = one_line::read(&line.text);
        Self {
            is_doubtful: board.is_ok() && one_line::is_doubtful(&line.text),
            ..Self::explained(&[line], board)
        }
    }

    fn explained(lines: &[&Line], board: Result<Board, BoardError>) -> Self {
        let board = if lines.iter().any(|line| line.has_colour) {
            Err(BoardError::Colour)
        } else {
            board.map_err(|error| error.explained(lines))
        };
        Self::new(lines.first().expect("a block shows something"), board)
    }
}

impl From<Block> for Reading {
    fn from(block: Block) -> Self {
        match block {
            Block::List(list) if cells::has_open_bracket(&list.text) => {
                Self::explained(&[&list], Err(BoardError::Unclosed))
            }
            Block::Line(line) | Block::List(line) => Self::of_line(&line),
            Block::GridOrLines(line, error) => Self::explained(&[&line], Err(error)),
            Block::Grid(grid) => {
                let marks = grid_cells::read(&grid);
                let lines: Vec<&Line> = grid.shown().map(|row| &row.line).collect();
                Self {
                    is_doubtful: marks
                        .as_ref()
                        .is_ok_and(|&marks| grid_cells::is_doubtful(&grid, marks)),
                    ..Self::explained(&lines, marks.map(Board::from))
                }
            }
        }
    }
}
