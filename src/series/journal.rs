//! Events back to a script that replays them.

use std::mem;
use std::ops::Range;

use super::{Event, GameNumber, Series};
use crate::game::{Changes, Settings};
use crate::script::{Command, Dialect};

/// A change to a stored script: put `bytes` in place of `range`.
#[derive(Clone, Debug, Default)]
pub struct Splice {
    pub range: Range<u64>,
    pub bytes: Vec<u8>,
}

/// Writes down the lines that took effect. It holds only what has not been stored yet.
#[derive(Clone, Default)]
pub struct Journal {
    dialect: Dialect,
    unstored: Splice,
    /// The script that this one continues lacks its last line end.
    mid_line: bool,
    current: Option<(GameNumber, Settings)>,
    /// Where the current game's `new` line begins, and what a bare `new` would set up there.
    game_start: Option<(u64, Option<Settings>)>,
}

impl Journal {
    /// A journal that adds, at `offset`, to the script that led to `series`.
    pub fn continuing(series: &Series, dialect: Dialect, offset: u64, mid_line: bool) -> Self {
        Self {
            dialect,
            unstored: Splice {
                range: offset..offset,
                bytes: Vec::new(),
            },
            mid_line,
            current: Some((series.number(), series.game().settings())),
            game_start: None,
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Start(number, settings) => self.start_game(number, settings),
                Event::Move(ply) if ply.is_yours() => self.write(&Command::Move(ply.cell)),
                Event::Undo(..) => self.write(&Command::Undo),
                _ => {}
            }
        }
    }

    /// What would bring the stored script up to date.
    pub const fn unstored(&self) -> &Splice {
        &self.unstored
    }

    pub fn mark_stored(&mut self) {
        let end = self.end();
        self.unstored.range = end..end;
        self.unstored.bytes.clear();
    }

    fn start_game(&mut self, number: GameNumber, settings: Settings) {
        self.end_open_line();
        let (offset, implied) = match self.current.replace((number, settings)) {
            None => (self.end(), None),
            Some((last, old)) if last != number => (self.end(), Some(old.next())),
            // A replaced game is left out, unless it began in a script that this one continues.
            Some((_, old)) => self.game_start.unwrap_or((self.end(), Some(old))),
        };
        self.game_start = Some((offset, implied));
        self.cut_back_to(offset);
        self.write(&Command::New(Changes::between(implied, settings)));
    }

    fn write(&mut self, command: &Command) {
        self.end_open_line();
        self.dialect.write_line(command, &mut self.unstored.bytes);
    }

    fn end_open_line(&mut self) {
        if mem::take(&mut self.mid_line) {
            self.dialect.write_line_end(&mut self.unstored.bytes);
        }
    }

    fn cut_back_to(&mut self, offset: u64) {
        let Splice { range, bytes } = &mut self.unstored;
        range.start = range.start.min(offset);
        bytes.truncate(usize::try_from(offset - range.start).unwrap_or(usize::MAX));
    }

    fn end(&self) -> u64 {
        self.unstored.range.start + self.unstored.bytes.len() as u64
    }
}
