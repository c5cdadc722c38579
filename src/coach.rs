//! Hints, reviews and analyses. They only read a game, so none changes a later reply.

use std::array;

use crate::board::{Cell, CellSet, Mark, Outcome, Position};
use crate::game::{Game, Ply};
use crate::opponent::Reason;
use crate::solver::{self, Evaluation, Value};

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
    let best = solver::best_moves(position);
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

/// A move that lowered its player's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counts both sides' moves, from 1.
    pub number: u8,
    pub mark: Mark,
    pub cell: Cell,
    pub from: Value,
    pub to: Value,
    /// The moves that would have kept the value.
    pub better: CellSet,
}

/// What was wrong, if anything, with each move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review([Option<Mistake>; 9]);

impl Review {
    pub fn of(game: &Game) -> Self {
        let mut plies = (1..).zip(game.plies());
        Self(array::from_fn(|_| {
            plies.next().and_then(|(number, &ply)| mistake(number, ply))
        }))
    }

    /// Both sides' mistakes, in order.
    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        self.0.into_iter().flatten()
    }
}

/// The move after which the loser never had another chance, if the game has a loser.
pub fn losing_move(game: &Game) -> Option<Mistake> {
    let Outcome::Won(winner) = game.position().outcome()? else {
        return None;
    };
    Review::of(game)
        .mistakes()
        .filter(|mistake| mistake.mark != winner)
        .last()
}

fn mistake(number: u8, ply: Ply) -> Option<Mistake> {
    let from = solver::solve(ply.before).value();
    let to = solver::solve_move(ply.before, ply.cell).value();
    (to < from).then(|| Mistake {
        number,
        mark: ply.mark(),
        cell: ply.cell,
        from,
        to,
        better: solver::sound_moves(ply.before),
    })
}

/// What a position and each of its moves are worth.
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
