//! Marks, cells and positions from text: `O`, `2 0` and `O../.X./...`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Cell, CellSet, Mark, Position, lines};

/// Some text does not name a mark, a cell or a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected {expected}")]
pub struct ParseError {
    pub(crate) expected: &'static str,
}

/// Reads `O` or `X`, in either letter case.
impl FromStr for Mark {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mark = text.trim().parse().ok().and_then(Self::from_char);
        mark.ok_or(ParseError { expected: "O or X" })
    }
}

/// Reads `x y` or `x,y`: the column, then the row.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = |text: &str| text.trim().parse().ok();
        let pair = text
            .split_once(',')
            .or(text.trim().split_once(char::is_whitespace));
        pair.and_then(|(x, y)| Self::new(number(x)?, number(y)?))
            .ok_or(ParseError {
                expected: "x y, each 0 to 2",
            })
    }
}

/// Why some text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not three rows of three cells.
    #[error("a position is three rows of three cells, such as O../.X./...")]
    Shape,
    /// This character stands for no mark and no free cell.
    #[error("{0:?} is not O, X or a free cell (. or _)")]
    Symbol(char),
    /// What follows the board is not a side.
    #[error("only the side to move, o or x, may follow the position")]
    Side,
    /// This side is more than one mark ahead.
    #[error("impossible: the sides take turns, but {0} is more than one mark ahead")]
    TooManyMarks(Mark),
    /// Both sides have three in a line.
    #[error("impossible: both sides have a line, but a game ends at the first")]
    TwoWinners,
    /// This side has a line, yet the other one moved last.
    #[error("impossible: {0} has a line, so {other} cannot have moved last", other = .0.other())]
    PlayedOn(Mark),
    /// This side is named to move, yet has more marks.
    #[error("impossible: {0} has more marks, so it is not {0}'s turn")]
    NotToMove(Mark),
}

/// `{}` prints the rows from the top. `{:#}` adds the side to move, so that it parses back exactly.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in CellSet::ALL {
            if cell.x() == 0 && cell.y() > 0 {
                f.write_str("/")?;
            }
            f.write_str(self.mark_at(cell).map_or(".", Mark::symbol))?;
        }
        if f.alternate() {
            write!(f, " {}", self.turn())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self:#})")
    }
}

/// Reads the rows from the top and, after a space, the side to move if it is named.
///
/// Slashes are optional, letter case is free, and a free cell is `.` or `_`. The side with fewer
/// marks is to move; with equal counts the named one, else the loser, else `O`.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (board, side) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (o, x) = read_board(board)?;
        arrange(o, x, read_side(side.trim())?)
    }
}

/// The cells of `O`, and those of `X`.
fn read_board(text: &str) -> Result<(CellSet, CellSet), PositionError> {
    let read_cell = |symbol| match Mark::from_char(symbol) {
        None if symbol != '.' && symbol != '_' => Err(PositionError::Symbol(symbol)),
        content => Ok(content),
    };
    let rows = text
        .split('/')
        .map(|row| row.chars().map(read_cell).collect());
    let rows: Vec<Vec<Option<Mark>>> = rows.collect::<Result<_, _>>()?;
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    if !matches!(lengths[..], [9] | [3, 3, 3]) {
        return Err(PositionError::Shape);
    }
    let cells_of = |mark| {
        let contents = CellSet::ALL.iter().zip(rows.iter().flatten());
        contents
            .filter_map(|(cell, &content)| (content == Some(mark)).then_some(cell))
            .collect()
    };
    Ok((cells_of(Mark::O), cells_of(Mark::X)))
}

fn read_side(text: &str) -> Result<Option<Mark>, PositionError> {
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).or(Err(PositionError::Side))
}

/// The position with these marks, if a game can reach it.
fn arrange(o: CellSet, x: CellSet, named: Option<Mark>) -> Result<Position, PositionError> {
    let turn = match o.len().cmp(&x.len()) {
        Ordering::Less => Mark::O,
        Ordering::Greater => Mark::X,
        Ordering::Equal => named.unwrap_or(if lines::has_line(o) { Mark::X } else { Mark::O }),
    };
    let (us, them) = match turn {
        Mark::O => (o, x),
        Mark::X => (x, o),
    };
    if them.len() > us.len() + 1 {
        Err(PositionError::TooManyMarks(turn.other()))
    } else if lines::has_line(us) && lines::has_line(them) {
        Err(PositionError::TwoWinners)
    } else if lines::has_line(us) {
        Err(PositionError::PlayedOn(turn))
    } else if named == Some(turn.other()) {
        Err(PositionError::NotToMove(turn.other()))
    } else {
        Ok(Position::with_marks(us, them, turn))
    }
}
