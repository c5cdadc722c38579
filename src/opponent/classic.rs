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
    let mover = position.turn();
    let (side, urgent) = match (position.wins(), position.threats()) {
        (CellSet::EMPTY, CellSet::EMPTY) => return position.legal_moves(),
        (CellSet::EMPTY, threats) => (mover.other(), threats),
        (wins, _) => (mover, wins),
    };
    let mut gaps = lines::SCAN_ORDER
        .iter()
        .map(|&line| line - position.marks(side));
    gaps.find(|&gap| gap.len() == 1 && !(gap & urgent).is_empty())
        .unwrap_or(urgent)
}
