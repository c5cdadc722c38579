//! The game itself: the rules, the dice, the solver, the opponents, one game, and what it teaches.

pub mod board;
pub mod chance;
pub mod coach;
pub mod dice;
pub mod game;
pub mod lesson;
pub mod opponent;
pub mod solver;
