//! The one loop: lines to commands, commands to events, events to output.

pub mod record;
mod refusals;
mod replies;

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::bot::BotOpponent;
use crate::engine::board::Position;
use crate::engine::opponent::Opponent;
use crate::parse::lines::LineNumber;
use crate::parse::script::help::help;
use crate::parse::script::{Axes, Command, Dialect, Entry, Expectation, Parser};
use crate::quote::Escaped;
use crate::render::Transcript;
use crate::render::text::tips;
use crate::series::{Event, Series};
use crate::system::error::{Error, Status};
use crate::system::input::Input;
use crate::system::terminal;
use record::{Journal, Recorder};
use refusals::{HiddenRefusals, first_offence};
use replies::Replies;

const SAVE_IN_SCRIPT: &str =
    "save works only at a terminal, since a script must not write files; use --record FILE";

const NO_BOT: &str = "this run has no bot, and a line cannot start one; use --opponent FILE";

/// Where the lines come from, which decides what a bad one does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A bad line is a typo, and is forgiven.
    Prompt,
    /// Play goes on after a bad line, but the run fails in the end.
    Pipe,
    /// A bad line stops the run, since the moves after it would make another game.
    Script,
}

/// Why a line was the last to be read.
#[derive(PartialEq, Eq)]
enum Stop {
    EndOfInput,
    Quit,
    CheckFailed,
}

type Step = Result<ControlFlow<Stop>, Error>;

pub struct Session<W> {
    series: Series,
    replies: Replies<W>,
    pub recorder: Recorder,
    pub rival: Option<BotOpponent>,
    strict: bool,
    source: Source,
    status: Status,
    /// What has happened, but has not been rendered yet.
    events: Vec<Event>,
    hidden: Option<HiddenRefusals>,
}

impl<W: Write> Session<W> {
    pub fn new(series: Series, transcript: Transcript, strict: bool, out: W) -> Self {
        Self {
            series,
            replies: Replies::new(transcript, out),
            recorder: Recorder::default(),
            rival: None,
            strict,
            source: Source::Script,
            status: Status::Success,
            events: Vec::new(),
            hidden: None,
        }
    }

    pub const fn position(&self) -> Position {
        self.series.game().position()
    }

    /// Shows the first game before anything is read.
    pub fn start(&mut self) -> Result<Status, Error> {
        if self.open_first_game(LineNumber::default())?.is_continue() {
            self.render(LineNumber::default());
            self.flush()?;
        }
        Ok(self.status)
    }

    /// Plays a script, and leaves its last game open. A terminal shows only where it has led.
    pub fn resume(&mut self, mut script: Input) -> Result<Status, Error> {
        let mut parser = Parser::default();
        let recaps = self.replies.transcript.format().is_for_window();
        self.replies.transcript.is_muted = recaps;
        let stop = self.read(&mut script, &mut parser)?;
        self.replies.transcript.is_muted = false;
        if stop != Stop::CheckFailed {
            if recaps {
                let recap = self.series.recap();
                self.replies
                    .add(|it, out| it.write(out, &recap, LineNumber::default()));
            }
            let lines = script.lines();
            let quit_line = (stop == Stop::Quit).then(|| lines.number());
            let is_mid_line = quit_line.is_none() && lines.last_end().is_none();
            let dialect = Dialect::of(lines, parser.axes());
            let journal = Journal::continuing(&self.series, dialect, is_mid_line);
            self.recorder.finish_resuming(journal, quit_line)?;
        }
        Ok(self.status)
    }

    pub fn run_to_end(&mut self, mut input: Input, source: Source) -> Result<Status, Error> {
        self.source = source;
        self.tip(tips::how_to_go_on(self.position()))?;
        if self.read(&mut input, &mut Parser::default())? != Stop::CheckFailed {
            self.series.leave(&mut self.events);
            // The input is over, so there is no difference between going on and stopping.
            let _ = self.answer(&input)?;
            self.flush()?;
        }
        self.hidden.iter().for_each(terminal::warn);
        Ok(self.status)
    }

    /// Obeys `input` up to its end, its `quit` or a failed check.
    fn read(&mut self, input: &mut Input, parser: &mut Parser) -> Result<Stop, Error> {
        let stop = loop {
            match self.step(input, parser) {
                Ok(Continue(())) => {}
                Ok(Break(stop)) => break Ok(stop),
                Err(error) => break Err(error),
            }
        };
        // The answers to the lines before an error are still due.
        let flushed = self.flush();
        let stop = stop?;
        flushed?;
        if !self.series.has_started() {
            return Err(Error::Invalid(format!(
                "{} holds no move or command",
                input.name()
            )));
        }
        Ok(stop)
    }

    fn step(&mut self, input: &mut Input, parser: &mut Parser) -> Step {
        if self.replies.is_full() {
            self.flush()?;
        }
        if let Some(prompt) = input.prompt() {
            prompt.position = self.position();
        }
        let Some(line) = input.next_line(|| self.flush())? else {
            return Ok(Break(Stop::EndOfInput));
        };
        match parser.parse(line) {
            Ok(Entry::Command(command)) => return self.obey(&command, input, parser.axes()),
            Ok(Entry::Blank) => {}
            Ok(Entry::Header(axes)) => self.tip(tips::header(axes))?,
            Err(bad) if self.source == Source::Prompt => self.reject(input, bad.to_string())?,
            Err(bad) => self.reject(input, bad.for_script())?,
        }
        Ok(Continue(()))
    }

