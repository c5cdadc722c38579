//! For how long a program has had each count of open files.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::ops::RangeBounds;
use std::time::Duration;

use crate::bot::group::OpenFiles;

#[derive(Default)]
pub struct Tally {
    times: BTreeMap<OpenFiles, Duration>,
    total: Duration,
}

impl Tally {
    /// Takes these `files` to have been open from the last note until the time is `total`.
    pub fn note(&mut self, files: OpenFiles, total: Duration) {
        *self.times.entry(files).or_default() += total.saturating_sub(self.total);
        self.total = total;
    }

    pub fn has_seen_fewer(&self, files: OpenFiles) -> bool {
        self.times.keys().any(|&seen| seen < files)
    }

    pub fn has_seen_more(&self, files: OpenFiles) -> bool {
        self.times.keys().any(|&seen| seen > files)
    }

    /// Whether these `files` look like a rest: fewer have been rare, and more have not. Without the
    /// second condition, a save that fills nearly all the time would look like one too.
    pub fn is_rest(&self, files: OpenFiles) -> bool {
        self.is_rare(..files) && !self.is_rare((Excluded(files), Unbounded))
    }

    /// Up to a tenth of the time may be passing counts, as when a shell starts or ends a child.
    fn is_rare(&self, counts: impl RangeBounds<OpenFiles>) -> bool {
        let time: Duration = self.times.range(counts).map(|(_, time)| time).sum();
        time <= self.total / 10
    }
}
