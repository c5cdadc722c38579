//! Trying the rules of the course on a module's functions, in a process of their own.

use std::time::Duration;

use crate::audit::{Findings, Note};
use crate::bot::Bot;
use crate::engine::board::{Mark, Position};
use crate::system::error::Error;

/// The least time that the module has to load.
const LOAD_TIME: Duration = Duration::from_secs(10);

/// Adds each wrong function to the `findings`, and a note if not all were checked.
pub fn check(bot: &mut Bot, findings: &mut Findings) -> Result<(), Error> {
    // A module that has failed already may hang, and does not get the whole timeout a second time.
    let patience = match findings.fault {
        Some(_) => bot.program.timeout.min(Duration::from_secs(1)),
        None => bot.program.timeout,
    };
    let question = format!("{}\n{}\n", patience.as_secs_f64(), boards());
    let module = bot.module.as_mut().expect("only a module is checked");
    let is_done = module
        .check(&mut bot.dialogue, &question, LOAD_TIME.max(patience))
        .or_else(|error| error.into_fault().map(|_| false))?;
    findings.wrong_functions.append(&mut module.wrong_functions);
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
