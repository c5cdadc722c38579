//! A program that answers positions.

mod advice;
mod audit;
mod course;
mod cs50;
mod error;
mod exit_wait;
mod jobs;
mod opponent;
mod process;
mod program;
mod protocol;
mod python;
mod sampler;
mod tail;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use jobs::{Job, audit_all};
pub use opponent::{BotOpponent, NoMove};
pub use program::{Player, Program};
pub use protocol::Protocol;
pub use sampler::Sampling;

use crate::audit::Fault;
use crate::engine::board::{Cell, CellSet, Position};
use crate::system::error::Error;
use error::BotError;
use exit_wait::ExitWait;
use process::{GRACE, Process};
use protocol::Reply;

/// The longest single wait. The clock runs on while we are suspended, so a long wait is measured
/// as the sum of short ones, each counted as no more than this.
const POLL: Duration = Duration::from_millis(20);

struct Bot {
    program: Program,
    process: Process,
    exit_wait: ExitWait,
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
        let process =
            Process::start(&program.command()).map_err(|error| program.cannot_start(error))?;
        Ok(Self {
            program,
            process,
            exit_wait: ExitWait::default(),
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
        let is_one_move = protocol == Protocol::Hackerrank;
        self.latest = Some(position);
        if self.life == Life::Ended {
            self.replies.clear();
            self.life = Life::Restarted;
            self.process =
                Process::start(&self.program.command()).map_err(BotError::CannotRestart)?;
        } else if self.has_answered {
            // What it has printed since its last reply cannot be an answer to this question.
            self.expect_silence(Duration::ZERO)?;
        }
        if !self.process.send(protocol.question(position)) {
            return Err(BotError::Surplus);
        }
        if is_one_move {
            self.process.end_input();
        }
        let cells = self
            .reply_within(self.program.timeout)?
            .map_err(BotError::BadReply)?;
        self.has_answered = true;
        if let Some(taken) = (cells & position.taken()).first() {
            // This may be a late second reply to the last question, with the real one to come.
            self.expect_silence(GRACE)?;
            return Err(BotError::Taken(taken));
        }
        if is_one_move {
            // Two numbers on a line may have been debugging output, which only a second such line shows.
            self.end_process();
            self.expect_silence(POLL)?;
        } else {
            self.expect_silence(Duration::ZERO)?;
        }
        Ok(cells)
    }

    /// Lets the process exit. The next starts only then, so that it finds the files whole and unlocked.
    fn end_process(&mut self) {
        self.exit_wait.end(&mut self.process, |line| {
            // One is enough to show a surplus, and a flood of them would fill the memory.
            if self.replies.is_empty() {
                self.replies.extend(self.program.protocol.reply_in(line));
            }
        });
        self.life = Life::Ended;
    }

    /// Fails if a reply that nothing has asked for is waiting, or comes within `time`.
    fn expect_silence(&mut self, time: Duration) -> Result<(), BotError> {
        let start = Instant::now();
        loop {
            self.listen(time.saturating_sub(start.elapsed()).min(POLL));
            if !self.replies.is_empty() {
                return Err(BotError::Surplus);
            } else if self.process.has_closed_stdout || start.elapsed() >= time {
                return Ok(());
            }
        }
    }

    fn latest(&self) -> Position {
        self.latest.expect("only a question can bring a fault")
    }

    /// Stops the program, and says what it did in the latest position, which `moves` led to.
    fn fault(&mut self, cause: &BotError, moves: Option<Vec<Cell>>) -> Fault {
        // A program that still answers is spared for a moment, since it may have files to close.
        if cause.is_wrong_move() {
            self.process.take_in(POLL);
        } else {
            self.process.stop();
        }
        let (position, protocol) = (self.latest(), self.program.protocol);
        let (stdout, stderr) = (&self.process.stdout, &self.process.stderr);
        let output = match protocol {
            // Stdout has only the replies of our script, and stderr all that the module printed.
            Protocol::Cs50 => vec![("output", stderr.last_lines())],
            _ => vec![
                ("stdout", stdout.last_lines()),
                ("stderr", stderr.last_lines()),
            ],
        };
        // A one-move program is started for each question, so there it explains nothing.
        let was_restarted = self.life == Life::Restarted && protocol != Protocol::Hackerrank;
        // What it prints at the end of its input is no part of the fault.
        let usual_wait = self.exit_wait;
        self.exit_wait.shorten();
        self.end_process();
        self.exit_wait = usual_wait;
        Fault {
            position,
            was_asked: !self.module.is_loading,
            was_restarted,
            moves,
            notation: protocol.notation(),
            cause: cause.describe(protocol, was_restarted),
            output,
            loss: None,
        }
    }

    fn reply_within(&mut self, time: Duration) -> Result<Reply, BotError> {
        let (mut waited, mut gone_for) = (Duration::ZERO, Duration::ZERO);
        loop {
            let start = Instant::now();
            if self.replies.is_empty() {
                self.listen(POLL);
            }
            if let Some(reply) = self.replies.pop_front() {
                return Ok(reply);
            }
            let step = start.elapsed().min(POLL);
            match (self.process.exit_status(), self.process.has_closed_stdout) {
                (Some(status), closed) if closed || gone_for >= GRACE => {
                    return Err(BotError::Exited(status));
                }
                (None, true) if gone_for >= GRACE => return Err(BotError::Closed),
                // The pipe closes a moment before the exit, or stays open in a child of the program.
                (Some(_), _) | (_, true) => gone_for += step,
                (None, false) if waited < time => waited += step,
                (None, false) if self.has_answered || !self.program.protocol.is_line_by_line() => {
                    return Err(BotError::Slow(time));
                }
                (None, false) if self.has_chattered || self.process.is_mid_line() => {
                    return Err(BotError::NoReply(time));
                }
                (None, false) => return Err(BotError::Silent(time)),
            }
        }
    }

    fn listen(&mut self, time: Duration) {
        for line in self.process.read_lines(time) {
            if self.program.protocol == Protocol::Cs50 {
                self.module.hear(&line);
            }
            let reply = self.program.protocol.reply_in(&line);
            self.has_chattered = reply.is_none();
            self.replies.extend(reply);
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.end_process();
    }
}
