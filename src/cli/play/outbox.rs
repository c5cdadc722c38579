//! Answers on their way out. None is shown before the line that caused it is recorded.

use std::io::Write;

use super::keeper::Keeper;
use crate::cli::error::Error;
use crate::render::Transcript;
use crate::script::LineNumber;
use crate::series::Event;

/// How much output may pile up while more input is waiting.
const UNSENT_LIMIT: usize = 64 * 1024;

pub struct Outbox<W> {
    transcript: Transcript,
    pub keeper: Keeper,
    /// Not a `BufWriter`, which would send when it likes.
    unsent: Vec<u8>,
    out: W,
}

impl<W: Write> Outbox<W> {
    pub const fn new(transcript: Transcript, keeper: Keeper, out: W) -> Self {
        Self {
            transcript,
            keeper,
            unsent: Vec::new(),
            out,
        }
    }

    pub fn events(&mut self, events: &[Event], line: LineNumber) -> Result<(), Error> {
        self.keeper.follow(events);
        let written = self.transcript.write(&mut self.unsent, events, line);
        written.map_err(Error::Output)?;
        if self.unsent.len() > UNSENT_LIMIT {
            self.flush()?;
        }
        Ok(())
    }

    pub fn note(&mut self, message: &str) -> Result<(), Error> {
        let written = self.transcript.note(&mut self.unsent, message);
        written.map_err(Error::Output)
    }

    pub fn bad_line(&mut self, line: LineNumber, cause: &str) -> Result<(), Error> {
        let written = self.transcript.bad_line(&mut self.unsent, line, cause);
        written.map_err(Error::Output)
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.keeper.record()?;
        self.out.write_all(&self.unsent).map_err(Error::Output)?;
        self.unsent.clear();
        self.out.flush().map_err(Error::Output)
    }
}
