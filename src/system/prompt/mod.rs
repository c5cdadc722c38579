//! Lines from a person at a terminal.

mod tab;

use std::fs::File;
use std::io::{self, IsTerminal};

use rustyline::error::{ReadlineError, Signal};
use rustyline::history::MemHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::error::Error;
use super::signals::{self, Cleanup};
use super::terminal;
use crate::engine::board::{Mark, Position};
use tab::TabCompleter;

/// Without a limit, a lone Esc would swallow the next key.
const ESCAPE_SEQUENCE_MILLIS: u16 = 50;

pub struct Prompt {
    /// `None` where the line editor would draw on standard output, even into a pipe.
    editor: Option<(Editor<TabCompleter, MemHistory>, Cleanup)>,
    /// Decides the text of the prompt, and the cells that Tab offers.
    position: Position,
}

impl Prompt {
    pub fn open() -> Result<Self, Error> {
        let has_screen =
            cfg!(windows) || io::stdout().is_terminal() || File::open("/dev/tty").is_ok();
        let mut editor = None;
        if has_screen && !terminal::is_dumb() {
            let config = Config::builder()
                // This keeps the prompt on the terminal when the transcript goes into a pipe.
                .behavior(Behavior::PreferTerm)
                .auto_add_history(true)
                .completion_type(CompletionType::List)
                .completion_show_all_if_ambiguous(true)
                .keyseq_timeout(Some(ESCAPE_SEQUENCE_MILLIS))
                .build();
            let opened = Editor::with_history(config, MemHistory::new()).map_err(cannot_read)?;
            editor = Some((opened, restore_on_signal()));
        }
        let position = Position::new(Mark::O);
        Ok(Self { editor, position })
    }

    pub const fn set_position(&mut self, position: Position) {
        self.position = position;
    }

    /// Asks for a line, which holds several if they were pasted. The end of input is empty.
    pub fn read(&mut self) -> Result<String, Error> {
        loop {
            // A signal's cleanup may have restored the terminal, which a prompt would change again.
            drop(signals::hold());
            match self.ask() {
                Ok(line) => return Ok(line),
                Err(ReadlineError::Eof) => return Ok(String::new()),
                Err(ReadlineError::Interrupted) => return Err(interrupted()),
                #[cfg(unix)]
                Err(ReadlineError::Signal(Signal::Interrupt)) => return Err(interrupted()),
                // The editor handles a resize itself, except straight after Ctrl-V.
                Err(ReadlineError::Signal(Signal::Resize)) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    terminal::warn("That was not UTF-8 text; please type it again.");
                }
                Err(error) => return Err(cannot_read(error)),
            }
        }
    }

    fn ask(&mut self) -> rustyline::Result<String> {
        let prompt = match self.position.outcome() {
            None => format!("{}> ", self.position.turn()),
            Some(_) => "> ".to_owned(),
        };
        if let Some((editor, _)) = &mut self.editor {
            let free = self.position.legal_moves();
            editor.set_helper(Some(TabCompleter { free }));
            return Ok(editor.readline(&prompt)? + "\n");
        }
        terminal::write_stderr(&prompt);
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        Ok(line)
    }
}

fn interrupted() -> Error {
    signals::note_ctrl_c();
    Error::Interrupted
}

fn cannot_read(error: ReadlineError) -> Error {
    Error::io("read", "the terminal", io::Error::other(error))
}

/// Sees to it that a signal, which can come while the line editor has switched echo off, leaves
/// the terminal as it is now.
#[cfg(unix)]
fn restore_on_signal() -> Cleanup {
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
fn restore_on_signal() -> Cleanup {
    signals::hold().on_stop(|| {})
}
