//! Events and reports to a writer, as text or as JSON. Neither is derived from the other.

mod json;
pub mod text;
mod transcript;

use std::io::{self, Write};

pub use text::{Layout, Palette};
pub use transcript::{Transcript, Verbosity};

use crate::audit::Findings;
use crate::audit::tournament::Tournament;
use crate::engine::coach::Analysis;
use crate::parse::lines::LineNumber;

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
