//! The end of a stream of any length.

use std::mem;

use crate::quote::shorten;

const KEPT_BYTES: usize = 4096;
const SHOWN_LINES: usize = 8;
const SHOWN_CHARACTERS: usize = 160;

#[derive(Default)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        self.0.drain(..self.0.len().saturating_sub(KEPT_BYTES));
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Vec<u8> {
        mem::take(&mut self.0)
    }

    /// The last few lines that are not blank, each only once and cut short.
    pub fn last_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.0);
        let whole_lines = match text.trim_end().split_once('\n') {
            Some((_, rest)) if self.0.len() == KEPT_BYTES => rest,
            _ => &text,
        };
        let mut lines = Vec::new();
        for line in whole_lines.lines().rev() {
            let line = shorten(line.trim_end(), SHOWN_CHARACTERS);
            if !line.is_empty() && !lines.contains(&line) && lines.len() < SHOWN_LINES {
                lines.insert(0, line);
            }
        }
        lines
    }
}
