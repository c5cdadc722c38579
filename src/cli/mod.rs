//! The command line: the arguments, the exit codes, and one module for each command.

mod analyze;
mod args;
mod audit;
mod check;
mod completions;
mod man;
mod play;
mod script;
mod tournament;
mod usage;

use std::ffi::OsString;
use std::io::Write;

use clap::{ColorChoice, Parser};
use thiserror::Error;

use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::output::print;
use crate::system::{signals, terminal};
use args::{Args, Task};

/// How a run of the command failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Failure {
    /// A check did not pass: `expect`, `--strict`, `check` or `audit`.
    #[error("a check failed")]
    Check,
    /// Bad usage, bad input or an I/O error.
    #[error("bad usage, bad input or an I/O error")]
    Trouble,
    /// Ctrl-C.
    #[error("interrupted")]
    Interrupted,
}

/// Runs the `marubatsu` command on this process's arguments and standard streams.
///
/// It takes over Ctrl-C and other requests to stop for the rest of the process.
///
/// # Errors
///
/// Says how the run failed. The cause has already been printed.
pub fn run_cli() -> Result<(), Failure> {
    // Windows shells leave wildcards to the program.
    let words: Vec<OsString> = wild::args_os().collect();
    let result = match Args::try_parse_from(&words) {
        Ok(args) => run(args.task()),
        Err(error) if error.use_stderr() => Err(usage::explain(error, &words[1..])),
        Err(help) => {
            let format = Format::Text(terminal::layout(ColorChoice::Never));
            print(format, |out| write!(out, "{help}")).and(Ok(Status::Success))
        }
    };
    match result {
        Ok(Status::Success) => Ok(()),
        Ok(Status::CheckFailed | Status::StrictFailed) => Err(Failure::Check),
        Ok(Status::BadInput) => Err(Failure::Trouble),
        Err(Error::Interrupted) => Err(Failure::Interrupted),
        Err(error) => {
            error.report();
            Err(Failure::Trouble)
        }
    }
}

fn run(task: Task) -> Result<Status, Error> {
    signals::listen().map_err(|error| Error::io("handle", "signals", error))?;
    match task {
        Task::Play(args) => play::play(&args),
        Task::Replay(args) => play::replay(&args),
        Task::Check(args) => check::check(&args),
        Task::Analyze(args) => analyze::analyze(&args),
        Task::Audit(args) => audit::audit(&args),
        Task::Match(args) => tournament::tournament(&args),
        Task::Completions { shell } => {
            print(Format::PLAIN, |out| completions::completions(out, shell))
                .and(Ok(Status::Success))
        }
        Task::Man => print(Format::PLAIN, man::man_page).and(Ok(Status::Success)),
    }
}