    fn obey(&mut self, command: &Command, input: &Input, axes: Axes) -> Step {
        let line = input.lines().number();
        match command {
            Command::Save(file) => return self.save(file, input).map(Continue),
            Command::New(changes)
                if changes.opponent == Some(Opponent::Bot) && self.rival.is_none() =>
            {
                return self.reject(input, NO_BOT.to_owned()).map(Continue);
            }
            // An opening `new` sets up the first game, so there is no other to announce before it.
            Command::New(_) => {}
            _ if !self.series.has_started() && self.open_first_game(line)?.is_break() => {
                return Ok(Break(Stop::CheckFailed));
            }
            _ => {}
        }
        self.series.apply(command, &mut self.events);
        if self.series.game().awaits_bot() && self.let_bot_move(line)?.is_break() {
            return Ok(Break(Stop::CheckFailed));
        }
        let next = self.answer(input)?;
        match command {
            Command::Quit => return Ok(Break(Stop::Quit)),
            Command::Expect(expected) => return self.expect(*expected, input),
            Command::Help(topic) => self.note(&help(*topic, axes)),
            _ => {}
        }
        Ok(next)
    }

    fn open_first_game(&mut self, line: LineNumber) -> Step {
        self.series.announce(&mut self.events);
        if self.series.game().awaits_bot() {
            return self.let_bot_move(line);
        }
        Ok(Continue(()))
    }

    /// A fault ends the run, after all that led to it is shown.
    fn let_bot_move(&mut self, line: LineNumber) -> Step {
        let rival = self
            .rival
            .as_mut()
            .expect("a bot plays only in its own run");
        match rival.candidates(self.series.game()) {
            Ok(candidates) => {
                self.series.play_for_bot(candidates, &mut self.events);
                Ok(Continue(()))
            }
            Err(fault) => {
                self.render(line);
                self.replies.is_check = true;
                self.replies.add(|it, out| it.bad_line(out, line, &fault));
                self.fail(fault)
            }
        }
    }

    /// Ends the run because a check has failed.
    fn fail(&mut self, message: impl Display) -> Step {
        self.flush()?;
        terminal::warn(message);
        self.status = self.status.max(Status::CheckFailed);
        Ok(Break(Stop::CheckFailed))
    }

    fn expect(&mut self, expected: Expectation, input: &Input) -> Step {
        self.replies.is_check = true;
        let position = self.position();
        if expected.holds_in(position) {
            return Ok(Continue(()));
        }
        let result = Expectation::Result(position.outcome());
        let cause = format!("expected {expected}, but found {position} ({result})");
        let message = self.answer_with_error(input, cause)?;
        if self.source != Source::Prompt {
            return self.fail(message);
        }
        terminal::warn(message);
        Ok(Continue(()))
    }

    fn save(&mut self, file: &str, input: &Input) -> Result<(), Error> {
        if self.source != Source::Prompt {
            return self.reject(input, SAVE_IN_SCRIPT.to_owned());
        }
        if let Err(error) = self.recorder.save(file) {
            return self.reject(input, error.to_string());
        }
        self.note(&format!("Saved to {}.", Escaped(file)));
        Ok(())
    }

    /// Answers the latest line, and gives what standard error must say of it.
    fn answer_with_error(&mut self, input: &Input, cause: String) -> Result<Error, Error> {
        self.replies
            .add(|it, out| it.bad_line(out, input.lines().number(), &cause));
        self.flush()?;
        Ok(Error::BadLine(input.place(), cause))
    }

    fn reject(&mut self, input: &Input, cause: String) -> Result<(), Error> {
        let error = self.answer_with_error(input, cause)?;
        if self.strict || self.source == Source::Script {
            return Err(error);
        }
        terminal::warn(error);
        if self.source == Source::Pipe {
            self.status = Status::BadInput;
        }
        Ok(())
    }

    /// Renders the events, unless `--strict` ends the run at one of them.
    fn answer(&mut self, input: &Input) -> Step {
        if self.events.is_empty() {
            return Ok(Continue(()));
        }
        if self.strict
            && let Some((index, cause)) = first_offence(&self.events)
        {
            self.events.truncate(index + 1);
            self.render(input.lines().number());
            let place = input.place();
            return self.fail(format!("{place}{cause}, which --strict does not allow"));
        }
        if self.replies.transcript.is_quiet() {
            HiddenRefusals::count(&mut self.hidden, &self.events, input);
        }
        let has_result = matches!(self.events.last(), Some(Event::End(end)) if end.has_result());
        self.render(input.lines().number());
        if has_result && self.source == Source::Prompt {
            let palette = self.replies.transcript.format().palette();
            self.tip(&tips::after_game(self.series.game(), palette))?;
        }
        Ok(Continue(()))
    }

    fn render(&mut self, line: LineNumber) {
        self.recorder.follow(&self.events);
        self.replies
            .add(|it, out| it.write(out, &self.events, line));
        self.events.clear();
    }

    fn note(&mut self, message: &str) {
        self.replies.add(|it, out| it.note(out, message));
    }

    fn tip(&mut self, message: &str) -> Result<(), Error> {
        if self.source == Source::Prompt && !self.replies.transcript.is_quiet() {
            self.flush()?;
            terminal::tip(message);
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.recorder.record()?;
        self.replies.send()
    }
}
