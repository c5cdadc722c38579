//! The one loop: lines to commands, commands to a series, and its events to a reporter.

mod feed;
mod hidden;
pub mod record;
mod reporter;

use std::io::Write;
use std::ops::ControlFlow;

pub use feed::{Feed, Source};
pub use reporter::Reporter;

use crate::bot::{BotOpponent, NoMove};
use crate::parse::script::help::help;
use crate::parse::script::{BadLine, Changes, Command, Entry, Expectation, LabelledMove};
use crate::quote::{Escaped, path_name};
use crate::render::text::tips;
use crate::render::{Layout, Verbosity};
use crate::series::{Event, Series};
use crate::system::error::{Error, Status};
use crate::system::terminal;
use record::Journal;

const SAVE_IN_SCRIPT: &str = "save works only at a terminal, since a script must not write files";

const NO_BOT: &str =
    "this run has no bot, and a line cannot start one; play or replay with --opponent FILE";

const DISPUTED: &str =
    "this line was not played, since the starter of its game is in doubt; new starts another game";

/// Why a session ends before its input does.
#[derive(derive_more::From)]
enum Stop {
    /// An `expect` or `--strict` failed, with this status and message.
    #[from(skip)]
    CheckFailed(Status, String),
    /// The bot broke its protocol, as this report tells.
    #[from(skip)]
    BotFault(String),
    /// Nobody reads the output, and the input may never end.
    OutputClosed,
    Error(Error),
}

impl From<Box<NoMove>> for Stop {
    fn from(no_move: Box<NoMove>) -> Self {
        match *no_move {
            NoMove::Fault(report) => Self::BotFault(report),
            NoMove::Error(error) => Self::Error(error),
        }
    }
}

pub struct Session<W> {
    series: Series<BotOpponent>,
    reporter: Reporter<W>,
}

impl<W: Write> Session<W> {
    pub const fn new(series: Series<BotOpponent>, reporter: Reporter<W>) -> Self {
        Self { series, reporter }
    }

    /// Shows the first game, or where a `resumed` script has led, and then obeys `feed`.
    pub fn play(mut self, resumed: Option<Feed>, mut feed: Feed) -> Result<Status, Error> {
        let opened = match resumed {
            Some(script) => self.resume(script, &feed),
            None => self.start(&feed),
        };
        let opened = opened.and_then(|()| Ok(self.reporter.flush()?));
        if matches!(opened, Err(Stop::CheckFailed(..) | Stop::Error(_))) {
            self.reporter.recorder().discard_record();
        }
        let result = opened.and_then(|()| self.read_to_end(&mut feed));
        self.reporter.conclude(result, &feed)
    }

    /// Obeys `feed`, whose first command starts the first game.
    pub fn replay(mut self, mut feed: Feed) -> Result<Status, Error> {
        let result = self.read_to_end(&mut feed);
        self.reporter.conclude(result, &feed)
    }

    fn start(&mut self, feed: &Feed) -> Result<(), Stop> {
        let replied = self.series.start();
        self.report(feed)?;
        Ok(replied?)
    }

    /// Plays a script, and leaves its last game open for the `next` feed.
    fn resume(&mut self, mut script: Feed, next: &Feed) -> Result<(), Stop> {
        let has_quit = self.read(&mut script)?.is_break();
        if script.verbosity() == Verbosity::Nothing {
            for event in self.series.recap() {
                self.reporter.show(&event, next);
            }
        }
        let lines = script.input().lines();
        let is_mid_line = !has_quit && lines.last_end().is_none();
        let (number, settings) = (self.series.number(), self.series.game().settings());
        let journal = Journal::continuing(number, settings, script.dialect(), is_mid_line);
        let quit_line = has_quit.then(|| lines.number());
        self.reporter
            .recorder()
            .finish_resuming(journal, quit_line)?;
        // A move that is recorded below such a row belongs to that game, so it must be played there.
        if script.has_announced_game() {
            let _never_quit = self.obey(&Command::New(Changes::NONE), next)?;
        }
        Ok(())
    }

    fn read_to_end(&mut self, feed: &mut Feed) -> Result<(), Stop> {
        let is_recorded = self.reporter.recorder().record_path().is_some();
        self.reporter.tip(feed, || {
            tips::how_to_go_on(self.series.game(), self.series.opponent(), is_recorded)
        })?;
        let _quit_or_end = self.read(feed)?;
        self.series.leave();
        self.report(feed)
    }

