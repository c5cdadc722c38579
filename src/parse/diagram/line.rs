//! A whole board on one line, and whose turn it is there.

use super::BoardError;
use super::symbols::{self, Symbol};
use super::tokens::{self, SEPARATORS};
use crate::engine::board::{Mark, Marks, Position};
use crate::parse::fields::Fields;

/// A board as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub marks: Marks,
    /// The side to move, if it was named.
    pub side: Option<Mark>,
}

impl From<Marks> for Board {
    fn from(marks: Marks) -> Self {
        Self { marks, side: None }
    }
}

impl Board {
    /// The position, in a game that `first` started if that is known. A named side beats it.
    pub fn position(self, first: Option<Mark>) -> Result<Position, BoardError> {
        let position = self.marks.arrange(self.side)?;
        match (first, self.side, self.marks.leader()) {
            (None, ..) | (_, Some(_), _) => Ok(position),
            (Some(first), None, Some(leader)) if leader == first => Ok(position),
            (Some(first), None, Some(_)) => Err(BoardError::Starter(first)),
            (Some(first), None, None) => self
                .marks
                .arrange(Some(first))
                .or(Err(BoardError::Starter(first))),
        }
    }

    /// Whether nothing but the starter can tell whose turn it is.
    pub fn leaves_turn_open(self) -> bool {
        self.side.is_none()
            && [Mark::O, Mark::X]
                .iter()
                .all(|&it| self.marks.arrange(Some(it)).is_ok())
    }

    /// Our own notation, with the quotes and separators that a move may have.
    pub(super) fn in_our_notation(line: &str) -> Option<Self> {
        let (board, side) = match Fields::new(line).iter().collect::<Vec<_>>()[..] {
            [board] => (board.parse(), None),
            [board, side] => (board.parse(), Some(side.parse().ok()?)),
            _ => return None,
        };
        Some(Self {
            marks: board.ok()?,
            side,
        })
    }

    /// Nine cells in any form, perhaps followed by the side to move or by a label.
    pub(super) fn in_any_form(line: &str) -> Result<Self, BoardError> {
        // A list may come as a statement: `board = [...];`.
        let line = line
            .split_once('=')
            .filter(|(_, list)| tokens::has_brackets(list))
            .map_or(line, |it| it.1);
        let line = up_to_label(line);
        let whole = marks_in(line);
        let (Err(_), Some((board, last))) = (&whole, split_last_field(line)) else {
            return whole.map(Self::from);
        };
        let is_label = line.contains(SEPARATORS) && !tokens::has_brackets(line);
        let side = match Symbol::read(last) {
            Some(Symbol::Mark(side)) => Some(side),
            Some(Symbol::Number(_)) | None if is_label => None,
            Some(Symbol::Free) if is_label && last.is_empty() => None,
            _ => return whole.map(Self::from),
        };
        match marks_in(board) {
            Ok(marks) => Ok(Self { marks, side }),
            Err(BoardError::Cells(_) | BoardError::Ragged) => whole.map(Self::from),
            Err(problem) => Err(problem),
        }
    }
}

fn marks_in(text: &str) -> Result<Marks, BoardError> {
    symbols::marks(&tokens::with_spaces(text, 9).map_or_else(|| tokens::cells(text), Ok)?)
}

/// A table's row without the columns after its label, unless one of them may be the side to move.
fn up_to_label(line: &str) -> &str {
    let mut after_cells = columns(line).skip(9).map(Symbol::read);
    let has_label = after_cells.next() == Some(None) && !tokens::has_brackets(line);
    let has_side = after_cells.any(|it| matches!(it, Some(Symbol::Mark(_))));
    match line.match_indices(SEPARATORS).nth(9) {
        Some((end, _)) if has_label && !has_side => &line[..end],
        _ => line,
    }
}

fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(|it| it.trim_matches([' ', '"']))
}

fn split_last_field(line: &str) -> Option<(&str, &str)> {
    let by_separator = line
        .rsplit_once(SEPARATORS)
        .filter(|(_, last)| !last.contains([']', ')']));
    let (board, last) = by_separator.or_else(|| line.trim_end().rsplit_once(' '))?;
    Some((board, last.trim_matches([' ', '"', '\''])))
}

/// Whether `line` names the columns of a data set: nine that are not like cells, and any others.
pub(super) fn is_header(line: &str) -> bool {
    let is_name = |it: &&str| it.len() > 1 && Symbol::read(it).is_none();
    columns(line).take_while(is_name).count() >= 9 && !tokens::has_brackets(line)
}
