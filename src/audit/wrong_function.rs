//! A function of a CS50 module that breaks a rule of the course.

use serde::Deserialize;

/// The scripts that run a module report these as JSON.
#[derive(Debug, Deserialize)]
pub struct WrongFunction {
    pub name: String,
    /// The simplest call that goes wrong, as Python.
    pub call: String,
    /// What that call did, such as "returned None".
    pub outcome: String,
    /// A sentence on what it should have done.
    pub right: String,
    /// Whether it goes wrong in an ordinary game. If not, it is a smaller slip.
    pub spoils_games: bool,
    /// `None` if it takes no board, or the boards were not counted.
    pub boards: Option<BoardCounts>,
    /// The other functions of the course that it calls.
    pub calls: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct BoardCounts {
    pub wrong: usize,
    pub tried: usize,
}

impl WrongFunction {
    /// The report in a line from one of those scripts, if the line is one.
    pub fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }
}
