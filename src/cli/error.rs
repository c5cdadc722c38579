//! Everything that can end a run early, and what it means for the exit status.

use std::path::Path;
use std::{fmt, io};

use thiserror::Error;

use super::terminal;
use crate::quote::{Escaped, path_name};
use crate::script::LineNumber;

/// How a run of the command failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Failure {
    /// A check did not pass: `--strict`, `check` or `audit`.
    #[error("a check failed")]
    Check,
    /// Bad usage, bad input or an I/O error.
    #[error("bad usage, bad input or an I/O error")]
    Trouble,
    /// Ctrl-C.
    #[error("interrupted")]
    Interrupted,
}

#[derive(Debug, Error)]
pub enum Error {
    #[error("{}", printable(.0))]
    Usage(clap::Error),
    /// Something in the input, with its place.
    #[error("{0}{1}")]
    Input(Place, String),
    #[error("{0}{1}, which --strict does not allow")]
    Strict(Place, String),
    #[error("cannot {action} {name}: {source}")]
    Io {
        action: &'static str,
        name: String,
        source: io::Error,
    },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("{0}")]
    Invalid(String),
    /// The output, or an earlier message, has said it all.
    #[error(transparent)]
    Told(Failure),
}

impl Error {
    /// For `map_err`: says what could not be done to which file.
    pub fn cannot(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Io {
            action,
            name: path_name(path),
            source,
        }
    }

    /// A reader such as `head` has simply seen enough.
    pub fn forgive_closed_pipe(self) -> Result<(), Self> {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(self),
        }
    }

    /// Prints the cause on standard error.
    pub fn report(self) -> Failure {
        match self {
            Self::Told(failure) => return failure,
            Self::Usage(_) | Self::Input(..) | Self::Strict(..) => terminal::warn(&self),
            _ => terminal::warn(format_args!("marubatsu: {self}")),
        }
        match self {
            Self::Strict(..) => Failure::Check,
            _ => Failure::Trouble,
        }
    }
}

/// clap repeats a bad argument just as it was given.
fn printable(usage: &clap::Error) -> String {
    let message = usage.to_string();
    let lines: Vec<String> = message
        .split('\n')
        .map(|line| Escaped(line).to_string())
        .collect();
    lines.join("\n").trim_end().to_owned()
}

/// A line of some input, which prints as the `FILE:LINE: ` that starts a message.
#[derive(Debug)]
pub enum Place {
    /// The line just typed needs no pointing out.
    Prompt,
    Line(String, LineNumber),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prompt => Ok(()),
            Self::Line(name, line) => write!(f, "{name}:{line}: "),
        }
    }
}
