//! Finding scripts and their goldens.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::quote::path_name;
use crate::system::error::Error;
use crate::system::terminal;

#[derive(Default)]
pub struct Suite {
    pub scripts: BTreeSet<PathBuf>,
    /// The goldens that have no script.
    pub orphans: BTreeSet<PathBuf>,
}

impl Suite {
    /// Adds what `path` names or holds, and warns of each new orphan.
    pub fn add(&mut self, path: &Path) -> Result<(), Error> {
        let files = files_under(path)?;
        let with_extension = |extension| {
            let has_it = move |file: &&PathBuf| {
                file.extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case(extension))
            };
            files.iter().filter(has_it)
        };
        let goldens: BTreeSet<PathBuf> = with_extension("moves").map(|it| golden_of(it)).collect();
        for golden in with_extension("golden").filter(|&file| file != path) {
            if !goldens.contains(&golden_of(golden)) && self.orphans.insert(golden.clone()) {
                let [golden, script] =
                    [golden, &golden.with_extension("moves")].map(|it| path_name(it));
                terminal::warn(format_args!("{golden} has no script: {script} is missing."));
            }
        }
        if goldens.is_empty() {
            let name = path_name(path);
            return Err(Error::Invalid(format!(
                "{name}: no script found; a script is named NAME.moves"
            )));
        }
        self.scripts.extend(with_extension("moves").cloned());
        Ok(())
    }
}

pub fn golden_of(script: &Path) -> PathBuf {
    script.with_extension("golden")
}

fn files_under(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry.map_err(|error| {
            let name = path_name(error.path().unwrap_or(path));
            let cause = error
                .into_io_error()
                .expect("links are not followed, so there is no loop");
            Error::io("read", &name, cause)
        })?;
        if !entry.path().is_dir() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
