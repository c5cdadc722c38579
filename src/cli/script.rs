//! Looking into a file that may be a script, without playing it.

use std::iter;
use std::path::Path;

use crate::parse::lines::LineNumber;
use crate::parse::script::{Command, Entry, Parser};
use crate::system::error::Error;
use crate::system::input::Input;

/// Each command in the file at `path` with its line, and `None` for a line that no script has.
pub fn commands_in(
    path: &Path,
) -> Result<impl Iterator<Item = Option<(LineNumber, Command)>> + use<>, Error> {
    let (mut input, mut parser) = (Input::open(path)?, Parser::default());
    Ok(iter::from_fn(move || {
        loop {
            let entry = input.next_line().transpose()?.ok();
            match entry.and_then(|line| parser.parse(line).ok()) {
                None | Some(Entry::Command(Command::Save(_))) => return Some(None),
                Some(Entry::Command(command)) => {
                    return Some(Some((input.lines().number(), command)));
                }
                Some(_) => {}
            }
        }
    }))
}
