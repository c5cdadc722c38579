//! Events back to the lines of a script that replays them.

use std::mem;

use super::bot_game::BotGame;
use crate::engine::game::Settings;
use crate::parse::script::{Changes, Command, Dialect, OpponentName};
use crate::series::{Event, GameNumber};

/// Writes down the lines that took effect. It holds only those that are not stored yet.
#[derive(Clone)]
pub struct Journal {
    dialect: Dialect,
    /// Whether the line above the first of ours lacks its line end.
    is_mid_line: bool,
    /// How many bytes of ours the file holds.
    stored: u64,
    /// How many of those are still wanted. `unstored` belongs after them.
    kept: u64,
    unstored: Vec<u8>,
    current: Option<(GameNumber, Settings)>,
    /// Where the current game's `new` line begins, and what a bare `new` would set up there.
    game_start: Option<(u64, Option<Settings>)>,
    bot_game: Option<BotGame>,
    /// Where an `undo` begins that takes back a bot's opening until you move.
    provisional_undo: Option<u64>,
}

impl Journal {
    pub const fn new() -> Self {
        Self {
            dialect: Dialect::PLAIN,
            is_mid_line: false,
            stored: 0,
            kept: 0,
            unstored: Vec::new(),
            current: None,
            game_start: None,
            bot_game: None,
            provisional_undo: None,
        }
    }

    /// A journal that adds to the script that led to game `number` with these `settings`.
    pub fn continuing(
        number: GameNumber,
        settings: Settings,
        dialect: Dialect,
        is_mid_line: bool,
    ) -> Self {
        Self {
            dialect,
            is_mid_line,
            current: Some((number, settings)),
            ..Self::new()
        }
    }

    pub fn follow(&mut self, event: &Event) {
        match (event, &mut self.bot_game) {
            (&Event::Start(number, settings, opponent), _) => {
                self.bot_game = (opponent == OpponentName::Bot).then(|| BotGame::new(number));
                self.provisional_undo = None;
                self.start_game(number, settings);
            }
            (Event::Turn(_) | Event::Undo(..) | Event::Retry(..), Some(game)) => {
                let (commands, is_only_opened) = (game.follow(event), game.is_only_opened());
                if let Some(offset) = self.provisional_undo.take() {
                    self.withdraw_from(offset);
                }
                for command in &commands {
                    self.write(command);
                }
                if is_only_opened {
                    self.provisional_undo = Some(self.end());
                    self.write(&Command::Undo);
                }
            }
            (Event::Turn(turn), None) => {
                for ply in turn.plies().filter(|ply| ply.is_yours()) {
                    self.write(&Command::Move(ply.cell));
                }
            }
            (Event::Undo(..), None) => self.write(&Command::Undo),
            (Event::Retry(..), None) => self.write(&Command::Retry),
            _ => {}
        }
    }

    pub const fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// How many of the stored bytes have since been withdrawn.
    pub const fn withdrawn(&self) -> u64 {
        self.stored - self.kept
    }

    pub fn unstored(&self) -> &[u8] {
        &self.unstored
    }

    pub fn mark_stored(&mut self) {
        self.stored = self.end();
        self.kept = self.stored;
        self.unstored.clear();
    }

    fn start_game(&mut self, number: GameNumber, settings: Settings) {
        self.end_open_line();
        let (offset, implied) = match self.current.replace((number, settings)) {
            None => (self.end(), None),
            Some((last, old)) if last != number => (self.end(), Some(old.next())),
            // A replaced game is withdrawn, unless it began in a script that this one continues.
            Some((_, old)) => self.game_start.unwrap_or((self.end(), Some(old))),
        };
        self.game_start = Some((offset, implied));
        self.withdraw_from(offset);
        self.write(&Command::New(Changes::between(implied, settings)));
    }

    fn withdraw_from(&mut self, offset: u64) {
        self.kept = self.kept.min(offset);
        let kept = usize::try_from(offset - self.kept).expect("these bytes are in memory");
        self.unstored.truncate(kept);
    }

    fn write(&mut self, command: &Command) {
        self.end_open_line();
        self.unstored.extend(self.dialect.line(command));
    }

    fn end_open_line(&mut self) {
        if mem::take(&mut self.is_mid_line) {
            self.unstored.extend(self.dialect.line_end());
        }
    }

    fn end(&self) -> u64 {
        self.kept + self.unstored.len() as u64
    }
}
