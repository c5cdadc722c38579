//! A run of games with its score. It has a method for each command, and each gives events.

mod event;
mod score;
mod sides;
mod starter;

pub use event::{Ending, Event, GameNumber, Refusal, Turn, View};
pub use score::Score;
pub use starter::Dispute;

use crate::engine::board::{Cell, CellSet, IllegalMove};
use crate::engine::coach::{self, Analysis};
use crate::engine::game::{Game, Settings};
use crate::engine::lesson;
use crate::parse::script::{Changes, Expectation, OpponentName};
use score::Scoreboard;
use sides::StarterSource;
use starter::StarterCheck;

/// An opponent that is not built in. Like those that are, it only names candidates.
pub trait Bot {
    type Error;

    /// The free cells that it might play in `game`, where it is `X` and to move.
    fn candidates(&mut self, game: &Game) -> Result<CellSet, Self::Error>;
}

pub struct Series<B> {
    game: Game,
    number: GameNumber,
    opponent: OpponentName,
    bot: Option<B>,
    /// Without the current game, whose result `undo` can still withdraw.
    earlier: Scoreboard,
    /// Settings that beat those of any `new` line; the seed only in the first game.
    overrides: Changes,
    /// Set if the starter of the current game was named, and not just kept from the one before.
    starter_source: Option<StarterSource>,
    /// Whether that starter was named for this game, or for an earlier one that it is kept from.
    is_first_named: bool,
    starter_check: StarterCheck,
    has_started: bool,
    events: Vec<Event>,
}

