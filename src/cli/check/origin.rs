//! How a golden that its script does not reproduce was made.
//!
//! `replay --seed 42 t.moves > t.golden` makes one, since `check` replays with no flags. Blessing
//! that would turn the test into one of another game, whereas blessing after an edit is routine.
//! The golden's first line suggests flags, and a `new` line in their place. Each is tried.

use std::path::Path;

use super::edit::Edit;
use super::golden::Golden;
use super::run::{Purpose, Reproduction, Run, Subcommand};
use super::suite::golden_of;
use crate::cli::script::commands_in;
use crate::engine::game::Settings;
use crate::parse::lines::LineNumber;
use crate::parse::script::{Changes, Command, OpponentName};
use crate::render::text::{is_result_line, settings_in_header};
use crate::system::error::Status;
use crate::system::input::Input;

/// How much of a transcript is searched for its first game, and room for that many lines.
const HEAD_LINES: usize = 200;
const HEAD_BYTES: usize = 1 << 16;

pub enum Origin {
    /// It is the output of this flag, and no full text transcript.
    Format(&'static str),
    Bot,
    /// This run of today's script prints it, or as much of it as it can.
    Flags(Run, Reproduction),
    /// The script has been edited, or the golden is missing or damaged.
    Other,
}

impl Origin {
    /// Whether blessing loses no game that the golden is meant to test.
    pub const fn may_be_blessed(&self) -> bool {
        matches!(self, Self::Other)
    }
}

/// A script and its golden, which differ.
pub struct Pair<'a> {
    pub script: &'a Path,
    /// The golden's first line, or nothing if it has none.
    first_line: String,
    /// The golden's first game, which may have replaced the one in that line.
    first_game: Option<Settings>,
    /// The `new` that sets up the script's first game, if it has one.
    new: Option<(LineNumber, Changes)>,
}

impl<'a> Pair<'a> {
    /// What cannot be read is left out. The comparison has reported that.
    pub fn read(script: &'a Path) -> Self {
        let golden = Golden::open(&golden_of(script)).into_iter().flatten();
        let head: Vec<String> = golden.take(HEAD_LINES).map(|line| line.text).collect();
        let first_command = commands_in(script).ok().and_then(|mut all| all.next());
        Self {
            script,
            first_game: first_game_in(head.iter().map(String::as_str)),
            first_line: head.into_iter().next().unwrap_or_default(),
            new: match first_command {
                Some((line, Command::New(changes))) => Some((line, changes)),
                _ => None,
            },
        }
    }

    pub fn origin(&self) -> Origin {
        match settings_in_header(&self.first_line) {
            Some((_, OpponentName::Bot)) => Origin::Bot,
            Some((wanted, _)) => self.flags(wanted).unwrap_or(Origin::Other),
            None if is_result_line(&self.first_line) => Origin::Format("--quiet"),
            None if self.first_line.starts_with(r#"{"event":"#) => Origin::Format("--format json"),
            None => Origin::Other,
        }
    }

    /// The run with flags that prints the golden, whose first game has the `wanted` settings.
    fn flags(&self, wanted: Settings) -> Option<Origin> {
        let run = |subcommand, flags| Run {
            subcommand,
            flags,
            is_strict: false,
        };
        // A value that the script names is taken to have been edited.
        let unnamed = Changes::between(Some(self.first_header()), wanted).without(self.named());
        let replay = (unnamed != Changes::NONE).then(|| run(Subcommand::Replay, unnamed));
        // `play` shows a game before it reads any `new`, and its seed has no default.
        let all = Changes {
            seed: Some(wanted.seed),
            ..Changes::between(Some(Settings::default()), wanted)
        };
        let play = run(Subcommand::Play, all);
        // Only under `--strict` does a pipe end at a bad line.
        let strict_play = Run {
            is_strict: true,
            ..play
        };
        let mut runs = replay.into_iter().chain([play, strict_play]);
        runs.find_map(|run| {
            let script = Input::open(self.script).ok()?;
            let reproduction = run.reproduces(script, &golden_of(self.script))?;
            Some(Origin::Flags(run, reproduction))
        })
    }

    /// An edit with which the script passes the `check`.
    pub fn edit(&self, check: Run) -> Option<Edit> {
        let (wanted, _) = settings_in_header(&self.first_line)?;
        let missing = Changes::between(Some(self.first_header()), wanted);
        let replace = self.new.filter(|_| missing != Changes::NONE);
        let replace = replace.map(|(line, named)| Edit::Replace(line, missing.or(named)));
        let insert = Edit::AtTop(Changes::between(Some(Settings::default()), wanted));
        replace.into_iter().chain([insert]).find(|edit| {
            let script = edit.applied_to(self.script).ok();
            let tried = script.and_then(|it| check.reproduces(it, &golden_of(self.script)));
            matches!(tried, Some(Reproduction::Whole(Status::Success)))
        })
    }

    /// The settings in which the first games differ: those of the golden, and those of the script.
    pub fn change(&self) -> Option<[Changes; 2]> {
        let old = self.first_game?;
        let mut head = vec![0; HEAD_BYTES];
        let script = Input::open(self.script).ok()?;
        // The replay ends with an error once the buffer is full.
        let _ = Run::plain(false).transcribe(script, Purpose::Trial, &mut head[..]);
        let new = first_game_in(String::from_utf8_lossy(&head).lines().take(HEAD_LINES))?;
        (old != new).then(|| [(new, old), (old, new)].map(|(a, b)| Changes::between(Some(a), b)))
    }

    /// What the first line of the script's transcript shows, if its first `new` sets that up.
    fn first_header(&self) -> Settings {
        let settings = self.named().applied_to(Settings::default());
        Settings::new(settings.seed, settings.opponent, settings.start().turn())
    }

    fn named(&self) -> Changes {
        self.new.map_or(Changes::NONE, |(_, changes)| changes)
    }
}

/// A further `new`, or a table's first mark, replaces a game without a move, so the last header counts.
fn first_game_in<'a>(transcript: impl Iterator<Item = &'a str>) -> Option<Settings> {
    let (settings, _) = transcript.filter_map(settings_in_header).last()?;
    Some(settings)
}
