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
        let (o, x) = (self.marks(Mark::O), self.marks(Mark::X));
        Marks { o, x }.fmt(f)?;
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
        let marks: Marks = board.parse()?;
        let side = Some(side.trim())
            .filter(|side| !side.is_empty())
            .map(str::parse);
        marks.arrange(side.transpose().or(Err(PositionError::Side))?)
    }
}

/// The cells of each side, whether or not a game can put them there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    o: CellSet,
    x: CellSet,
}

/// From what each cell holds, in reading order.
impl From<[Option<Mark>; 9]> for Marks {
    fn from(contents: [Option<Mark>; 9]) -> Self {
        let cells_of = |mark| {
            let cells = CellSet::ALL.iter().zip(contents);
            cells
                .filter_map(|(cell, it)| (it == Some(mark)).then_some(cell))
                .collect()
        };
        Self {
            o: cells_of(Mark::O),
            x: cells_of(Mark::X),
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in CellSet::ALL {
            if cell.x() == 0 && cell.y() > 0 {
                f.write_str("/")?;
            }
            f.write_str(match cell {
                _ if self.o.contains(cell) => "O",
                _ if self.x.contains(cell) => "X",
                _ => ".",
            })?;
        }
        Ok(())
    }
}

impl FromStr for Marks {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let read_cell = |symbol| match Mark::from_char(symbol) {
            None if symbol != '.' && symbol != '_' => Err(PositionError::Symbol(symbol)),
            content => Ok(content),
        };
        let rows = text
            .split('/')
            .map(|row| row.chars().map(read_cell).collect());
        let rows: Vec<Vec<Option<Mark>>> = rows.collect::<Result<_, _>>()?;
        match <[_; 9]>::try_from(rows.concat()) {
            Ok(contents) if rows.len() == 1 || rows.iter().all(|row| row.len() == 3) => {
                Ok(contents.into())
            }
            _ => Err(PositionError::Shape),
        }
    }
}

impl Marks {
    /// The side with more marks, if there is one.
    pub fn leader(self) -> Option<Mark> {
        match self.o.len().cmp(&self.x.len()) {
            Ordering::Less => Some(Mark::X),
            Ordering::Equal => None,
            Ordering::Greater => Some(Mark::O),
        }
    }

    /// The position with these marks and the `named` side to move, if a game can reach it.
    pub fn arrange(self, named: Option<Mark>) -> Result<Position, PositionError> {
        let usual = if lines::has_line(self.o) {
            Mark::X
        } else {
            Mark::O
        };
        let turn = self.leader().map(Mark::other).or(named).unwrap_or(usual);
        let (us, them) = match turn {
            Mark::O => (self.o, self.x),
            Mark::X => (self.x, self.o),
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
}
