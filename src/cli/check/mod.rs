//! `check`: scripts against their golden transcripts.

mod advice;
mod diff;
mod edit;
mod golden;
mod origin;
mod run;
mod suite;

use std::io::{self, Write};
use std::path::Path;

use super::args::CheckArgs;
use crate::quote::{path_name, shell_word};
use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::input::Input;
use crate::system::output::print;
use crate::system::{files, terminal};
use advice::Advice;
use diff::{Diff, Differ};
use golden::Golden;
use origin::Pair;
use run::{Purpose, Run};
use suite::{Suite, golden_of, lacks_script};

enum CheckResult {
    Same,
    Blessed,
    /// The script failed its own check, and the replay has said why.
    Failed,
    Mismatch(Mismatch),
}

enum Mismatch {
    NoGolden,
    NotText(Error),
    Differs(Diff),
}

pub fn check(args: &CheckArgs) -> Result<Status, Error> {
    let suite = Suite::find(args)?;
    for golden in &suite.orphans {
        terminal::warn(lacks_script(golden));
    }
    let (mut statuses, mut without_golden) = (Vec::new(), Vec::new());
    if args.strict {
        statuses.resize(suite.orphans.len(), Status::CheckFailed);
    }
    for script in &suite.scripts {
        statuses.push(match check_script(script, args) {
            Ok(CheckResult::Same) => Status::Success,
            Ok(CheckResult::Blessed) => {
                print(Format::PLAIN, |out| {
                    writeln!(out, "Wrote {}", path_name(&golden_of(script)))
                })?;
                Status::Success
            }
            Ok(CheckResult::Failed) => Status::CheckFailed,
            Ok(CheckResult::Mismatch(mismatch)) => {
                if matches!(mismatch, Mismatch::NoGolden) {
                    without_golden.push(script);
                }
                Status::CheckFailed
            }
            Err(error @ Error::Output(_)) => return Err(error),
            Err(error) => {
                error.report();
                Status::BadInput
            }
        });
    }
    let passed = statuses.iter().filter(|&&it| it == Status::Success).count();
    let failed = statuses.len() - passed;
    match without_golden.len() {
        0 => {}
        // The paths as given are shorter, but would also bless any golden that differs.
        count @ 2.. if count == failed => {
            print(Format::PLAIN, |out| offer_blessing(out, &args.paths))?;
        }
        _ => print(Format::PLAIN, |out| offer_blessing(out, &without_golden))?,
    }
    print(Format::PLAIN, |out| {
        writeln!(out, "{passed} passed, {failed} failed")
    })?;
    Ok(statuses.into_iter().fold(Status::Success, Status::max))
}

/// Compares `script` with its golden, and says what to do about a mismatch, or blesses it.
fn check_script(script: &Path, args: &CheckArgs) -> Result<CheckResult, Error> {
    files::ordinary(script).map_err(Error::cannot("read", script))?;
    let run = Run::plain(args.strict);
    let (status, mismatch) = match compare(run, script)? {
        (Status::Success, None) => return Ok(CheckResult::Same),
        // The golden is right, or the replay was cut short and so shows nothing of it.
        (_, None) | (Status::StrictFailed, _) => return Ok(CheckResult::Failed),
        (status, Some(mismatch)) => (status, mismatch),
    };
    let pair = Pair::read(script);
    let origin = pair.origin();
    if status == Status::Success && args.bless && origin.may_be_blessed() {
        bless(run, script, &pair)?;
        return Ok(CheckResult::Blessed);
    }
    let advice = Advice::new(&pair, &origin, run);
    if status != Status::Success {
        // A missing flag can make an `expect` fail. Nothing can be blessed until that is mended.
        print(Format::PLAIN, |out| {
            write!(out, "{}{}", advice.cause, advice.way_to_keep_game)
        })?;
        return Ok(CheckResult::Failed);
    }
    print(Format::PLAIN, |out| {
        explain(out, script, &mismatch, &advice)
    })?;
    Ok(CheckResult::Mismatch(mismatch))
}

fn bless(run: Run, script: &Path, pair: &Pair) -> Result<(), Error> {
    let path = golden_of(script);
    // The transcript may not fit in memory, so the script is replayed again.
    let replay = |out: &mut dyn Write| run.transcribe(Input::open(script)?, Purpose::Trial, out);
    let write = |out: &mut dyn Write| match replay(out) {
        Ok(Status::Success) => Ok(()),
        Err(Error::Output(error)) => Err(error),
        Err(error) => Err(io::Error::other(error.to_string())),
        Ok(_) => Err(io::Error::other("its script has changed")),
    };
    files::replace(&path, write).map_err(Error::cannot("write", &path))?;
    // Someone who has both used a flag and edited the script may not have meant this.
    if let Some([old, new]) = pair.change() {
        let name = path_name(&path);
        terminal::warn(format_args!(
            "{name}: its first game changed from {old} to {new}."
        ));
    }
    Ok(())
}

/// How the replay of `script` ended, and how its transcript differs from the golden, if it does.
fn compare(run: Run, script: &Path) -> Result<(Status, Option<Mismatch>), Error> {
    let replay = |out: &mut dyn Write| run.transcribe(Input::open(script)?, Purpose::Check, out);
    let path = &golden_of(script);
    if !path.try_exists().map_err(Error::cannot("read", path))? {
        return Ok((replay(&mut io::sink())?, Some(Mismatch::NoGolden)));
    }
    let mut golden = Golden::open(path)?;
    let mut differ = Differ::new(&mut golden);
    let status = replay(&mut differ)?;
    let diff = differ.finish();
    match golden.error {
        None => Ok((status, diff.map(Mismatch::Differs))),
        Some(error @ Error::Unreadable(..)) => Ok((status, Some(Mismatch::NotText(error)))),
        Some(error) => Err(error),
    }
}

fn explain(
    out: &mut impl Write,
    script: &Path,
    mismatch: &Mismatch,
    advice: &Advice,
) -> io::Result<()> {
    let steps = format!("{}{}", advice.way_to_keep_game, advice.way_to_bless);
    write!(out, "{}{steps}", advice.cause)?;
    let golden = path_name(&golden_of(script));
    match mismatch {
        Mismatch::NoGolden => return writeln!(out, "{golden} is missing."),
        Mismatch::NotText(error) => writeln!(out, "{error}")?,
        Mismatch::Differs(diff) => {
            // For `patch`, a name ends at a tab if there is one, and else at the first space.
            let end = if golden.contains(' ') { "\t" } else { "" };
            write!(out, "--- {golden}{end}\n+++ {golden}{end}\n{diff}")?;
        }
    }
    // The diff may have pushed the advice off the screen.
    write!(out, "{steps}")?;
    if let Some(notice) = &advice.before_blessing {
        write!(out, "{notice}")?;
        offer_blessing(out, &[script])
    } else {
        writeln!(out)
    }
}

fn offer_blessing(out: &mut impl Write, paths: &[impl AsRef<Path>]) -> io::Result<()> {
    let words: Vec<String> = paths.iter().map(|it| shell_word(it.as_ref())).collect();
    writeln!(
        out,
        "If the replay is right: marubatsu check --bless {}\n",
        words.join(" ")
    )
}
