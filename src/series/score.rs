//! Who has won how often.

use crate::engine::board::{Mark, Outcome};
use crate::engine::game::Game;
use crate::parse::script::OpponentName;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub o_wins: u64,
    pub x_wins: u64,
    pub draws: u64,
}

impl Score {
    pub(super) fn with(mut self, game: &Game) -> Self {
        match game.position().outcome() {
            Some(Outcome::Won(Mark::O)) => self.o_wins += 1,
            Some(Outcome::Won(Mark::X)) => self.x_wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }
}

/// The score over some games: in all, and against each opponent.
#[derive(Clone, Default)]
pub(super) struct Scoreboard {
    pub total: Score,
    pub by_opponent: Vec<(OpponentName, Score)>,
}

impl Scoreboard {
    pub fn against(&self, opponent: OpponentName) -> Score {
        let found = self.by_opponent.iter().find(|(it, _)| *it == opponent);
        found.map_or_else(Score::default, |&(_, score)| score)
    }

    pub fn add(&mut self, opponent: OpponentName, game: &Game) {
        self.total = self.total.with(game);
        match self.by_opponent.iter_mut().find(|(it, _)| *it == opponent) {
            Some((_, score)) => *score = score.with(game),
            None => self
                .by_opponent
                .push((opponent, Score::default().with(game))),
        }
    }
}
