//! The processes of one program, one after another, and the one way to end each.
//!
//! Closing its input is what makes a program save its files, and a kill in the middle of that would
//! destroy them. So a process gets either the end of its input and its full time, or neither.

use std::collections::HashSet;
use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{io, mem};

use super::process::{GRACE, Process};
use super::{Program, Protocol};
use crate::audit::Kill;
use crate::quote::Escaped;
use crate::system::signals::{self, Guarded};
use crate::system::terminal;

/// The longest single wait. The clock runs on while we are suspended, so a long wait is measured
/// as the sum of short ones, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// After a request to stop, a wait of this length is explained.
const NOTICEABLE: Duration = Duration::from_millis(500);
/// People tap Ctrl-C several times by reflex, so it kills only once they can have read what it does.
const READING_TIME: Duration = Duration::from_secs(1);
/// How often to look whether a process has ended.
const STEP: Duration = Duration::from_millis(1);

type IsReply = Box<dyn Fn(&[u8]) -> bool + Send>;

pub struct Runner {
    name: String,
    protocol: Protocol,
    /// The latest one, which may have ended.
    process: Process,
    /// Recognises the reply that the process owes, if it owes one.
    owed_reply: Option<IsReply>,
    /// How long a process may take to end.
    full_time: Duration,
    /// What was still running when that time was up for the latest process.
    straggler: Option<Straggler>,
    /// What stderr has said of stragglers. It says each thing once.
    told: HashSet<Fate>,
    /// Why a process was killed, the first time that one was.
    first_kill: Option<Kill>,
    /// The same, among the processes before the latest.
    earlier_kill: Option<Kill>,
    has_replied: bool,
    /// The end of the stderr of the last earlier process that replied, if that one ended badly.
    earlier_errors: Vec<String>,
}

/// What keeps a process from having ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Straggler {
    Program,
    /// The program has exited, but a child of it keeps its output open.
    Child,
}

/// What became of a [`Straggler`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fate {
    KilledByCtrlC,
    KilledAtTimeout,
    /// A kill reaches only the children in the program's process group, and Windows has none.
    LeftRunning,
}

impl Runner {
    /// Starts the first process. A signal ends the latest one as [`Self::end`] does.
    pub fn start(program: &Program, command: &[OsString]) -> io::Result<Guarded<Self>> {
        let mut hold = signals::hold();
        let runner = Self {
            name: Escaped(&program.name).to_string(),
            protocol: program.protocol,
            process: Process::start(command)?,
            owed_reply: None,
            full_time: program.exit_time,
            straggler: None,
            told: HashSet::new(),
            first_kill: None,
            earlier_kill: None,
            has_replied: false,
            earlier_errors: Vec::new(),
        };
        Ok(hold.guard(runner, |runner| runner.end(|_| {})))
    }

    /// Starts the next process, once the latest has ended.
    pub fn restart(&mut self, command: &[OsString]) -> io::Result<()> {
        (self.earlier_kill, self.straggler) = (self.first_kill, None);
        // A process that never replied has only run into what an earlier one left behind.
        if mem::take(&mut self.has_replied) {
            self.earlier_errors = match self.process.exit_status() {
                Some(status) if status.success() => Vec::new(),
                _ => self.process.stderr.last_lines(),
            };
        }
        self.process = Process::start(command)?;
        Ok(())
    }

    pub const fn process(&self) -> &Process {
        &self.process
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.exit_status()
    }

    pub const fn earlier_kill(&self) -> Option<Kill> {
        self.earlier_kill
    }

    pub fn earlier_errors(&self) -> &[String] {
        &self.earlier_errors
    }

    /// What kept the latest process from ending in time, if anything did.
    pub const fn straggler(&self) -> Option<Straggler> {
        self.straggler
    }

    /// Returns `false` if the process has not even read the earlier questions.
    pub fn ask(
        &mut self,
        question: String,
        is_reply: impl Fn(&[u8]) -> bool + Send + 'static,
    ) -> bool {
        self.owed_reply = Some(Box::new(is_reply));
        let is_sent = self.process.send(question);
        if self.protocol == Protocol::Hackerrank {
            // Such a program may read all of its input before it replies.
            self.process.end_input();
        }
        is_sent
    }