impl<B: Bot> Series<B> {
    /// A series whose first game has these `settings`, unless it starts with a `new`.
    pub fn new(settings: Changes, overrides: Changes, bot: Option<B>) -> Self {
        let settings = overrides.or(settings);
        Self {
            game: Game::new(settings.applied_to(Settings::default())),
            number: GameNumber::FIRST,
            opponent: settings.opponent.unwrap_or_default(),
            bot,
            earlier: Scoreboard::default(),
            overrides,
            starter_source: settings.first.map(|_| StarterSource::Flag),
            is_first_named: settings.first.is_some(),
            starter_check: StarterCheck::NONE,
            has_started: false,
            events: Vec::new(),
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn number(&self) -> GameNumber {
        self.number
    }

    pub const fn opponent(&self) -> OpponentName {
        self.opponent
    }

    pub const fn has_started(&self) -> bool {
        self.has_started
    }

    /// Whether `changes` name no opponent that this series lacks.
    pub fn can_play(&self, changes: Changes) -> bool {
        changes.opponent != Some(OpponentName::Bot) || self.bot.is_some()
    }

    /// Passes on what has happened since the last call, up to the first error.
    pub fn pass_events<E>(&mut self, to: impl FnMut(&Event) -> Result<(), E>) -> Result<(), E> {
        let result = self.events.iter().try_for_each(to);
        self.events.clear();
        result
    }

    /// Begins the game that has been set up.
    pub fn start(&mut self) -> Result<(), B::Error> {
        self.has_started = true;
        self.events.push(self.beginning());
        self.finish_turn(0)
    }

    pub fn new_game(&mut self, changes: Changes) -> Result<(), B::Error> {
        self.set_up(changes);
        self.start()
    }

    /// Leaves or replaces the current game. The next one has yet to be started.
    fn set_up(&mut self, changes: Changes) {
        let mut settings = self.game.settings().again();
        if self.game.was_played() {
            self.leave();
            self.earlier.add(self.opponent, &self.game);
            self.number = self.number.next();
            self.overrides.seed = None;
            self.starter_source = None;
            settings = settings.next();
        }
        let flag = self.overrides.first.map(|_| StarterSource::Flag);
        let line = changes.first.map(|_| StarterSource::Line);
        self.starter_source = flag.or(line).or(self.starter_source);
        self.is_first_named |= self.starter_source.is_some();
        self.starter_check = StarterCheck::NONE;
        let changes = self.overrides.or(changes);
        self.opponent = changes.opponent.unwrap_or(self.opponent);
        self.game = Game::new(changes.applied_to(settings));
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), B::Error> {
        let known_plies = self.game.plies().len();
        if let Err(illegal) = self.game.play(cell) {
            self.events.push(Event::Refused(illegal.into()));
            return Ok(());
        }
        self.finish_turn(known_plies)
    }

    pub fn undo(&mut self) {
        self.events.push(match self.game.undo() {
            Some(cell) => Event::Undo(cell, View::from(&self.game)),
            None => Event::Refused(Refusal::NothingToUndo),
        });
        self.starter_check.keep_moves(self.game.plies().len());
    }

    pub fn retry(&mut self) {
        self.events.push(match lesson::latest(&self.game) {
            Some((index, _)) => {
                Event::Retry(self.game.take_back_from(index), View::from(&self.game))
            }
            None => Event::Refused(Refusal::NoMistake),
        });
        self.starter_check.keep_moves(self.game.plies().len());
    }

    pub fn hint(&mut self) {
        self.events.push(match coach::hint(self.game.position()) {
            Some(hint) => Event::Hint(hint),
            None => Event::Refused(IllegalMove::GameOver.into()),
        });
    }

    pub fn review(&mut self) {
        self.events.push(Event::Review(lesson::review(&self.game)));
    }

    pub fn analyze(&mut self) {
        self.events
            .push(Event::Analysis(Analysis::of(self.game.position())));
    }

    pub fn board(&mut self) {
        self.events.push(Event::Board(View::from(&self.game)));
    }

    pub fn score(&mut self) {
        self.events.push(self.scores());
    }

    /// Says whether `expected` holds, which is an event only if it does.
    pub fn expect(&mut self, expected: Expectation) -> bool {
        let holds = expected.holds_in(self.game.position());
        self.events
            .extend(holds.then_some(Event::Expected(expected)));
        holds
    }

    /// Leaves the current game. An open one is reported as unfinished if it is the first of the
    /// series, or if you have moved in it.
    pub fn leave(&mut self) {
        let counts = self.number == GameNumber::FIRST || self.game.was_played();
        if counts && self.game.position().outcome().is_none() {
            self.events.push(self.ending());
        }
    }

    /// How things stand, for someone who has not seen the events so far.
    pub fn recap(&self) -> Vec<Event> {
        let mut events = vec![
            self.scores(),
            self.beginning(),
            Event::Board(View::from(&self.game)),
        ];
        events.extend(self.game.position().outcome().map(|_| self.ending()));
        events
    }

    /// Lets a bot reply, and reports each move after the `known_plies`, even if the bot fails.
    fn finish_turn(&mut self, known_plies: usize) -> Result<(), B::Error> {
        let replied = match &mut self.bot {
            Some(bot) if self.opponent == OpponentName::Bot && self.game.awaits_x() => bot
                .candidates(&self.game)
                .map(|cells| self.game.reply_from(cells)),
            _ => Ok(()),
        };
        let ply = |index| self.game.plies().get(known_plies + index).copied();
        self.events.push(Event::Turn(Turn {
            plies: [ply(0), ply(1)],
            view: replied.is_ok().then(|| View::from(&self.game)),
        }));
        replied?;
        if self.game.position().outcome().is_some() {
            self.events.push(self.ending());
        }
        Ok(())
    }

    const fn beginning(&self) -> Event {
        Event::Start(self.number, self.game.settings(), self.opponent)
    }

    fn ending(&self) -> Event {
        Event::End(Ending {
            game: self.number,
            opponent: self.opponent,
            position: self.game.position(),
            assumed_starter: self.assumed_starter(),
            score: self.earlier.total.with(&self.game),
            score_against: self.earlier.against(self.opponent).with(&self.game),
        })
    }

    fn scores(&self) -> Event {
        let mut scoreboard = self.earlier.clone();
        scoreboard.add(self.opponent, &self.game);
        Event::Scores(scoreboard.by_opponent)
    }
}
