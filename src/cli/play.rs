//! `play` and `replay`: the same loop, fed from different places.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{PlayArgs, ReplayArgs, RunArgs};
use crate::bot::BotOpponent;
use crate::engine::dice::Seed;
use crate::engine::game::{Changes, Settings};
use crate::render::{Format, Transcript};
use crate::series::Series;
use crate::session::record::Recorder;
use crate::session::{Session, Source};
use crate::system::error::{Error, Status};
use crate::system::input::Input;
use crate::system::output;
use crate::system::prompt::Prompt;

/// Fresh seeds stay below this, to be easy to retype.
const FRESH_SEEDS: u64 = 1_000_000_000;

pub fn play(args: &PlayArgs) -> Result<Status, Error> {
    let at_terminal = io::stdin().is_terminal();
    let mut changes = args.run.changes();
    if changes.seed.is_none() && args.resume.is_none() {
        changes.seed = Some(fresh_seed()?);
    }
    let series = Series::new(Settings::default().with(changes), Changes::NONE);
    let mut session = to_stdout(series, &args.run)?;
    session.recorder = Recorder::new(at_terminal);
    let record = args.record.as_deref();
    let open_resumed = |path| session.recorder.open_resumed(path, record);
    let script = args.resume.as_deref().map(open_resumed).transpose()?;
    if let Some(path) = record {
        session.recorder.record_to(path)?;
    }
    let started = match script {
        Some(script) => session.resume(script),
        None => session.start(),
    };
    if !matches!(started, Ok(Status::Success)) {
        // A bot's fault in its opening move is part of the story that the record tells.
        if args.resume.is_some() || started.is_err() {
            session.recorder.discard_record();
        }
        return started;
    }

    if at_terminal {
        let prompt = Prompt::open(session.position())?;
        session.run_to_end(Input::typed_at(prompt), Source::Prompt)
    } else {
        session.run_to_end(Input::stdin(), Source::Pipe)
    }
}

pub fn replay(args: &ReplayArgs) -> Result<Status, Error> {
    let script = if args.file == Path::new("-") {
        Input::stdin()
    } else {
        Input::open(&args.file)?
    };
    let mut series = Series::new(Settings::default(), args.run.changes());
    series.reports_turns = !args.run.quiet;
    to_stdout(series, &args.run)?.run_to_end(script, Source::Script)
}

/// Writes what `replay` prints for `script` with no flags, or with `--strict`.
pub fn transcribe(script: &Path, strict: bool, out: impl Write) -> Result<Status, Error> {
    let series = Series::new(Settings::default(), Changes::NONE);
    let transcript = Transcript::new(Format::PLAIN, false);
    Session::new(series, transcript, strict, out).run_to_end(Input::open(script)?, Source::Script)
}

fn to_stdout(series: Series, args: &RunArgs) -> Result<Session<Box<dyn Write>>, Error> {
    let format = args.output.format();
    let transcript = Transcript::new(format, args.quiet);
    let mut session = Session::new(series, transcript, args.strict, output::stdout(format));
    session.rival = args.program()?.map(BotOpponent::start).transpose()?;
    Ok(session)
}

fn fresh_seed() -> Result<Seed, Error> {
    match SysRng.try_next_u64() {
        Ok(number) => Ok(Seed::new(number % FRESH_SEEDS)),
        Err(error) => Err(Error::Invalid(format!(
            "cannot get a fresh seed ({error}); give --seed"
        ))),
    }
}
