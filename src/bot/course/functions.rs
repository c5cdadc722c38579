//! Trying the rules of the course on a module's functions, in a process of their own.

use std::time::Duration;

use crate::audit::{Findings, Note};
use crate::bot::Bot;
use crate::bot::cs50::Script;
use crate::engine::board::{Mark, Position};
use crate::system::error::Error;

/// The least time that the module has to load.
const LOAD_TIME: Duration = Duration::from_secs(10);

/// The bot's module hears of each wrong function. `findings` get a note if not all were checked.
pub fn check(bot: &mut Bot, findings: &mut Findings) -> Result<(), Error> {
    // A module that has failed already may hang, and is not waited for in full a second time.
    let patience = match findings.fault {
        Some(_) => bot.program.timeout.min(Duration::from_secs(1)),
        None => bot.program.timeout,
    };
    let question = format!("{}\n{}\n", patience.as_secs_f64(), boards());
    let asked = bot
        .restart(Script::Check)
        .and_then(|()| bot.question(Script::Check, &question, LOAD_TIME.max(patience)));
    let is_done = match asked {
        // Any other reply says why the module did not load.
        Ok(()) => bot.replies.is_empty(),
        Err(error) => error.into_fault().map(|_| false)?,
    };
    // A fault already says what stops the module.
    if !is_done && findings.fault.is_none() {
        findings.notes.push(Note::Unchecked);
    }
    Ok(())
}

/// Every board, the emptiest first.
fn boards() -> String {
    let boards: Vec<String> = Position::all(Mark::X).map(|at| at.to_string()).collect();
    boards.join(" ")
}
