//! The processes of one program, one after another, and the one way to end each.
//!
//! Closing its input is what makes a program save its files, and a kill in the middle of that would
//! destroy them. So a process gets either the end of its input and its full time, or neither. It
//! may also save on a timer, so when its time is up, it is killed between two saves.

use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{io, mem};

use super::group::{Census, Group};
use super::notices::{Fate, Notices, Straggler};
use super::process::{GRACE, Process};
use super::replies::{IsLast, Replies};
use super::wait::Wait;
use super::{Program, Protocol};
use crate::audit::Kill;
use crate::system::signals::{self, Guarded};

/// People tap Ctrl-C several times by reflex, so it kills only once they can have read what it does.
const READING_TIME: Duration = Duration::from_secs(1);
/// How often to look whether a process has ended.
const STEP: Duration = Duration::from_millis(1);

pub struct Runner {
    notices: Notices,
    protocol: Protocol,
    /// The latest one, which may have ended.
    process: Process,
    pub replies: Replies,
    /// How long a process may take to end, and how much longer to finish a save.
    exit_time: Duration,
    /// What was still running when that time was up for the latest process.
    straggler: Option<Straggler>,
    /// Why a process was killed, the first time that one was.
    first_kill: Option<Kill>,
    /// The same, among the processes before the latest.
    earlier_kill: Option<Kill>,
    /// The end of the stderr of the last earlier process that replied, if that one ended badly.
    earlier_errors: Vec<String>,
}

impl Runner {
    /// Starts the first process. A signal ends the latest one as [`Self::end`] does.
    pub fn start(program: &Program, command: &[OsString]) -> io::Result<Guarded<Self>> {
        let mut hold = signals::hold();
        let runner = Self {
            notices: Notices::about(&program.name),
            protocol: program.protocol,
            process: Process::start(command)?,
            replies: Replies::default(),
            exit_time: program.exit_time,
            straggler: None,
            first_kill: None,
            earlier_kill: None,
            earlier_errors: Vec::new(),
        };
        Ok(hold.guard(runner, Self::end))
    }

    /// Starts the next process, once the latest has ended.
    pub fn restart(&mut self, command: &[OsString]) -> io::Result<()> {
        (self.earlier_kill, self.straggler) = (self.first_kill, None);
        // A process that never replied has only run into what an earlier one left behind.
        if mem::take(&mut self.replies).has_come {
            self.earlier_errors = match self.process.exit_status() {
                Some(status) if status.success() => Vec::new(),
                _ => self.process.stderr.last_lines(),
            };
        }
        self.process = Process::start(command)?;
        Ok(())
    }

    pub const fn has_closed_stdout(&self) -> bool {
        self.process.has_closed_stdout
    }

    /// Whether it has printed anything but replies since the latest question.
    pub fn has_chattered(&self) -> bool {
        self.replies.has_chatter || self.process.is_mid_line()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.exit_status()
    }

    pub const fn earlier_kill(&self) -> Option<Kill> {
        self.earlier_kill
    }

    /// What kept the latest process from ending in time, if anything did.
    pub const fn straggler(&self) -> Option<Straggler> {
        self.straggler
    }

    /// Returns `false` if the process has not even read the earlier questions.
    pub fn ask(&mut self, question: String, is_last: IsLast) -> bool {
        (self.replies.owed, self.replies.has_chatter) = (Some(is_last), false);
        let is_sent = self.process.send(question);
        if self.protocol == Protocol::Hackerrank {
            // Such a program may read all of its input before it replies.
            self.process.end_input();
        }
        is_sent
    }

    pub const fn owes_reply(&self) -> bool {
        self.replies.owed.is_some()
    }

    /// Waits up to `time` for more lines of standard output, and keeps the replies among them.
    pub fn read_lines(&mut self, time: Duration) -> Vec<Vec<u8>> {
        let lines = self.process.read_lines(time);
        self.replies.add_lines(&lines, self.protocol);
        lines
    }

