//! The exported API against published figures and independent models.

mod audit;
mod opponents;
#[path = "../common/reference.rs"]
mod reference;
mod rules;
mod solver;
#[path = "../common/tree.rs"]
mod tree;
