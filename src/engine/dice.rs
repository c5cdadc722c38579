//! From a seed to the PC's picks.
//!
//! Saved games depend on every step here. The bounded draw is our own because the ones in `rand`
//! have changed their values between releases.

use std::array;

use derive_more::{Display, FromStr, Into};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::engine::board::{Cell, CellSet, Position};

/// The number that fixes all of the PC's picks in one game, on every platform and in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, FromStr, Into)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    #[must_use]
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The one of `candidates` that the PC would play in `position`, unless there is none.
    ///
    /// ```
    /// use marubatsu::{Position, Seed};
    ///
    /// let position: Position = "O../.X./.O.".parse()?;
    /// let pick = Seed::new(42).pick(position, position.legal_moves());
    /// assert_eq!(pick, Some("2 0".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pick(self, position: Position, candidates: CellSet) -> Option<Cell> {
        Dice::new(self).pick(position, candidates)
    }

    /// The seed of the following game.
    pub(crate) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// One roll for each number of marks on the board, so that taking a move back cannot reroll.
#[derive(Clone, Debug)]
pub struct Dice([u32; 9]);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        Self(array::from_fn(|_| generator.next_u32()))
    }

    pub fn pick(&self, position: Position, candidates: CellSet) -> Option<Cell> {
        let index = self.roll(position, candidates.len() as u64)?;
        candidates.get(index.try_into().ok()?)
    }

    /// A number below `bound`, unless the board is full.
    pub fn roll(&self, position: Position, bound: u64) -> Option<u64> {
        let word = u128::from(*self.0.get(position.taken().len())?);
        ((word * u128::from(bound)) >> 32).try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Mark;

    #[test]
    fn seed_42_rolls_the_published_words() {
        let words = Dice::new(Seed::new(42)).0.map(|word| format!("{word:08x}"));
        assert_eq!(
            words.join(" "),
            "198fa887 59273471 169df72b 49238aa4 64fc90f6 7e54361f 96cef6e2 5e2e306a 96870be2"
        );
    }

    #[test]
    fn the_extreme_rolls_pick_the_first_and_the_last_candidate() {
        let pick = |roll| Dice([roll; 9]).pick(Position::new(Mark::O), CellSet::ALL);
        assert_eq!([0, u32::MAX].map(pick), [Cell::new(0, 0), Cell::new(2, 2)]);
    }
}
