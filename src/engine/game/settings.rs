//! What sets up a game.

use crate::engine::board::{Mark, Position};
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;

/// Everything that names a game, apart from your moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    pub(crate) seed: Seed,
    pub(crate) opponent: Opponent,
    pub(crate) first: Mark,
    /// The marks that this one game starts with, if any.
    pub(crate) position: Option<Position>,
}

impl Settings {
    /// A game against `opponent` in which `first` starts. You are `O`.
    #[must_use]
    pub const fn new(seed: Seed, opponent: Opponent, first: Mark) -> Self {
        Self {
            seed,
            opponent,
            first,
            position: None,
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

    /// Where the game begins. The marks decide who moves, and `first` does when they are equal.
    pub(crate) fn start(self) -> Position {
        match self.position {
            Some(position) => position.with_turn_if_level(self.first),
            None => Position::new(self.first),
        }
    }

    /// The settings of a game that replaces this one.
    pub(crate) const fn again(self) -> Self {
        Self::new(self.seed, self.opponent, self.first)
    }

    /// The settings of the following game.
    pub(crate) const fn next(self) -> Self {
        Self::new(self.seed.next(), self.opponent, self.first)
    }
}

/// Seed 0, against `classic`, and you start.
impl Default for Settings {
    fn default() -> Self {
        Self::new(Seed::default(), Opponent::default(), Mark::O)
    }
}
