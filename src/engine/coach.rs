//! Hints, mistakes and analyses. They only read a position, so none changes a later reply.

use serde::Serialize;

use crate::engine::board::{Cell, CellSet, Mark, Position};
use crate::engine::opponent::{Reason, Strategy};
use crate::engine::solver::{self, Evaluation, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mark: Mark,
    pub cell: Cell,
    pub value: Value,
    pub reason: Reason,
}

/// A best move for the side to move, unless the game is over.
pub fn hint(position: Position) -> Option<Hint> {
    let value = solver::solve(position).value();
    let best = Strategy::Perfect.candidates(position);
    // Against a fork all moves lose alike, but a block at least makes the other side find the win.
    let block = (best & position.threats())
        .first()
        .filter(|_| value == Value::Loss);
    let cell = block.or(best.first())?;
    Some(Hint {
        mark: position.turn(),
        cell,
        value,
        reason: Reason::for_best_move(position, cell),
    })
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// The player could make three in a line, but the move does not.
    MissedWin,
    /// The player cannot win at once and faces a threat, but the move blocks none.
    MissedBlock,
    /// The move lowers the player's value. A win that is only delayed is no blunder.
    Blunder,
}

impl Flaw {
    pub(crate) const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::Blunder];
}

/// Why a blunder was one. JSON shows these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// A line could have been completed.
    MissedWin,
    /// The other side can complete a line next.
    MissedBlock,
    /// The other side can make two threats at once, now or after forcing moves.
    AllowedFork,
    /// Two threats at once were to be had, now or after forcing moves.
    MissedFork,
}

/// A wrong move, and the moves that would have been right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub flaw: Flaw,
    pub position: Position,
    pub cell: Cell,
    pub better: CellSet,
    /// The player's value before the move.
    pub from: Value,
    /// The player's value after the move.
    pub to: Value,
}

impl Mistake {
    /// The first of `moves` that has this `flaw`.
    pub fn find(flaw: Flaw, position: Position, moves: CellSet) -> Option<Self> {
        let better = match flaw {
            Flaw::MissedWin => position.wins(),
            Flaw::MissedBlock if position.wins().is_empty() => position.threats(),
            Flaw::MissedBlock => return None,
            Flaw::Blunder => solver::value_keeping_moves(position),
        };
        let cell = (moves - better).first().filter(|_| !better.is_empty())?;
        Some(Self {
            flaw,
            position,
            cell,
            better,
            from: solver::solve(position).value(),
            to: solver::solve_move(position, cell).value(),
        })
    }

    pub const fn mark(self) -> Mark {
        self.position.turn()
    }

    /// What a blunder overlooked. A win that is not immediate always comes by a fork.
    pub fn cause(self) -> Cause {
        if !self.position.wins().is_empty() {
            Cause::MissedWin
        } else if !self.position.threats().is_empty() {
            Cause::MissedBlock
        } else if self.to == Value::Loss {
            Cause::AllowedFork
        } else {
            Cause::MissedFork
        }
    }

    /// Counts both sides' moves, from 1.
    pub fn move_number(self) -> usize {
        self.position.taken().len() + 1
    }
}

/// What a position and each of its moves are worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub position: Position,
    pub moves: Vec<(Cell, Evaluation)>,
}

impl Analysis {
    pub fn of(position: Position) -> Self {
        let moves = solver::solve_moves(position).collect();
        Self { position, moves }
    }

    /// The worth of the best move, unless the game is over.
    pub fn best(&self) -> Option<Evaluation> {
        self.moves.iter().map(|&(_, evaluation)| evaluation).max()
    }
}
