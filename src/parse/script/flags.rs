//! Advice on the settings that a log of both sides needs, in a form that the run accepts.

use super::OpponentName;
use crate::engine::board::Mark;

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
            (_, Mark::O) => Some(format!("{human} (and {x_starts} if X starts every game)")),
        }
    }

    /// How to name the side that starts every game. Both are shown, since a reader might copy one.
    pub const fn to_name_starter(self) -> &'static str {
        match self {
            Self::Accepted => "name that side with --first x or --first o",
            Self::Refused => "name that side with the line new first=x or new first=o at the top",
        }
    }

    pub(super) const fn for_two(self) -> &'static str {
        match self {
            Self::Accepted => "--opponent human",
            Self::Refused => "the line new opponent=human",
        }
    }

    const fn for_x_to_start(self) -> &'static str {
        match self {
            Self::Accepted => "--first x",
            Self::Refused => "the line new first=x",
        }
    }
}
