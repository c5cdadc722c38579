//! The one way to end a program: close its input, let it exit, and only then kill what is left.

use std::time::{Duration, Instant};

use super::POLL;
use super::process::Process;

/// Time for a program to save its files and release its locks.
const FULL: Duration = Duration::from_secs(3);
/// Time for a program to finish a write that it has begun.
const BRIEF: Duration = Duration::from_millis(200);
/// How often to look whether it has exited.
const STEP: Duration = Duration::from_millis(1);

/// How long the processes of one program may take to exit.
#[derive(Clone, Copy)]
pub struct ExitWait(Duration);

impl Default for ExitWait {
    fn default() -> Self {
        Self(FULL)
    }
}

impl ExitWait {
    /// Ends `process`, and passes on the lines that it prints meanwhile.
    pub fn end(&mut self, process: &mut Process, mut on_line: impl FnMut(&[u8])) {
        process.end_input();
        let mut waited = Duration::ZERO;
        while process.exit_status().is_none() {
            if waited >= self.0 {
                self.shorten();
                break;
            }
            let start = Instant::now();
            // A program whose output nobody reads could not get to its end.
            for line in process.read_lines(STEP) {
                on_line(&line);
            }
            waited += start.elapsed().min(POLL);
        }
        process.kill();
    }

    /// For a program that is unlikely to exit, or a person who wants it gone. The waits shrink, so
    /// that they add up to two seconds however many processes follow.
    pub fn shorten(&mut self) {
        self.0 = BRIEF.min(self.0 * 9 / 10);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_never_exits_is_waited_for_five_seconds_in_all() {
        let (mut wait, mut total) = (ExitWait::default(), Duration::ZERO);
        for _ in 0..10_000 {
            total += wait.0;
            wait.shorten();
        }
        assert!(total > FULL && total <= Duration::from_secs(5));
    }
}
