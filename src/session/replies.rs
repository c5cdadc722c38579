//! What a session prints, held back until it has been recorded.

use std::io::{self, Write};

use crate::render::Transcript;
use crate::system::error::Error;

/// How much output may pile up while more input is waiting.
const UNSENT_LIMIT: usize = 64 * 1024;

/// A `BufWriter` would send when it likes, but no reply may show before it is recorded.
pub struct Replies<W> {
    pub transcript: Transcript,
    /// A reader that goes away cuts a check short, which is then no success.
    pub is_check: bool,
    unsent: Vec<u8>,
    out: W,
}

impl<W: Write> Replies<W> {
    pub const fn new(transcript: Transcript, out: W) -> Self {
        Self {
            transcript,
            is_check: false,
            unsent: Vec::new(),
            out,
        }
    }

    pub fn add(&mut self, write: impl FnOnce(&mut Transcript, &mut Vec<u8>) -> io::Result<()>) {
        write(&mut self.transcript, &mut self.unsent).expect("writing to memory cannot fail");
    }

    pub const fn is_full(&self) -> bool {
        self.unsent.len() > UNSENT_LIMIT
    }

    pub fn send(&mut self) -> Result<(), Error> {
        let written = self.out.write_all(&self.unsent);
        self.unsent.clear();
        match written.and_then(|()| self.out.flush()) {
            Err(error) if self.is_check => Err(Error::io("write", "the output", error)),
            result => result.map_err(Error::Output),
        }
    }
}
