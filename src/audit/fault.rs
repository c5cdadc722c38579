//! Where and how a program broke its protocol.

use std::fmt;
use std::time::Duration;

use derive_more::Display;

use super::Notation;
use super::policy::Seat;
use crate::engine::board::{Cell, Position};
use crate::quote::Escaped;

/// Why a process was killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Kill {
    #[display("it gave no reply in time")]
    NoReply,
    #[display("it was still running {_0:?} after the end of its input")]
    NoExit(Duration),
}

/// A program's breach of its protocol, with the marks as the program saw them.
#[derive(Debug)]
pub struct Fault {
    /// The question that was due.
    pub position: Position,
    /// Whether that question reached the program. It does not if a module fails to load.
    pub was_asked: bool,
    /// Whether an earlier process had answered, which this one may have found traces of.
    pub was_restarted: bool,
    /// Why an earlier process was killed, if one was.
    pub earlier_kill: Option<Kill>,
    /// The moves that lead there from the empty board, if they are known.
    pub moves: Option<Vec<Cell>>,
    pub notation: Notation,
    pub cause: String,
    /// The name and the last lines of each stream that it printed to.
    pub output: Vec<(&'static str, Vec<String>)>,
    /// The shortest loss that its earlier answers in this seat allow.
    pub loss: Option<Vec<Cell>>,
}

impl Fault {
    pub fn seat(&self) -> Seat {
        Seat::to_move(self.position)
    }

    /// The cause on one line.
    pub fn summary(&self) -> String {
        let cause = self.cause.lines().next().unwrap_or_default();
        let restart = match self.earlier_kill {
            Some(kill) => format!(" It had been started again after a kill, since {kill}."),
            None if self.was_restarted => " It had been started again.".to_owned(),
            None => String::new(),
        };
        if self.was_asked {
            format!("Asked about {}, {cause}{restart}", self.position)
        } else {
            format!("Before any question, {cause}{restart}")
        }
    }

    fn write_question_and_cause(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asked about {}", self.position)?;
        match self.moves.as_deref() {
            None => {}
            Some([]) => write!(f, " (the start of the game)")?,
            Some(moves) => {
                let moves: Vec<String> = moves.iter().map(|&it| self.notation.cell(it)).collect();
                let starter = self.seat().starter(self.position.turn());
                write!(f, " (after {}; {starter} started)", moves.join(", "))?;
            }
        }
        write!(f, ",\n{}", self.cause)?;
        if self.was_restarted {
            write!(
                f,
                "\nIt had been started again: an audit starts a bot several times."
            )?;
        }
        if let Some(kill) = self.earlier_kill {
            write!(
                f,
                "\nAn earlier process was killed, since {kill}. That may have left a lock, or a file cut short."
            )?;
        }
        let call = self.notation.call(self.position);
        call.map_or(Ok(()), |call| write!(f, "\nThe call was {call}"))
    }
}

/// Where the fault happened, its cause, and what the program printed last.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.was_asked {
            self.write_question_and_cause(f)?;
        } else {
            f.write_str(&self.summary())?;
        }
        for (stream, lines) in &self.output {
            if !lines.is_empty() {
                write!(f, "\nThe end of {stream}:")?;
            }
            for line in lines {
                write!(f, "\n  | {}", Escaped(line))?;
            }
        }
        Ok(())
    }
}
