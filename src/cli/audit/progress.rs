//! One line at a terminal that shows a slow audit moving.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::cli::terminal;
use crate::policy::Seat;

const REDRAW_EVERY: Duration = Duration::from_millis(200);

pub struct Progress {
    visible: bool,
    started: Instant,
    drawn: Instant,
    /// The width of the widest line drawn, which is what must be wiped.
    width: usize,
    pub seat: Seat,
    pub positions: usize,
    pub answers: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            visible: io::stderr().is_terminal(),
            started: Instant::now(),
            drawn: Instant::now(),
            width: 0,
            seat: Seat::Second,
            positions: 0,
            answers: 0,
        }
    }

    pub fn redraw_if_due(&mut self) {
        if self.visible && self.drawn.elapsed() >= REDRAW_EVERY {
            let Self {
                seat,
                positions,
                answers,
                ..
            } = *self;
            let seconds = self.started.elapsed().as_secs();
            let line = format!(
                "Auditing the {seat} seat: position {positions}, answers {answers}, {seconds} s"
            );
            self.width = self.width.max(line.len());
            terminal::write_stderr(&format!("\r{line:0$}", self.width));
            self.drawn = Instant::now();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            terminal::write_stderr(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}
