//! Where lines come from, which also decides what a bad line does.

use std::fmt::Display;

use super::prompt::Prompt;
use crate::board::Position;
use crate::cli::error::{Error, Place};
use crate::cli::input::Stream;
use crate::script::{LineNumber, LineReader};

pub enum Source {
    /// A bad line is a typo, and is forgiven.
    Prompt(Box<Prompt>),
    /// Play goes on after a bad line, but the run fails in the end.
    Pipe(Stream),
    /// A bad line stops the run, since the moves after it would make another game.
    Script(Stream),
}

impl Source {
    /// Waits for more input, and hands it to `lines`.
    pub fn fill(&mut self, lines: &mut LineReader, position: Position) -> Result<(), Error> {
        match self {
            Self::Prompt(prompt) => prompt.fill(lines, position),
            Self::Pipe(stream) | Self::Script(stream) => stream.fill(lines),
        }
    }

    pub fn place(&self, line: LineNumber) -> Place {
        match self {
            Self::Prompt(_) => Place::Prompt,
            Self::Pipe(stream) | Self::Script(stream) => stream.place(line),
        }
    }

    pub const fn is_prompt(&self) -> bool {
        matches!(self, Self::Prompt(_))
    }

    pub fn tip(&self, message: impl Display) {
        if let Self::Prompt(prompt) = self {
            prompt.tip(message);
        }
    }
}
