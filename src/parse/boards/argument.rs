//! Text that must hold exactly one board: an argument, or a word of a script.

use super::{BoardError, BoardReader, Reading};
use crate::engine::board::Position;
use crate::parse::diagram::Line;
use crate::parse::lines::LineNumber;
use crate::parse::words::without_comment;

/// The one board in `text`. Several lines are read as a stream is, or else as one long line.
pub fn read(text: &str) -> Reading {
    let lines: Vec<&str> = text.split('\n').map(without_comment).collect();
    let joined = Line::new(LineNumber::default(), &lines.join("\n"));
    let mut whole = Reading::of_line(&joined);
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
