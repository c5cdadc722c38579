//! Tic-tac-toe (○×, "maru-batsu").

mod board;
mod chance;
mod dice;
mod game;
mod opponent;
mod solver;

pub use board::{Cell, CellSet, IllegalMove, Mark, Outcome, Position, PositionError};
pub use chance::Chance;
pub use dice::Seed;
pub use game::{Game, Settings};
pub use opponent::{Opponent, Strategy};
pub use solver::{Evaluation, Value, solve, solve_moves};
