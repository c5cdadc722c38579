//! The game itself: the rules, the dice, the solver, the opponents, one game and the coach.

pub mod board;
pub mod chance;
pub mod coach;
pub mod dice;
pub mod game;
pub mod opponent;
pub mod solver;