    /// Obeys `feed` up to its end, or breaks at its `quit`.
    fn read(&mut self, feed: &mut Feed) -> Result<ControlFlow<()>, Stop> {
        while self
            .reporter
            .wait_for_line(feed, self.series.game().position())?
        {
            match feed.next_entry() {
                Ok(Entry::Command(ref command)) => {
                    if self.obey(command, feed)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                Ok(Entry::Labelled(row)) => self.play_row(&row, feed)?,
                Ok(Entry::Header(axes)) => {
                    let position = self.series.game().position();
                    self.reporter.tip(feed, || tips::header(axes, position))?;
                }
                Ok(Entry::Skipped(skipped)) => {
                    self.reporter.flush()?;
                    let place = feed.input().place();
                    self.reporter.warn(format_args!("{place}{skipped}"));
                }
                Ok(Entry::Blank) => {}
                Err(bad) => self.reject(bad, feed)?,
            }
        }
        if !self.series.has_started() {
            let name = feed.input().name();
            return Err(Error::Invalid(format!("{name} holds no move or command")).into());
        }
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, command: &Command, feed: &Feed) -> Result<ControlFlow<()>, Stop> {
        let mut replied = Ok(());
        match *command {
            Command::Save(ref file) => self.save(file.as_deref(), feed)?,
            Command::New(changes) if self.series.can_play(changes) => {
                replied = self.series.new_game(changes);
            }
            Command::New(_) => self.reporter.reject(feed, NO_BOT.to_owned())?,
            // An opening `new` sets up the first game. All commands below need one.
            _ if !self.series.has_started() => {
                self.start(feed)?;
                return self.obey(command, feed);
            }
            // With one move left out, each later one would go to the wrong side.
            Command::Move(_) | Command::Undo | Command::Retry if self.series.is_disputed() => {
                self.reporter.reject(feed, DISPUTED.to_owned())?;
            }
            Command::Move(cell) => replied = self.series.play(cell),
            Command::Undo => self.series.undo(),
            Command::Retry => self.series.retry(),
            Command::Hint => self.series.hint(),
            Command::Review => self.series.review(),
            Command::Analyze => self.series.analyze(),
            Command::Board => self.series.board(),
            Command::Score => self.series.score(),
            Command::Expect(expected) => self.expect(expected, feed)?,
            Command::Help(topic) => self.reporter.note(feed, &help(topic, feed.axes())),
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        // What led to a bot's fault is shown and recorded first.
        self.report(feed)?;
        Ok(replied.map(ControlFlow::Continue)?)
    }

    fn play_row(&mut self, row: &LabelledMove, feed: &Feed) -> Result<(), Stop> {
        let mark = row.mover.as_ref().map(|mover| mover.mark);
        let replied = self.series.prepare_for(row.starts_game, mark);
        self.report(feed)?;
        replied?;
        if let Some(mover) = &row.mover
            && !self.series.is_disputed()
        {
            if let Err(reason) = self.series.accept_mover(mover.mark) {
                let cause = mover.denied(reason, self.reporter.advice_style());
                return Ok(self.reporter.reject(feed, cause)?);
            }
        } else if let Err(dispute) = self.series.weigh_marks(row.cell, &row.marks) {
            return Ok(self.reporter.stop_game(feed, &dispute)?);
        }
        self.obey(&Command::Move(row.cell), feed).map(drop)
    }

    fn reject(&mut self, bad: BadLine, feed: &Feed) -> Result<(), Error> {
        let position = self.series.game().position();
        let message = match feed.source() {
            Source::Prompt => bad.for_prompt(position),
            Source::Pipe | Source::Script => bad.for_script(
                position,
                self.series.opponent(),
                self.reporter.advice_style(),
            ),
        };
        self.reporter.reject(feed, message)
    }

    fn expect(&mut self, expected: Expectation, feed: &Feed) -> Result<(), Stop> {
        if self.series.expect(expected) {
            return Ok(());
        }
        let position = self.series.game().position();
        let result = Expectation::Result(position.outcome());
        let cause = format!("expected {expected}, but found {position} ({result})");
        self.reporter.fail_expectation(feed, &cause)
    }

    fn save(&mut self, file: Option<&str>, feed: &Feed) -> Result<(), Error> {
        let advice = match feed.source() {
            Source::Prompt => None,
            Source::Pipe => Some("use --record FILE in its place"),
            Source::Script => Some("remove the line"),
        };
        if let Some(advice) = advice {
            return self
                .reporter
                .reject(feed, format!("{SAVE_IN_SCRIPT}; {advice}"));
        }
        match self.reporter.recorder().save(file) {
            Ok(path) => {
                let name = file.map_or_else(|| path_name(&path), |it| Escaped(it).to_string());
                self.reporter.note(feed, &format!("Saved to {name}."));
                let opponent = self.series.opponent();
                self.reporter.tip(feed, || tips::way_back(&path, opponent))
            }
            Err(error) => self.reporter.reject(feed, error.to_string()),
        }
    }

    /// Passes on what has happened in the series, and adds a tip if the game is over.
    fn report(&mut self, feed: &Feed) -> Result<(), Stop> {
        let mut has_ended = false;
        self.series.pass_events(|event| {
            has_ended = matches!(event, Event::End(ending) if ending.has_result());
            self.reporter.report(event, feed)
        })?;
        if has_ended {
            let (game, opponent) = (self.series.game(), self.series.opponent());
            let is_recorded = self.reporter.recorder().record_path().is_some();
            let palette = self.reporter.format().palette();
            self.reporter.tip(feed, || {
                let window = Some(terminal::stderr_columns());
                tips::after_game(game, opponent, is_recorded, Layout { palette, window })
            })?;
        }
        Ok(())
    }
}
