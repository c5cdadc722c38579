//! A golden whose first game is not the one that its script sets up.
//!
//! `replay --seed 42 t.moves > t.golden` makes one, since `check` replays with no flags. Blessing
//! it would turn the test into one of another game, so the script is what must change.

use std::fmt;
use std::path::Path;

use super::golden::Golden;
use super::suite::golden_of;
use crate::cli::script::commands_in;
use crate::engine::board::Mark;
use crate::engine::game::Settings;
use crate::engine::opponent::Opponent;
use crate::parse::lines::LineNumber;
use crate::parse::script::{Changes, Command, OpponentName};
use crate::quote::path_name;
use crate::render::text::{first_header, is_result_line, listed, position_line};

pub struct WrongSetup {
    script: String,
    golden: String,
    cause: Cause,
}

enum Cause {
    /// The golden is the output of this flag, and no full text transcript.
    Format(&'static str),
    Bot,
    Settings {
        /// What the golden has, and the script does not.
        missing: Changes,
        /// Whether the script names another value for each of those, as it does after an edit.
        is_edited: bool,
        edit: Edit,
    },
}

#[derive(Clone, Copy)]
enum Edit {
    Insert(Changes),
    Replace(LineNumber, Changes),
}

impl WrongSetup {
    /// `None` if the two agree. So too if either is damaged, which the replay will report.
    pub fn find(script: &Path) -> Option<Self> {
        let path = golden_of(script);
        let mut golden = Golden::open(&path).ok()?.map(|line| line.text);
        let first_line = golden.next()?;
        let cause = match settings_in(&first_line) {
            None => Cause::Format(format_flag(&first_line)?),
            Some(wanted) if wanted.opponent == Some(OpponentName::Bot) => Cause::Bot,
            Some(wanted) => compare(wanted, script, golden)?,
        };
        Some(Self {
            script: path_name(script),
            golden: path_name(&path),
            cause,
        })
    }

    /// Whether blessing would lose the game that the golden is meant to test.
    pub const fn protects_golden(&self) -> bool {
        !matches!(
            self.cause,
            Cause::Settings {
                is_edited: true,
                ..
            }
        )
    }

    /// What to do about it.
    pub fn advice(&self) -> String {
        let mut advice = self.way_to_keep_game();
        if self.protects_golden() {
            let Self { script, golden, .. } = self;
            advice = format!("{advice}\nTo test the game that {script} sets up, delete {golden}.");
        }
        advice
    }

    fn way_to_keep_game(&self) -> String {
        let script = &self.script;
        match self.cause {
            Cause::Format(_) => format!(
                "check replays with no flags, so a seed goes in {script}, on a line such as new seed=1."
            ),
            Cause::Bot => {
                "To test the golden's game, play it again with --record NAME.moves, and check that script."
                    .to_owned()
            }
            Cause::Settings { edit, .. } => match edit {
                Edit::Insert(changes) => format!(
                    "To test the golden's game, put this line at the top of {script}: {}",
                    Command::New(changes)
                ),
                Edit::Replace(line, changes) => format!(
                    "To test the golden's game, change line {line} of {script} to: {}",
                    Command::New(changes)
                ),
            },
        }
    }
}

impl fmt::Display for WrongSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { script, golden, .. } = self;
        match self.cause {
            Cause::Format(flag) => write!(
                f,
                "{golden} was made with {flag}, but check compares the full text transcript."
            ),
            Cause::Bot => write!(
                f,
                "{golden} was made against a bot, which a script cannot start."
            ),
            Cause::Settings { missing, .. } => {
                let settings = [
                    missing.seed.map(|seed| format!("seed {seed}")),
                    missing.opponent.map(|name| format!("opponent {name}")),
                    missing.first.map(|mark| format!("{mark} moving first")),
                ];
                let settings = listed(settings.into_iter().flatten(), "and");
                write!(
                    f,
                    "{golden} was made with {settings}, which {script} does not set."
                )
            }
        }
    }
}

/// The flag whose output starts with this `line`.
fn format_flag(line: &str) -> Option<&'static str> {
    if is_result_line(line) {
        Some("--quiet")
    } else {
        line.starts_with(r#"{"event":"#).then_some("--format json")
    }
}

/// The settings that a transcript names in its first line, if `header` is such a line.
fn settings_in(header: &str) -> Option<Changes> {
    let (seed, _) = header.split_once(", seed ")?.1.split_once('.')?;
    let seed = seed.parse().ok()?;
    let opponents = Opponent::all().map(OpponentName::BuiltIn);
    let mut candidates = opponents.chain([OpponentName::Bot]).flat_map(|opponent| {
        [Mark::O, Mark::X].map(|first| Changes {
            seed: Some(seed),
            opponent: Some(opponent),
            first: Some(first),
            position: None,
        })
    });
    candidates.find(|&candidate| header_of(candidate) == header)
}

fn header_of(changes: Changes) -> String {
    let settings = changes.applied_to(Settings::default());
    first_header(settings, changes.opponent.unwrap_or_default())
}

/// What `script` lacks of the `wanted` settings, which the line above `golden` has named.
fn compare(wanted: Changes, script: &Path, golden: impl Iterator<Item = String>) -> Option<Cause> {
    let commands = opening(script)?;
    let new = match commands.first() {
        Some(&(line, Command::New(changes))) => Some((line, changes)),
        _ => None,
    };
    let named = new.map_or(Changes::NONE, |(_, changes)| changes);
    if header_of(named) == header_of(wanted) {
        return None;
    }
    // Each `new` before the first move shows game 1 again. Only `play` shows it before them all.
    let is_new = |(_, command): &&(_, Command)| matches!(command, Command::New(_));
    let mut golden = golden.peekable();
    let second_line = golden.peek().cloned();
    let repeats = golden.filter(|line| line.starts_with("Game 1: ")).count();
    let replaced = new.filter(|_| repeats < commands.iter().filter(is_new).count());
    let kept = replaced.map_or(Changes::NONE, |(_, changes)| changes);

    let actual = kept.applied_to(Settings::default());
    let missing = Changes {
        // The marks of a position may decide who starts.
        first: wanted.first.filter(|&mark| mark != actual.start().turn()),
        position: None,
        ..Changes::between(Some(actual), wanted.applied_to(actual))
    };
    let mended = missing.or(kept);
    let is_mended = missing != Changes::NONE && header_of(mended) == header_of(wanted);
    // No flag sets a position, so only an edit can have changed that, and with it who starts.
    let has_new_position = kept
        .position
        .is_some_and(|at| Some(position_line(at)) != second_line);
    let unexplained = Changes {
        first: missing.first.filter(|_| !has_new_position),
        ..missing
    };
    is_mended.then(|| Cause::Settings {
        missing,
        is_edited: kept.or(unexplained) == kept,
        edit: replaced.map_or(Edit::Insert(mended), |(line, _)| {
            Edit::Replace(line, mended)
        }),
    })
}

/// The commands of `script` before its first move, each with its line.
fn opening(script: &Path) -> Option<Vec<(LineNumber, Command)>> {
    let commands = commands_in(script).ok()?.map_while(|command| command);
    let is_no_move = |(_, command): &(_, Command)| !matches!(command, Command::Move(_));
    Some(commands.take_while(is_no_move).collect())
}
