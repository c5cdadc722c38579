//! A function of a CS50 module that breaks a rule of the course.

use serde::Deserialize;

/// The scripts that run a module report these as JSON.
#[derive(Debug, Deserialize)]
pub struct WrongFunction {
    pub name: String,
    /// What is wrong, in words that follow the name, such as "is missing".
    pub summary: String,
    /// The simplest call that goes wrong, as Python.
    pub call: String,
    /// What that call did, such as "returned None".
    pub outcome: String,
    /// A sentence on what it should have done.
    pub right: String,
    /// Whether it breaks only a smaller rule, and spoils no game.
    pub is_slip: bool,
    /// The other wrong functions with whose right answers that call comes out right.
    pub causes: Vec<String>,
}

impl WrongFunction {
    /// The report in a line from one of those scripts, if the line is one.
    pub fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }
}
