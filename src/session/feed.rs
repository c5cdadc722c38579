//! One input of a session, as parsed lines.

use crate::parse::script::{Axes, BadLine, Dialect, Entry, Parser};
use crate::render::Verbosity;
use crate::system::input::Input;

/// Where the lines come from, which decides what a bad one does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A bad line is a typo, and is forgiven.
    Prompt,
    /// Play goes on after a bad line, but the run fails in the end.
    Pipe,
    /// A bad line stops the run, since the moves after it would make another game.
    Script,
}

pub struct Feed {
    input: Input,
    parser: Parser,
    source: Source,
    /// How much is shown of what its lines cause.
    verbosity: Verbosity,
}

impl Feed {
    pub fn new(input: Input, source: Source, verbosity: Verbosity) -> Self {
        Self {
            input,
            parser: Parser::default(),
            source,
            verbosity,
        }
    }

    pub(super) const fn input(&self) -> &Input {
        &self.input
    }

    pub(super) const fn input_mut(&mut self) -> &mut Input {
        &mut self.input
    }

    pub(super) const fn source(&self) -> Source {
        self.source
    }

    pub(super) const fn verbosity(&self) -> Verbosity {
        self.verbosity
    }

    pub(super) fn axes(&self) -> Axes {
        self.parser.axes()
    }

    pub(super) fn dialect(&self) -> Dialect {
        self.parser.dialect(self.input.lines())
    }

    pub(super) const fn has_header(&self) -> bool {
        self.parser.has_header()
    }

    pub(super) fn has_announced_game(&self) -> bool {
        self.parser.has_announced_game()
    }

    /// What the next line says, once it has been waited for.
    pub(super) fn next_entry(&mut self) -> Result<Entry, BadLine> {
        self.parser.parse(self.input.take_line())
    }
}
