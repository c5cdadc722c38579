//! What sets up a game, and changes to it.

use crate::board::Mark;
use crate::dice::Seed;
use crate::opponent::Opponent;

/// Everything that names a game, apart from your moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    pub(crate) seed: Seed,
    pub(crate) opponent: Opponent,
    pub(crate) first: Mark,
}

impl Settings {
    /// A game against `opponent` in which `first` starts. You are `O`.
    #[must_use]
    pub const fn new(seed: Seed, opponent: Opponent, first: Mark) -> Self {
        Self {
            seed,
            opponent,
            first,
        }
    }

    /// The seed that fixes the PC's picks.
    #[must_use]
    pub const fn seed(self) -> Seed {
        self.seed
    }

    /// Who plays `X`.
    #[must_use]
    pub const fn opponent(self) -> Opponent {
        self.opponent
    }

    /// The side that starts.
    #[must_use]
    pub const fn first(self) -> Mark {
        self.first
    }

    /// The settings of the following game.
    pub(crate) const fn next(self) -> Self {
        let seed = self.seed.next();
        Self { seed, ..self }
    }

    pub(crate) fn with(self, changes: Changes) -> Self {
        Self {
            seed: changes.seed.unwrap_or(self.seed),
            opponent: changes.opponent.unwrap_or(self.opponent),
            first: changes.first.unwrap_or(self.first),
        }
    }
}

/// Seed 0, against `classic`, and you start.
impl Default for Settings {
    fn default() -> Self {
        Self::new(Seed::default(), Opponent::default(), Mark::O)
    }
}

/// The settings that a `new` line or the flags name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    pub seed: Option<Seed>,
    pub opponent: Option<Opponent>,
    pub first: Option<Mark>,
}

impl Changes {
    pub const NONE: Self = Self {
        seed: None,
        opponent: None,
        first: None,
    };

    /// What must be named to get to `to`: everything, if there is nothing to start `from`.
    pub fn between(from: Option<Settings>, to: Settings) -> Self {
        fn changed<T: PartialEq>(old: Option<&T>, new: T) -> Option<T> {
            (old != Some(&new)).then_some(new)
        }
        let from = from.as_ref();
        Self {
            seed: changed(from.map(|old| &old.seed), to.seed),
            opponent: changed(from.map(|old| &old.opponent), to.opponent),
            first: changed(from.map(|old| &old.first), to.first),
        }
    }
}
