//! Showing each player's result when it is ready, and the table after the last.

use std::collections::BTreeMap;
use std::io::Write;

use crate::audit::{Entrant, Note};
use crate::cli::args::AuditFormat;
use crate::engine::opponent::Strategy;
use crate::quote::Escaped;
use crate::render::{Format, csv, text};
use crate::system::error::Error;
use crate::system::output::print;
use crate::system::terminal;

pub struct Printer {
    format: AuditFormat,
    model: Option<Strategy>,
    is_class: bool,
    /// Rows of CSV keep the players' order, so these wait for an earlier one.
    waiting: BTreeMap<usize, Vec<u8>>,
    rows_printed: usize,
}

impl Printer {
    pub const fn new(format: AuditFormat, model: Option<Strategy>, players: usize) -> Self {
        Self {
            format,
            model,
            is_class: players > 1,
            waiting: BTreeMap::new(),
            rows_printed: 0,
        }
    }

    pub fn player(&mut self, index: usize, entrant: &Entrant) -> Result<(), Error> {
        if !matches!(self.format, AuditFormat::Reports(Format::Text(_))) {
            self.notes(entrant);
        }
        let AuditFormat::Reports(format) = self.format else {
            return self.row(index, entrant);
        };
        print(format, |out| {
            format.audit(out, entrant, self.model)?;
            if self.is_class && format != Format::Json {
                writeln!(out, "\n{}\n", "-".repeat(40))?;
            }
            Ok(())
        })
    }

    pub fn table(&self, entrants: &[Entrant]) -> Result<(), Error> {
        match self.format {
            AuditFormat::Reports(format @ Format::Text(_)) if self.is_class => {
                print(format, |out| text::grades(out, entrants, self.model))
            }
            _ => Ok(()),
        }
    }

    fn notes(&self, entrant: &Entrant) {
        for note in entrant.notes() {
            match note {
                _ if !self.is_class => terminal::warn(note),
                // In a class this would be said of nearly everyone.
                Note::TakenForCs50 => {}
                _ => terminal::warn(format_args!("{}: {note}", Escaped(&entrant.name))),
            }
        }
    }

    fn row(&mut self, index: usize, entrant: &Entrant) -> Result<(), Error> {
        print(Format::PLAIN, |out| {
            let row = self.waiting.entry(index).or_default();
            if index == 0 {
                csv::header(row, self.model)?;
            }
            csv::row(row, entrant, self.model)?;
            while let Some(row) = self.waiting.remove(&self.rows_printed) {
                out.extend(row);
                self.rows_printed += 1;
            }
            Ok(())
        })
    }
}
