//! The end of a stream of any length, in bounded memory.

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

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The last few lines that are not blank, each cut short.
    pub fn last_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.0);
        let lines: Vec<&str> = text
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .collect();
        let shown = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        shown
            .iter()
            .map(|line| shorten(line, SHOWN_CHARACTERS))
            .collect()
    }
}
