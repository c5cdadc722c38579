//! The ways in which a program can fail to answer, each with its advice.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::notices::Straggler;
use super::protocol::{BadReply, Protocol};
use crate::engine::board::Cell;
use crate::quote::Escaped;
use crate::system::error::{Error, is_exhaustion};

#[derive(Debug)]
pub enum BotError {
    Taken(Cell),
    BadReply(BadReply),
    Surplus,
    Exited(ExitStatus),
    Closed,
    CannotRestart(io::Error),
    /// It timed out, and has never printed anything.
    Silent(Duration),
    /// It timed out, and has printed only other things.
    NoReply(Duration),
    /// It timed out, though it is known to reply as it should.
    Slow(Duration),
    /// A one-move program has replied, but has not ended within this time.
    Stayed(Straggler, Duration),
}

impl BotError {
    /// This error as the bot's fault, or an error of the whole run if the system caused it.
    pub fn into_fault(self) -> Result<Self, Error> {
        match self {
            Self::CannotRestart(error) if is_exhaustion(&error) => Err(Error::Exhausted(error)),
            Self::BadReply(BadReply::OldPython(version)) => {
                Err(Error::Unsupported(too_old(&version)))
            }
            _ => Ok(self),
        }
    }

    pub const fn is_timeout(&self) -> bool {
        matches!(self, Self::Silent(_) | Self::NoReply(_) | Self::Slow(_))
    }

    /// Whether it timed out before its first reply.
    pub const fn is_mute(&self) -> bool {
        matches!(self, Self::Silent(_) | Self::NoReply(_))
    }

    pub const fn is_wrong_move(&self) -> bool {
        matches!(
            self,
            Self::Taken(_) | Self::BadReply(BadReply::OffBoard(_)) | Self::Surplus
        )
    }

    /// A program that `was_restarted` has kept to its protocol before.
    pub fn describe(&self, protocol: Protocol, was_restarted: bool) -> String {
        match self {
            Self::Taken(cell) => {
                let order = if protocol.is_line_by_line() {
                    "x y: the column, then the row"
                } else {
                    "the row, then the column"
                };
                let cell = protocol.notation().cell(*cell);
                format!("it played {cell}, which is taken. A move is {order}.")
            }
            Self::BadReply(BadReply::OffBoard(pair)) => {
                format!("it played {pair}, which is off the board. Both numbers run from 0 to 2.")
            }
            Self::BadReply(BadReply::Cs50(cause)) => format!("{}.", Escaped(cause)),
            Self::BadReply(BadReply::OldPython(version)) => too_old(version),
            Self::Surplus => {
                "it gave more replies than there were questions. Print one for each.".to_owned()
            }
            Self::Exited(status) => {
                let advice = match protocol {
                    _ if was_restarted || !status.success() => "",
                    Protocol::Lines | Protocol::XStarts => " It must answer line after line.",
                    Protocol::Hackerrank => " A reply is a line such as \"1 2\".",
                    Protocol::Cs50 => "",
                };
                format!("it exited without a reply ({status}).{advice}")
            }
            Self::Closed => "it closed its standard output without a reply.".to_owned(),
            Self::CannotRestart(error) => format!("it could not be started again: {error}."),
            Self::Silent(time) => format!(
                "it printed nothing within the --timeout of {time:?}.\n\
                 Does it read a line at a time, and flush its output after each reply?"
            ),
            Self::NoReply(time) => format!(
                "it printed something, but no reply within the --timeout of {time:?}.\n\
                 A reply is a whole line that ends in \"move x y\", such as \"move 1 2\"."
            ),
            Self::Slow(time) => format!(
                "it gave no reply within {time:?}. If it only needs longer, raise --timeout."
            ),
            Self::Stayed(straggler, time) => {
                let subject = match straggler {
                    Straggler::Program => "it",
                    Straggler::Child => "a child of it",
                };
                format!(
                    "{subject} must exit after its reply, but was still running {time:?} later.\n\
                     If it only needs longer, raise --timeout."
                )
            }
        }
    }
}

fn too_old(version: &str) -> String {
    format!(
        "a CS50 module needs Python 3.6 or later, but this is Python {}.\n\
         To choose another, name it before the module: --protocol cs50 'python3.12 FILE'",
        Escaped(version)
    )
}