    pub const fn owes_reply(&self) -> bool {
        self.owed_reply.is_some()
    }

    /// Waits up to `time` for more output, and returns the lines of standard output that it ends.
    pub fn read_lines(&mut self, time: Duration) -> Vec<Vec<u8>> {
        let lines = self.process.read_lines(time);
        let has_come = |is_reply: &mut IsReply| lines.iter().any(|line| is_reply(line));
        self.has_replied |= self.owed_reply.take_if(has_come).is_some();
        lines
    }

    /// Takes in what the process prints within `time`, for a report to show.
    pub fn take_in(&mut self, time: Duration) {
        self.process.take_in(time);
    }

    /// Kills a process that has not replied in time. Its input stays open, so no save begins.
    pub fn give_up(&mut self) {
        self.process.kill();
        self.take_in(GRACE);
        self.first_kill.get_or_insert(Kill::NoReply);
    }

    /// Ends the process, and passes on the lines that it prints meanwhile.
    pub fn end(&mut self, mut on_line: impl FnMut(&[u8])) {
        if self.process.was_killed() {
            return;
        }
        self.process.end_input();
        let (mut waited, mut explained_at) = (Duration::ZERO, None::<Instant>);
        while let Some(straggler) = self.still_running() {
            if explained_at.is_some_and(|at| signals::has_ctrl_c_since(at + READING_TIME)) {
                return self.kill(straggler, Fate::KilledByCtrlC);
            } else if waited >= self.full_time {
                return self.kill(straggler, Fate::KilledAtTimeout);
            } else if explained_at.is_none() && waited >= NOTICEABLE && signals::is_stopping() {
                self.explain_wait();
                explained_at = Some(Instant::now());
            }
            let (start, was_thinking) = (Instant::now(), self.owes_reply());
            // A program whose output nobody reads could not get to its end.
            for line in self.read_lines(STEP) {
                on_line(&line);
            }
            waited += start.elapsed().min(POLL);
            // Only after its reply does a program see that its input has ended.
            if was_thinking && !self.owes_reply() {
                waited = Duration::ZERO;
            }
        }
        self.process.kill();
    }

    fn still_running(&mut self) -> Option<Straggler> {
        match self.process.exit_status() {
            None => Some(Straggler::Program),
            Some(_) => (!self.process.has_closed_output()).then_some(Straggler::Child),
        }
    }

    fn explain_wait(&self) {
        terminal::warn(format_args!(
            "Waiting for {} to exit, since it may be saving its files. \
             It has {:?}; a second from now, Ctrl-C kills it at once.",
            self.name, self.full_time
        ));
    }

    /// Kills the process. That is the `fate` of its `straggler`, unless the kill cannot reach it.
    fn kill(&mut self, straggler: Straggler, mut fate: Fate) {
        self.straggler = Some(straggler);
        self.process.kill();
        if straggler == Straggler::Child {
            self.take_in(GRACE);
            if !self.process.has_closed_output() {
                fate = Fate::LeftRunning;
            }
        }
        if fate != Fate::LeftRunning {
            self.first_kill.get_or_insert(Kill::NoExit(self.full_time));
        }
        if self.told.insert(fate) {
            self.tell(straggler, fate);
        }
    }

    fn tell(&self, straggler: Straggler, fate: Fate) {
        let subject = match straggler {
            Straggler::Program => self.name.clone(),
            Straggler::Child => format!("A child of {}", self.name),
        };
        let risk = "A file that it was writing may be cut short.";
        let advice = "Have it exit at the end of the input; if it needs longer, raise --timeout.";
        let cause = Kill::NoExit(self.full_time);
        terminal::warn(match fate {
            Fate::KilledByCtrlC => format!("{subject} was killed. {risk}"),
            Fate::KilledAtTimeout => {
                format!("{subject} was killed, since {cause}. {risk} {advice}")
            }
            Fate::LeftRunning => format!("{subject} did not exit, and was left running. {advice}"),
        });
    }
}
