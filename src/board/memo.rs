//! A table with room for one value per position.

use std::cell::OnceCell;

use super::{CellSet, Position};

/// Each cell is free, ours or theirs.
const BOARDS: usize = 3_usize.pow(9);

/// The bits of each set, read as the digits of a number in base 3.
static TERNARY: [u16; CellSet::COUNT] = {
    let mut table = [0; CellSet::COUNT];
    let mut bits = 1;
    while bits < CellSet::COUNT {
        table[bits] = table[bits / 2] * 3 + (bits % 2 == 1) as u16;
        bits += 1;
    }
    table
};

/// Remembers a value per position. Positions that differ only by swapping `O` and `X` share one.
pub struct Memo<T>(Vec<OnceCell<T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(vec![OnceCell::new(); BOARDS])
    }

    /// The value of `position`. The first time, `work_out` gives it, and may ask for other ones.
    pub fn get_or(&self, position: Position, work_out: impl FnOnce() -> T) -> T {
        let digits = |marks: CellSet| usize::from(TERNARY[usize::from(marks.0)]);
        *self.0[digits(position.us()) + 2 * digits(position.them())].get_or_init(work_out)
    }
}
