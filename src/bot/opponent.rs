//! A program as the opponent in a series of games.

use std::collections::HashMap;
use std::time::Instant;

use super::{Bot, BotError, POLL, Program, advice};
use crate::audit::Note;
use crate::audit::policy::Seat;
use crate::engine::board::{CellSet, Position};
use crate::engine::game::{Game, Settings};
use crate::quote::Escaped;
use crate::series;
use crate::system::error::Error;
use crate::system::terminal;

/// Why a bot gave no move.
pub enum NoMove {
    /// The bot broke its protocol, as this report tells.
    Fault(String),
    /// The system failed, and the bot is not to blame.
    Error(Error),
}

pub struct BotOpponent {
    bot: Bot,
    /// The game that `answers` belong to.
    game: Option<Settings>,
    /// The bot is asked about a position once in a game, so that taking a move back cannot reroll.
    answers: HashMap<Position, CellSet>,
}

impl BotOpponent {
    pub fn start(program: Program) -> Result<Self, Error> {
        Ok(Self {
            bot: Bot::start(program)?,
            game: None,
            answers: HashMap::new(),
        })
    }

    fn ask(&mut self, position: Position) -> Result<CellSet, BotError> {
        let start = Instant::now();
        let cells = self.bot.ask(position)?;
        // If this was a late line for the last question, the real answer is right behind it.
        self.bot
            .dialogue
            .expect_silence(start.elapsed().min(POLL))?;
        Ok(cells)
    }

    fn report(&mut self, cause: &BotError, game: &Game) -> String {
        let is_from_the_start = game.settings().position.is_none();
        let moves = is_from_the_start.then(|| game.moves().collect());
        let fault = self.bot.fault(cause, moves);
        let name = Escaped(&self.bot.program.name);
        let mut lines = vec![format!(
            "FAULTY: {name} did not answer as it should.\n{fault}"
        )];
        lines.extend(
            advice::on_first_reply(&self.bot, cause)
                .iter()
                .map(Note::to_string),
        );
        lines.join("\n")
    }
}

impl series::Bot for BotOpponent {
    /// Boxed, since every move of every game returns a `Result` of this size.
    type Error = Box<NoMove>;

    fn candidates(&mut self, game: &Game) -> Result<CellSet, Self::Error> {
        let (settings, position) = (game.settings(), game.position());
        if self.game.replace(settings) != Some(settings) {
            self.answers.clear();
        }
        if let Some(&cells) = self.answers.get(&position) {
            return Ok(cells);
        }
        let seat = Seat::to_move(position);
        let seen = position.seen_as(self.bot.program.protocol.mark(seat));
        let answer = terminal::with_progress("Waiting for the bot", || self.ask(seen));
        let cells = answer.map_err(|cause| match cause.into_fault() {
            Ok(cause) => NoMove::Fault(self.report(&cause, game)),
            Err(error) => NoMove::Error(error),
        })?;
        self.answers.insert(position, cells);
        Ok(cells)
    }
}

impl Drop for BotOpponent {
    fn drop(&mut self) {
        terminal::with_progress("Waiting for the bot to exit", || self.bot.end_process());
    }
}
