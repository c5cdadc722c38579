//! The rules of `classic` and `corner`: an opening, then win, else block, else anything.

use crate::board::{Cell, CellSet, Position, lines};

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

pub fn win_or_block(position: Position) -> CellSet {
    let free = position.legal_moves();
    let first_gap = |mark| {
        let mut gaps = lines::SCAN_ORDER
            .iter()
            .map(|&line| line - position.marks(mark));
        gaps.find(|&gap| !(gap & free).is_empty() && gap.len() == 1)
    };
    first_gap(position.turn())
        .or_else(|| first_gap(position.turn().other()))
        .unwrap_or(free)
}
