//! The settings that a `new` line or the flags name.

use derive_more::Display;

use crate::engine::board::{Mark, Position};
use crate::engine::dice::Seed;
use crate::engine::game::Settings;
use crate::engine::opponent::Opponent;

/// What lines and transcripts call the player of `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum OpponentName {
    BuiltIn(Opponent),
    /// The program that the command line names. A script can never start one.
    #[display("bot")]
    Bot,
}

impl OpponentName {
    pub const HUMAN: Self = Self::BuiltIn(Opponent::Human);

    pub(super) fn read(name: &str) -> Option<Self> {
        match name {
            "bot" => Some(Self::Bot),
            _ => Opponent::named(name).map(Self::BuiltIn),
        }
    }

    /// To the engine, a bot is like a second person: its moves come from outside.
    const fn in_engine(self) -> Opponent {
        match self {
            Self::BuiltIn(opponent) => opponent,
            Self::Bot => Opponent::Human,
        }
    }
}

impl Default for OpponentName {
    fn default() -> Self {
        Self::BuiltIn(Opponent::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    pub seed: Option<Seed>,
    pub opponent: Option<OpponentName>,
    pub first: Option<Mark>,
    pub position: Option<Position>,
}

impl Changes {
    /// What a `new` line calls the settings.
    pub(super) const NAMES: [&str; 4] = ["seed", "opponent", "first", "position"];

    pub const NONE: Self = Self {
        seed: None,
        opponent: None,
        first: None,
        position: None,
    };

    /// What must be named to get to `to`: everything, if there is nothing to start `from`.
    pub fn between(from: Option<Settings>, to: Settings) -> Self {
        fn changed<T: PartialEq>(old: Option<&T>, new: T) -> Option<T> {
            (old != Some(&new)).then_some(new)
        }
        let from = from.as_ref();
        Self {
            seed: changed(from.map(|old| &old.seed), to.seed),
            opponent: changed(from.map(|old| &old.opponent), to.opponent)
                .map(OpponentName::BuiltIn),
            first: changed(from.map(|old| &old.first), to.first),
            position: to.position,
        }
    }

    /// These changes, and those of `other` where these name nothing.
    pub fn or(self, other: Self) -> Self {
        Self {
            seed: self.seed.or(other.seed),
            opponent: self.opponent.or(other.opponent),
            first: self.first.or(other.first),
            position: self.position.or(other.position),
        }
    }

    pub fn applied_to(self, settings: Settings) -> Settings {
        Settings {
            seed: self.seed.unwrap_or(settings.seed),
            opponent: self
                .opponent
                .map_or(settings.opponent, OpponentName::in_engine),
            first: self.first.unwrap_or(settings.first),
            position: self.position.or(settings.position),
        }
    }
}
