//! Compares a transcript with its golden as they stream by, and diffs from the first mismatch.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::iter::Peekable;
use std::ops::Range;
use std::{fmt, mem};

use similar::{Algorithm, DiffOp, DiffTag};

use super::golden::Line;

const CONTEXT: usize = 3;

/// How much of each side is diffed. A deadline instead would make a diff depend on the machine.
const WINDOW_LINES: usize = 800;
const WINDOW_BYTES: usize = 1 << 20;

/// A writer that compares the transcript with the golden, which it reads only as far as needed.
pub struct Differ<Golden: Iterator> {
    golden: Peekable<Golden>,
    /// How many lines matched before the first mismatch, and the last few of them.
    matched: usize,
    context: VecDeque<Line>,
    /// The transcript's line that has not ended yet.
    partial: Vec<u8>,
    /// The transcript from the first mismatch on.
    window: Vec<String>,
}

impl<Golden: Iterator<Item = Line>> Differ<Golden> {
    pub fn new(golden: Golden) -> Self {
        Self {
            golden: golden.peekable(),
            matched: 0,
            context: VecDeque::new(),
            partial: Vec::new(),
            window: Vec::new(),
        }
    }

    pub const fn has_mismatch(&self) -> bool {
        !self.window.is_empty()
    }

    /// What differs, if anything.
    pub fn finish(mut self) -> Option<Diff> {
        if !self.has_mismatch() && self.golden.peek().is_none() {
            return None;
        }
        let start = self.context.len();
        let context = self.context.iter().map(|line| line.text.clone());
        let new: Vec<String> = context.chain(self.window).collect();
        let (mut old, mut bytes) = (Vec::from(self.context), 0);
        while old.len() < start + WINDOW_LINES
            && bytes < WINDOW_BYTES
            && let Some(line) = self.golden.next()
        {
            bytes += line.text.len();
            old.push(line);
        }
        let is_cut = new.len() > start + WINDOW_LINES || self.golden.peek().is_some();
        let mut ops = changes(&old, &new, start);
        if is_cut {
            // Near the end of the window, a line may only seem new because its match lies beyond.
            ops.retain(|op| op.old_range().start.max(op.new_range().start) < WINDOW_LINES / 2);
        }
        // `patch` takes a hunk without trailing context to be at the end of the file.
        old.extend(self.golden.take(CONTEXT));
        ops.pop_if(|op| op.tag() == DiffTag::Equal);
        let last = ops.last().expect("there is a mismatch");
        let (old_index, new_index) = (last.old_range().end, last.new_range().end);
        ops.push(DiffOp::Equal {
            old_index,
            new_index,
            len: old.len() - old_index,
        });
        let hunks = similar::group_diff_ops(ops, CONTEXT);
        Some(Diff {
            skipped: self.matched - start,
            old,
            new,
            hunks,
            is_cut,
        })
    }

    fn push(&mut self, text: String) {
        let matches = |line: &Line| self.window.is_empty() && line.whole_text() == Some(&text);
        if let Some(line) = self.golden.next_if(matches) {
            self.matched += 1;
            self.context.push_back(line);
            self.context
                .drain(..self.context.len().saturating_sub(CONTEXT));
        } else if self.window.len() <= WINDOW_LINES {
            self.window.push(text);
        }
    }
}

impl<Golden: Iterator<Item = Line>> Write for Differ<Golden> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            if self.partial.pop_if(|byte| *byte == b'\n').is_some() {
                let line = String::from_utf8(mem::take(&mut self.partial));
                self.push(line.expect("a transcript is text"));
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The steps from `old` to `new`, whose first `context` lines are known to match.
fn changes(old: &[Line], new: &[String], context: usize) -> Vec<DiffOp> {
    let old: Vec<_> = old.iter().map(Line::whole_text).collect();
    let new: Vec<_> = new.iter().map(|text| Some(text.as_str())).collect();
    let mut ops = vec![DiffOp::Equal {
        old_index: 0,
        new_index: 0,
        len: context,
    }];
    ops.extend(similar::capture_diff(
        Algorithm::Myers,
        &old,
        context..old.len(),
        &new,
        context..new.len(),
    ));
    ops
}

/// The differences, which print as the hunks of a unified diff.
pub struct Diff {
    /// How many lines of both files come before `old` and `new`.
    skipped: usize,
    old: Vec<Line>,
    new: Vec<String>,
    hunks: Vec<Vec<DiffOp>>,
    is_cut: bool,
}

impl Diff {
    /// One side's lines in a hunk's header. An empty range is named by the line before it.
    fn range(&self, hunk: &[DiffOp], side: fn(&DiffOp) -> Range<usize>) -> String {
        let length: usize = hunk.iter().map(|op| side(op).len()).sum();
        let start = self.skipped + side(&hunk[0]).start + usize::from(length > 0);
        format!("{start},{length}")
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line_end = self
            .old
            .iter()
            .find_map(|line| line.end)
            .unwrap_or_default();
        for hunk in &self.hunks {
            let [old, new] = [DiffOp::old_range, DiffOp::new_range].map(|it| self.range(hunk, it));
            writeln!(f, "@@ -{old} +{new} @@")?;
            for op in hunk {
                let is_context = op.tag() == DiffTag::Equal;
                for line in &self.old[op.old_range()] {
                    write!(f, "{}{line}", if is_context { ' ' } else { '-' })?;
                }
                for index in op.new_range().filter(|_| !is_context) {
                    write!(f, "+{}{line_end}", self.new[index])?;
                }
            }
        }
        if self.is_cut {
            writeln!(f, "The diff is cut here; more lines may differ.")?;
        }
        Ok(())
    }
}
