//! Events back to the lines of a script that replays them.

use std::mem;

use crate::engine::game::{Changes, Settings};
use crate::engine::opponent::Opponent;
use crate::parse::lines::InsertPoint;
use crate::parse::script::{Command, Dialect};
use crate::series::{Event, GameNumber, Series};

/// Writes down the lines that took effect. It holds only those that are not stored yet.
#[derive(Clone, Default)]
pub struct Journal {
    dialect: Dialect,
    /// Where `unstored` belongs in the script.
    gap: InsertPoint,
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
    /// A journal that adds, at `gap`, to the script that led to `series`.
    pub fn continuing(series: &Series, dialect: Dialect, gap: InsertPoint) -> Self {
        Self {
            dialect,
            gap,
            current: Some((series.number(), series.game().settings())),
            ..Self::default()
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

    /// Where the unstored lines belong. Lines that were stored beyond this have been withdrawn.
    pub const fn offset(&self) -> u64 {
        self.gap.offset
    }

    pub fn unstored(&self) -> &[u8] {
        &self.unstored
    }

    pub fn mark_stored(&mut self) {
        self.gap.offset = self.end();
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
        self.gap.offset = self.gap.offset.min(offset);
        let kept = usize::try_from(offset - self.gap.offset).expect("these bytes are in memory");
        self.unstored.truncate(kept);
        self.write(&Command::New(Changes::between(implied, settings)));
    }

    fn write(&mut self, command: &Command) {
        self.end_open_line();
        self.dialect.write_line(command, &mut self.unstored);
    }

    fn end_open_line(&mut self) {
        if mem::take(&mut self.gap.mid_line) {
            self.dialect.write_line_end(&mut self.unstored);
        }
    }

    fn end(&self) -> u64 {
        self.gap.offset + self.unstored.len() as u64
    }
}
