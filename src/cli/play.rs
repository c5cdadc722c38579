//! `play` and `replay`: the same loop, fed from different places.

use std::io::{self, IsTerminal, Stdout};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{PlayArgs, ReplayArgs, RunArgs};
use crate::bot::BotOpponent;
use crate::engine::dice::Seed;
use crate::parse::script::Changes;
use crate::render::Verbosity;
use crate::series::Series;
use crate::session::record::Recorder;
use crate::session::{Feed, Reporter, Session, Source};
use crate::system::error::{Error, Status};
use crate::system::input::Input;
use crate::system::output::Output;

/// Fresh seeds stay below this, to be easy to retype.
const FRESH_SEEDS: u64 = 1_000_000_000;

pub fn play(args: &PlayArgs) -> Result<Status, Error> {
    let (run, at_terminal) = (&args.run, io::stdin().is_terminal());
    let mut settings = run.changes();
    if settings.seed.is_none() && args.resume.is_none() {
        settings.seed = Some(fresh_seed()?);
    }
    let series = Series::new(settings, Changes::NONE, bot(run)?);
    let feed = if at_terminal {
        Feed::new(Input::prompt()?, Source::Prompt, run.verbosity())
    } else {
        Feed::new(Input::stdin(), Source::Pipe, run.verbosity())
    };
    let (recorder, resumed) =
        Recorder::open(args.resume.as_deref(), args.record.as_deref(), at_terminal)?;
    let reporter = match resumed {
        Some(_) => to_stdout(recorder, run).without_flags(),
        None => to_stdout(recorder, run),
    };
    // A terminal shows only where a resumed script has led.
    let verbosity = if reporter.format().is_for_window() {
        Verbosity::Nothing
    } else {
        run.verbosity()
    };
    let resumed = resumed.map(|script| Feed::new(script, Source::Script, verbosity));
    Session::new(series, reporter).play(resumed, feed)
}

pub fn replay(args: &ReplayArgs) -> Result<Status, Error> {
    let run = &args.run;
    let script = if args.file == Path::new("-") {
        Input::stdin()
    } else {
        Input::open(&args.file)?
    };
    let series = Series::new(Changes::NONE, run.changes(), bot(run)?);
    let feed = Feed::new(script, Source::Script, run.verbosity());
    Session::new(series, to_stdout(Recorder::default(), run)).replay(feed)
}

fn bot(args: &RunArgs) -> Result<Option<BotOpponent>, Error> {
    args.program()?.map(BotOpponent::start).transpose()
}

fn to_stdout(recorder: Recorder, args: &RunArgs) -> Reporter<Stdout> {
    let format = args.output.format();
    Reporter::new(recorder, format, Output::stdout(format), args.strict)
}

fn fresh_seed() -> Result<Seed, Error> {
    match SysRng.try_next_u64() {
        Ok(number) => Ok(Seed::new(number % FRESH_SEEDS)),
        Err(error) => Err(Error::Invalid(format!(
            "cannot get a fresh seed ({error}); give --seed"
        ))),
    }
}
