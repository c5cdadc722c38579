//! A program that answers positions, and the ways in which it can fail to.

mod process;
mod protocol;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use thiserror::Error;

use crate::audit::Fault;
use crate::board::{Cell, CellSet, Position};
use crate::policy::Policy;
use crate::quote::Quoted;
use process::{GRACE, Process};
use protocol::Reply;

/// The longest single wait. The clock runs on while we are suspended, so a long wait is measured
/// as the sum of short ones, each counted as no more than this.
const POLL: Duration = Duration::from_millis(20);

#[derive(Debug, Error)]
pub enum Cause {
    #[error("it played {0}, which is taken. A move is x y: the column, then the row.")]
    Taken(Cell),
    #[error("it played {0}, which is off the board. x and y run from 0 to 2.")]
    OffBoard(Quoted),
    #[error("it gave more replies than there were questions. Print one for each line read.")]
    Surplus,
    #[error("it exited without a reply ({0}). It must answer line after line.")]
    Exited(ExitStatus),
    #[error("it closed its standard output without a reply.")]
    Closed,
    #[error(
        "it printed nothing within the --timeout of {0:?}.\n\
         Does it read a line at a time, and flush its output after each reply?"
    )]
    Silent(Duration),
    #[error(
        "it printed something, but no reply within the --timeout of {0:?}.\n\
         A reply is a whole line that ends in \"move x y\", such as \"move 1 2\"."
    )]
    NoReply(Duration),
}

pub struct Bot {
    process: Process,
    timeout: Duration,
    /// Those that have come, but have not been matched with a question.
    replies: VecDeque<Reply>,
    /// Whether a line that is no reply has come since the last reply.
    has_chattered: bool,
}

impl Bot {
    pub fn start(command: &[OsString], timeout: Duration) -> io::Result<Self> {
        Ok(Self {
            process: Process::start(command)?,
            timeout,
            replies: VecDeque::new(),
            has_chattered: false,
        })
    }

    /// The free cells that the program names in `position`.
    pub fn ask(&mut self, position: Position) -> Result<CellSet, Cause> {
        if !self.process.send(format!("{position}\n")) {
            return Err(Cause::Surplus);
        }
        let cells = self.reply_within(self.timeout)?.map_err(Cause::OffBoard)?;
        if let Some(taken) = (cells & position.taken()).first() {
            // This may be a late second reply to the last question, with the real one to come.
            self.expect_no_reply(GRACE)?;
            return Err(Cause::Taken(taken));
        }
        self.listen(Duration::ZERO);
        self.replies
            .is_empty()
            .then_some(cells)
            .ok_or(Cause::Surplus)
    }

    /// Gives a second reply to the last question a moment to arrive.
    pub fn finish(&mut self) -> Result<(), Cause> {
        self.expect_no_reply(POLL)
    }

    /// Stops the program, and says what it did in `position` of the games in `policy`.
    pub fn into_fault(mut self, policy: &Policy, position: Position, cause: &Cause) -> Fault {
        self.process.stop();
        Fault {
            seat: policy.seat(),
            position,
            moves: policy
                .shortest_game(|it| it == position)
                .expect("a game led there"),
            cause: cause.to_string(),
            stdout: self.process.stdout.last_lines(),
            stderr: self.process.stderr.last_lines(),
        }
    }

    fn reply_within(&mut self, time: Duration) -> Result<Reply, Cause> {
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
                    return Err(Cause::Exited(status));
                }
                (None, true) if gone_for >= GRACE => return Err(Cause::Closed),
                // The pipe closes a moment before the exit, or stays open in a child of the program.
                (Some(_), _) | (_, true) => gone_for += step,
                (None, false) if waited < time => waited += step,
                (None, false) if self.has_chattered || self.process.is_mid_line() => {
                    return Err(Cause::NoReply(time));
                }
                (None, false) => return Err(Cause::Silent(time)),
            }
        }
    }

    fn expect_no_reply(&mut self, time: Duration) -> Result<(), Cause> {
        self.reply_within(time)
            .map_or(Ok(()), |_| Err(Cause::Surplus))
    }

    fn listen(&mut self, time: Duration) {
        for line in self.process.read_lines(time) {
            let reply = protocol::reply_in(&line);
            self.has_chattered = reply.is_none();
            self.replies.extend(reply);
        }
    }
}
