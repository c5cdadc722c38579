//! A change of one line to a script, which can be tried before it is advised.

use std::iter;
use std::path::Path;

use crate::parse::lines::LineNumber;
use crate::parse::script::{Changes, Command};
use crate::quote::path_name;
use crate::system::error::Error;
use crate::system::input::Input;

/// Where a `new` line with these settings goes.
#[derive(Clone, Copy)]
pub enum Edit {
    AtTop(Changes),
    Replace(LineNumber, Changes),
}

impl Edit {
    /// The lines of `script` after this edit. The file stays as it is.
    pub fn applied_to(self, script: &Path) -> Result<Input, Error> {
        let new = self.line();
        let (first, replaced) = match self {
            Self::AtTop(_) => (Some(Ok(new.clone())), None),
            Self::Replace(number, _) => (None, Some(number)),
        };
        let mut input = Input::open(script)?;
        let rest = iter::from_fn(move || {
            let is_replaced = Some(input.lines().number().next()) == replaced;
            let line = input.next_line().transpose()?;
            Some(line.map(|line| if is_replaced { &new } else { line }.to_owned()))
        });
        Ok(Input::of_lines(script, first.into_iter().chain(rest)))
    }

    pub fn advice(self, script: &Path) -> String {
        let script = path_name(script);
        let place = match self {
            Self::AtTop(_) => format!("put this line at the top of {script}"),
            Self::Replace(number, _) => format!("change line {number} of {script} to"),
        };
        format!("To test the golden's game, {place}: {}", self.line())
    }

    fn line(self) -> String {
        let (Self::AtTop(changes) | Self::Replace(_, changes)) = self;
        Command::New(changes).to_string()
    }
}
