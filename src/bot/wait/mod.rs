//! A wait for a program, and what it shows of the program's saves.
//!
//! A save has a file open, so a program is between saves when it has the fewest files open that it
//! has been seen with. A log that is never closed is part of that number.

mod tally;

use std::time::{Duration, Instant};

use super::group::OpenFiles;
use tally::Tally;

/// The longest single step. The clock runs on while we are suspended, so a wait is measured as the
/// sum of its steps, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// The same for a look at the processes, which is slow on a busy machine.
const LONGEST_LOOK: Duration = Duration::from_secs(1);
/// A shorter wait is neither watched nor explained, so a quick program loses no time.
const NOTICEABLE: Duration = Duration::from_millis(500);
/// The end of the extra time, in which the usual count at rest is as good as the fewest.
const GOOD_CHANCE: Duration = Duration::from_secs(2);
/// The very end, in which any count below the peak is better than the last moment.
const LAST_CHANCE: Duration = Duration::from_secs(1);

pub struct Wait {
    limit: Duration,
    length: Duration,
    /// The open files since the wait became noticeable, and since it was over.
    watched: Tally,
    overtime: Tally,
}

impl Wait {
    pub fn new(limit: Duration) -> Self {
        Self {
            limit,
            length: Duration::ZERO,
            watched: Tally::default(),
            overtime: Tally::default(),
        }
    }

    pub fn is_noticeable(&self) -> bool {
        self.length >= NOTICEABLE
    }

    pub fn is_over(&self) -> bool {
        self.length >= self.limit
    }

    /// Whether the `extra` time after the wait is over too, so that no moment is waited for.
    pub fn is_spent(&self, extra: Duration) -> bool {
        self.length >= self.limit.saturating_add(extra)
    }

    pub fn count_step(&mut self, step: Duration) {
        self.length += step.min(POLL);
    }

    /// Counts the time of a `look` at the processes.
    pub fn look<T>(&mut self, look: impl FnOnce(&Self) -> T) -> T {
        let start = Instant::now();
        let seen = look(self);
        self.length += start.elapsed().min(LONGEST_LOOK);
        seen
    }

    pub fn note(&mut self, files: OpenFiles) {
        let since = |start| self.length.saturating_sub(start);
        self.watched.note(files, since(NOTICEABLE));
        self.overtime.note(files, since(self.limit));
    }

    /// Whether to kill with these `files` open, since the `extra` time may bring no better moment.
    pub fn allows_kill(&self, files: OpenFiles, extra: Duration) -> bool {
        let Some(used) = self.length.checked_sub(self.limit) else {
            return false;
        };
        let left = extra.saturating_sub(used);
        // The fewest may have lasted only an instant, or a log may have been opened since.
        let is_usual_rest = self.watched.is_rest(files) || self.overtime.is_rest(files);
        let is_below_peak = self.watched.has_seen_more(files);
        !self.watched.has_seen_fewer(files)
            || left < GOOD_CHANCE && is_usual_rest
            || left < LAST_CHANCE && is_below_peak
    }
}

#[cfg(test)]
mod tests;
