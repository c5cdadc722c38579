//! Modules written for the CS50 AI course, which a Python script of ours loads and calls.

mod adapter;
mod functions;
mod other_boards;

use std::io;
use std::path::Path;
use std::time::Duration;

pub use adapter::Script;

use super::Bot;
use super::program::source_of;
use crate::audit::{Findings, WrongFunction};
use crate::quote::Escaped;
use crate::system::error::Error;
use crate::system::files::has_extension;

/// What the other boards may take, beyond the time for one pass over those of the games.
const SPARE_TIME: Duration = Duration::from_secs(5);

/// Why our script could not run, through no fault of the module.
#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoThread,
    /// With its version.
    OldPython(String),
}

impl Obstacle {
    pub fn read(line: &[u8]) -> Option<Self> {
        match str::from_utf8(line.trim_ascii()).ok()? {
            "no thread" => Some(Self::NoThread),
            line => Some(Self::OldPython(
                line.strip_prefix("old python ")?.to_owned(),
            )),
        }
    }

    pub fn error(&self) -> Error {
        match self {
            Self::NoThread => Error::Exhausted(io::Error::other("Python could not start a thread")),
            Self::OldPython(version) => Error::Unsupported(format!(
                "a CS50 module needs Python 3.6 or later, but this is Python {}.\n\
                 To choose another, name it before the module: --protocol cs50 'python3.12 FILE'",
                Escaped(version)
            )),
        }
    }
}

/// What the script that plays has said of its module, apart from the moves.
#[derive(Default)]
pub struct Module {
    /// Whether the module is being loaded, so that nothing has been asked of it yet.
    pub is_loading: bool,
    /// The first call of `minimax` with each kind of slip.
    slips: Vec<WrongFunction>,
}

impl Module {
    pub fn hear(&mut self, line: &[u8]) {
        match line.trim_ascii() {
            b"loading" => self.is_loading = true,
            b"loaded" => self.is_loading = false,
            line => {
                let is_new =
                    |slip: &WrongFunction| self.slips.iter().all(|old| old.summary != slip.summary);
                let slip = WrongFunction::read(line).filter(is_new);
                self.slips.extend(slip);
            }
        }
    }
}

/// Adds the module's wrong functions to the `findings` of its games, which took `time`.
pub(super) fn check(bot: &mut Bot, time: Duration, findings: &mut Findings) -> Result<(), Error> {
    if findings.fault.is_none() && findings.blunders() == 0 {
        // The games have made at least two passes.
        other_boards::ask(bot, time / 2 + SPARE_TIME, findings)?;
    }
    bot.end_process();
    functions::check(&bot.program, bot.exit_wait, findings)?;
    let wrong = &mut findings.wrong_functions;
    wrong.append(&mut bot.module.slips);
    // `minimax` calls the others, so it comes after them.
    wrong.sort_by_key(|function| (function.is_slip, function.name == "minimax"));
    Ok(())
}

pub fn is_module(path: &Path) -> bool {
    defines(path, &["initial_state", "minimax"])
}

/// Whether `path` is a Python file with all these functions at its top level.
pub fn defines(path: &Path, functions: &[&str]) -> bool {
    let source = has_extension(path, "py").then(|| source_of(path)).flatten();
    let source = source.unwrap_or_default();
    let defined: Vec<&str> = source
        .split(['\n', '\r', '\u{feff}'])
        .filter_map(|line| line.strip_prefix("def ")?.split('(').next())
        .map(str::trim)
        .collect();
    functions.iter().all(|function| defined.contains(function))
}
