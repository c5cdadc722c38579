//! Unified diffs.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Replace, myers};
use similar::udiff::UnifiedHunkHeader;

use crate::quote::Escaped;

const CONTEXT_LINES: usize = 3;

/// After this long, the diff of two huge texts settles for being correct, not shortest.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// Writes the hunks that turn `old` into `new`.
pub fn hunks(out: &mut impl Write, old: &str, new: &str) -> io::Result<()> {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    // `TextDiff` would link all of similar's algorithms, and grow the binary by a third.
    let mut edits = Replace::new(Capture::new());
    let deadline = Some(Instant::now() + TIME_LIMIT);
    let Ok(()) =
        myers::diff_deadline_raw(&mut edits, &old, 0..old.len(), &new, 0..new.len(), deadline);

    for hunk in edits.into_inner().into_grouped_ops(CONTEXT_LINES) {
        writeln!(out, "{}", UnifiedHunkHeader::new(&hunk))?;
        for change in hunk.iter().flat_map(|edit| edit.iter_changes(&old, &new)) {
            let (sign, line) = (change.tag(), change.value());
            match line.strip_suffix('\n') {
                Some(line) => writeln!(out, "{sign}{}", Escaped(line))?,
                None => writeln!(out, "{sign}{}\n\\ No newline at end of file", Escaped(line))?,
            }
        }
    }
    Ok(())
}
