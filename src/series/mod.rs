//! A run of games with its score: commands in, events out.

mod event;
mod score;

pub use event::{Ending, Event, GameNumber, Refusal, View};
pub use score::Score;

use crate::engine::board::{Cell, CellSet, IllegalMove};
use crate::engine::coach::{self, Analysis};
use crate::engine::game::{Changes, Game, Settings};
use crate::parse::script::Command;
use score::Scoreboard;

pub struct Series {
    game: Game,
    number: GameNumber,
    /// Without the current game, whose result `undo` can still withdraw.
    earlier: Scoreboard,
    /// Settings that beat those of any `new` line; the seed only in the first game.
    overrides: Changes,
    started: bool,
    /// Whether turns cause events. A long replay that needs only results is faster without them.
    pub reports_turns: bool,
}

impl Series {
    pub fn new(settings: Settings, overrides: Changes) -> Self {
        Self {
            game: Game::new(settings.with(overrides)),
            number: GameNumber::FIRST,
            earlier: Scoreboard::default(),
            overrides,
            started: false,
            reports_turns: true,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn number(&self) -> GameNumber {
        self.number
    }

    pub const fn has_started(&self) -> bool {
        self.started
    }

    /// Shows the current game as it begins, which starts the series if it is the first.
    pub fn announce(&mut self, events: &mut Vec<Event>) {
        self.started = true;
        events.push(Event::Start(self.number, self.game.settings()));
        self.report_turn(0, events);
    }

    /// Obeys `command` in a series that has started, or starts it with a `new`.
    pub fn apply(&mut self, command: &Command, events: &mut Vec<Event>) {
        match *command {
            Command::Move(cell) => self.play(cell, events),
            Command::New(changes) => self.new_game(changes, events),
            Command::Undo => events.push(match self.game.undo() {
                Some(cell) => Event::Undo(cell, View::from(&self.game)),
                None => Event::Refused(Refusal::NothingToUndo),
            }),
            Command::Hint => events.push(match coach::hint(self.game.position()) {
                Some(hint) => Event::Hint(hint),
                None => Event::Refused(IllegalMove::GameOver.into()),
            }),
            Command::Review => events.push(Event::Review(coach::review(&self.game))),
            Command::Analyze => events.push(Event::Analysis(Analysis::of(self.game.position()))),
            Command::Score => events.push(self.scores()),
            Command::Board => events.push(Event::Board(View::from(&self.game))),
            Command::Expect(it) if it.holds_in(self.game.position()) => {
                events.push(Event::Expected(it));
            }
            // What these do is up to the caller.
            Command::Expect(_) | Command::Help(_) | Command::Save(_) | Command::Quit => {}
        }
    }

    /// Ends the turn that was left open because the game awaits a bot.
    pub fn play_for_bot(&mut self, candidates: CellSet, events: &mut Vec<Event>) {
        self.game.play_for_bot(candidates);
        self.report_turn(self.game.plies().len() - 1, events);
    }

    /// Leaves the current game, which counts as unfinished unless it is over or was never played.
    pub fn leave(&self, events: &mut Vec<Event>) {
        let counts = self.number == GameNumber::FIRST || self.game.was_played();
        if counts && self.game.position().outcome().is_none() {
            events.push(self.ending());
        }
    }

    /// How things stand, for someone who has not seen the events so far.
    pub fn recap(&self) -> Vec<Event> {
        let mut events = vec![
            self.scores(),
            Event::Start(self.number, self.game.settings()),
            Event::Board(View::from(&self.game)),
        ];
        events.extend(self.game.position().outcome().map(|_| self.ending()));
        events
    }

    fn play(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let known_plies = self.game.plies().len();
        match self.game.play(cell) {
            Ok(()) => self.report_turn(known_plies, events),
            Err(illegal) => events.push(Event::Refused(illegal.into())),
        }
    }

    fn new_game(&mut self, changes: Changes, events: &mut Vec<Event>) {
        let mut settings = self.game.settings().again();
        if self.game.was_played() {
            self.leave(events);
            self.earlier.add(&self.game);
            self.number = self.number.next();
            self.overrides.seed = None;
            settings = settings.next();
        }
        self.game = Game::new(settings.with(changes).with(self.overrides));
        self.announce(events);
    }

    fn report_turn(&self, known_plies: usize, events: &mut Vec<Event>) {
        if self.reports_turns {
            let new_plies = &self.game.plies()[known_plies..];
            events.extend(new_plies.iter().copied().map(Event::Move));
            if !self.game.awaits_bot() {
                events.push(Event::TurnDone(View::from(&self.game)));
            }
        }
        if self.game.position().outcome().is_some() {
            events.push(self.ending());
        }
    }

    fn ending(&self) -> Event {
        Event::End(Ending {
            game: self.number,
            position: self.game.position(),
            score: self.earlier.total.with(&self.game),
        })
    }

    fn scores(&self) -> Event {
        let mut scoreboard = self.earlier.clone();
        scoreboard.add(&self.game);
        Event::Scores(scoreboard.by_opponent)
    }
}
