//! Modules written for the CS50 AI course, which a Python script of ours loads and calls.

mod adapter;

use std::path::Path;
use std::time::Duration;

pub use adapter::Script;

use super::python;
use crate::audit::WrongFunction;

/// What our scripts have said of a module, apart from their replies.
#[derive(Default)]
pub struct Module {
    /// Whether the module is being loaded, so that nothing has been asked of it yet.
    pub is_loading: bool,
    /// Each rule that a function has broken, with the first call that did.
    pub wrong_functions: Vec<WrongFunction>,
    /// The call that a script has announced, until it says something else.
    pub call: Option<Call>,
    /// The calls that a later process leaves out.
    pub hung_calls: Vec<String>,
}

pub struct Call {
    /// What tells it from other calls.
    pub name: String,
    /// How long it may take.
    pub time: Duration,
}

impl Call {
    fn read(line: &[u8]) -> Option<Self> {
        let line = str::from_utf8(line).ok()?;
        let (seconds, name) = line.strip_prefix("calling ")?.split_once(' ')?;
        Some(Self {
            name: name.to_owned(),
            time: Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?,
        })
    }
}

impl Module {
    pub fn hear(&mut self, line: &[u8]) {
        let line = line.trim_ascii();
        self.call = Call::read(line);
        match line {
            b"loading" => self.is_loading = true,
            b"loaded" => self.is_loading = false,
            _ => {
                let is_new = |new: &WrongFunction| {
                    let mut known = self.wrong_functions.iter();
                    !known.any(|old| old.name == new.name && old.summary == new.summary)
                };
                let wrong = WrongFunction::read(line).filter(is_new);
                self.wrong_functions.extend(wrong);
            }
        }
    }
}

pub fn is_module(path: &Path) -> bool {
    python::defines(path, &["initial_state", "minimax"])
}
