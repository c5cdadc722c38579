//! A wait for a program, and what it shows of the program's saves.
//!
//! A save has a file open, so a program is between saves when it has the fewest files open that it
//! has been seen with. A log that is never closed is part of that number.

use std::time::{Duration, Instant};

use super::group::{Census, Group, OpenFiles};

/// The longest single step. The clock runs on while we are suspended, so a wait is measured as the
/// sum of its steps, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// The same for a look at the processes, which is slow on a busy machine.
const LONGEST_LOOK: Duration = Duration::from_secs(1);
/// A shorter wait is neither watched nor explained, so a quick program loses no time.
const NOTICEABLE: Duration = Duration::from_millis(500);
/// The end of the extra time, in which a doubtful moment is better than the very last one.
const LAST_CHANCE: Duration = Duration::from_secs(1);

/// When a kill came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    BetweenSaves,
    Doubtful,
}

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

    /// Counts a `step`, and notes the files that `group` has open after it.
    pub fn advance(&mut self, step: Duration, group: &mut Group) {
        self.length += step.min(POLL);
        if self.is_noticeable() {
            let files = self.look(|| group.census()).open_files;
            self.fewest_files = Some(self.fewest_files.map_or(files, |fewest| fewest.min(files)));
            self.most_files = self.most_files.max(Some(files));
        }
    }

    /// Once the wait is over, kills `group` if this is the best moment that `extra` time is likely
    /// to bring.
    pub fn kill_if_due(&mut self, group: &mut Group, extra: Duration) -> Option<Moment> {
        let left = extra.saturating_sub(self.length.checked_sub(self.limit)?);
        let (fewest, most) = (self.fewest_files, self.most_files);
        let is_at_rest = |now: Census| fewest.is_none_or(|fewest| now.open_files <= fewest);
        if self.look(|| group.kill_if(is_at_rest)) {
            Some(Moment::BetweenSaves)
        } else if left.is_zero() {
            group.kill();
            Some(Moment::Doubtful)
        } else {
            // It may never get back to its fewest files, as when its first save has opened a log.
            let is_below_peak = |now: Census| Some(now.open_files) < most;
            (left < LAST_CHANCE && self.look(|| group.kill_if(is_below_peak)))
                .then_some(Moment::Doubtful)
        }
    }

    /// Counts the time of a `look` at the processes.
    pub fn look<T>(&mut self, look: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let seen = look();
        self.length += start.elapsed().min(LONGEST_LOOK);
        seen
    }
}
