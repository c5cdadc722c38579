//! Trying the functions of a module other than `minimax`, in a process of their own.

use std::time::{Duration, Instant};

use crate::audit::{Findings, Note, WrongFunction};
use crate::bot::process::Process;
use crate::bot::{POLL, Program};
use crate::engine::board::{Mark, Outcome, Position};
use crate::system::error::Error;

const CHECK: &str = concat!(include_str!("load.py"), include_str!("check.py"));

/// The script gives up on a function sooner than this, unless the module has frozen it.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Adds the wrong functions to `findings`.
pub fn check(program: &Program, findings: &mut Findings) -> Result<(), Error> {
    let mut process = Process::start(&super::command(&program.words, CHECK))
        .map_err(|error| program.cannot_start(error))?;
    process.send(boards());
    process.end_input();

    let mut waited = Duration::ZERO;
    while waited < TIMEOUT && !process.has_closed_stdout {
        let start = Instant::now();
        for line in process.read_lines(POLL) {
            if line.trim_ascii() == b"done" {
                return Ok(());
            } else if line.trim_ascii() == super::NO_THREAD {
                return Err(super::no_thread());
            } else if let Ok(wrong) = serde_json::from_slice::<Option<WrongFunction>>(&line) {
                findings.wrong_functions.extend(wrong);
                waited = Duration::ZERO;
            }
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
    let mut positions: Vec<Position> = Position::all(Mark::X).collect();
    positions.sort_by_key(|position| position.taken().len());
    let line = |position: Position| {
        let result = match position.outcome() {
            None => "open",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Won(winner)) => winner.symbol(),
        };
        format!("{position} {} {result}\n", position.turn())
    };
    positions.into_iter().map(line).collect()
}
