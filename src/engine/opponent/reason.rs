//! Why a move is played.

use serde::Serialize;

use super::is_opening;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{self, Value};

/// What a move does. JSON shows these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It is the PC's first move of the game.
    Opening,
    /// It has no purpose.
    Random,
    /// It makes three in a line.
    Wins,
    /// It takes a cell where the other side would win.
    Blocks,
    /// It makes two threats at once.
    Forks,
    /// The other side had a fork to make, and after this move none works.
    StopsFork,
    /// It wins later, whatever the other side does.
    ForcesWin,
    /// It keeps the draw.
    Holds,
    /// Every move loses, and none more slowly.
    Lost,
}

impl Reason {
    /// What anyone can see of the move, without knowing how its player thinks.
    pub fn evident(position: Position, cell: Cell) -> Option<Self> {
        if is_opening(position) {
            Some(Self::Opening)
        } else {
            Self::immediate(position, cell)
        }
    }

    /// What the move does that needs no looking ahead.
    fn immediate(position: Position, cell: Cell) -> Option<Self> {
        if position.wins().contains(cell) {
            Some(Self::Wins)
        } else if position.threats().contains(cell) {
            Some(Self::Blocks)
        } else {
            None
        }
    }

    /// The plainest true thing to say of `cell`, which is one of `perfect`'s candidates.
    pub fn for_best_move(position: Position, cell: Cell) -> Self {
        let mover = position.turn();
        Self::immediate(position, cell).unwrap_or_else(|| match solver::solve(position).value() {
            Value::Win if position.forks(mover).contains(cell) => Self::Forks,
            Value::Win => Self::ForcesWin,
            Value::Draw if position.forks(mover.other()).is_empty() => Self::Holds,
            Value::Draw => Self::StopsFork,
            Value::Loss => Self::Lost,
        })
    }
}
