//! Events and reports to a writer, as text or as JSON. Neither is derived from the other.

mod json;
pub mod text;

use std::io::{self, Write};

pub use text::{Layout, Palette};

use crate::audit::Findings;
use crate::audit::tournament::Tournament;
use crate::engine::coach::Analysis;
use crate::engine::opponent::Opponent;
use crate::parse::lines::LineNumber;
use crate::series::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text(Layout),
    Json,
}

impl Format {
    pub const PLAIN: Self = Self::Text(Layout {
        palette: Palette::Plain,
        window: None,
    });

    pub const fn palette(self) -> Palette {
        match self {
            Self::Text(layout) => layout.palette,
            Self::Json => Palette::Plain,
        }
    }

    /// Whether a person reads this at a terminal, where it is free to differ from a transcript.
    pub const fn is_for_window(self) -> bool {
        matches!(
            self,
            Self::Text(Layout {
                window: Some(_),
                ..
            })
        )
    }

    pub fn analysis(self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        match self {
            Self::Text(layout) => text::analysis(out, analysis, layout.palette),
            Self::Json => json::analysis(out, analysis),
        }
    }

    pub fn findings(self, out: &mut impl Write, findings: &Findings) -> io::Result<()> {
        match self {
            Self::Text(layout) => text::findings(out, findings, layout),
            Self::Json => json::findings(out, findings),
        }
    }

    pub fn tournament(self, out: &mut impl Write, tournament: &Tournament) -> io::Result<()> {
        match self {
            Self::Text(_) => text::tournament(out, tournament),
            Self::Json => json::tournament(out, tournament),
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
    /// Nothing is written.
    pub is_muted: bool,
    /// Who plays the current game, once one has started.
    opponent: Option<Opponent>,
}

impl Transcript {
    pub const fn new(format: Format, quiet: bool) -> Self {
        Self {
            format,
            quiet,
            is_muted: false,
            opponent: None,
        }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    pub const fn is_quiet(&self) -> bool {
        self.quiet
    }

    /// Writes the events that input line number `line` caused.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        events: &[Event],
        line: LineNumber,
    ) -> io::Result<()> {
        for event in events {
            if !self.is_muted && (!self.quiet || matches!(event, Event::End(_))) {
                self.write_event(out, event, line)?;
            }
            if let Event::Start(_, settings) = event {
                self.opponent = Some(settings.opponent);
            }
        }
        Ok(())
    }

    /// Answers a line that did its work outside the games.
    pub fn note(&self, out: &mut impl Write, message: &str) -> io::Result<()> {
        match self.format {
            _ if self.quiet || self.is_muted => Ok(()),
            Format::Text(_) => writeln!(out, "{message}"),
            Format::Json => json::note(out, message),
        }
    }

    pub fn bad_line(&self, out: &mut impl Write, line: LineNumber, cause: &str) -> io::Result<()> {
        if self.quiet {
            Ok(())
        } else {
            self.format.bad_line(out, line, cause)
        }
    }

    fn write_event(&self, out: &mut impl Write, event: &Event, line: LineNumber) -> io::Result<()> {
        let Format::Text(layout) = self.format else {
            return json::event(out, event, line);
        };
        let opponent = self.opponent.unwrap_or_default();
        match event {
            Event::End(ending) if self.quiet => return text::result(out, ending, opponent),
            Event::Start(..) if self.opponent.is_some() => writeln!(out)?,
            _ => {}
        }
        text::event(out, event, opponent, layout)
    }
}
