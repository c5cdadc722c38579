//! Events and reports to a writer, as text, JSON or CSV. None is derived from another.

pub mod csv;
mod json;
pub mod text;
mod transcript;

use std::io::{self, Write};

pub use text::{Layout, Palette};
pub use transcript::{Transcript, Verbosity};

use crate::audit::Entrant;
use crate::audit::tournament::Tournament;
use crate::engine::coach::Analysis;
use crate::engine::opponent::Strategy;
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

    /// The report on one player, compared with a `model` if there is one.
    pub fn audit(
        self,
        out: &mut impl Write,
        entrant: &Entrant,
        model: Option<Strategy>,
    ) -> io::Result<()> {
        match self {
            Self::Text(layout) => text::audit(out, entrant, model, layout),
            Self::Json => json::audit(out, entrant, model),
        }
    }

    pub fn tournament(self, out: &mut impl Write, tournament: &Tournament) -> io::Result<()> {
        match self {
            Self::Text(layout) => text::tournament(out, tournament, layout),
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
