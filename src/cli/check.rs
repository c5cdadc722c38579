//! `check`: scripts against their golden transcripts.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::args::CheckArgs;
use super::error::{Error, Status};
use super::output::print;
use super::{files, play};
use crate::quote::path_name;
use crate::render::text::diff;

enum Comparison {
    Same,
    Blessed,
    NoGolden,
    /// The replay has said why.
    Failed,
    Differs {
        golden: String,
        transcript: String,
    },
}

pub fn check(args: &CheckArgs) -> Result<Status, Error> {
    let scripts = find_scripts(&args.paths)?;
    let (mut mismatched, mut broken) = (0, 0);
    for script in &scripts {
        match compare(script, args.bless) {
            Ok(comparison) => {
                let passed = matches!(comparison, Comparison::Same | Comparison::Blessed);
                mismatched += usize::from(!passed);
                print(|out| describe(out, script, &comparison))?;
            }
            Err(error) => {
                broken += 1;
                error.report();
            }
        }
    }
    let failed = mismatched + broken;
    print(|out| writeln!(out, "{} passed, {failed} failed", scripts.len() - failed))?;
    match (broken, mismatched) {
        (0, 0) => Ok(Status::Success),
        (0, _) => Ok(Status::CheckFailed),
        _ => Ok(Status::BadInput),
    }
}

fn find_scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut scripts = Vec::new();
    for path in paths {
        let known = scripts.len();
        for entry in WalkDir::new(path) {
            let entry = entry.map_err(|error| {
                let name = path_name(error.path().unwrap_or(path));
                let cause = error
                    .into_io_error()
                    .expect("links are not followed, so there is no loop");
                Error::io("read", &name, cause)
            })?;
            if is_script(entry.path()) && !entry.path().is_dir() {
                scripts.push(entry.into_path());
            }
        }
        if scripts.len() == known {
            let name = path_name(path);
            return Err(Error::Invalid(format!(
                "{name}: no script found; a script is named NAME.moves"
            )));
        }
    }
    scripts.sort();
    scripts.dedup();
    Ok(scripts)
}

fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("moves"))
}

fn golden_of(script: &Path) -> PathBuf {
    script.with_extension("golden")
}

fn compare(script: &Path, bless: bool) -> Result<Comparison, Error> {
    let mut transcript = Vec::new();
    if play::transcribe(script, &mut transcript)? != Status::Success {
        return Ok(Comparison::Failed);
    }
    let transcript = String::from_utf8_lossy(&transcript).into_owned();
    let path = golden_of(script);
    match read_golden(&path).map_err(Error::cannot("read", &path))? {
        Some(golden) if golden == transcript => Ok(Comparison::Same),
        _ if bless => {
            files::replace(&path, |out| out.write_all(transcript.as_bytes()))
                .map_err(Error::cannot("write", &path))?;
            Ok(Comparison::Blessed)
        }
        Some(golden) => Ok(Comparison::Differs { golden, transcript }),
        None => Ok(Comparison::NoGolden),
    }
}

/// The golden without what an editor or git on Windows may have added, if it exists.
fn read_golden(path: &Path) -> io::Result<Option<String>> {
    let bytes = match files::ordinary(path).and_then(|_| fs::read(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    Ok(Some(text.trim_start_matches('\u{feff}').to_owned()))
}

fn describe(out: &mut impl Write, script: &Path, comparison: &Comparison) -> io::Result<()> {
    let (script_name, golden_name) = (path_name(script), path_name(&golden_of(script)));
    match comparison {
        Comparison::Same | Comparison::Failed => return Ok(()),
        Comparison::Blessed => return writeln!(out, "Wrote {golden_name}"),
        Comparison::NoGolden => writeln!(out, "{golden_name} is missing.")?,
        Comparison::Differs { golden, transcript } => {
            writeln!(out, "--- {golden_name}\n+++ {script_name}")?;
            diff::hunks(out, golden, transcript)?;
        }
    }
    writeln!(
        out,
        "If the replay is right: marubatsu check --bless {}\n",
        shell_word(&script_name)
    )
}

/// `name` as one word that is safe to paste into a shell.
fn shell_word(name: &str) -> String {
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-".contains(c))
    {
        name.to_owned()
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
