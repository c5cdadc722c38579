//! A wait for a program, and what it shows of the program's saves.
//!
//! A save has a file open, so a program is between saves when it has the fewest files open that it
//! has been seen with. A log that is never closed is part of that number.

use std::time::{Duration, Instant};

use super::group::{Group, OpenFiles};

/// The longest single step. The clock runs on while we are suspended, so a wait is measured as the
/// sum of its steps, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// The same for a look at the processes, which is slow on a busy machine.
const LONGEST_LOOK: Duration = Duration::from_secs(1);
/// A shorter wait is neither watched nor explained, so a quick program loses no time.
const NOTICEABLE: Duration = Duration::from_millis(500);

pub struct Wait {
    limit: Duration,
    length: Duration,
    fewest_files: Option<OpenFiles>,
}

impl Wait {
    pub const fn new(limit: Duration) -> Self {
        Self {
            limit,
            length: Duration::ZERO,
            fewest_files: None,
        }
    }

    pub fn is_noticeable(&self) -> bool {
        self.length >= NOTICEABLE
    }

    /// How far it has gone beyond its limit, once it has reached that.
    pub const fn overtime(&self) -> Option<Duration> {
        self.length.checked_sub(self.limit)
    }

    /// Counts a `step`, and notes the files that `group` has open after it.
    pub fn advance(&mut self, step: Duration, group: &mut Group) {
        self.length += step.min(POLL);
        if self.is_noticeable() {
            let files = self.look(|| group.census()).open_files;
            self.fewest_files = Some(self.fewest_files.map_or(files, |fewest| fewest.min(files)));
        }
    }

    /// Kills `group`, unless it seems to be in a save.
    pub fn kill_between_saves(&mut self, group: &mut Group) -> bool {
        let fewest = self.fewest_files;
        self.look(|| group.kill_if(|now| fewest.is_none_or(|fewest| now.open_files <= fewest)))
    }

    /// Counts the time of a `look` at the processes.
    pub fn look<T>(&mut self, look: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let seen = look();
        self.length += start.elapsed().min(LONGEST_LOOK);
        seen
    }
}
