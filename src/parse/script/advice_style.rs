//! Advice on the settings that a log of both sides needs, in a form that the run accepts.

use super::OpponentName;
use crate::engine::board::Mark;

/// How advice names a setting. `check` and `--resume` refuse flags, and take only `new` lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AdviceStyle {
    Flags,
    Lines,
}

impl AdviceStyle {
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
            Self::Flags => "name that side with --first x or --first o",
            Self::Lines => "name that side with the line new first=x or new first=o at the top",
        }
    }

    pub(super) const fn for_two(self) -> &'static str {
        match self {
            Self::Flags => "--opponent human",
            Self::Lines => "the line new opponent=human",
        }
    }

    const fn for_x_to_start(self) -> &'static str {
        match self {
            Self::Flags => "--first x",
            Self::Lines => "the line new first=x",
        }
    }
}
