//! Lines from a file, a pipe or the prompt.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::error::{Error, Place};
use super::prompt::Prompt;
use crate::parse::lines::LineReader;
use crate::quote::path_name;

const CHUNK_BYTES: usize = 64 * 1024;

pub struct Input {
    name: String,
    source: Stream,
    lines: LineReader,
}

enum Stream {
    Bytes(BufReader<Box<dyn Read>>),
    Prompt(Box<Prompt>),
}

impl Input {
    pub fn stdin() -> Self {
        Self::stream("<stdin>".to_owned(), io::stdin())
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(Error::cannot("read", path))?;
        Ok(Self::stream(path_name(path), file))
    }

    pub fn stream(name: String, bytes: impl Read + 'static) -> Self {
        let bytes: Box<dyn Read> = Box::new(bytes);
        Self::new(
            name,
            Stream::Bytes(BufReader::with_capacity(CHUNK_BYTES, bytes)),
        )
    }

    pub fn typed_at(prompt: Prompt) -> Self {
        Self::new("the terminal".to_owned(), Stream::Prompt(Box::new(prompt)))
    }

    fn new(name: String, source: Stream) -> Self {
        let lines = LineReader::default();
        Self {
            name,
            source,
            lines,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub const fn lines(&self) -> &LineReader {
        &self.lines
    }

    pub fn prompt(&mut self) -> Option<&mut Prompt> {
        match &mut self.source {
            Stream::Prompt(prompt) => Some(prompt),
            Stream::Bytes(_) => None,
        }
    }

    /// Where the latest line stands.
    pub fn place(&self) -> Place {
        match self.source {
            Stream::Prompt(_) => Place::Prompt,
            Stream::Bytes(_) => Place::Line(self.name.clone(), self.lines.number()),
        }
    }

    /// The next line, or `None` at the end. Whoever sends the lines may be waiting for an answer,
    /// so `flush` is called whenever no whole line is left.
    pub fn next_line(
        &mut self,
        mut flush: impl FnMut() -> Result<(), Error>,
    ) -> Result<Option<&str>, Error> {
        while self.lines.needs_bytes() {
            flush()?;
            self.read()?;
        }
        let number = self.lines.number().next();
        let unreadable = |cause| Error::Unreadable(Place::Line(self.name.clone(), number), cause);
        self.lines.next_line().map_err(unreadable)
    }

    fn read(&mut self) -> Result<(), Error> {
        match &mut self.source {
            Stream::Prompt(prompt) => self.lines.feed(prompt.read()?.as_bytes()),
            Stream::Bytes(bytes) => {
                match bytes.fill_buf() {
                    Ok(chunk) => self.lines.feed(chunk),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(Error::io("read", &self.name, error)),
                }
                bytes.consume(bytes.buffer().len());
            }
        }
        Ok(())
    }
}

/// Whether standard input has more to give at once.
pub fn is_stdin_waiting() -> bool {
    #[cfg(unix)]
    return rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0);
    #[cfg(not(unix))]
    false
}
