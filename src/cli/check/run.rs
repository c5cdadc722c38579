//! A run of a script into memory: the one that `check` makes, or one that it only tries.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::diff::Differ;
use super::golden::Golden;
use crate::parse::script::Changes;
use crate::render::{Format, Verbosity};
use crate::series::Series;
use crate::session::record::Recorder;
use crate::session::{Feed, Reporter, Session, Source};
use crate::system::error::{Error, Status};
use crate::system::input::Input;
use crate::system::output::Output;

#[derive(Clone, Copy)]
pub struct Run {
    pub subcommand: Subcommand,
    pub flags: Changes,
    pub is_strict: bool,
}

#[derive(Clone, Copy)]
pub enum Subcommand {
    Replay,
    /// `play`, with the script as its standard input.
    Play,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    /// The run tells on stderr of skipped lines, and of why it fails.
    Check,
    /// The run tells nothing, and ends at a game that is stopped for its starter, even in a pipe.
    Trial,
}

pub enum Reproduction {
    /// The run printed the whole golden, and ended with this status.
    Whole(Status),
    /// It printed the start, and then stopped a game for its starter. A `--first o`, which no
    /// transcript shows, or an earlier release may have let that game go on. No other bad line
    /// counts, since a flag that was only guessed may have caused it.
    UpToStop(Error),
}

impl Run {
    /// The run that a golden is compared with.
    pub const fn plain(is_strict: bool) -> Self {
        Self {
            subcommand: Subcommand::Replay,
            flags: Changes::NONE,
            is_strict,
        }
    }

    pub fn transcribe(
        self,
        script: Input,
        purpose: Purpose,
        out: impl Write,
    ) -> Result<Status, Error> {
        let out = Output::to(out);
        let reporter =
            Reporter::new(Recorder::default(), Format::PLAIN, out, self.is_strict).without_flags();
        let reporter = match purpose {
            Purpose::Check => reporter,
            Purpose::Trial => reporter.for_trial(),
        };
        let feed = |source| Feed::new(script, source, Verbosity::Everything);
        let session = |settings, flags| Session::new(Series::new(settings, flags, None), reporter);
        match self.subcommand {
            Subcommand::Replay => session(Changes::NONE, self.flags).replay(feed(Source::Script)),
            Subcommand::Play => session(self.flags, Changes::NONE).play(None, feed(Source::Pipe)),
        }
    }

    /// How much of the `golden` this run prints, provided that it prints nothing else.
    pub fn reproduces(self, script: Input, golden: &Path) -> Option<Reproduction> {
        let mut golden = Golden::open(golden).ok()?;
        let mut out = UntilMismatch(Differ::new(&mut golden));
        let status = match self.transcribe(script, Purpose::Trial, &mut out) {
            // Lines may have been added below the one that `--strict` did not allow.
            Ok(Status::StrictFailed) => return None,
            Ok(status) => status,
            Err(Error::BadLine(..)) => Status::BadInput,
            Err(stop @ Error::StarterInDoubt(..)) if !out.0.has_mismatch() => {
                return Some(Reproduction::UpToStop(stop));
            }
            Err(_) => return None,
        };
        let is_same = out.0.finish().is_none() && golden.error.is_none();
        is_same.then_some(Reproduction::Whole(status))
    }
}

/// The command line, without the script.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.subcommand {
            Subcommand::Replay => "replay",
            Subcommand::Play => "piped play",
        })?;
        let mut flags = self.flags.pairs();
        flags.try_for_each(|(name, value)| write!(f, " --{name} {value}"))?;
        f.write_str(if self.is_strict { " --strict" } else { "" })
    }
}

/// Fails at the first mismatch, which ends a run that is only being tried.
struct UntilMismatch<'a>(Differ<&'a mut Golden>);

impl Write for UntilMismatch<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.has_mismatch() {
            return Err(io::Error::other("the transcript differs"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
