//! Sets of cells, as nine bits.

use std::fmt;
use std::ops::{Not, Sub, SubAssign};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::Cell;

/// A set of cells: `|` unites two sets, `&` intersects them, `-` takes one from the other, and
/// `!` gives the cells outside a set.
///
/// ```
/// use marubatsu::{CellSet, Mark, Position};
///
/// let free = Position::new(Mark::O).legal_moves();
/// let top_row: CellSet = free.iter().filter(|cell| cell.y() == 0).collect();
/// assert_eq!((free - top_row).len(), 6);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, BitAnd, BitAndAssign, BitOr, BitOrAssign)]
pub struct CellSet(pub(super) u16);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// All nine cells.
    pub const ALL: Self = Self(0b111_111_111);
    pub(crate) const CORNERS: Self = Self(0b101_000_101);

    /// How many different sets there are: the size of a table with an entry for each.
    pub(super) const COUNT: usize = 1 << 9;

    pub(super) const fn from_low_bits(bits: u32) -> Self {
        Self((bits & 0b111_111_111) as u16)
    }

    /// The number of cells.
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no cell.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is a member.
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & (1 << cell.0) != 0
    }

    /// The first cell in reading order.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "the count is below 9")]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() {
            None
        } else {
            Some(Cell(self.0.trailing_zeros() as u8))
        }
    }

    /// The cell at `index` in reading order, from 0.
    #[inline]
    #[must_use]
    pub fn get(self, index: usize) -> Option<Cell> {
        *MEMBERS[usize::from(self.0)].get(index)?
    }

    /// The cells in reading order.
    #[must_use]
    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

/// Each set's cells in reading order. Counting bits up to a random index would be slower, because
/// the processor cannot predict where that loop ends.
static MEMBERS: [[Option<Cell>; 9]; CellSet::COUNT] = {
    let mut table = [[None; 9]; CellSet::COUNT];
    let mut bits = 0;
    while bits <= CellSet::ALL.0 {
        let (mut rest, mut index) = (CellSet(bits), 0);
        while !rest.is_empty() {
            table[bits as usize][index] = rest.first();
            (rest, index) = (rest.without_first(), index + 1);
        }
        bits += 1;
    }
    table
};

/// The cells of a [`CellSet`] in reading order.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 = self.0.without_first();
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cells {}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
