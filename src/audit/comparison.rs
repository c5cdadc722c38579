//! Whether a player is a true copy of a built-in opponent.

use super::policy::Policy;
use crate::engine::board::{Cell, CellSet, Mark, Position};
use crate::engine::opponent::Strategy;

/// One seat of a player, compared with its model.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    policy: &'a Policy,
    model: Strategy,
}

pub struct Difference {
    /// Both sides' moves up to `position`.
    pub moves: Vec<Cell>,
    pub position: Position,
    /// The player's moves that the model never plays.
    pub played: CellSet,
    pub expected: CellSet,
}

impl<'a> Comparison<'a> {
    pub const fn of(policy: &'a Policy, model: Strategy) -> Self {
        Self { policy, model }
    }

    /// The number of positions in which it played a move that the model never would.
    pub fn differences(self) -> usize {
        let positions = self.policy.positions().iter();
        positions.filter(|&&it| self.differs(it)).count()
    }

    /// The difference at the end of the shortest game.
    pub fn first(self) -> Option<Difference> {
        let moves = self.policy.shortest_game(|it| self.differs(it))?;
        let play = |position: Position, &cell| position.play_unchecked(cell);
        let position = moves.iter().fold(self.policy.start(), play);
        Some(Difference {
            moves,
            position,
            played: self.unexpected(position),
            expected: self.expected(position),
        })
    }

    fn differs(self, position: Position) -> bool {
        position.turn() == self.policy.mark() && !self.unexpected(position).is_empty()
    }

    fn unexpected(self, position: Position) -> CellSet {
        self.policy.moves(position) - self.expected(position)
    }

    fn expected(self, position: Position) -> CellSet {
        self.model.candidates(position.seen_as(Mark::X))
    }
}
