//! The rules of `careless`, whose slips are deliberate: a real beginner's program makes them.

use crate::board::lines::{COLUMNS, DIAGONALS, ROWS};
use crate::board::{CellSet, Mark, Position};

/// The first free cell of the first line that it notices, else any free cell.
pub fn first_noticed(position: Position) -> CellSet {
    let free = position.legal_moves();
    with_running_total(COLUMNS)
        .chain(with_running_total(ROWS))
        .chain(DIAGONALS.map(|line| (line, line)))
        .find(|&(_, counted)| holds_one_pair(position, counted))
        .and_then(|(line, _)| (line & free).first())
        .map_or(free, CellSet::from)
}

/// Each line with the cells counted for it: the count is not reset from one line to the next.
fn with_running_total(lines: [CellSet; 3]) -> impl Iterator<Item = (CellSet, CellSet)> {
    lines.into_iter().scan(CellSet::EMPTY, |counted, line| {
        *counted |= line;
        Some((line, *counted))
    })
}

fn holds_one_pair(position: Position, cells: CellSet) -> bool {
    let count = |mark| (position.marks(mark) & cells).len();
    matches!((count(Mark::O), count(Mark::X)), (2, 0) | (0, 2))
}
