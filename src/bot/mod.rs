//! A program that answers positions.

mod advice;
mod audit;
mod course;
mod cs50;
mod error;
mod jobs;
mod opponent;
mod process;
mod program;
mod protocol;
mod python;
mod runner;
mod sampler;
mod tail;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use jobs::{Job, audit_all};
pub use opponent::{BotOpponent, NoMove};
pub use program::{Player, Program};
pub use protocol::Protocol;
pub use sampler::Sampling;

use crate::audit::{Fault, Kill};
use crate::engine::board::{Cell, CellSet, Position};
use crate::system::error::Error;
use crate::system::signals::{self, Guarded};
use cs50::Script;
use error::BotError;
use process::GRACE;
use protocol::Reply;
use runner::{POLL, Runner};

/// A call of a CS50 module that only builds a table, say, must not be killed while it saves that.
/// So until one has hung, each gets this long, or the `--timeout` if that is shorter.
const FIRST_HANG: Duration = Duration::from_secs(10);

struct Bot {
    program: Program,
    runner: Guarded<Runner>,
    /// Why a process before the latest was killed, if one was.
    earlier_kill: Option<Kill>,
    /// The replies that have come, but have not been matched with a question.
    replies: VecDeque<Reply>,
    /// Whether a line that is no reply has come since the last reply.
    has_chattered: bool,
    has_answered: bool,
    life: Life,
    /// The position of the latest question.
    latest: Option<Position>,
    /// Only a CS50 module has anything in this.
    module: cs50::Module,
}

/// Where a bot is in its run of processes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    First,
    /// The next question needs a fresh process.
    Ended,
    Restarted,
}

impl Bot {
    fn start(program: Program) -> Result<Self, Error> {
        let command = program.command(Script::Play, &[]);
        let runner = Runner::start(&program.name, &command, program.exit_time)
            .map_err(|error| program.cannot_start(error))?;
        Ok(Self {
            program,
            runner,
            earlier_kill: None,
            replies: VecDeque::new(),
            has_chattered: false,
            has_answered: false,
            life: Life::First,
            latest: None,
            module: cs50::Module::default(),
        })
    }

    /// The free cells that the program names in `position`, which has the marks that it expects.
    fn ask(&mut self, position: Position) -> Result<CellSet, BotError> {
        let protocol = self.program.protocol;
        self.latest = Some(position);
        if self.life == Life::Ended {
            self.life = Life::Restarted;
            self.restart(Script::Play)?;
        } else if self.has_answered {
            // What it has printed since its last reply cannot be an answer to this question.
            self.expect_silence(Duration::ZERO)?;
        }
        self.question(
            Script::Play,
            &protocol.question(position),
            self.program.timeout,
        )?;
        let reply = self.replies.pop_front().expect("the reply has come");
        let cells = reply.map_err(BotError::BadReply)?;
        self.has_answered = true;
        if let Some(taken) = (cells & position.taken()).first() {
            // This may be a late second reply to the last question, with the real one to come.
            self.expect_silence(GRACE)?;
            return Err(BotError::Taken(taken));
        }
        if protocol == Protocol::Hackerrank {
            // Two numbers on a line may have been debugging output, which only a second such line shows.
            self.end_process();
            self.expect_silence(POLL)?;
        } else {
            self.expect_silence(Duration::ZERO)?;
        }
        Ok(cells)
    }

    /// Sends `text`, and waits up to `time` for the reply. After a call that hangs, a fresh process
    /// of the `script` is asked.
    fn question(&mut self, script: Script, text: &str, time: Duration) -> Result<(), BotError> {
        let protocol = self.program.protocol;
        let is_reply = move |line: &[u8]| protocol.reply_in(line).is_some() || script.is_done(line);
        loop {
            let mut runner = self.runner.lock();
            if !runner.ask(text.to_owned(), is_reply) {
                return Err(BotError::Surplus);
            } else if protocol == Protocol::Hackerrank {
                runner.process.end_input();
            }
            drop(runner);
            match (self.await_reply(time), self.module.call.take()) {
                (Err(BotError::Slow(_)), Some(call)) => self.module.hung_calls.push(call.name),
                (result, _) => return result,
            }
            self.restart(script)?;
        }
    }

    fn restart(&mut self, script: Script) -> Result<(), BotError> {
        let command = self.program.command(script, &self.module.hung_calls);
        let mut runner = self.runner.lock();
        self.replies.clear();
        self.earlier_kill = runner.first_kill;
        runner.restart(&command).map_err(BotError::CannotRestart)
    }

