//! Events and reports to a writer, as text or as JSON. Neither is derived from the other.

mod json;
pub mod text;

use std::io::{self, Write};

pub use text::Palette;

use crate::audit::Findings;
use crate::coach::Analysis;
use crate::opponent::Opponent;
use crate::script::LineNumber;
use crate::series::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text(Palette),
    Json,
}

impl Format {
    pub fn analysis(self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        match self {
            Self::Text(palette) => text::analysis(out, analysis, palette),
            Self::Json => json::analysis(out, analysis),
        }
    }

    pub fn findings(self, out: &mut impl Write, findings: &Findings) -> io::Result<()> {
        match self {
            Self::Text(palette) => text::findings(out, findings, palette),
            Self::Json => json::findings(out, findings),
        }
    }

    /// Text leaves a bad line to standard error; in JSON it is answered like any other line.
    pub fn bad_line(self, out: &mut impl Write, line: LineNumber, cause: &str) -> io::Result<()> {
        match self {
            Self::Text(_) => Ok(()),
            Self::Json => json::bad_line(out, line, cause),
        }
    }
}

/// Writes the events of one series.
pub struct Transcript {
    format: Format,
    /// Only the results are written.
    quiet: bool,
    /// Who plays the current game, once one has started.
    opponent: Option<Opponent>,
}

impl Transcript {
    pub const fn new(format: Format, quiet: bool) -> Self {
        Self {
            format,
            quiet,
            opponent: None,
        }
    }

    /// Writes an event that input line number `line` caused.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        event: &Event,
        line: LineNumber,
    ) -> io::Result<()> {
        let is_first = self.opponent.is_none();
        if let Event::Start(_, settings) = event {
            self.opponent = Some(settings.opponent);
        }
        let opponent = self.opponent.unwrap_or_default();
        match (self.format, event) {
            (Format::Text(_), Event::End(ending)) if self.quiet => {
                text::result(out, ending, opponent)
            }
            (Format::Json, Event::End(_)) => json::event(out, event, line),
            _ if self.quiet => Ok(()),
            (Format::Json, _) => json::event(out, event, line),
            (Format::Text(palette), _) => {
                if matches!(event, Event::Start(..)) && !is_first {
                    writeln!(out)?;
                }
                text::event(out, event, opponent, palette)
            }
        }
    }
}
