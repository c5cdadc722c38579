//! What the terminal can do, and messages on standard error.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Whether the terminal understands no escape codes. These are the names that rustyline uses.
pub fn is_dumb() -> bool {
    let names = ["dumb", "cons25", "emacs"];
    env::var_os("TERM").is_some_and(|term| names.iter().any(|name| term.eq_ignore_ascii_case(name)))
}

pub fn wants_colour() -> bool {
    let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && !declined && !is_dumb()
}

pub fn warn(message: impl Display) {
    write_stderr(&format!("{message}\n"));
}

/// Advice for a person at a terminal. It stays out of the transcript, which may be going to a file.
pub fn tip(message: impl Display) {
    if io::stderr().is_terminal() {
        warn(message);
    }
}

pub fn write_stderr(text: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(text.as_bytes());
}
