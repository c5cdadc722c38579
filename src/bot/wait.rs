//! A wait for a program, and what it shows of the program's saves.
//!
//! A save has a file open, so a program is between saves when it has the fewest files open that it
//! has been seen with. A log that is never closed is part of that number.

use std::time::{Duration, Instant};

use super::group::OpenFiles;

/// The longest single step. The clock runs on while we are suspended, so a wait is measured as the
/// sum of its steps, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// The same for a look at the processes, which is slow on a busy machine.
const LONGEST_LOOK: Duration = Duration::from_secs(1);
/// A shorter wait is neither watched nor explained, so a quick program loses no time.
const NOTICEABLE: Duration = Duration::from_millis(500);
/// The end of the extra time, in which a doubtful moment is better than the very last one.
const LAST_CHANCE: Duration = Duration::from_secs(1);

pub struct Wait {
    limit: Duration,
    length: Duration,
    fewest_files: Option<OpenFiles>,
    most_files: Option<OpenFiles>,
}

impl Wait {
    pub const fn new(limit: Duration) -> Self {
        Self {
            limit,
            length: Duration::ZERO,
            fewest_files: None,
            most_files: None,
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
        self.fewest_files = Some(self.fewest_files.map_or(files, |fewest| fewest.min(files)));
        self.most_files = self.most_files.max(Some(files));
    }

    /// Whether to kill with these `files` open, since the `extra` time may bring no better moment.
    pub fn allows_kill(&self, files: OpenFiles, extra: Duration) -> bool {
        let Some(used) = self.length.checked_sub(self.limit) else {
            return false;
        };
        // It may never get back to its fewest files, as when its first save has opened a log.
        let is_chance = extra.saturating_sub(used) < LAST_CHANCE;
        self.fewest_files.is_none_or(|fewest| files <= fewest)
            || is_chance && Some(files) < self.most_files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_waits_for_the_fewest_files_and_in_the_end_avoids_only_the_most() {
        let ten = Duration::from_secs(10);
        // The tenths of a second so far, the open files of each process, and whether to kill.
        for (tenths, files, is_allowed) in [
            (99, &[3, 3][..], false),
            (100, &[3, 3], true),
            (100, &[3], true),
            (100, &[4], false),
            (100, &[3, 3, 3], false),
            (190, &[4], false),
            (191, &[4], true),
            (191, &[3, 3], true),
            (199, &[5], false),
        ] {
            let mut wait = Wait::new(ten);
            wait.length = Duration::from_millis(100 * tenths);
            for seen in [&[4][..], &[3, 3], &[5], &[4]] {
                wait.note(OpenFiles::of(seen));
            }
            let found = wait.allows_kill(OpenFiles::of(files), ten);
            assert_eq!(found, is_allowed, "{tenths} {files:?}");
        }
    }
}
