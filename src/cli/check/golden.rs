//! The lines of a golden, whichever editor or shell saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{fmt, mem};

use encoding_rs::Encoding;

use crate::parse::lines::LineEnd;
use crate::system::error::Error;
use crate::system::files;
use crate::system::input::Input;

/// Only the text is compared, but `patch` must be shown the line as it was saved.
pub struct Line {
    /// The byte order mark, if this is the first line of a file that has one.
    start: &'static str,
    pub text: String,
    pub end: Option<LineEnd>,
}

impl Line {
    /// The text, unless the file ends in the middle of this line.
    pub fn whole_text(&self) -> Option<&str> {
        self.end.map(|_| self.text.as_str())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.start)?;
        // `patch` cannot match an escape, so only what could drive a terminal gets one.
        for c in self.text.chars() {
            if c.is_control() && c != '\t' {
                write!(f, "{}", c.escape_debug())?;
            } else {
                write!(f, "{c}")?;
            }
        }
        match self.end {
            Some(end) => write!(f, "{end}"),
            None => writeln!(f, "\n\\ No newline at end of file"),
        }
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
        let text = match input.next_line() {
            Ok(Some(text)) => text.to_owned(),
            ended => {
                (self.error, self.input) = (ended.err(), None);
                return None;
            }
        };
        let start = mem::take(&mut self.start);
        // The LF after a CR may not have been read yet.
        let end = input.lines().last_end().map(|end| match end {
            LineEnd::Lf => LineEnd::Lf,
            LineEnd::CrLf | LineEnd::Cr => LineEnd::CrLf,
        });
        Some(Line { start, text, end })
    }
}
