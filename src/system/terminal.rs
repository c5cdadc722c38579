//! What the terminal can do, and messages on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use clap::ColorChoice;
use terminal_size::{Height, Width, terminal_size_of};

use super::signals;
use crate::render::text::wrap;
use crate::render::{Layout, Palette};

/// Whether the terminal understands no escape codes. These are the names that rustyline uses.
pub fn is_dumb() -> bool {
    let names = ["dumb", "cons25", "emacs"];
    env::var_os("TERM").is_some_and(|term| names.iter().any(|name| term.eq_ignore_ascii_case(name)))
}

/// How to lay out text on standard output.
pub fn layout(colour: ColorChoice) -> Layout {
    let is_terminal = io::stdout().is_terminal();
    // A Windows console shows escape codes as text until it is asked not to.
    let understands = is_terminal && anstyle_query::windows::enable_ansi_colors() != Some(false);
    let palette = match colour {
        ColorChoice::Always => Palette::Colour,
        ColorChoice::Auto if understands && !anstyle_query::no_color() && !is_dumb() => {
            Palette::Colour
        }
        ColorChoice::Auto | ColorChoice::Never => Palette::Plain,
    };
    let window = is_terminal.then(stdout_columns);
    Layout { palette, window }
}

pub fn stdout_columns() -> usize {
    columns(terminal_size_of(io::stdout()))
}

pub fn stderr_columns() -> usize {
    columns(terminal_size_of(io::stderr()))
}

/// The width to fill. A window of unknown size is left to break its own lines.
fn columns(size: Option<(Width, Height)>) -> usize {
    const NARROWEST: usize = 40;
    size.map_or(usize::MAX, |(Width(width), _)| {
        usize::from(width).max(NARROWEST)
    })
}

pub fn warn(message: impl Display) {
    let _line = wipe_progress();
    write_stderr(&wrap(&format!("{message}\n"), stderr_columns()));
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

/// A line on a terminal's standard error that shows how some work is going, and for how long.
pub struct Progress(Instant);

impl Progress {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// Shows the line that `describe` gives until the next message comes, or the channel closes.
    pub fn wait<T>(&self, messages: &Receiver<T>, describe: impl Fn() -> String) -> Option<T> {
        const REDRAW_EVERY: Duration = Duration::from_millis(200);
        let message = loop {
            match messages.recv_timeout(REDRAW_EVERY) {
                Err(RecvTimeoutError::Timeout) if io::stderr().is_terminal() => {
                    draw_progress(&format!("{}, {} s", describe(), self.0.elapsed().as_secs()));
                }
                Err(RecvTimeoutError::Timeout) => {}
                message => break message.ok(),
            }
        };
        drop(wipe_progress());
        message
    }
}

/// How much of the terminal's last line a [`Progress`] has written to.
fn progress_width() -> MutexGuard<'static, usize> {
    static WIDTH: Mutex<usize> = Mutex::new(0);
    WIDTH.lock().unwrap_or_else(PoisonError::into_inner)
}

fn draw_progress(line: &str) {
    let mut width = progress_width();
    // After a request to stop, the work is not going on.
    if !signals::is_stopping() {
        *width = line.len().max(*width);
        write_stderr(&format!("\r{line:width$}", width = *width));
    }
}

/// The line stays empty until the guard is dropped.
fn wipe_progress() -> MutexGuard<'static, usize> {
    let mut width = progress_width();
    if *width > 0 {
        write_stderr(&format!("\r{}\r", " ".repeat(mem::take(&mut width))));
    }
    width
}

/// Does `work`, while a terminal shows `label` and the time.
pub fn with_progress<T>(label: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let show = move || Progress::start().wait(&done, || label.to_owned());
        // The work can do without the line, if the system has no thread for it.
        let _ = thread::Builder::new().spawn_scoped(scope, show);
        let _working = working;
        work()
    })
}
