//! Events back to the lines of a script that replays them.

use std::mem;

use crate::engine::game::{Changes, Settings};
use crate::engine::opponent::Opponent;
use crate::parse::script::{Command, Dialect};
use crate::series::{Event, GameNumber, Series};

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
    /// A game against a bot is written as one between humans, so that it needs no program.
    has_bot: bool,
    /// Whether the last move on the board is yours.
    is_unanswered: bool,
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
            has_bot: false,
            is_unanswered: false,
        }
    }

    /// A journal that adds to the script that led to `series`.
    pub fn continuing(series: &Series, dialect: Dialect, is_mid_line: bool) -> Self {
        Self {
            dialect,
            is_mid_line,
            current: Some((series.number(), series.game().settings())),
            ..Self::new()
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Start(number, mut settings) => {
                    self.has_bot = settings.opponent == Opponent::Bot;
                    if self.has_bot {
                        settings.opponent = Opponent::Human;
                    }
                    self.start_game(number, settings);
                }
                Event::Move(ply) if ply.is_yours() || self.has_bot => {
                    self.is_unanswered = ply.is_yours();
                    self.write(&Command::Move(ply.cell));
                }
                Event::Undo(..) => {
                    if !mem::take(&mut self.is_unanswered) && self.has_bot {
                        self.write(&Command::Undo);
                    }
                    self.write(&Command::Undo);
                }
                _ => {}
            }
        }
    }

    pub const fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// How many of the stored bytes belong to a game that has since been replaced.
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
        self.kept = self.kept.min(offset);
        let kept = usize::try_from(offset - self.kept).expect("these bytes are in memory");
        self.unstored.truncate(kept);
        self.write(&Command::New(Changes::between(implied, settings)));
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
