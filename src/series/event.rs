//! What happens in a series, as plain data for the renderers.

use derive_more::Display;
use serde::Serialize;
use thiserror::Error;

use super::Score;
use crate::engine::board::{Cell, IllegalMove, Mark, Position};
use crate::engine::coach::{Analysis, Hint};
use crate::engine::game::{Game, Ply, Settings};
use crate::engine::lesson::Lesson;
use crate::parse::script::{Expectation, OpponentName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Start(GameNumber, Settings, OpponentName),
    Turn(Turn),
    Refused(Refusal),
    /// This move of yours, and any reply to it, was taken back.
    Undo(Cell, View),
    /// This mistake of yours, and all later moves, were taken back.
    Retry(Cell, View),
    Hint(Hint),
    Review(Vec<Lesson>),
    Analysis(Analysis),
    Board(View),
    /// Against each opponent so far, in the order in which they were met.
    Scores(Vec<(OpponentName, Score)>),
    /// This `expect` holds.
    Expected(Expectation),
    End(Ending),
}

/// A game's place in its series, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
pub struct GameNumber(u64);

impl GameNumber {
    pub const FIRST: Self = Self(1);

    pub(super) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Your move and the reply to it, or the opening of a game. Either move may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) plies: [Option<Ply>; 2],
    /// The board afterwards, unless a bot has failed to reply.
    pub view: Option<View>,
}

impl Turn {
    pub fn plies(self) -> impl Iterator<Item = Ply> {
        self.plies.into_iter().flatten()
    }
}

/// What it takes to draw the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    pub last_move: Option<Cell>,
}

impl From<Position> for View {
    fn from(position: Position) -> Self {
        Self {
            position,
            last_move: None,
        }
    }
}

impl From<&Game> for View {
    fn from(game: &Game) -> Self {
        Self {
            position: game.position(),
            last_move: game.plies().last().map(|ply| ply.cell),
        }
    }
}

/// Why the state of the game does not allow a good line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is no mistake to go back to")]
    NoMistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub game: GameNumber,
    pub opponent: OpponentName,
    /// The last position, which has no outcome if the game was left unfinished.
    pub position: Position,
    /// The side that started between two people, if nothing has named or confirmed it.
    pub assumed_starter: Option<Mark>,
    /// Over all games, this one included.
    pub score: Score,
    /// The same, but only against this opponent.
    pub score_against: Score,
}

impl Ending {
    pub fn has_result(&self) -> bool {
        self.position.outcome().is_some()
    }
}
