//! Modules written for the CS50 AI course, which a Python script of ours loads and calls.

mod adapter;

use std::path::Path;

pub use adapter::Script;

use super::python;
use crate::audit::WrongFunction;

/// What the script that plays has said of its module, apart from the moves.
#[derive(Default)]
pub struct Module {
    /// Whether the module is being loaded, so that nothing has been asked of it yet.
    pub is_loading: bool,
    /// The first call of `minimax` with each kind of slip.
    pub slips: Vec<WrongFunction>,
}

impl Module {
    pub fn hear(&mut self, line: &[u8]) {
        match line.trim_ascii() {
            b"loading" => self.is_loading = true,
            b"loaded" => self.is_loading = false,
            line => {
                let is_new =
                    |slip: &WrongFunction| self.slips.iter().all(|old| old.summary != slip.summary);
                let slip = WrongFunction::read(line).filter(is_new);
                self.slips.extend(slip);
            }
        }
    }
}

pub fn is_module(path: &Path) -> bool {
    python::defines(path, &["initial_state", "minimax"])
}
