//! The command line: the only part that touches a terminal, a file or a process.

mod analyze;
mod args;
mod audit;
mod check;
mod completions;
mod man;
mod play;
mod tournament;

use std::io::Write;

use clap::{ColorChoice, Parser};
use thiserror::Error;

use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::output::{print, print_as};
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
    let result = match Args::try_parse_from(wild::args_os()) {
        Ok(args) => run(args.task()),
        Err(usage) if usage.use_stderr() => Err(Error::Usage(usage)),
        Err(help) => {
            let format = Format::Text(terminal::layout(ColorChoice::Never));
            print_as(format, |out| write!(out, "{help}")).or_else(Error::forgive_closed_pipe)
        }
    };
    match result {
        Ok(Status::Success) => Ok(()),
        Ok(Status::CheckFailed) => Err(Failure::Check),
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
    let is_check = task.is_check();
    let result = match task {
        Task::Play(args) => play::play(&args),
        Task::Replay(args) => play::replay(&args),
        Task::Check(args) => check::check(&args),
        Task::Analyze(args) => analyze::analyze(&args),
        Task::Audit(args) => audit::audit(&args),
        Task::Match(args) => tournament::tournament(&args),
        Task::Completions { shell } => print(|out| completions::completions(out, shell)),
        Task::Man => print(man::man_page),
    };
    // A check that was cut short has not passed.
    if is_check {
        result
    } else {
        result.or_else(Error::forgive_closed_pipe)
    }
}
