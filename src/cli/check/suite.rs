//! Finding scripts and their goldens.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::args::CheckArgs;
use crate::quote::{path_name, shell_word};
use crate::system::error::Error;
use crate::system::files;

pub struct Suite {
    pub scripts: BTreeSet<PathBuf>,
    /// The goldens that have no script.
    pub orphans: BTreeSet<PathBuf>,
}

/// A way to a file or a folder. Of several, the least is the one to show.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    /// How many links to folders were followed.
    links: usize,
    path: PathBuf,
}

impl Suite {
    /// All that the paths name or hold, each only once however many ways lead to it.
    pub fn find(args: &CheckArgs) -> Result<Self, Error> {
        let paths = &args.paths;
        let mut routes = BTreeSet::new();
        for path in paths {
            let files = files_under(path)?;
            // A wildcard such as `games/*` names the goldens along with their scripts.
            if !(files.iter().any(|file| is_script(&file.path))
                || is_golden(path) && paths.len() > 1)
            {
                return Err(no_script(path, args));
            }
            routes.extend(files);
        }
        let found = || routes.iter().map(|route| route.path.as_path());
        let scripts = || found().filter(|path| is_script(path));
        // A link to a script is a test of its own, unless its golden is shared too.
        let unique_scripts = unique(scripts(), |script| {
            (target(script), target(&golden_of(script)))
        });
        let wanted: HashSet<PathBuf> = scripts().map(|script| place(&golden_of(script))).collect();
        let is_orphan =
            |path: &&Path| is_golden(path) && !wanted.contains(&place(&golden_of(path)));
        let orphans = unique(found().filter(is_orphan), place);
        // A golden that is named in place of its script would seem checked, but would not be.
        let is_misnamed = |golden: &&PathBuf| wanted.is_empty() || script_of(golden).exists();
        match orphans.iter().find(is_misnamed) {
            Some(golden) => Err(no_script(golden, args)),
            None => Ok(Self {
                scripts: unique_scripts,
                orphans,
            }),
        }
    }
}

/// The first of `paths` with each `key`.
fn unique<'a, K: Hash + Eq>(
    paths: impl Iterator<Item = &'a Path>,
    key: impl Fn(&Path) -> K,
) -> BTreeSet<PathBuf> {
    let mut seen = HashSet::new();
    let first = paths.filter(|path| seen.insert(key(path)));
    first.map(Path::to_owned).collect()
}

/// The file that `path` leads to or, if it is missing, where it would be.
fn target(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| place(path))
}

/// The real path of a file's folder, with the file's own name.
fn place(path: &Path) -> PathBuf {
    match (fs::canonicalize(path.with_file_name(".")), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.to_owned(),
    }
}

pub fn golden_of(script: &Path) -> PathBuf {
    script.with_extension("golden")
}

fn script_of(golden: &Path) -> PathBuf {
    golden.with_extension("moves")
}

fn is_script(path: &Path) -> bool {
    files::has_extension(path, "moves")
}

fn is_golden(path: &Path) -> bool {
    files::has_extension(path, "golden")
}

fn no_script(path: &Path, args: &CheckArgs) -> Error {
    let has_script = |path: &Path| is_golden(path) && script_of(path).exists();
    let name = path_name(path);
    Error::Invalid(if has_script(path) {
        let flags = [("--bless", args.bless), ("--strict", args.strict)];
        let flags = flags.into_iter().filter(|&(_, is_given)| is_given);
        let scripts = args.paths.iter().map(|path| {
            if has_script(path) {
                shell_word(&script_of(path))
            } else {
                shell_word(path)
            }
        });
        let words: Vec<String> = flags
            .map(|(flag, _)| flag.to_owned())
            .chain(scripts)
            .collect();
        format!(
            "{name} is a golden, and check takes its script.\nRun: marubatsu check {}",
            words.join(" ")
        )
    } else if is_golden(path) {
        lacks_script(path)
    } else {
        format!("{name}: no script found; a script is named NAME.moves")
    })
}

pub fn lacks_script(golden: &Path) -> String {
    let [golden, script] = [golden, &script_of(golden)].map(path_name);
    format!("{golden} has no script: {script} is missing.")
}

/// Searches each folder once. Links wait until the rest is done, so a folder keeps its own name.
fn files_under(root: &Path) -> Result<Vec<Route>, Error> {
    let (mut files, mut visited) = (Vec::new(), HashSet::new());
    let mut pending = BTreeSet::from([Route {
        links: 0,
        path: root.to_owned(),
    }]);
    while let Some(Route { links, path: start }) = pending.pop_first() {
        let mut entries = WalkDir::new(&start).into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(&start).to_owned();
                let cause = error.into_io_error();
                Error::cannot("read", &path)(cause.expect("only followed links can make a loop"))
            })?;
            let is_link = entry.path_is_symlink() && entry.depth() > 0;
            let path = entry.into_path();
            // A broken link counts as a file, which matters only if it is named like a script.
            if !path.is_dir() {
                files.push(Route { links, path });
            } else if is_link {
                let links = links + 1;
                pending.insert(Route { links, path });
            } else if !visited.insert(target(&path)) {
                entries.skip_current_dir();
            }
        }
    }
    Ok(files)
}
