//! Questions to a running program, and the wait for exactly one reply to each.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use super::error::BotError;
use super::notices::Straggler;
use super::process::GRACE;
use super::replies::IsLast;
use super::runner::Runner;
use super::wait::{POLL, Wait};
use super::{Program, Protocol};
use crate::audit::Kill;
use crate::engine::board::CellSet;
use crate::system::error::Error;
use crate::system::signals::{self, Guarded};

pub struct Dialogue {
    runner: Guarded<Runner>,
    protocol: Protocol,
    has_answered: bool,
}

impl Dialogue {
    /// Starts the first process of `program`, by this `command`.
    pub fn start(program: &Program, command: &[OsString]) -> Result<Self, Error> {
        let runner = Runner::start(program, command);
        Ok(Self {
            runner: runner.map_err(|error| program.cannot_start(command, error))?,
            protocol: program.protocol,
            has_answered: false,
        })
    }

    pub fn restart(&mut self, command: &[OsString]) -> Result<(), BotError> {
        let restarted = self.runner.lock().restart(command);
        restarted.map_err(BotError::CannotRestart)
    }

    /// Lets the process exit. The next starts only then, so that it finds the files whole and unlocked.
    pub fn end_process(&mut self) {
        self.runner.lock().end();
        // If a signal has come meanwhile, the run ends here, with that signal's exit code.
        drop(signals::hold());
    }

    /// Sends `question`, and waits up to `time` for the reply.
    pub fn ask(&mut self, question: &str, time: Duration) -> Result<(), BotError> {
        self.send(question, |_| false)?;
        self.await_reply(time, |_| None)
    }

    /// The process then owes a reply, or else a line that `is_last` recognises.
    pub fn send(&mut self, question: &str, is_last: IsLast) -> Result<(), BotError> {
        let is_sent = self.runner.lock().ask(question.to_owned(), is_last);
        is_sent.then_some(()).ok_or(BotError::Surplus)
    }

    /// Kills a process whose reply does not come within `time`. Each line is shown to `on_line`,
    /// which may start the wait again with a new limit.
    pub fn await_reply(
        &mut self,
        time: Duration,
        mut on_line: impl FnMut(&[u8]) -> Option<Duration>,
    ) -> Result<(), BotError> {
        let (mut wait, mut gone_for) = (Wait::new(time), Duration::ZERO);
        loop {
            let start = Instant::now();
            let lines = self.runner.lock().read_lines(POLL);
            for line in lines {
                wait = on_line(&line).map_or(wait, Wait::new);
            }
            let (step, mut runner) = (start.elapsed().min(POLL), self.runner.lock());
            if !runner.owes_reply() {
                return Ok(());
            }
            match (runner.exit_status(), runner.has_closed_stdout()) {
                (Some(status), closed) if closed || gone_for >= GRACE => {
                    return Err(BotError::Exited(status));
                }
                (None, true) if gone_for >= GRACE => return Err(BotError::Closed),
                // The pipe closes a moment before the exit, or stays open in a child of the program.
                (Some(_), _) | (_, true) => gone_for += step,
                (None, false) if !wait.is_over() => runner.advance(&mut wait, step),
                (None, false) => {
                    let error = self.timeout_error(time, runner.has_chattered());
                    runner.give_up(wait);
                    return Err(error);
                }
            }
        }
    }

    const fn timeout_error(&self, time: Duration, has_chattered: bool) -> BotError {
        if self.has_answered || !self.protocol.is_line_by_line() {
            BotError::Slow(time)
        } else if has_chattered {
            BotError::NoReply(time)
        } else {
            BotError::Silent(time)
        }
    }

    pub fn has_reply(&self) -> bool {
        !self.runner.lock().replies.waiting.is_empty()
    }

    /// The cells in the reply that has been waited for.
    pub fn take_reply(&mut self) -> Result<CellSet, BotError> {
        let reply = self.runner.lock().replies.waiting.pop_front();
        let reply = reply.expect("the reply has come");
        self.has_answered |= reply.is_ok();
        reply.map_err(BotError::BadReply)
    }

    /// Whether any process has named a cell.
    pub const fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Fails if a reply that nothing has asked for is waiting, or comes within `time`.
    pub fn expect_silence(&mut self, time: Duration) -> Result<(), BotError> {
        let start = Instant::now();
        while !self.has_reply() && !self.runner.lock().has_closed_stdout() {
            let step = time.saturating_sub(start.elapsed()).min(POLL);
            self.runner.lock().read_lines(step);
            if start.elapsed() >= time {
                break;
            }
        }
        if self.has_reply() {
            return Err(BotError::Surplus);
        }
        Ok(())
    }

    pub fn straggler(&self) -> Option<Straggler> {
        self.runner.lock().straggler()
    }

    pub fn earlier_kill(&self) -> Option<Kill> {
        self.runner.lock().earlier_kill()
    }

    pub fn output(&self, time: Duration) -> Vec<(&'static str, Vec<String>)> {
        self.runner.lock().output(time)
    }
}
