//! A program that answers positions.

mod advice;
mod audit;
mod course;
mod cs50;
mod dialogue;
mod error;
mod group;
mod jobs;
mod notices;
mod opponent;
mod process;
mod program;
mod protocol;
mod python;
mod replies;
mod runner;
mod sampler;
mod tail;
mod wait;

use std::ffi::OsString;
use std::time::Duration;

pub use jobs::{Job, audit_all};
pub use opponent::{BotOpponent, NoMove};
pub use program::{Player, Program};
pub use protocol::Protocol;
pub use sampler::Sampling;

use crate::audit::Fault;
use crate::engine::board::{Cell, CellSet, Position};
use crate::system::error::Error;
use dialogue::Dialogue;
use error::BotError;
use process::GRACE;
use wait::POLL;

struct Bot {
    program: Program,
    dialogue: Dialogue,
    /// A CS50 module is started and asked through this.
    module: Option<cs50::Module>,
    life: Life,
    /// The position of the latest question.
    latest: Option<Position>,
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
        let is_module = program.protocol == Protocol::Cs50;
        let module = is_module.then(|| cs50::Module::new(&program.words, program.timeout));
        Ok(Self {
            dialogue: Dialogue::start(&program, &command(&program, module.as_ref()))?,
            program,
            module,
            life: Life::First,
            latest: None,
        })
    }

    /// The free cells that the program names in `position`, which has the marks that it expects.
    fn ask(&mut self, position: Position) -> Result<CellSet, BotError> {
        let protocol = self.program.protocol;
        self.latest = Some(position);
        if self.life == Life::Ended {
            self.life = Life::Restarted;
            let command = command(&self.program, self.module.as_ref());
            self.dialogue.restart(&command)?;
        } else if self.dialogue.has_answered() {
            // What it has printed since its last reply cannot be an answer to this question.
            self.dialogue.expect_silence(Duration::ZERO)?;
        }
        let (question, time) = (protocol.question(position), self.program.timeout);
        match &mut self.module {
            Some(module) => module.ask(&mut self.dialogue, &question, time)?,
            None => self.dialogue.ask(&question, time)?,
        }
        let cells = self.dialogue.take_reply()?;
        if let Some(taken) = (cells & position.taken()).first() {
            // This may be a late second reply to the last question, with the real one to come.
            self.dialogue.expect_silence(GRACE)?;
            return Err(BotError::Taken(taken));
        }
        if protocol == Protocol::Hackerrank {
            // Two numbers on a line may have been debugging output, which only a second such line shows.
            self.end_process();
        }
        self.dialogue.expect_silence(Duration::ZERO)?;
        Ok(cells)
    }

    fn end_process(&mut self) {
        self.dialogue.end_process();
        self.life = Life::Ended;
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
        let output = cause.is_wrong_move().then(|| self.dialogue.output(POLL));
        self.end_process();
        Fault {
            position: self.latest(),
            was_asked: !self.module.as_ref().is_some_and(cs50::Module::is_loading),
            was_restarted,
            earlier_kill: self.dialogue.earlier_kill(),
            moves,
            notation: protocol.notation(),
            cause: cause.describe(protocol, was_restarted),
            output: output.unwrap_or_else(|| self.dialogue.output(Duration::ZERO)),
            loss: None,
        }
    }
}

fn command(program: &Program, module: Option<&cs50::Module>) -> Vec<OsString> {
    module.map_or_else(|| program.words.clone(), cs50::Module::command)
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.end_process();
    }
}
