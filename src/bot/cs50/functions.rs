//! Trying the rules of the course on a module's functions, in a process of their own.

use std::time::{Duration, Instant};

use crate::audit::{Findings, Note, WrongFunction};
use crate::bot::exit_wait::ExitWait;
use crate::bot::process::Process;
use crate::bot::{POLL, Program};
use crate::engine::board::{Mark, Outcome, Position};
use crate::system::error::Error;

const CHECK: &str = concat!(
    include_str!("load.py"),
    include_str!("wrong.py"),
    include_str!("rules.py"),
    include_str!("check.py")
);

/// The script sends a line more often than this, unless the module has frozen it.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Adds the wrong functions to `findings`.
pub fn check(
    program: &Program,
    mut exit_wait: ExitWait,
    findings: &mut Findings,
) -> Result<(), Error> {
    // A module that has failed already may hang, and is not waited for in full a second time.
    let patience = match findings.fault {
        Some(_) => program.timeout.min(Duration::from_secs(1)),
        None => program.timeout,
    };
    let mut process = Process::start(&super::command(&program.words, CHECK))
        .map_err(|error| program.cannot_start(error))?;
    process.send(format!("{}\n{}", patience.as_secs_f64(), boards()));
    process.end_input();

    let mut waited = Duration::ZERO;
    while waited < TIMEOUT.max(patience) && !process.has_closed_stdout {
        let start = Instant::now();
        for line in process.read_lines(POLL) {
            match line.trim_ascii() {
                b"done" => {
                    exit_wait.end(&mut process, |_| {});
                    return Ok(());
                }
                super::NO_THREAD => return Err(super::no_thread()),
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

/// Every board with its side to move and its result, the emptiest first.
fn boards() -> String {
    let line = |position: Position| {
        let result = match position.outcome() {
            None => "open",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Won(winner)) => winner.symbol(),
        };
        format!("{position} {} {result}\n", position.turn())
    };
    Position::all(Mark::X).map(line).collect()
}
