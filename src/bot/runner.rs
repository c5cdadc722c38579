//! The processes of one program, one after another, and the one way to end each.
//!
//! Closing its input is what makes a program save its files, and a kill in the middle of that would
//! destroy them. So a process gets either the end of its input and its full time, or neither.

use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::process::{GRACE, Process};
use super::{Program, Protocol};
use crate::audit::Kill;
use crate::quote::Escaped;
use crate::system::signals::{self, Guarded};
use crate::system::terminal;

/// The longest single wait. The clock runs on while we are suspended, so a long wait is measured
/// as the sum of short ones, each counted as no more than this.
pub const POLL: Duration = Duration::from_millis(20);
/// Time for a program to finish a write that it has begun.
const BRIEF: Duration = Duration::from_millis(200);
/// After a request to stop, a wait of this length is explained.
const NOTICEABLE: Duration = Duration::from_millis(500);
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
    /// What has outstayed that time, and is not given it again.
    lingerer: Option<Lingerer>,
    brief_time: Duration,
    /// Why a process was killed, the first time that one was.
    first_kill: Option<Kill>,
    /// The same, among the processes before the latest.
    earlier_kill: Option<Kill>,
}

/// What keeps a process from having ended, the lesser first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lingerer {
    /// The program has exited, but a child of it keeps its output open.
    Child,
    Program,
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
            lingerer: None,
            brief_time: BRIEF,
            first_kill: None,
            earlier_kill: None,
        };
        Ok(hold.guard(runner, |runner| runner.end(|_| {})))
    }

    /// Starts the next process, once the latest has ended.
    pub fn restart(&mut self, command: &[OsString]) -> io::Result<()> {
        self.earlier_kill = self.first_kill;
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
        self.owed_reply
            .take_if(|is_reply| lines.iter().any(|line| is_reply(line)));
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
        } else if self.lingerer != Some(Lingerer::Program) {
            self.process.end_input();
        }
        let (mut waited, mut lingered, mut is_explained) = (Duration::ZERO, Duration::ZERO, false);
        while let Some(running) = self.still_running() {
            if waited >= self.full_time || lingered >= self.brief_time || signals::is_urgent() {
                self.note_kill(running);
                break;
            } else if !is_explained && waited >= NOTICEABLE && signals::is_stopping() {
                is_explained = true;
                self.explain_wait();
            }
            let (start, was_thinking) = (Instant::now(), self.owes_reply());
            // A program whose output nobody reads could not get to its end.
            for line in self.read_lines(STEP) {
                on_line(&line);
            }
            let step = start.elapsed().min(POLL);
            waited += step;
            if Some(running) <= self.lingerer {
                lingered += step;
            }
            // Only after its reply does a program see that its input has ended.
            if was_thinking && !self.owes_reply() {
                waited = Duration::ZERO;
            }
        }
        self.process.kill();
    }

    fn still_running(&mut self) -> Option<Lingerer> {
        match self.process.exit_status() {
            None => Some(Lingerer::Program),
            Some(_) => (!self.process.has_closed_output()).then_some(Lingerer::Child),
        }
    }

    fn explain_wait(&self) {
        terminal::warn(format_args!(
            "Waiting for {} to exit, since it may be saving its files. \
             It has {:?}; Ctrl-C kills it at once.",
            self.name, self.full_time
        ));
    }

    fn note_kill(&mut self, running: Lingerer) {
        // The brief waits shrink, so that they add up to two seconds however many processes follow.
        self.brief_time = (self.brief_time * 9 / 10).max(STEP);
        let is_first = self.lingerer.is_none();
        self.lingerer = self.lingerer.max(Some(running));
        let (name, kill) = (&self.name, Kill::NoExit(self.full_time));
        let subject = match running {
            Lingerer::Program => name.clone(),
            Lingerer::Child if cfg!(unix) => format!("A child of {name}"),
            // Only a process group can be killed as a whole.
            Lingerer::Child => return,
        };
        self.first_kill.get_or_insert(kill);
        let risk = "A file that it was writing may be cut short";
        if signals::is_urgent() {
            terminal::warn(format_args!("{subject} was killed. {risk}."));
        } else if is_first {
            terminal::warn(format_args!(
                "{subject} was killed, since {kill}. {risk}; --timeout gives it longer."
            ));
        }
    }
}
