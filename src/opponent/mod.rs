//! Opponents. Each names the moves that it might play and never draws among them, which is what
//! lets an audit cover every seed.

mod classic;
mod perfect;
mod reason;

use std::fmt;
use std::str::FromStr;

pub use reason::Reason;

use crate::board::{Cell, CellSet, ParseError, Position};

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
            _ if is_opening(position) => Reason::Opening,
            Self::Perfect => Reason::for_best_move(position, cell),
            _ => Reason::immediate(position, cell).unwrap_or(Reason::Random),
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
}

fn is_opening(position: Position) -> bool {
    position.marks(position.turn()).is_empty()
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a strategy's name, in any letter case.
impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_named = |it: &Self| it.name().eq_ignore_ascii_case(text.trim());
        let expected = "the name of a strategy, such as classic";
        Self::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(ParseError { expected })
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
        let strategies = Strategy::ALL.iter().copied();
        strategies.map(Self::Pc).chain([Self::Human])
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.name().eq_ignore_ascii_case(name))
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
