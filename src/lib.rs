//! Tic-tac-toe (○×, "maru-batsu"): the rules, seeded opponents, an exact solver, and an audit that
//! plays every possible game against any player.
//!
//! ```
//! use marubatsu::{Cell, Game, Mark, Opponent, Outcome, Seat, Seed, Settings, Strategy, Value};
//!
//! // Play. You are O, and the PC replies at once.
//! let classic = Opponent::Pc(Strategy::Classic);
//! let mut game = Game::new(Settings::new(Seed::new(42), classic, Mark::O));
//! for (x, y) in [(0, 0), (1, 2), (0, 2)] {
//!     game.play(Cell::new(x, y).ok_or("off the board")?)?;
//! }
//!
//! // Solve. That was a fork, so you now win in one move.
//! let evaluation = marubatsu::solve(game.position());
//! assert_eq!((evaluation.value(), evaluation.plies()), (Value::Win, 1));
//! game.play(Cell::new(2, 2).ok_or("off the board")?)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Won(Mark::O)));
//!
//! // Audit. A player is any function from a position to the moves that it might play.
//! let report = marubatsu::audit(Seat::First, |position| Strategy::Perfect.candidates(position))?;
//! assert_eq!(report.shortest_loss(), None);
//! assert_eq!(report.vs_random().win().to_string(), "191/192");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::panic))]
// These macros panic when the pipe is closed.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod audit;
mod bot;
mod cli;
mod engine;
mod parse;
mod quote;
mod render;
mod series;
mod session;
mod system;

#[cfg(test)]
mod seeded;

pub use audit::policy::{Odds, Seat};
pub use audit::{BadCandidates, Report, audit};
pub use cli::{Failure, run_cli};
pub use engine::board::{
    Cell, CellSet, Cells, IllegalMove, Mark, Outcome, ParseError, Position, PositionError,
};
pub use engine::chance::Chance;
pub use engine::coach::Flaw;
pub use engine::dice::Seed;
pub use engine::game::{Game, Settings};
pub use engine::opponent::{Opponent, Strategy};
pub use engine::solver::{Evaluation, Value, solve, solve_moves};
