//! Stage 4 for a line or a list: a whole board in one piece of text.

use super::cells::{self, Symbol};
use super::{Board, BoardError, spacing};
use crate::engine::board::Marks;
use crate::parse::table::Separator;
use crate::parse::words::{CSV_SEPARATORS, Words, is_separator};

pub fn read(line: &str) -> Result<Board, BoardError> {
    if let Some(board) = in_our_notation(line) {
        return Ok(board);
    }
    match (in_any_form(line), after_row_number(line)) {
        (Ok(board), Some(other)) if board.marks != other => {
            Err(BoardError::Ambiguous(other, board.marks))
        }
        (Ok(board), _) => Ok(board),
        (Err(_), Some(_)) => Err(BoardError::RowNumber),
        (Err(error), None) => Err(error),
    }
}

pub fn is_board(line: &str) -> bool {
    !line.trim().is_empty() && read(line).is_ok()
}

/// Whether `line`, which was read as a board, may have been a row of a grid, or another board
/// behind an indent.
pub fn is_doubtful(line: &str) -> bool {
    // An argument may have blank lines below its board.
    let (line, below) = line.split_once(['\r', '\n']).unwrap_or((line, ""));
    let has_only_marks = line.chars().all(|c| "ox \t".contains(c)) && !line.trim().is_empty();
    if !has_only_marks || cells::has_nine_tab_fields(line) || !below.trim().is_empty() {
        return false;
    }
    // Nine characters that end in a space have not been trimmed, so they have no room for an indent.
    let is_flush = !line.starts_with(' ') || line.len() == 9 && line.ends_with(' ');
    !is_flush && line.trim().len() <= 9 || spacing::may_be_row(&line.replace('\t', " "))
}

/// Our own notation, with the quotes and separators that a move may have.
pub fn in_our_notation(line: &str) -> Option<Board> {
    let (board, side) = match Words::new(line).iter().collect::<Vec<_>>()[..] {
        [board] => (board.parse(), None),
        [board, side] => (board.parse(), Some(side.parse().ok()?)),
        _ => return None,
    };
    Some(Board {
        marks: board.ok()?,
        side,
    })
}

/// Nine cells in any form, perhaps followed by the side to move or by a label.
fn in_any_form(line: &str) -> Result<Board, BoardError> {
    if let Some(cells) = before_label(line) {
        return marks_in(cells).map(Board::from);
    }
    // A list may come as a statement: `board = [...];`.
    let line = line
        .split_once('=')
        .filter(|(_, list)| cells::has_brackets(list))
        .map_or(line, |(_, list)| list);
    let whole = marks_in(line);
    let (Err(_), Some((board, last))) = (&whole, split_last_field(line)) else {
        return whole.map(Board::from);
    };
    let is_label = line.contains(CSV_SEPARATORS) && !cells::has_brackets(line);
    let side = match Symbol::read(last) {
        Some(Symbol::Mark(side)) => Some(side),
        Some(Symbol::Number(_)) | None if is_label => None,
        Some(Symbol::Free) if is_label && last.is_empty() => None,
        _ => return whole.map(Board::from),
    };
    match marks_in(board) {
        Ok(marks) => Ok(Board { marks, side }),
        Err(BoardError::Cells(_) | BoardError::Ragged) => whole.map(Board::from),
        Err(error) => Err(error),
    }
}

fn marks_in(text: &str) -> Result<Marks, BoardError> {
    cells::marks(&cells::with_spaces(text, 9).map_or_else(|| cells::split(text), Ok)?)
}

/// The nine fields before the label in a row of CSV, unless a later one may be the side to move.
fn before_label(line: &str) -> Option<&str> {
    let (end, separator) = line.match_indices(CSV_SEPARATORS).nth(8)?;
    let separator = separator.chars().find_map(Separator::of)?;
    let (cells, rest) = (&line[..end], separator.cut(&line[end + 1..]));
    let mut symbols = rest.iter().map(|field| Symbol::read(field.value()));
    let has_label = symbols.next() == Some(None) && !cells::has_brackets(cells);
    let has_side = symbols.any(|symbol| matches!(symbol, Some(Symbol::Mark(_))));
    (has_label && !has_side).then_some(cells)
}

fn split_last_field(line: &str) -> Option<(&str, &str)> {
    let by_separator = line
        .rsplit_once(CSV_SEPARATORS)
        .filter(|(_, last)| !last.contains([']', ')']));
    let (board, last) = by_separator.or_else(|| line.trim_end().rsplit_once(' '))?;
    Some((board, last.trim_matches([' ', '"', '\''])))
}

/// The board that the line would be if its first field only numbered it.
fn after_row_number(line: &str) -> Option<Marks> {
    let fields = cells::split(line).ok()?;
    let (number, cells) = fields.get(..10)?.split_first()?;
    // Without separators, the fields are only the characters of one word.
    let is_number = number.trim().parse::<u64>().is_ok() && line.trim().contains(is_separator);
    cells::marks(cells).ok().filter(|_| is_number)
}
