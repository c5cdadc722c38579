//! Modules written for the CS50 AI course, which a Python script of ours loads and calls.

mod functions;

use std::ffi::OsString;
use std::io;
use std::path::Path;

pub use functions::check;

use super::program::{python, source_of};
use crate::audit::WrongFunction;
use crate::system::error::Error;
use crate::system::files::has_extension;

pub const PLAY: &str = concat!(
    include_str!("load.py"),
    include_str!("wrong.py"),
    include_str!("play.py")
);

/// The line with which a script gives up, since the system has no thread for it.
pub const NO_THREAD: &[u8] = b"no thread";

/// What the script that plays has said of its module, apart from the moves.
#[derive(Default)]
pub struct Module {
    /// Whether the module is being loaded, so that nothing has been asked of it yet.
    pub is_loading: bool,
    /// The first call of `minimax` that changed its board.
    pub wrong_minimax: Option<WrongFunction>,
}

impl Module {
    pub fn hear(&mut self, line: &[u8]) {
        match line.trim_ascii() {
            b"loading" => self.is_loading = true,
            b"loaded" => self.is_loading = false,
            line if self.wrong_minimax.is_none() => self.wrong_minimax = WrongFunction::read(line),
            _ => {}
        }
    }
}

pub fn no_thread() -> Error {
    Error::Exhausted(io::Error::other("Python could not start a thread"))
}

/// The command that runs `script` on a module. The last of `words` is that module, and any before
/// it choose the Python.
pub fn command(words: &[OsString], script: &str) -> Vec<OsString> {
    let (module, interpreter) = words.split_last().expect("a command has a word");
    let mut command = interpreter.to_vec();
    if command.is_empty() {
        command.push(python().into());
    }
    command.extend(["-B", "-c", script].map(OsString::from));
    command.push(module.clone());
    command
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
