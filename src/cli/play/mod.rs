//! `play` and `replay`: the same loop, fed from different places.

mod completion;
mod driver;
mod keeper;
mod outbox;
mod prompt;
mod script_file;
mod source;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{PlayArgs, ReplayArgs, RunArgs};
use super::error::Error;
use super::input::Stream;
use crate::dice::Seed;
use crate::game::{Changes, Settings};
use crate::render::{Format, Palette, Transcript};
use crate::series::Series;
use driver::Driver;
use keeper::Keeper;
use outbox::Outbox;
use prompt::Prompt;
use source::Source;

/// Fresh seeds stay below this, to be easy to retype.
const FRESH_SEEDS: u64 = 1_000_000_000;

pub fn play(args: &PlayArgs) -> Result<(), Error> {
    let at_terminal = io::stdin().is_terminal();
    let mut changes = args.run.changes();
    if changes.seed.is_none() && args.resume.is_none() {
        changes.seed = Some(fresh_seed()?);
    }
    let series = Series::new(Settings::default().with(changes), Changes::NONE);
    let keeper = Keeper::new(at_terminal, args.record.as_deref(), args.resume.as_deref())?;
    let mut driver = to_stdout(series, &args.run, keeper);
    match &args.resume {
        Some(script) => driver.resume(script)?,
        None => driver.start()?,
    }

    let source = if at_terminal {
        Source::Prompt(Box::new(Prompt::open(args.run.quiet, driver.position())?))
    } else {
        Source::Pipe(Stream::stdin())
    };
    driver.run_to_end(source)
}

pub fn replay(args: &ReplayArgs) -> Result<(), Error> {
    let script = if args.file == Path::new("-") {
        Stream::stdin()
    } else {
        Stream::open(&args.file)?
    };
    let series = Series::new(Settings::default(), args.run.changes());
    to_stdout(series, &args.run, Keeper::default()).run_to_end(Source::Script(script))
}

/// What `replay` prints for `script` with no flags.
pub fn transcript_of(script: &Path) -> Result<String, Error> {
    let series = Series::new(Settings::default(), Changes::NONE);
    let transcript = Transcript::new(Format::Text(Palette::Plain), false);
    let mut text = Vec::new();
    let outbox = Outbox::new(transcript, Keeper::default(), &mut text);
    Driver::new(series, outbox, false).run_to_end(Source::Script(Stream::open(script)?))?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn to_stdout(series: Series, args: &RunArgs, keeper: Keeper) -> Driver<impl Write + use<>> {
    let transcript = Transcript::new(args.output.format(), args.quiet);
    let outbox = Outbox::new(transcript, keeper, io::stdout().lock());
    Driver::new(series, outbox, args.strict)
}

fn fresh_seed() -> Result<Seed, Error> {
    match SysRng.try_next_u64() {
        Ok(number) => Ok(Seed::new(number % FRESH_SEEDS)),
        Err(error) => Err(Error::Invalid(format!(
            "cannot get a fresh seed ({error}); give --seed"
        ))),
    }
}
