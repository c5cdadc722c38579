//! Looking into a file that may be a script, without playing it.

use std::iter;
use std::path::Path;

use crate::parse::lines::LineNumber;
use crate::parse::script::{Command, Entry, Parser};
use crate::system::error::Error;
use crate::system::input::Input;

/// Each command that the file at `path` spells out, with its line, and `None` for a line that no
/// script has.
pub fn commands_in(
    path: &Path,
) -> Result<impl Iterator<Item = Option<(LineNumber, Command)>> + use<>, Error> {
    let (mut input, mut parser) = (Input::open(path)?, Parser::default());
    Ok(iter::from_fn(move || {
        loop {
            let entry = input.next_line().transpose()?.ok();
            let command = match entry.and_then(|line| parser.parse(line).ok()) {
                None | Some(Entry::Command(Command::Save(_))) => return Some(None),
                Some(Entry::Command(command)) => command,
                Some(Entry::NextGame(cell)) => Command::Move(cell),
                Some(Entry::Blank | Entry::Skipped(_) | Entry::Header(_)) => continue,
            };
            return Some(Some((input.lines().number(), command)));
        }
    }))
}
