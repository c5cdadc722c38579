//! Lines from a file, a pipe or the prompt.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{mem, thread};

use super::error::{Error, Place};
use super::files;
use super::prompt::Prompt;
use crate::engine::board::Position;
use crate::parse::lines::LineReader;
use crate::quote::path_name;

const CHUNK_BYTES: usize = 64 * 1024;

pub struct Input {
    name: String,
    stream: Stream,
    lines: LineReader,
}

enum Stream {
    /// A regular file, which has an end and never keeps us waiting.
    File(File),
    Pipe(Box<dyn Read + Send>),
    /// A pipe that a thread reads, so that waiting for it can time out. That doubles the time of
    /// each exchange with a driver, so it begins only with the first deadline.
    TimedPipe(Receiver<io::Result<Vec<u8>>>),
    Prompt(Box<Prompt>),
    Lines(Box<dyn Iterator<Item = Result<String, Error>>>),
}

impl Input {
    pub fn stdin() -> Self {
        let stream = match files::stdin().filter(files::is_regular) {
            Some(file) => Stream::File(file),
            None => Stream::Pipe(Box::new(io::stdin())),
        };
        Self::new("<stdin>".to_owned(), stream)
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(Error::cannot("read", path))?;
        Ok(Self::file(path, file))
    }

    /// The `file` that is open at `path`.
    pub fn file(path: &Path, file: File) -> Self {
        let stream = if files::is_regular(&file) {
            Stream::File(file)
        } else {
            Stream::Pipe(Box::new(file))
        };
        Self::new(path_name(path), stream)
    }

    /// These `lines`, which have no line ends, as if they were the file at `path`.
    pub fn of_lines(
        path: &Path,
        lines: impl Iterator<Item = Result<String, Error>> + 'static,
    ) -> Self {
        Self::new(path_name(path), Stream::Lines(Box::new(lines)))
    }

    pub fn prompt() -> Result<Self, Error> {
        let prompt = Box::new(Prompt::open()?);
        Ok(Self::new("the terminal".to_owned(), Stream::Prompt(prompt)))
    }

    fn new(name: String, stream: Stream) -> Self {
        Self {
            name,
            stream,
            lines: LineReader::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub const fn lines(&self) -> &LineReader {
        &self.lines
    }

    /// Where the latest line stands.
    pub fn place(&self) -> Place {
        match self.stream {
            Stream::Prompt(_) => Place::Prompt,
            _ => Place::Line(self.name.clone(), self.lines.number()),
        }
    }

    /// Tells a prompt whose turn to show, and which cells Tab may offer.
    pub fn set_position(&mut self, position: Position) {
        if let Stream::Prompt(prompt) = &mut self.stream {
            prompt.set_position(position);
        }
    }

    /// Whether no whole line is left. Its sender may then be waiting, so it is time to flush.
    pub fn needs_bytes(&self) -> bool {
        self.lines.needs_bytes()
    }

    /// Reads more, and says whether that came by the `deadline`. A regular file is read whatever
    /// the deadline. The prompt cannot time out, so with a deadline it reads nothing.
    pub fn read_by(&mut self, deadline: Option<Instant>) -> Result<bool, Error> {
        let chunk = match (&mut self.stream, deadline) {
            (Stream::File(file), _) => Some(read_chunk(file)),
            (Stream::Pipe(pipe), None) => Some(read_chunk(pipe)),
            (Stream::Pipe(pipe), Some(_)) => {
                let chunks = forward(mem::replace(pipe, Box::new(io::empty())));
                self.stream = Stream::TimedPipe(chunks.map_err(Error::Exhausted)?);
                return self.read_by(deadline);
            }
            (Stream::TimedPipe(chunks), None) => {
                Some(chunks.recv().expect("nothing is read after the end"))
            }
            (Stream::TimedPipe(chunks), Some(deadline)) => deadline
                .checked_duration_since(Instant::now())
                .and_then(|time| chunks.recv_timeout(time).ok()),
            (Stream::Prompt(prompt), None) => Some(Ok(prompt.read()?.into_bytes())),
            (Stream::Prompt(_), Some(_)) => None,
            (Stream::Lines(lines), _) => {
                let line = lines.next().transpose()?.map(|line| line + "\n");
                Some(Ok(line.unwrap_or_default().into_bytes()))
            }
        };
        let chunk = chunk
            .transpose()
            .map_err(|error| Error::io("read", &self.name, error))?;
        Ok(chunk.map(|bytes| self.lines.feed(&bytes)).is_some())
    }

    /// Waits for the next line, and says whether there is one.
    pub fn has_line(&mut self) -> Result<bool, Error> {
        while self.needs_bytes() {
            self.read_by(None)?;
        }
        let place = || Place::Line(self.name.clone(), self.lines.number().next());
        let unreadable = |cause| Error::Unreadable(place(), cause);
        self.lines.has_line().map_err(unreadable)
    }

    /// Takes the line that `has_line` has found.
    pub fn take_line(&mut self) -> &str {
        self.lines.take_line()
    }

    /// The next line, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<&str>, Error> {
        Ok(self.has_line()?.then(|| self.take_line()))
    }
}

fn forward(mut pipe: Box<dyn Read + Send>) -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, chunks) = mpsc::sync_channel(0);
    thread::Builder::new().spawn(move || {
        loop {
            let chunk = read_chunk(&mut pipe);
            let is_last = chunk.as_ref().map_or(true, Vec::is_empty);
            if sender.send(chunk).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(chunks)
}

/// What one read gives, which is nothing at the end.
fn read_chunk(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        match source.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            length => return Ok(chunk[..length?].to_vec()),
        }
    }
}
