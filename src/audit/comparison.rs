//! Whether a player is a true copy of a built-in opponent.

use super::policy::Policy;
use crate::engine::board::{Cell, CellSet, Mark, Position};
use crate::engine::opponent::Strategy;

/// One seat of a player, compared with its model.
pub struct Comparison {
    /// The number of positions in which it played a move that the model never would.
    pub differences: usize,
    /// The one at the end of the shortest game.
    pub first: Option<Difference>,
}

pub struct Difference {
    /// Both sides' moves up to `position`.
    pub moves: Vec<Cell>,
    pub position: Position,
    /// Those of its moves that the model never plays.
    pub played: CellSet,
    pub expected: CellSet,
}

impl Comparison {
    pub fn of(policy: &Policy, model: Strategy) -> Self {
        let expected = |position: Position| model.candidates(position.seen_as(Mark::X));
        let unexpected = |position| policy.moves(position) - expected(position);
        let differs = |it: Position| it.turn() == policy.mark() && !unexpected(it).is_empty();
        let first = policy.shortest_game(differs).map(|moves| {
            let play = |position: Position, &cell| position.play_unchecked(cell);
            let position = moves.iter().fold(policy.start(), play);
            Difference {
                moves,
                position,
                played: unexpected(position),
                expected: expected(position),
            }
        });
        Self {
            differences: policy.positions().iter().filter(|&&it| differs(it)).count(),
            first,
        }
    }
}
