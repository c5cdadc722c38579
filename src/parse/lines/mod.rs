//! Bytes to numbered lines.
//!
//! The reader is handed bytes and never waits for them, so its caller knows when no whole line is
//! left: the moment to flush.

use derive_more::Display;
use encoding_rs::{Decoder, Encoding, UTF_8};
use serde::Serialize;
use thiserror::Error;

const MAX_LINE_CHARACTERS: usize = 64 * 1024;

/// A line's place in its input, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, Serialize)]
pub struct LineNumber(u64);

impl LineNumber {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
pub enum LineEnd {
    #[default]
    #[display("\n")]
    Lf,
    #[display("\r\n")]
    CrLf,
    #[display("\r")]
    Cr,
}

/// Why the input cannot be read any further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error("the line is too long: the limit is 65,536 characters")]
    TooLong,
    #[error("found a NUL byte: this is binary data, or UTF-16 without a byte order mark")]
    Nul,
    #[error("the input ends in the middle of a UTF-16 character")]
    HalfCharacter,
}

pub struct LineReader {
    /// UTF-8, unless a byte order mark says UTF-16. Invalid bytes become U+FFFD, which matters only
    /// outside a comment.
    decoder: Decoder,
    text: String,
    /// Where the next line begins in `text`.
    start: usize,
    /// Where that line ends, as far as `text` has been searched.
    end: usize,
    /// What was found there, if anything.
    found: Result<Option<LineEnd>, Unreadable>,
    /// How the latest line ended. A CR ends its line at once, and becomes CRLF if an LF follows.
    last_end: Option<LineEnd>,
    /// How the latest line that had an end ended.
    usual_end: LineEnd,
    last_number: LineNumber,
    /// How the input ended, once it has.
    finished: Option<Result<(), Unreadable>>,
}

impl Default for LineReader {
    fn default() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            start: 0,
            end: 0,
            found: Ok(None),
            last_end: None,
            usual_end: LineEnd::default(),
            last_number: LineNumber::default(),
            finished: None,
        }
    }
}

impl LineReader {
    /// Adds the next bytes of the input. No bytes at all mark its end.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.text.drain(..self.start);
        (self.start, self.end) = (0, self.end - self.start);
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.text.reserve(room.expect("a chunk is small"));
        let is_last = bytes.is_empty();
        let (_, _, had_errors) = self
            .decoder
            .decode_to_string(bytes, &mut self.text, is_last);
        self.found = self.find_line_end();
        if is_last {
            // Lines that were added after half a character could not be read back.
            let is_whole = !had_errors || self.encoding() == UTF_8;
            self.finished = Some(is_whole.then_some(()).ok_or(Unreadable::HalfCharacter));
        }
    }

    /// Whether more must be fed before the next line is whole.
    pub fn needs_bytes(&self) -> bool {
        self.finished.is_none() && self.found == Ok(None)
    }

    /// Whether the end of the input has been fed.
    pub const fn has_ended(&self) -> bool {
        self.finished.is_some()
    }

    /// Whether there is a next line, once no more bytes are needed.
    pub fn has_line(&self) -> Result<bool, Unreadable> {
        if self.found?.is_some() {
            return Ok(true);
        }
        self.finished.expect("it needs no more bytes")?;
        Ok(self.start < self.end)
    }

    /// Takes the line that `has_line` has found.
    pub fn take_line(&mut self) -> &str {
        let (line, line_end) = (self.start..self.end, self.found.expect("there is a line"));
        if let Some(line_end) = line_end {
            self.end += 1;
            self.usual_end = line_end;
        }
        self.start = self.end;
        self.last_end = line_end;
        self.last_number = self.last_number.next();
        self.found = self.find_line_end();
        &self.text[line]
    }

    /// The next line, or `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<&str>, Unreadable> {
        Ok(self.has_line()?.then(|| self.take_line()))
    }

    /// The number of the latest line.
    pub const fn number(&self) -> LineNumber {
        self.last_number
    }

    /// How the latest line ended, if it did.
    pub const fn last_end(&self) -> Option<LineEnd> {
        self.last_end
    }

    pub const fn usual_end(&self) -> LineEnd {
        self.usual_end
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }

    /// The text that has been fed, but not yet given as a line.
    pub fn unread(&self) -> &str {
        &self.text[self.start..]
    }

    fn skip_lf_after_cr(&mut self) {
        if self.last_end == Some(LineEnd::Cr) && self.unread().starts_with('\n') {
            self.start += 1;
            self.end = self.start;
            self.last_end = Some(LineEnd::CrLf);
            self.usual_end = LineEnd::CrLf;
        }
    }

    /// Extends the next line as far as the text allows, and says what ends it, if anything.
    fn find_line_end(&mut self) -> Result<Option<LineEnd>, Unreadable> {
        self.skip_lf_after_cr();
        let rest = &self.text.as_bytes()[self.end..];
        let stop = rest
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r' | 0));
        self.end += stop.unwrap_or(rest.len());
        if self.end - self.start > MAX_LINE_CHARACTERS
            && self.text[self.start..self.end].chars().count() > MAX_LINE_CHARACTERS
        {
            return Err(Unreadable::TooLong);
        }
        match stop.map(|index| rest[index]) {
            None => Ok(None),
            Some(b'\n') => Ok(Some(LineEnd::Lf)),
            Some(b'\r') => Ok(Some(LineEnd::Cr)),
            Some(_) => Err(Unreadable::Nul),
        }
    }
}

#[cfg(test)]
mod tests;
