//! Where and how a program broke its protocol.

use std::fmt;

use crate::audit::policy::Seat;
use crate::engine::board::{Cell, Position};
use crate::quote::Escaped;

/// Its marks are those that the program saw.
#[derive(Debug)]
pub struct Fault {
    pub seat: Seat,
    pub position: Position,
    /// Those that lead there from the empty board, if they are known.
    pub moves: Option<Vec<Cell>>,
    /// The position as the program's own code was given it, where that is another notation.
    pub call: Option<String>,
    pub cause: String,
    /// The last lines of its standard output.
    pub stdout: Vec<String>,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
    /// The shortest loss that its earlier answers in this seat allow.
    pub loss: Option<Vec<Cell>>,
}

/// Where the fault happened, its cause, and what the program printed last.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asked about {}", self.position)?;
        match self.moves.as_deref() {
            None => {}
            Some([]) => write!(f, " (the start of the game)")?,
            Some(moves) => {
                let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
                let starter = self.seat.starter(self.position.turn());
                write!(f, " (after {}; {starter} started)", moves.join(", "))?;
            }
        }
        write!(f, ",\n{}", self.cause)?;
        if let Some(call) = &self.call {
            write!(f, "\nThe call was {call}")?;
        }
        for (stream, lines) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !lines.is_empty() {
                write!(f, "\nThe end of its {stream}:")?;
            }
            for line in lines {
                write!(f, "\n  | {}", Escaped(line))?;
            }
        }
        Ok(())
    }
}
