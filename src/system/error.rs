//! How a run can end: with a status, or early with an error.

use std::path::Path;
use std::{fmt, io};

use thiserror::Error;

use super::terminal;
use crate::parse::lines::{LineNumber, Unreadable};
use crate::quote::{Escaped, path_name};

/// What a command that ran to its end has found, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    CheckFailed,
    /// `--strict` stopped a script that could have gone on.
    StrictFailed,
    BadInput,
}

#[derive(Debug, Error)]
pub enum Error {
    #[error("{}", printable(.0))]
    Usage(clap::Error),
    #[error("{0}{1}")]
    BadLine(Place, String),
    /// The bad line at which a trial run has stopped a game, since its starter is in doubt.
    #[error("{0}{1}")]
    StarterInDoubt(Place, String),
    #[error("{0}{1}")]
    Unreadable(Place, Unreadable),
    #[error("cannot {action} {name}: {source}")]
    Io {
        action: &'static str,
        name: String,
        source: io::Error,
    },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    /// No bot is to blame for this.
    #[error(
        "the system has run out of file handles, threads or memory: {0}\nWith several bots, a lower --jobs needs fewer."
    )]
    Exhausted(io::Error),
    /// No bot is to blame for this either.
    #[error("{0}")]
    Unsupported(String),
    #[error("{0}")]
    Invalid(String),
    /// The prompt sees Ctrl-C as a key, and not as a signal.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub fn io(action: &'static str, name: &str, source: io::Error) -> Self {
        let name = name.to_owned();
        Self::Io {
            action,
            name,
            source,
        }
    }

    /// For `map_err`: says what could not be done to which file.
    pub fn cannot(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::io(action, &path_name(path), source)
    }

    /// Prints the cause on standard error.
    pub fn report(&self) {
        match self {
            Self::Usage(_) | Self::BadLine(..) | Self::Unreadable(..) => terminal::warn(self),
            _ => terminal::warn(format_args!("marubatsu: {self}")),
        }
    }
}

/// Whether the system has run out of file handles, threads or memory.
pub fn is_exhaustion(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if let Some(Errno::MFILE | Errno::NFILE) = Errno::from_io_error(error) {
            return true;
        }
    }
    matches!(
        error.kind(),
        io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory
    )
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
    /// An argument or the line just typed, which needs no line number.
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
