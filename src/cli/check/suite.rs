//! Finding scripts and their goldens.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::quote::path_name;
use crate::system::error::Error;
use crate::system::files;

pub struct Suite {
    pub scripts: BTreeSet<PathBuf>,
    /// The goldens that have no script.
    pub orphans: BTreeSet<PathBuf>,
}

impl Suite {
    /// All that `paths` name or hold.
    pub fn find(paths: &[PathBuf]) -> Result<Self, Error> {
        let (mut scripts, mut goldens) = (BTreeSet::new(), BTreeSet::new());
        for path in paths {
            let files = files_under(path)?;
            // A wildcard such as `games/*` names the goldens along with their scripts.
            if !(files.iter().any(|file| is_script(file)) || is_golden(path) && paths.len() > 1) {
                return Err(no_script(path));
            }
            scripts.extend(files.iter().filter(|file| is_script(file)).cloned());
            goldens.extend(files.into_iter().filter(|file| is_golden(file)));
        }
        let wanted: BTreeSet<PathBuf> = scripts.iter().map(|it| golden_of(it)).collect();
        goldens.retain(|golden| !wanted.contains(&golden_of(golden)));
        // A golden that is named in place of its script would seem checked, but would not be.
        let is_misnamed = |golden: &&PathBuf| scripts.is_empty() || script_of(golden).exists();
        match goldens.iter().find(is_misnamed) {
            Some(golden) => Err(no_script(golden)),
            None => Ok(Self {
                scripts,
                orphans: goldens,
            }),
        }
    }
}

pub fn golden_of(script: &Path) -> PathBuf {
    script.with_extension("golden")
}

pub fn script_of(golden: &Path) -> PathBuf {
    golden.with_extension("moves")
}

fn is_script(path: &Path) -> bool {
    files::has_extension(path, "moves")
}

fn is_golden(path: &Path) -> bool {
    files::has_extension(path, "golden")
}

fn no_script(path: &Path) -> Error {
    let name = path_name(path);
    Error::Invalid(format!(
        "{name}: no script found; a script is named NAME.moves"
    ))
}

fn files_under(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                match error.into_io_error() {
                    // This link leads back to a folder that is being searched already.
                    None => {}
                    // A broken link matters only if it is named like a script or a golden.
                    Some(_) if path != root && path.is_symlink() && !path.exists() => {
                        files.push(path);
                    }
                    Some(cause) => return Err(Error::cannot("read", &path)(cause)),
                }
            }
        }
    }
    Ok(files)
}
