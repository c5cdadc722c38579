//! Moves that a log gives to a side. Either that side makes the move, or nobody does.

use derive_more::Display;

use super::starter::StarterCheck;
use super::{Bot, Series};
use crate::engine::board::{Mark, Position};
use crate::engine::game::{Game, Settings};
use crate::parse::script::{Changes, OpponentName};

/// What has named the starter of a game, so that a log cannot.
#[derive(Clone, Copy, Display)]
pub enum StarterSource {
    #[display("--first")]
    Flag,
    #[display("first=")]
    Line,
}

/// Why a move cannot be that of the side that a log names. Each mark is that of the other side.
#[derive(Clone, Copy, Display)]
pub enum WrongSide {
    #[display(
        "X is played by {_0}; for a log of both sides, use --opponent human, or put the line new opponent=human above the first move"
    )]
    Opponent(OpponentName),
    #[display("{_0} has {_1} start this game; take {_0} out to let the table say who starts")]
    Starter(StarterSource, Mark),
    #[display("it is {_1}'s move in the starting position {_0}")]
    Position(Position, Mark),
    #[display("the sides take turns, and it is {_0}'s move")]
    Turn(Mark),
}

impl<B: Bot> Series<B> {
    /// Gets ready for a move that `starts_game` or not, and lets its `mover` start a game if it may.
    pub fn prepare_for(&mut self, starts_game: bool, mover: Option<Mark>) -> Result<(), B::Error> {
        if starts_game {
            self.set_up(Changes::NONE);
        }
        let settings = mover.and_then(|mark| self.started_by(mark));
        if let Some(settings) = settings {
            self.game = Game::new(settings);
            self.is_first_named = false;
        }
        if starts_game || settings.is_some() && self.has_started {
            self.start()?;
        }
        Ok(())
    }

    /// Fails unless [`Self::play`] would move for `mover`, or the game is over and it would refuse.
    pub fn accept_mover(&mut self, mover: Mark) -> Result<(), WrongSide> {
        self.check_mover(mover)?;
        self.starter_check = StarterCheck::Confirmed;
        Ok(())
    }

    fn check_mover(&self, mover: Mark) -> Result<(), WrongSide> {
        if self.opponent != OpponentName::HUMAN {
            return match mover {
                Mark::O => Ok(()),
                Mark::X => Err(WrongSide::Opponent(self.opponent)),
            };
        }
        let position = self.game.position();
        let turn = position.turn();
        match self.starter_source {
            _ if turn == mover || position.outcome().is_some() => Ok(()),
            _ if self.game.was_played() => Err(WrongSide::Turn(turn)),
            Some(source) if position.with_turn_if_level(mover) != position => {
                Err(WrongSide::Starter(source, turn))
            }
            _ => Err(WrongSide::Position(position, turn)),
        }
    }

    /// Settings with which `mover` would start the current game, if it does not yet and may.
    fn started_by(&self, mover: Mark) -> Option<Settings> {
        let is_free = self.opponent == OpponentName::HUMAN
            && self.starter_source.is_none()
            && !self.game.was_played()
            && !self.is_disputed();
        let settings = Settings {
            first: mover,
            ..self.game.settings()
        };
        (is_free && settings.start() != self.game.position()).then_some(settings)
    }
}