    /// The name and the last lines of each stream, with what the process prints within `time`.
    pub fn output(&mut self, time: Duration) -> Vec<(&'static str, Vec<String>)> {
        let process = &mut self.process;
        process.collect_output(time);
        let (stdout, stderr) = (process.stdout.last_lines(), process.stderr.last_lines());
        let mut streams = match self.protocol {
            // Stdout has only the replies of our adapter, and stderr all that the module printed.
            Protocol::Cs50 => vec![("its output", stderr)],
            _ => vec![("its stdout", stdout), ("its stderr", stderr)],
        };
        let earlier = "the stderr of an earlier process, which ended badly";
        streams.push((earlier, self.earlier_errors.clone()));
        streams
    }

    /// Counts a `step` of the `wait`, and notes the files that are open after it.
    pub fn advance(&mut self, wait: &mut Wait, step: Duration) {
        wait.count_step(step);
        if wait.is_noticeable() {
            let census = wait.look(|_| self.process.group.census());
            wait.note(census.open_files);
        }
    }

    /// Kills a process whose reply has not come in this `wait`. Its input stays open, so that it
    /// begins no save on that account.
    pub fn give_up(&mut self, wait: Wait) {
        // A reply from now on is late, so it earns no more time and is not kept.
        self.replies.owed = None;
        self.finish(wait, Kill::NoReply);
        self.replies.waiting.clear();
        self.process.collect_output(GRACE);
    }

    pub fn end(&mut self) {
        if !self.process.was_killed() {
            self.process.end_input();
            self.finish(Wait::new(self.exit_time), Kill::NoExit(self.exit_time));
        }
    }

    /// Waits until the process ends, or until the `wait` is over and it is killed for this `cause`.
    fn finish(&mut self, mut wait: Wait, cause: Kill) {
        let mut explained_at = None::<Instant>;
        while let Err(straggler) = wait.look(|_| self.try_reap()) {
            if wait.is_over() && cause != Kill::NoReply {
                self.straggler = Some(straggler);
            }
            if explained_at.is_some_and(|at| signals::has_ctrl_c_since(at + READING_TIME)) {
                return self.kill(straggler, cause, Fate::KilledByCtrlC);
            }
            if wait.look(|wait| self.prepare_kill(wait)) {
                return self.kill(straggler, cause, Fate::KilledAtTimeout);
            }
            if explained_at.is_none() && wait.is_noticeable() && signals::is_stopping() {
                self.notices.explain_wait(self.exit_time);
                explained_at = Some(Instant::now());
            }
            let (start, was_thinking) = (Instant::now(), self.owes_reply());
            // A program whose output nobody reads could not get to its end.
            self.read_lines(STEP);
            self.advance(&mut wait, start.elapsed());
            // Only after its reply does a program see that its input has ended.
            if was_thinking && !self.owes_reply() {
                wait = Wait::new(self.exit_time);
            }
        }
    }

    /// Cleans up after a process that has ended, or else says what of it still runs.
    fn try_reap(&mut self) -> Result<(), Straggler> {
        if self.process.exit_status().is_none() {
            return Err(Straggler::Program);
        }
        // A child that starts another and exits could slip through a census of a running group.
        let is_empty =
            |group: &mut Group| !group.exists() || group.prepare_kill(|now| !now.has_process);
        if !(self.process.has_closed_output() && is_empty(&mut self.process.group)) {
            return Err(Straggler::Child);
        }
        self.process.kill();
        Ok(())
    }

    /// Once the `wait` is over, gets ready for a kill if no better moment is likely to come.
    fn prepare_kill(&mut self, wait: &Wait) -> bool {
        let is_safe = |now: Census| wait.allows_kill(now.open_files, self.exit_time);
        wait.is_over()
            && (self.process.group.prepare_kill(is_safe) || wait.is_spent(self.exit_time))
    }

    /// Kills the process. That is the `fate` of its `straggler`, unless the kill cannot reach it.
    fn kill(&mut self, straggler: Straggler, cause: Kill, mut fate: Fate) {
        self.process.kill();
        if straggler == Straggler::Child {
            self.process.collect_output(GRACE);
            if !self.process.has_closed_output() {
                fate = Fate::LeftRunning;
            }
        }
        if fate != Fate::LeftRunning {
            self.first_kill.get_or_insert(cause);
        }
        self.notices.tell_fate(straggler, cause, fate);
    }
}
