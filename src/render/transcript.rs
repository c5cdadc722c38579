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

pub struct Transcript {
    format: Format,
    /// Who plays the current game, once one has started.
    opponent: Option<OpponentName>,
}

impl Transcript {
    pub const fn new(format: Format) -> Self {
        Self {
            format,
            opponent: None,
        }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    /// Writes an event that input line number `line` caused.
    pub fn event(
        &mut self,
        out: &mut impl Write,
        event: &Event,
        line: LineNumber,
        verbosity: Verbosity,
    ) -> io::Result<()> {
        let follows_a_game = match *event {
            Event::Start(.., opponent) => self.opponent.replace(opponent).is_some(),
            _ => false,
        };
        let opponent = || self.opponent.expect("a series begins with a start");
        match (verbosity, self.format, event) {
            (Verbosity::Everything, Format::Json, _)
            | (Verbosity::Results, Format::Json, Event::End(_)) => json::event(out, event, line),
            (Verbosity::Everything, Format::Text(layout), _) => {
                if follows_a_game {
                    writeln!(out)?;
                }
                text::event(out, event, opponent(), layout)
            }
            (Verbosity::Results, Format::Text(_), Event::End(ending)) => {
                text::result(out, ending, opponent())
            }
            (Verbosity::Results | Verbosity::Nothing, ..) => Ok(()),
        }
    }

    /// Answers a line that did its work outside the games.
    pub fn note(&self, out: &mut impl Write, message: &str) -> io::Result<()> {
        match self.format {
            Format::Text(_) => writeln!(out, "{message}"),
            Format::Json => json::note(out, message),
        }
    }
}
