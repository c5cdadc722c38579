//! The command line: the arguments, the exit codes, and one module for each command.

mod analyze;
mod args;
mod audit;
mod check;
mod completions;
mod man;
mod play;
mod tournament;

use std::io::Write;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, ColorChoice, CommandFactory, Parser};
use thiserror::Error;

use crate::quote::{path_name, resume_command, shell_word};
use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::output::print;
use crate::system::{files, signals, terminal};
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
        Err(usage) if usage.use_stderr() => Err(usage_error(usage)),
        Err(help) => {
            let format = Format::Text(terminal::layout(ColorChoice::Never));
            print(format, |out| write!(out, "{help}")).and(Ok(Status::Success))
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

/// Says where a file belongs, if the error is about one that stands in the wrong place.
fn usage_error(usage: clap::Error) -> Error {
    let Some(file) = unexpected_file(&usage) else {
        return Error::Usage(usage);
    };
    let (name, word) = (path_name(&file), shell_word(&file));
    let resume = resume_command(&file);
    let saved =
        format!("To go on with a saved game: {resume}\nTo watch it: marubatsu replay {word}");
    // The error does not say which command it is about.
    let lenient = Args::command().ignore_errors(true);
    let matches = lenient.try_get_matches_from(wild::args_os());
    Error::Invalid(match matches.as_ref().map(ArgMatches::subcommand_name) {
        Ok(None) => format!("{name} is no command.\n{saved}"),
        Ok(Some("play")) => format!("play takes no file, but {name} was given.\n{saved}"),
        Ok(Some("replay")) => format!(
            "replay takes one file, but {name} is a second.\n\
             marubatsu check takes many, and compares each transcript with its golden."
        ),
        _ => return Error::Usage(usage),
    })
}

fn unexpected_file(usage: &clap::Error) -> Option<PathBuf> {
    let is_unexpected = matches!(
        usage.kind(),
        ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument | ErrorKind::ArgumentConflict
    );
    let word = [ContextKind::InvalidSubcommand, ContextKind::InvalidArg]
        .into_iter()
        .find_map(|kind| usage.get(kind))?;
    let file = PathBuf::from(word.to_string());
    (is_unexpected && (file.is_file() || files::has_extension(&file, "moves"))).then_some(file)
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
