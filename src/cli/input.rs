//! Lines from a file or a pipe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::error::{Error, Place};
use crate::quote::path_name;
use crate::script::{LineNumber, LineReader};

const CHUNK_BYTES: usize = 64 * 1024;

pub struct Stream {
    name: String,
    bytes: BufReader<Box<dyn Read>>,
}

impl Stream {
    pub fn stdin() -> Self {
        Self::new("<stdin>".to_owned(), io::stdin())
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(Error::cannot("read", path))?;
        Ok(Self::new(path_name(path), file))
    }

    fn new(name: String, bytes: impl Read + 'static) -> Self {
        let bytes = BufReader::with_capacity(CHUNK_BYTES, Box::new(bytes) as Box<dyn Read>);
        Self { name, bytes }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn place(&self, line: LineNumber) -> Place {
        Place::Line(self.name.clone(), line)
    }

    /// Waits for more input, and hands it to `lines`.
    pub fn fill(&mut self, lines: &mut LineReader) -> Result<(), Error> {
        match self.bytes.fill_buf() {
            Ok([]) => lines.finish(),
            Ok(chunk) => lines.feed(chunk),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(source) => {
                return Err(Error::Io {
                    action: "read",
                    name: self.name.clone(),
                    source,
                });
            }
        }
        self.bytes.consume(self.bytes.buffer().len());
        Ok(())
    }
}
