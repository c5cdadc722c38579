//! Advice on the settings that a log of both sides needs, in a form that the run accepts.

use super::OpponentName;
use crate::engine::board::Mark;
use crate::engine::game::Settings;

/// Whether a run takes its settings from flags. `check` and `--resume` take only `new` lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flags {
    Accepted,
    Refused,
}

impl Flags {
    /// What a log of both sides' moves needs, if a game with these settings is not for two.
    pub fn for_log(self, opponent: OpponentName, first: Mark) -> Option<String> {
        let (human, x_starts) = (self.for_two(), self.for_x_to_start());
        match (opponent, first) {
            (OpponentName::HUMAN, _) => None,
            (_, Mark::X) => Some(human.to_owned()),
            (_, Mark::O) => Some(format!("{human} (and {x_starts} if X starts)")),
        }
    }

    /// How to name the starter of a game that has these `settings`, with its own as the example.
    pub fn to_name_starter(self, settings: Settings) -> String {
        let first = settings.first();
        let side = first.symbol().to_lowercase();
        let flag = match self {
            Self::Accepted => format!("give --first {side}, or "),
            Self::Refused => String::new(),
        };
        // A `new` line keeps every setting but the position.
        let position = settings.position.map(|it| format!(" position={it}"));
        format!(
            "name the starter: for {first}, {flag}put the line new first={side}{} above the first move",
            position.unwrap_or_default()
        )
    }

    pub(super) const fn for_two(self) -> &'static str {
        match self {
            Self::Accepted => "--opponent human",
            Self::Refused => "the line new opponent=human",
        }
    }

    pub(super) const fn for_x_to_start(self) -> &'static str {
        match self {
            Self::Accepted => "--first x",
            Self::Refused => "the line new first=x",
        }
    }
}
