//! Trying the rules of the course on a module's functions, in a process of their own.

use std::time::{Duration, Instant};

use crate::audit::{Findings, Note, WrongFunction};
use crate::bot::cs50::Script;
use crate::bot::protocol::Obstacle;
use crate::bot::{Bot, POLL};
use crate::engine::board::{Mark, Position};
use crate::system::error::Error;

/// The script sends a line more often than this, unless the module has frozen it.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Adds the wrong functions to `findings`.
pub fn check(bot: &mut Bot, findings: &mut Findings) -> Result<(), Error> {
    let program = bot.program.clone();
    // A module that has failed already may hang, and is not waited for in full a second time.
    let patience = match findings.fault {
        Some(_) => program.timeout.min(Duration::from_secs(1)),
        None => program.timeout,
    };
    bot.restart(&Script::Check.command(&program.words))
        .map_err(|error| program.cannot_start(error))?;
    let question = format!("{}\n{}", patience.as_secs_f64(), boards());
    bot.runner
        .lock()
        .ask(question, |line| line.trim_ascii() == b"done");
    bot.runner.lock().process.end_input();

    let mut waited = Duration::ZERO;
    while !bot.runner.lock().process.has_closed_stdout {
        if waited >= TIMEOUT.max(patience) {
            bot.runner.lock().give_up();
            break;
        }
        let start = Instant::now();
        for line in bot.runner.lock().read_lines(POLL) {
            match line.trim_ascii() {
                b"done" => return Ok(()),
                line if let Some(obstacle) = Obstacle::read(line) => return Err(obstacle.error()),
                line => findings.wrong_functions.extend(WrongFunction::read(line)),
            }
            waited = Duration::ZERO;
        }
        waited += start.elapsed().min(POLL);
    }
    // A fault already says what stops the module.
    if findings.fault.is_none() {
        findings.notes.push(Note::Unchecked);
    }
    Ok(())
}

/// Every board on a line of its own, the emptiest first.
fn boards() -> String {
    let lines: Vec<String> = Position::all(Mark::X).map(|at| at.to_string()).collect();
    lines.join("\n")
}
