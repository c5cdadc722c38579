//! Looking into a file that may be a script, without playing it.

use std::iter;
use std::path::Path;

use crate::parse::lines::LineNumber;
use crate::parse::script::{Command, Entry, Parser};
use crate::system::error::Error;
use crate::system::input::Input;

/// Each command that the file at `path` spells out, with its line, up to a line that no script has.
pub fn commands_in(
    path: &Path,
) -> Result<impl Iterator<Item = (LineNumber, Command)> + use<>, Error> {
    let (mut input, mut parser) = (Input::open(path)?, Parser::default());
    Ok(iter::from_fn(move || {
        loop {
            let line = input.next_line().ok()??;
            let command = match parser.parse(line).ok()? {
                Entry::Command(Command::Save(_)) => return None,
                Entry::Command(command) => command,
                Entry::Labelled(row) => Command::Move(row.cell),
                Entry::Blank | Entry::Skipped(_) | Entry::Header(_) => continue,
            };
            return Some((input.lines().number(), command));
        }
    }))
}
