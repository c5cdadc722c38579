//! How often a player makes each move in one position.

use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::dice::Dice;

/// What one answer weighs. Any number of cells from one to nine shares this evenly.
const ANSWER: u64 = 2520;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices([u64; 9]);

impl Choices {
    /// Counts one more answer, in which the listed `cells` are equally likely.
    pub fn add(&mut self, cells: CellSet) {
        for (cell, weight) in CellSet::ALL.iter().zip(&mut self.0) {
            if cells.contains(cell) {
                *weight += ANSWER / cells.len() as u64;
            }
        }
    }

    /// The cells that it may play, in reading order, each with its weight.
    pub fn iter(self) -> impl Iterator<Item = (u64, Cell)> {
        self.0
            .into_iter()
            .zip(CellSet::ALL)
            .filter(|&(weight, _)| weight > 0)
    }

    /// The seeded pick. Where the weights are equal, it is the one that the PC would make.
    pub fn pick(self, dice: &Dice, position: Position) -> Option<Cell> {
        let roll = dice.roll(position, self.0.iter().sum())?;
        let mut passed = 0;
        self.iter().find_map(|(weight, cell)| {
            passed += weight;
            (roll < passed).then_some(cell)
        })
    }

    pub fn cells(self) -> CellSet {
        self.iter().map(|(_, cell)| cell).collect()
    }
}

impl From<CellSet> for Choices {
    fn from(cells: CellSet) -> Self {
        let mut choices = Self::default();
        choices.add(cells);
        choices
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Mark;
    use crate::engine::dice::Seed;

    #[test]
    fn each_answer_weighs_the_same_however_many_cells_it_lists() {
        let mut choices = Choices::from(CellSet::CORNERS);
        choices.add(Cell::CENTRE.into());
        let weights: Vec<u64> = choices.iter().map(|(weight, _)| weight).collect();
        assert_eq!(weights, [1, 1, 4, 1, 1].map(|share| share * weights[0]));
    }

    #[test]
    fn equal_weights_give_the_pick_of_the_pc() {
        let position = Position::new(Mark::O);
        // Enough seeds for some rolls to fall on the very border between two cells.
        for dice in (0..20_000).map(Seed::new).map(Dice::new) {
            let pick = Choices::from(CellSet::ALL).pick(&dice, position);
            assert_eq!(pick, dice.pick(position, CellSet::ALL));
        }
    }
}
