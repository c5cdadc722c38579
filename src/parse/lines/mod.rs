//! Bytes to numbered lines.
//!
//! The reader is handed bytes and never waits for them, so its caller knows when no whole line is
//! left: the moment to flush.

mod encoding;

use derive_more::Display;
use serde::Serialize;
use thiserror::Error;

pub use encoding::{Encoding, LineEnd};

const MAX_LINE_BYTES: usize = 64 * 1024;

const NUL: u16 = 0;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// A line's place in its input, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, Serialize)]
pub struct LineNumber(u64);

impl LineNumber {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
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

/// A place between two lines of a script, where more can be added.
#[derive(Clone, Copy, Default)]
pub struct InsertPoint {
    /// In bytes from the start of the input.
    pub offset: u64,
    /// Whether the line before it lacks its line end.
    pub mid_line: bool,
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
    /// How the latest line ended. A CR ends its line at once, and becomes CRLF if an LF follows.
    last_end: Option<LineEnd>,
    /// How the latest line that had an end ended.
    usual_end: LineEnd,
    gap: InsertPoint,
    finished: bool,
    last_number: LineNumber,
    /// Holds the latest line when `buffer` does not have it as UTF-8.
    decoded: String,
}

impl LineReader {
    /// Adds the next bytes of the input. No bytes at all mark its end.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.dropped += self.start as u64;
        self.buffer.drain(..self.start);
        self.start = 0;
        self.buffer.extend_from_slice(bytes);
        self.finished = bytes.is_empty();
    }

    /// Whether more must be fed before the next line is whole.
    pub fn needs_bytes(&mut self) -> bool {
        let Some(encoding) = self.encoding.or_else(|| self.detect_encoding()) else {
            return true;
        };
        self.skip_lf_after_cr(encoding);
        !self.finished && self.scan(encoding) == Ok(None)
    }

    /// The next line once it needs no more bytes, or `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<&str>, Unreadable> {
        let encoding = self
            .encoding
            .expect("it needs bytes until it knows the encoding");
        let line_end = self.scan(encoding)?;
        let (start, end) = (self.start, self.start + self.length);
        self.gap = InsertPoint {
            offset: self.dropped + start as u64,
            mid_line: self.last_end.is_none() && !self.is_at_start(),
        };
        self.start = match line_end {
            Some(_) => end + encoding.width(),
            None if start == self.buffer.len() => return Ok(None),
            None if end == self.buffer.len() => end,
            None => return Err(Unreadable::HalfCharacter),
        };
        self.length = 0;
        self.last_end = line_end;
        self.usual_end = line_end.unwrap_or(self.usual_end);
        self.last_number = self.last_number.next();
        self.skip_lf_after_cr(encoding);
        Ok(Some(
            encoding.decode(&self.buffer[start..end], &mut self.decoded),
        ))
    }

    /// The number of the latest line.
    pub const fn number(&self) -> LineNumber {
        self.last_number
    }

    pub fn is_at_start(&self) -> bool {
        self.last_number == LineNumber::default()
    }

    /// How the latest line ended, if it did.
    pub const fn last_end(&self) -> Option<LineEnd> {
        self.last_end
    }

    /// The place above the latest line, or at the end of the input once that is reached.
    pub const fn gap(&self) -> InsertPoint {
        self.gap
    }

    /// The encoding and the line end of the lines so far.
    pub fn style(&self) -> (Encoding, LineEnd) {
        (self.encoding.unwrap_or_default(), self.usual_end)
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
        if self.last_end == Some(LineEnd::Cr)
            && encoding.first_unit(&self.buffer[self.start..]) == Some(LF)
        {
            self.start += encoding.width();
            self.last_end = Some(LineEnd::CrLf);
            self.usual_end = LineEnd::CrLf;
        }
    }

    /// Extends the next line as far as the buffer allows, and says what ended it, if anything.
    fn scan(&mut self, encoding: Encoding) -> Result<Option<LineEnd>, Unreadable> {
        while self.length <= MAX_LINE_BYTES {
            match encoding.first_unit(&self.buffer[self.start + self.length..]) {
                Some(NUL) => return Err(Unreadable::Nul),
                Some(LF) => return Ok(Some(LineEnd::Lf)),
                Some(CR) => return Ok(Some(LineEnd::Cr)),
                None => return Ok(None),
                Some(_) => self.length += encoding.width(),
            }
        }
        Err(Unreadable::TooLong)
    }
}

#[cfg(test)]
mod tests;
