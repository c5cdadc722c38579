//! The lines of a golden, whichever editor or shell saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{fmt, mem};

use encoding_rs::Encoding;

use crate::parse::lines::LineEnd;
use crate::quote::{Escaped, shorten};
use crate::system::error::Error;
use crate::system::files;
use crate::system::input::Input;

/// No transcript has a line this long, so the rest of one need not be held.
const MOST_CHARACTERS: usize = 1000;

/// Only the text is compared, but `patch` must be shown the line as it was saved.
pub struct Line {
    /// The byte order mark, if this is the first line of a file that has one.
    pub start: &'static str,
    pub text: String,
    /// It is empty where the file ends in the middle of the line.
    pub end: &'static str,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces: Vec<String> = self
            .text
            .split('\t')
            .map(|it| Escaped(it).to_string())
            .collect();
        write!(f, "{}{}{}", self.start, pieces.join("\t"), self.end)?;
        if self.end.is_empty() {
            writeln!(f, "\n\\ No newline at end of file")?;
        }
        Ok(())
    }
}

pub struct Golden {
    input: Option<Input>,
    /// The byte order mark, until the first line has taken it.
    start: &'static str,
    /// What ended the lines early, if anything.
    pub error: Option<Error>,
}

impl Golden {
    pub fn open(path: &Path) -> Result<Self, Error> {
        files::ordinary(path).map_err(Error::cannot("read", path))?;
        let mut head = Vec::new();
        File::open(path)
            .and_then(|file| file.take(3).read_to_end(&mut head))
            .map_err(Error::cannot("read", path))?;
        let start = Encoding::for_bom(&head).map_or("", |_| "\u{feff}");
        let input = Some(Input::open(path)?);
        Ok(Self {
            input,
            start,
            error: None,
        })
    }
}

impl Iterator for Golden {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let input = self.input.as_mut()?;
        let text = match input.next_line(|| Ok(())) {
            Ok(Some(text)) => shorten(text, MOST_CHARACTERS),
            ended => {
                (self.error, self.input) = (ended.err(), None);
                return None;
            }
        };
        let start = mem::take(&mut self.start);
        let end = match input.lines().last_end() {
            None => "",
            Some(LineEnd::Lf) => "\n",
            // The LF after a CR may not have been read yet.
            Some(LineEnd::CrLf | LineEnd::Cr) => "\r\n",
        };
        Some(Line { start, text, end })
    }
}
