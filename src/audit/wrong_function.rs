//! A function of a CS50 module, other than `minimax`, that breaks its specification.

use serde::Deserialize;

/// The script that checks a module reports these as JSON.
#[derive(Debug, Deserialize)]
pub struct WrongFunction {
    pub name: String,
    /// The simplest call that goes wrong, as Python.
    pub call: String,
    /// What that call did, such as "returned None".
    pub outcome: String,
    /// What it should have done.
    pub right: String,
    /// The number of boards on which it went wrong.
    pub wrong: usize,
    /// The number of boards on which it was tried.
    pub tried: usize,
    /// The other checked functions that it calls.
    pub calls: Vec<String>,
}
