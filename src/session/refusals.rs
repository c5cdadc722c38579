//! What `--strict` does not allow, and what `--quiet` must not hide.

use std::fmt;

use crate::render::text::counted;
use crate::series::{Event, Refusal};
use crate::system::error::Place;
use crate::system::input::Input;

/// The first event that `--strict` does not allow: its index, and what is wrong.
pub fn first_offence(events: &[Event]) -> Option<(usize, String)> {
    events
        .iter()
        .zip(0..)
        .find_map(|(event, index)| match event {
            Event::Refused(refusal) => Some((index, format!("the line was refused ({refusal})"))),
            Event::End(end) if !end.has_result() => {
                Some((index, format!("game {} is unfinished", end.game)))
            }
            _ => None,
        })
}

/// The refusals that were not shown. They print as one line.
pub struct HiddenRefusals {
    count: usize,
    place: Place,
    first: Refusal,
}

impl HiddenRefusals {
    /// Counts the refusal that `events` end in, if they do.
    pub fn count(hidden: &mut Option<Self>, events: &[Event], input: &Input) {
        if let Some(&Event::Refused(first)) = events.last() {
            let start = || Self {
                count: 0,
                place: input.place(),
                first,
            };
            hidden.get_or_insert_with(start).count += 1;
        }
    }
}

impl fmt::Display for HiddenRefusals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, place, first) = (counted(self.count, "refused line"), &self.place, self.first);
        write!(
            f,
            "--quiet hid {lines}, beginning with {place}{first}. \
             A log of both sides needs --opponent human, and --first x if X starts."
        )
    }
}
