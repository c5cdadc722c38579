//! Lines from a person at a terminal.

use std::fmt::Display;
use std::io;

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::completion::Completions;
use crate::board::Position;
use crate::cli::error::{Error, Failure};
use crate::cli::terminal;
use crate::render::text::tips;
use crate::script::LineReader;

/// Without a limit, a lone Esc would swallow the next key.
const ESCAPE_SEQUENCE_MILLIS: u16 = 50;

pub struct Prompt {
    editor: Editor<Completions, MemHistory>,
    quiet: bool,
}

impl Prompt {
    /// Opens the prompt, and tells the player what to type in `position`.
    pub fn open(quiet: bool, position: Position) -> Result<Self, Error> {
        let config = Config::builder()
            // Keeps the prompt on the terminal when the transcript goes into a pipe.
            .behavior(Behavior::PreferTerm)
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .keyseq_timeout(Some(ESCAPE_SEQUENCE_MILLIS))
            .build();
        let editor = Editor::with_history(config, MemHistory::new()).map_err(cannot_read)?;
        let prompt = Self { editor, quiet };
        prompt.tip(match position.outcome() {
            None => tips::HOW_TO_MOVE,
            Some(_) => tips::HOW_TO_GO_ON,
        });
        Ok(prompt)
    }

    pub fn tip(&self, message: impl Display) {
        if !self.quiet {
            terminal::tip(message);
        }
    }

    /// Asks for a line and hands it to `lines`, which splits it if several were pasted.
    pub fn fill(&mut self, lines: &mut LineReader, position: Position) -> Result<(), Error> {
        self.editor
            .set_helper(Some(Completions::new(position.legal_moves())));
        let mut prompt = match position.outcome() {
            None => format!("{}> ", position.turn()),
            Some(_) => "> ".to_owned(),
        };
        if terminal::is_dumb() {
            // Here rustyline would print it on standard output, even into a pipe.
            terminal::write_stderr(&prompt);
            prompt.clear();
        }
        match self.editor.readline(&prompt) {
            Ok(text) => lines.feed((text + "\n").as_bytes()),
            Err(ReadlineError::Eof) => lines.finish(),
            Err(ReadlineError::Interrupted) => return Err(Error::Told(Failure::Interrupted)),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                terminal::warn("That was not UTF-8 text; please type it again.");
            }
            Err(error) => return Err(cannot_read(error)),
        }
        Ok(())
    }
}

fn cannot_read(error: ReadlineError) -> Error {
    Error::Io {
        action: "read",
        name: "the terminal".to_owned(),
        source: io::Error::other(error),
    }
}