    /// Lets the process exit. The next starts only then, so that it finds the files whole and unlocked.
    fn end_process(&mut self) {
        self.runner.lock().end(|line| {
            // One is enough to show a surplus, and a flood of them would fill the memory.
            if self.replies.is_empty() {
                self.replies.extend(self.program.protocol.reply_in(line));
            }
        });
        // If a signal has come meanwhile, the run ends here, with that signal's exit code.
        drop(signals::hold());
        self.life = Life::Ended;
    }

    /// Fails if a reply that nothing has asked for is waiting, or comes within `time`.
    fn expect_silence(&mut self, time: Duration) -> Result<(), BotError> {
        let start = Instant::now();
        loop {
            self.listen(time.saturating_sub(start.elapsed()).min(POLL));
            if !self.replies.is_empty() {
                return Err(BotError::Surplus);
            } else if self.runner.lock().process.has_closed_stdout || start.elapsed() >= time {
                return Ok(());
            }
        }
    }

    fn latest(&self) -> Position {
        self.latest.expect("only a question can bring a fault")
    }

    /// Ends the program, and says what it did in the latest position, which `moves` led to.
    fn fault(&mut self, cause: &BotError, moves: Option<Vec<Cell>>) -> Fault {
        let protocol = self.program.protocol;
        // A one-move program is started for each question, so there it explains nothing.
        let was_restarted = self.life == Life::Restarted && protocol != Protocol::Hackerrank;
        // After a wrong move, what it prints at the end of its input is no part of the fault.
        let output = cause.is_wrong_move().then(|| {
            self.runner.lock().process.take_in(POLL);
            self.output()
        });
        self.end_process();
        Fault {
            position: self.latest(),
            was_asked: !self.module.is_loading,
            was_restarted,
            earlier_kill: self.earlier_kill,
            moves,
            notation: protocol.notation(),
            cause: cause.describe(protocol, was_restarted),
            output: output.unwrap_or_else(|| self.output()),
            loss: None,
        }
    }

    /// The name and the last lines of each stream that the program prints to.
    fn output(&self) -> Vec<(&'static str, Vec<String>)> {
        let process = &self.runner.lock().process;
        let (stdout, stderr) = (process.stdout.last_lines(), process.stderr.last_lines());
        match self.program.protocol {
            // Stdout has only the replies of our script, and stderr all that the module printed.
            Protocol::Cs50 => vec![("output", stderr)],
            _ => vec![("stdout", stdout), ("stderr", stderr)],
        }
    }

    /// Kills a process whose reply does not come within `time`.
    fn await_reply(&mut self, time: Duration) -> Result<(), BotError> {
        let (mut waited, mut gone_for) = (Duration::ZERO, Duration::ZERO);
        loop {
            let start = Instant::now();
            // Each line from our own script starts a new step, which has its own time.
            if self.listen(POLL) && self.program.protocol == Protocol::Cs50 {
                waited = Duration::ZERO;
            }
            let (step, mut runner) = (start.elapsed().min(POLL), self.runner.lock());
            if !runner.owes_reply() {
                return Ok(());
            }
            let limit = match &self.module.call {
                None => time,
                Some(call) if runner.first_kill.is_some() => call.time,
                Some(call) => call.time.max(FIRST_HANG.min(self.program.timeout)),
            };
            match (
                runner.process.exit_status(),
                runner.process.has_closed_stdout,
            ) {
                (Some(status), closed) if closed || gone_for >= GRACE => {
                    return Err(BotError::Exited(status));
                }
                (None, true) if gone_for >= GRACE => return Err(BotError::Closed),
                // The pipe closes a moment before the exit, or stays open in a child of the program.
                (Some(_), _) | (_, true) => gone_for += step,
                (None, false) if waited < limit => waited += step,
                (None, false) => {
                    let error = self.timeout_error(time, runner.process.is_mid_line());
                    runner.give_up();
                    return Err(error);
                }
            }
        }
    }

    const fn timeout_error(&self, time: Duration, is_mid_line: bool) -> BotError {
        if self.has_answered || !self.program.protocol.is_line_by_line() {
            BotError::Slow(time)
        } else if self.has_chattered || is_mid_line {
            BotError::NoReply(time)
        } else {
            BotError::Silent(time)
        }
    }

    /// Waits up to `time` for more output, and says whether a line has come.
    fn listen(&mut self, time: Duration) -> bool {
        let lines = self.runner.lock().read_lines(time);
        for line in &lines {
            if self.program.protocol == Protocol::Cs50 {
                self.module.hear(line);
            }
            let reply = self.program.protocol.reply_in(line);
            self.has_chattered = reply.is_none();
            self.replies.extend(reply);
        }
        !lines.is_empty()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.end_process();
    }
}
