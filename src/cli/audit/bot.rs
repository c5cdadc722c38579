//! Questions to a program, and the ways in which it can fail to answer them.

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::process::{GRACE, Process};
use super::progress::Progress;
use super::protocol::Reply;
use crate::audit::{Fault, Report};
use crate::board::{Cell, CellSet, Mark, Position};
use crate::cli::args::AuditArgs;
use crate::policy::{Policy, Seat};
use crate::quote::Quoted;

/// How often a wait looks up, to notice an exit.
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
    /// How many answers in a row must bring nothing new before a position is done.
    repeats: u32,
    timeout: Duration,
    progress: Progress,
    /// The latest question, and the moves that lead to it.
    asked: (Position, Vec<Cell>),
}

impl Bot {
    pub fn start(args: &AuditArgs) -> io::Result<Self> {
        Ok(Self {
            process: Process::start(&args.program)?,
            repeats: if args.trust_replies {
                0
            } else {
                args.samples.get()
            },
            timeout: args.timeout,
            progress: Progress::new(),
            asked: (Position::new(Mark::X), Vec::new()),
        })
    }

    pub fn audit(&mut self, seat: Seat) -> Result<Report, Cause> {
        self.progress.seat = seat;
        let mut policy = Policy::new(seat);
        let learned = policy.learn(|position| {
            self.asked.0 = position;
            self.progress.positions += 1;
            self.candidates(position)
        });
        let way = policy.shortest_game(|position| position == self.asked.0);
        self.asked.1 = way.expect("the player was asked about it");
        learned?;
        self.expect_no_reply(POLL)?;
        Ok(Report::of(&policy))
    }

    /// Stops the program, and says where it broke the protocol.
    pub fn into_fault(self, seat: Seat, cause: &Cause) -> Fault {
        let printed = self.process.stop();
        let (position, moves) = self.asked;
        Fault {
            seat,
            position,
            moves,
            cause: cause.to_string(),
            stdout: printed.stdout.last_lines(),
            stderr: printed.stderr.last_lines(),
        }
    }

    fn candidates(&mut self, position: Position) -> Result<CellSet, Cause> {
        let mut seen = self.answer(position)?;
        let mut repeats = 0;
        while repeats < self.repeats {
            let new = self.answer(position)? - seen;
            repeats = if new.is_empty() { repeats + 1 } else { 0 };
            seen |= new;
        }
        Ok(seen)
    }

    fn answer(&mut self, position: Position) -> Result<CellSet, Cause> {
        if !self.process.ask(position) {
            return Err(Cause::Surplus);
        }
        let cells = self.await_reply()?.map_err(Cause::OffBoard)?;
        self.progress.answers += 1;
        if let Some(taken) = (cells & position.taken()).first() {
            // This may be a late second reply to the last question, with the real one to come.
            self.expect_no_reply(GRACE)?;
            return Err(Cause::Taken(taken));
        }
        self.expect_no_reply(Duration::ZERO)?;
        Ok(cells)
    }

    fn await_reply(&mut self) -> Result<Reply, Cause> {
        let asked = Instant::now();
        loop {
            self.progress.redraw_if_due();
            let left = self.timeout.saturating_sub(asked.elapsed());
            match self.process.reply_within(left.min(POLL)) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => {
                    // The pipe closes a moment before the exit status is known.
                    return Err(self
                        .process
                        .exit_within(GRACE)
                        .map_or(Cause::Closed, Cause::Exited));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            // A child of the program can keep the pipe open after the program has gone.
            if let Some(status) = self.process.exit_within(Duration::ZERO) {
                return self
                    .process
                    .reply_within(GRACE)
                    .or(Err(Cause::Exited(status)));
            }
            if left.is_zero() {
                let cause = if self.process.has_chattered() {
                    Cause::NoReply
                } else {
                    Cause::Silent
                };
                return Err(cause(self.timeout));
            }
        }
    }

    fn expect_no_reply(&self, time: Duration) -> Result<(), Cause> {
        self.process
            .reply_within(time)
            .map_or(Ok(()), |_| Err(Cause::Surplus))
    }
}
