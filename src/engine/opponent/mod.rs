//! Opponents. Each names the moves that it might play and never draws among them, which is what
//! lets an audit cover every seed.

mod classic;
mod perfect;
mod reason;

use std::str::FromStr;
use std::{fmt, iter};

pub use reason::Reason;

use crate::engine::board::{Cell, CellSet, ParseError, Position};

/// A way for the PC to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Any free cell.
    Random,
    /// A beginner's program, slips included: it miscounts, and may block when it could win.
    Careless,
    /// Like [`Self::Classic`], but it opens in a corner unless the other side holds one.
    Corner,
    /// The centre, else a corner; then win, else block, else any free cell.
    Classic,
    /// Never loses, takes the fastest win and sets the best traps.
    Perfect,
}

impl Strategy {
    /// Every strategy, from the easiest to the hardest.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Careless,
        Self::Corner,
        Self::Classic,
        Self::Perfect,
    ];

    /// The moves that it might play for the side to move; none after the end.
    #[must_use]
    pub fn candidates(self, position: Position) -> CellSet {
        let opens = is_opening(position);
        match self {
            Self::Random => position.legal_moves(),
            Self::Perfect => perfect::best_moves(position),
            Self::Classic | Self::Careless if opens => classic::centre_opening(position),
            Self::Corner if opens => classic::corner_opening(position),
            Self::Classic | Self::Corner => classic::win_or_block(position),
            Self::Careless => classic::first_noticed(position),
        }
    }

    /// Why it plays `cell`, which is one of its candidates.
    pub(crate) fn reason(self, position: Position, cell: Cell) -> Reason {
        match self {
            Self::Random => Reason::Random,
            Self::Perfect if !is_opening(position) => Reason::for_best_move(position, cell),
            _ => Reason::evident(position, cell).unwrap_or(Reason::Random),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Careless => "careless",
            Self::Corner => "corner",
            Self::Classic => "classic",
            Self::Perfect => "perfect",
        }
    }

    /// The level of difficulty that also names it, if any.
    pub(crate) const fn level(self) -> Option<&'static str> {
        match self {
            Self::Careless => Some("easy"),
            Self::Classic => Some("normal"),
            Self::Perfect => Some("hard"),
            Self::Random | Self::Corner => None,
        }
    }
}

fn is_opening(position: Position) -> bool {
    position.marks(position.turn()).is_empty()
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a strategy's name, or `easy`, `normal` or `hard`, in any letter case.
impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Opponent::named(text.trim()) {
            Some(Opponent::Pc(strategy)) => Ok(strategy),
            _ => Err(ParseError {
                expected: "the name of a strategy, such as classic",
            }),
        }
    }
}

/// Who plays `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// The PC, which replies at once.
    Pc(Strategy),
    /// No PC: the caller plays both sides in turn.
    Human,
}

impl Opponent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::strategies().chain([Self::Human])
    }

    pub(crate) fn strategies() -> impl Iterator<Item = Self> {
        Strategy::ALL.iter().copied().map(Self::Pc)
    }

    pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
        Self::all().flat_map(Self::names)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_name = |it: &str| it.eq_ignore_ascii_case(name);
        Self::all().find(|opponent| opponent.names().any(is_name))
    }

    /// Its usual name, then any other.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        let level = match self {
            Self::Pc(strategy) => strategy.level(),
            Self::Human => None,
        };
        iter::once(self.name()).chain(level)
    }

    /// How it plays, in a few words.
    pub(crate) const fn summary(self) -> &'static str {
        match self {
            Self::Pc(Strategy::Random) => "takes any free cell",
            Self::Pc(Strategy::Careless) => "tries to win and to block, but often slips",
            Self::Pc(Strategy::Corner) => "opens in a corner; then wins, else blocks",
            Self::Pc(Strategy::Classic) => "opens in the centre; then wins, else blocks",
            Self::Pc(Strategy::Perfect) => "never loses, and sets traps",
            Self::Human => "no PC: two people take turns",
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Pc(strategy) => strategy.name(),
            Self::Human => "human",
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Pc(Strategy::Classic)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
