//! Standard output, and the one rule for a closed pipe.
//!
//! A reader such as `head` may go away. That is no error: the rest of the output is dropped, and
//! the work goes on, so that the exit code and any record are what they would have been. Only work
//! that may have no end stops early.

use std::io::{self, Stdout, Write};
use std::time::{Duration, Instant};

use super::error::Error;
use super::terminal;
use crate::render::Format;
use crate::render::text::wrap;

/// How much output may pile up while more input is waiting.
const UNSENT_LIMIT: usize = 64 * 1024;

/// Once the output is closed, a pipe that has not ended within this time is taken to be endless.
pub const TIME_TO_END: Duration = Duration::from_millis(500);

/// Writes to standard output at once.
pub fn print(
    format: Format,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut out = Output::stdout(format);
    out.add(write);
    out.send()
}

/// Unlike a `BufWriter`, this buffer is only flushed on request, so no reply shows before it is recorded.
pub struct Output<W = Stdout> {
    out: W,
    /// Whether text is broken to fit the terminal's window.
    wraps: bool,
    unsent: Vec<u8>,
    closed_at: Option<Instant>,
}

impl Output {
    pub fn stdout(format: Format) -> Self {
        Self {
            wraps: format.is_for_window(),
            ..Self::to(io::stdout())
        }
    }
}

impl<W: Write> Output<W> {
    pub const fn to(out: W) -> Self {
        Self {
            out,
            wraps: false,
            unsent: Vec::new(),
            closed_at: None,
        }
    }

    pub fn add(&mut self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) {
        write(&mut self.unsent).expect("writing to memory cannot fail");
    }

    pub fn discard(&mut self) {
        self.unsent.clear();
    }

    pub const fn is_full(&self) -> bool {
        self.unsent.len() > UNSENT_LIMIT
    }

    pub const fn is_closed(&self) -> bool {
        self.closed_at.is_some()
    }

    /// When to stop waiting for the end of a pipe, if the output is closed.
    pub fn deadline(&self) -> Option<Instant> {
        self.closed_at.map(|closed_at| closed_at + TIME_TO_END)
    }

    pub fn send(&mut self) -> Result<(), Error> {
        if self.wraps {
            let text = String::from_utf8_lossy(&self.unsent);
            self.unsent = wrap(&text, terminal::stdout_columns()).into_bytes();
        }
        let written = self
            .out
            .write_all(&self.unsent)
            .and_then(|()| self.out.flush());
        self.unsent.clear();
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.closed_at.get_or_insert_with(Instant::now);
                Ok(())
            }
            result => result.map_err(Error::Output),
        }
    }
}
