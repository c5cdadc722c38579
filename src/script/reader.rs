//! Bytes to numbered lines.
//!
//! The reader is handed bytes and never waits for them, so its caller knows when no whole line is
//! left: the moment to flush.

use std::fmt;

use thiserror::Error;

use super::dialect::{Axes, Dialect, Encoding};

const MAX_LINE_BYTES: usize = 64 * 1024;

const NUL: u16 = 0;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// A line's place in its input, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineNumber(u64);

impl LineNumber {
    pub const fn get(self) -> u64 {
        self.0
    }

    const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl fmt::Display for LineNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub struct Line<'a> {
    pub number: LineNumber,
    /// Where the line begins, in bytes from the start of the input.
    pub offset: u64,
    pub text: &'a str,
}

/// Why the input cannot be read any further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error("the line is too long: the limit is 64 KiB")]
    TooLong,
    #[error("found a NUL byte: this is binary data, or UTF-16 without a byte order mark")]
    Nul,
    #[error("the input ends in the middle of a UTF-16 character")]
    HalfCharacter,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LineEnd {
    #[default]
    Lf,
    /// It ends its line at once; an LF that follows it is skipped later.
    Cr,
    /// The bytes ran out first.
    Missing,
}

#[derive(Default)]
pub struct LineReader {
    buffer: Vec<u8>,
    /// The bytes of input that came before `buffer`.
    dropped: u64,
    /// Where the next line begins in `buffer`.
    start: usize,
    /// How many bytes of that line are known to hold no line end.
    length: usize,
    /// Unknown until the first bytes show a byte order mark, or rule one out.
    encoding: Option<Encoding>,
    last_end: LineEnd,
    saw_crlf: bool,
    finished: bool,
    last_number: LineNumber,
    /// Holds the latest line when `buffer` does not have it as UTF-8.
    decoded: String,
}

impl LineReader {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.dropped = self.offset();
        self.buffer.drain(..self.start);
        self.start = 0;
        self.buffer.extend_from_slice(bytes);
    }

    /// Marks the end of the input, which also ends a last line that has no line end.
    pub fn finish(&mut self) {
        self.finished = true;
    }

    pub const fn is_finished(&self) -> bool {
        self.finished
    }

    /// The next line, if all of it has been fed.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, (LineNumber, Unreadable)> {
        let Some(encoding) = self.encoding.or_else(|| self.detect_encoding()) else {
            return Ok(None);
        };
        self.skip_lf_after_cr(encoding);
        let number = self.last_number.next();
        let line_end = self.scan(encoding).map_err(|cause| (number, cause))?;

        let (start, offset) = (self.start, self.offset());
        let end = start + self.length;
        self.start = match line_end {
            LineEnd::Lf | LineEnd::Cr => end + encoding.width(),
            LineEnd::Missing if !self.finished || start == self.buffer.len() => return Ok(None),
            LineEnd::Missing if end == self.buffer.len() => end,
            LineEnd::Missing => return Err((number, Unreadable::HalfCharacter)),
        };
        self.length = 0;
        self.last_end = line_end;
        self.last_number = number;
        Ok(Some(Line {
            number,
            offset,
            text: encoding.decode(&self.buffer[start..end], &mut self.decoded),
        }))
    }

    /// How many bytes of input the lines so far took up.
    pub const fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    /// Whether the input ended without a line end.
    pub fn ended_mid_line(&self) -> bool {
        self.last_end == LineEnd::Missing
    }

    /// How the lines so far were written, given the order of their axes.
    pub fn dialect(&self, axes: Axes) -> Dialect {
        Dialect {
            encoding: self.encoding.unwrap_or_default(),
            crlf: self.saw_crlf,
            axes,
        }
    }

    fn detect_encoding(&mut self) -> Option<Encoding> {
        let mut encoding = Encoding::default();
        for (mark, marked) in Encoding::BYTE_ORDER_MARKS {
            if self.buffer.starts_with(mark) {
                (self.start, encoding) = (mark.len(), marked);
            } else if mark.starts_with(&self.buffer) && !self.finished {
                return None;
            }
        }
        Some(*self.encoding.insert(encoding))
    }

    fn skip_lf_after_cr(&mut self, encoding: Encoding) {
        if self.last_end == LineEnd::Cr
            && encoding.first_unit(&self.buffer[self.start..]) == Some(LF)
        {
            self.start += encoding.width();
            self.last_end = LineEnd::Lf;
            self.saw_crlf = true;
        }
    }

    /// Extends the next line as far as the buffer allows, and says what ended it.
    fn scan(&mut self, encoding: Encoding) -> Result<LineEnd, Unreadable> {
        while self.length <= MAX_LINE_BYTES {
            match encoding.first_unit(&self.buffer[self.start + self.length..]) {
                Some(NUL) => return Err(Unreadable::Nul),
                Some(LF) => return Ok(LineEnd::Lf),
                Some(CR) => return Ok(LineEnd::Cr),
                None => return Ok(LineEnd::Missing),
                Some(_) => self.length += encoding.width(),
            }
        }
        Err(Unreadable::TooLong)
    }
}

#[cfg(test)]
mod tests;
