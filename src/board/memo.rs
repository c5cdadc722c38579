//! A table with room for one value per position.

use super::{CellSet, Position};

/// Each cell is free, the mover's or the waiter's.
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
pub struct Memo<T> {
    /// Places in `values`, from 1. Few boards are ever used, so this keeps the table small.
    slots: Vec<u16>,
    values: Vec<T>,
}

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self {
            slots: vec![0; BOARDS],
            values: Vec::new(),
        }
    }

    pub fn get(&self, position: Position) -> Option<T> {
        let index = self.slots[board_number(position)].checked_sub(1)?;
        Some(self.values[usize::from(index)])
    }

    /// Each position is inserted once at most.
    #[expect(clippy::cast_possible_truncation, reason = "BOARDS fits in 16 bits")]
    pub fn insert(&mut self, position: Position, value: T) {
        self.values.push(value);
        self.slots[board_number(position)] = self.values.len() as u16;
    }
}

fn board_number(position: Position) -> usize {
    let digits = |marks: CellSet| usize::from(TERNARY[usize::from(marks.0)]);
    digits(position.us()) + 2 * digits(position.them())
}
