//! Finding Python, and looking into its files.

use std::path::Path;

use crate::system::files::{has_extension, text_of};

/// On Windows, `python3` may be a stub that only opens the Store.
pub fn interpreter() -> &'static str {
    if cfg!(windows) {
        which::which("py").map_or("python", |_| "py")
    } else {
        "python3"
    }
}

pub fn is_cs50_module(path: &Path) -> bool {
    defines(path, &["initial_state", "minimax"])
}

/// Whether `path` is a Python file with all these functions at its top level.
pub fn defines(path: &Path, functions: &[&str]) -> bool {
    let source = has_extension(path, "py").then(|| text_of(path)).flatten();
    let source = source.unwrap_or_default();
    let defined: Vec<&str> = source
        .split(['\n', '\r', '\u{feff}'])
        .filter_map(|line| line.strip_prefix("def ")?.split('(').next())
        .map(str::trim)
        .collect();
    functions.iter().all(|function| defined.contains(function))
}
