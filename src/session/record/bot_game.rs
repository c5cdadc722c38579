//! A game against a bot is recorded as one between two people, so that it replays without the bot.

use crate::engine::game::Ply;
use crate::parse::script::Command;
use crate::series::{Event, GameNumber};

#[derive(Clone)]
pub struct BotGame {
    number: GameNumber,
    plies: Vec<Ply>,
}

impl BotGame {
    pub const fn new(number: GameNumber) -> Self {
        Self {
            number,
            plies: Vec::new(),
        }
    }

    /// The commands with which two people would do to the board what `event` does.
    pub fn follow(&mut self, event: &Event) -> Vec<Command> {
        match event {
            Event::Turn(turn) => {
                self.plies.extend(turn.plies());
                turn.plies().map(|ply| Command::Move(ply.cell)).collect()
            }
            Event::Undo(_, view) | Event::Retry(_, view) => {
                let kept = self
                    .plies
                    .iter()
                    .take_while(|ply| ply.before != view.position)
                    .count();
                self.plies.drain(kept..).map(|_| Command::Undo).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the board has only the bot's opening. After the first game, such a game is left
    /// without a result, but between two people it would be UNFINISHED.
    pub fn is_only_opened(&self) -> bool {
        self.number != GameNumber::FIRST
            && matches!(self.plies[..], [ply] if !ply.is_yours() && ply.after().outcome().is_none())
    }
}
