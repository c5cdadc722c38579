//! The rules of the tutorial's opponents: `classic`, `corner` and `careless`.

use crate::engine::board::lines::{COLUMNS, DIAGONALS, ROWS, SCAN_ORDER};
use crate::engine::board::{Cell, CellSet, Mark, Position};

pub fn centre_opening(position: Position) -> CellSet {
    if position.taken().contains(Cell::CENTRE) {
        Cell::TOP_LEFT.into()
    } else {
        Cell::CENTRE.into()
    }
}

pub fn corner_opening(position: Position) -> CellSet {
    if (position.taken() & CellSet::CORNERS).is_empty() {
        CellSet::CORNERS
    } else {
        Cell::CENTRE.into()
    }
}

/// The first win in scan order, else the first block, else any free cell.
pub fn win_or_block(position: Position) -> CellSet {
    let free = position.legal_moves();
    let first_gap = |mark| {
        let mut gaps = SCAN_ORDER.iter().map(|&line| line - position.marks(mark));
        gaps.find(|&gap| gap.len() == 1 && !(gap & free).is_empty())
    };
    match (position.wins(), position.threats()) {
        (CellSet::EMPTY, CellSet::EMPTY) => None,
        (CellSet::EMPTY, _) => first_gap(position.turn().other()),
        _ => first_gap(position.turn()),
    }
    .unwrap_or(free)
}

/// The first free cell of the first line that `careless` notices, else any free cell. Its slips
/// are deliberate: the tutorial's listing makes them.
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
