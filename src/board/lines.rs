//! The eight lines of three.

use super::CellSet;

/// From the left. The lowest bit is the top left cell.
pub const COLUMNS: [CellSet; 3] = [
    CellSet(0b001_001_001),
    CellSet(0b010_010_010),
    CellSet(0b100_100_100),
];

/// From the top.
pub const ROWS: [CellSet; 3] = [
    CellSet(0b000_000_111),
    CellSet(0b000_111_000),
    CellSet(0b111_000_000),
];

/// From `0 0`, then from `0 2`.
pub const DIAGONALS: [CellSet; 2] = [CellSet(0b100_010_001), CellSet(0b001_010_100)];

/// The order in which the opponents look at the lines.
pub const SCAN_ORDER: [CellSet; 8] = {
    let ([left, centre, right], [top, middle, bottom]) = (COLUMNS, ROWS);
    let [falling, rising] = DIAGONALS;
    [left, centre, right, top, middle, bottom, falling, rising]
};

/// For each set of marks, the cells with which it would hold a whole line.
///
/// Every move asks this, so the compiler works out all the answers.
static COMPLETIONS: [CellSet; CellSet::COUNT] = {
    let mut table = [CellSet::EMPTY; CellSet::COUNT];
    let mut marks = 0;
    while marks <= CellSet::ALL.0 {
        let mut line = 0;
        while line < SCAN_ORDER.len() {
            let missing = SCAN_ORDER[line].0 & !marks;
            match missing.count_ones() {
                0 => table[marks as usize] = CellSet::ALL,
                1 => table[marks as usize].0 |= missing,
                _ => {}
            }
            line += 1;
        }
        marks += 1;
    }
    table
};

/// The cells with which `marks` would hold a whole line: every cell, if they already do.
#[inline]
pub fn completions(marks: CellSet) -> CellSet {
    COMPLETIONS[usize::from(marks.0)]
}

/// Whether `marks` hold a whole line.
#[inline]
pub fn has_line(marks: CellSet) -> bool {
    completions(marks) == CellSet::ALL
}
