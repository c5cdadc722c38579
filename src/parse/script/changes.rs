//! The settings that a `new` line or the flags name.

use std::fmt;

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
    pub const fn in_engine(self) -> Opponent {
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

    /// These changes, where `other` names nothing.
    pub fn without(self, other: Self) -> Self {
        Self {
            seed: self.seed.filter(|_| other.seed.is_none()),
            opponent: self.opponent.filter(|_| other.opponent.is_none()),
            first: self.first.filter(|_| other.first.is_none()),
            position: self.position.filter(|_| other.position.is_none()),
        }
    }

    /// The name and the value of each setting that is named, as a line or a flag spells them.
    pub fn pairs(self) -> impl Iterator<Item = (&'static str, String)> {
        let values = [
            self.seed.map(|seed| seed.to_string()),
            self.opponent.map(|name| name.to_string()),
            self.first.map(|side| side_name(side).to_owned()),
            self.position.map(|position| position.to_string()),
        ];
        let all = Self::NAMES.into_iter().zip(values);
        all.filter_map(|(name, value)| Some((name, value?)))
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

/// What follows `new` on a line, such as `seed=42 first=pc`.
impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.pairs().map(|(name, value)| format!("{name}={value}"));
        f.write_str(&pairs.collect::<Vec<_>>().join(" "))
    }
}

/// The side that `name` stands for as the value of `first`.
pub fn side_named(name: &str) -> Option<Mark> {
    match name.to_ascii_lowercase().as_str() {
        "you" | "o" => Some(Mark::O),
        "pc" | "x" => Some(Mark::X),
        _ => None,
    }
}

pub(super) const fn side_name(side: Mark) -> &'static str {
    match side {
        Mark::O => "you",
        Mark::X => "pc",
    }
}
