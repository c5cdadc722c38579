//! The events of one series, as many of them as are to be shown.

use std::io::{self, Write};

use super::{Format, json, text};
use crate::parse::lines::LineNumber;
use crate::parse::script::OpponentName;
use crate::series::Event;

/// How much of a series is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verbosity {
    Nothing,
    Results,
    Everything,
}

impl Verbosity {
    pub const fn shows(self, event: &Event) -> bool {
        match self {
            Self::Nothing => false,
            Self::Results => matches!(event, Event::End(_)),
            Self::Everything => true,
        }
    }
}

pub struct Transcript {
    format: Format,
    /// Who plays the current game.
    opponent: OpponentName,
    has_written: bool,
}

impl Transcript {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            opponent: OpponentName::default(),
            has_written: false,
        }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    /// Writes an event that `verbosity` shows, and that input line number `line` caused.
    pub fn event(
        &mut self,
        out: &mut impl Write,
        event: &Event,
        line: LineNumber,
        verbosity: Verbosity,
    ) -> io::Result<()> {
        let Format::Text(layout) = self.format else {
            return json::event(out, event, line);
        };
        match *event {
            Event::End(ending) if verbosity == Verbosity::Results => {
                return text::result(out, &ending);
            }
            Event::Start(.., opponent) => {
                self.opponent = opponent;
                if self.has_written {
                    writeln!(out)?;
                }
            }
            _ => {}
        }
        self.has_written = true;
        text::event(out, event, self.opponent, layout)
    }

    /// Answers a line that did its work outside the games.
    pub fn note(&self, out: &mut impl Write, message: &str) -> io::Result<()> {
        match self.format {
            Format::Text(_) => writeln!(out, "{message}"),
            Format::Json => json::note(out, message),
        }
    }
}
