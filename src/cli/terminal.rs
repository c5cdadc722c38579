//! What the terminal can do, and messages on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::signals::{self, Cleanup};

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

/// Does `work`, while a terminal shows the time and the line that `describe` gives.
pub fn with_progress<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    const REDRAW_EVERY: Duration = Duration::from_millis(200);
    if !io::stderr().is_terminal() {
        return work();
    }
    let (start, (working, done)) = (Instant::now(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut width = 0;
            while done.recv_timeout(REDRAW_EVERY) == Err(RecvTimeoutError::Timeout) {
                let line = format!("{}, {} s", describe(), start.elapsed().as_secs());
                width = line.len().max(width);
                write_stderr(&format!("\r{line:width$}"));
            }
            write_stderr(&format!("\r{:width$}\r", ""));
        });
        let _working = working;
        work()
    })
}

/// Sees to it that a signal, which can come while the line editor has switched echo off, leaves
/// the terminal as it is now.
#[cfg(unix)]
pub fn restore_on_signal() -> Cleanup {
    use rustix::{process, termios};

    const END_PASTE_MODE: &str = "\x1b[?2004l\n";
    let settings = termios::tcgetattr(io::stdin());
    signals::hold().on_stop(move || {
        // From the background, an attempt to change the terminal would suspend us.
        let in_background =
            termios::tcgetpgrp(io::stdin()).is_ok_and(|it| it != process::getpgrp());
        if let (Ok(settings), false) = (&settings, in_background) {
            // After a hang-up these fail, and there is no terminal left to mend.
            let _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, settings);
            let _ = rustix::io::write(io::stdin(), END_PASTE_MODE.as_bytes());
        }
    })
}

#[cfg(not(unix))]
pub fn restore_on_signal() -> Cleanup {
    signals::hold().on_stop(|| {})
}
