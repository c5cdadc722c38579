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

/// What one side's marks mean for the game.
#[derive(Clone, Copy)]
struct Facts {
    has_line: bool,
    completions: CellSet,
}

impl Facts {
    const NONE: Self = Self {
        has_line: false,
        completions: CellSet::EMPTY,
    };

    const fn about(marks: CellSet) -> Self {
        let mut facts = Self::NONE;
        let mut line = 0;
        while line < SCAN_ORDER.len() {
            let missing = SCAN_ORDER[line].0 & !marks.0;
            match missing.count_ones() {
                0 => facts.has_line = true,
                1 => facts.completions.0 |= missing,
                _ => {}
            }
            line += 1;
        }
        facts
    }
}

/// Every move asks for these, so the compiler works them out for each set of marks.
static FACTS: [Facts; CellSet::COUNT] = {
    let mut table = [Facts::NONE; CellSet::COUNT];
    let mut marks = 0;
    while marks <= CellSet::ALL.0 {
        table[marks as usize] = Facts::about(CellSet(marks));
        marks += 1;
    }
    table
};

/// The cells that would each complete a line of `marks`.
#[inline]
pub fn completions(marks: CellSet) -> CellSet {
    FACTS[usize::from(marks.0)].completions
}

/// Whether `marks` hold a whole line.
#[inline]
pub fn has_line(marks: CellSet) -> bool {
    FACTS[usize::from(marks.0)].has_line
}
