//! The one loop: lines to commands, commands to events, events to output.

use std::io::Write;
use std::path::Path;

use super::outbox::Outbox;
use super::source::Source;
use crate::board::Position;
use crate::cli::error::{Error, Failure};
use crate::cli::input::Stream;
use crate::cli::terminal;
use crate::coach;
use crate::quote::Escaped;
use crate::render::text::{self, tips};
use crate::script::{Command, Entry, LineNumber, LineReader, Parser};
use crate::series::{Event, Journal, Series};

const SAVE_IN_SCRIPT: &str =
    "save works only at a terminal, since a script must not write files; use --record FILE";

pub struct Driver<W> {
    series: Series,
    /// What has happened, but is not in the outbox yet.
    events: Vec<Event>,
    outbox: Outbox<W>,
    strict: bool,
    /// The line being answered.
    line: LineNumber,
    saw_bad_line: bool,
}

impl<W: Write> Driver<W> {
    pub fn new(series: Series, outbox: Outbox<W>, strict: bool) -> Self {
        Self {
            series,
            events: Vec::new(),
            outbox,
            strict,
            line: LineNumber::default(),
            saw_bad_line: false,
        }
    }

    pub const fn position(&self) -> Position {
        self.series.game().position()
    }

    /// Shows the first game before anything is read.
    pub fn start(&mut self) -> Result<(), Error> {
        self.series.start(&mut self.events);
        self.render()?;
        self.outbox.flush()
    }

    /// Plays a script, and leaves its last game open.
    pub fn resume(&mut self, script: &Path) -> Result<(), Error> {
        match self.read(&mut Source::Script(Stream::open(script)?)) {
            Ok(sequel) => {
                self.outbox.keeper.adopt(script, sequel);
                self.outbox.flush()
            }
            Err(error) => {
                self.outbox.keeper.discard_record();
                Err(error)
            }
        }
    }

    pub fn run_to_end(&mut self, mut source: Source) -> Result<(), Error> {
        self.read(&mut source)?;
        self.series.leave(&mut self.events);
        self.answer(&source)?;
        self.outbox.flush()?;
        if self.saw_bad_line && !source.is_prompt() {
            return Err(Error::Told(Failure::Trouble));
        }
        Ok(())
    }

    /// Obeys `source` up to its end or its `quit`. Returns a journal that adds lines just there.
    fn read(&mut self, source: &mut Source) -> Result<Journal, Error> {
        let (mut lines, mut parser) = (LineReader::default(), Parser::default());
        self.line = LineNumber::default();
        let quit_offset = loop {
            match lines.next_line() {
                Ok(Some(line)) => {
                    self.line = line.number;
                    match parser.parse(line.text) {
                        Ok(Entry::Blank) => {}
                        Ok(Entry::Header(axes)) => self.tip(source, tips::header(axes))?,
                        Ok(Entry::Command(Command::Save(file))) => self.save(source, &file)?,
                        Ok(Entry::Command(command)) => {
                            self.series.apply(&command, &mut self.events);
                            self.answer(source)?;
                            if command == Command::Help {
                                self.outbox.note(&crate::script::help())?;
                            }
                            if command == Command::Quit {
                                break Some(line.offset);
                            }
                        }
                        Err(bad) => self.reject(source, bad.to_string())?,
                    }
                }
                // No whole line is waiting, so whoever is sending may be waiting for us.
                Ok(None) => {
                    self.outbox.flush()?;
                    if lines.is_finished() {
                        break None;
                    }
                    source.fill(&mut lines, self.position())?;
                }
                Err((line, cause)) => {
                    return self.stop(Error::Input(source.place(line), cause.to_string()));
                }
            }
        };
        if let Source::Script(script) = source
            && !self.series.has_started()
        {
            let name = script.name();
            return Err(Error::Invalid(format!("{name} holds no move or command")));
        }
        let offset = quit_offset.unwrap_or(lines.offset());
        let mid_line = quit_offset.is_none() && lines.ended_mid_line();
        let dialect = lines.dialect(parser.axes());
        Ok(Journal::continuing(&self.series, dialect, offset, mid_line))
    }

    fn save(&mut self, source: &Source, file: &str) -> Result<(), Error> {
        if !source.is_prompt() {
            return self.reject(source, SAVE_IN_SCRIPT.to_owned());
        }
        match self.outbox.keeper.save(file) {
            Ok(()) => self.outbox.note(&format!("Saved to {}.", Escaped(file))),
            Err(error) => self.reject(source, error.to_string()),
        }
    }

    fn reject(&mut self, source: &Source, cause: String) -> Result<(), Error> {
        self.outbox.bad_line(self.line, &cause)?;
        self.outbox.flush()?;
        let error = Error::Input(source.place(self.line), cause);
        if self.strict || matches!(source, Source::Script(_)) {
            return Err(error);
        }
        terminal::warn(error);
        self.saw_bad_line = true;
        Ok(())
    }

    /// Renders the events, unless `--strict` ends the run at one of them.
    fn answer(&mut self, source: &Source) -> Result<(), Error> {
        if self.strict
            && let Some((index, cause)) = first_offence(&self.events)
        {
            self.events.truncate(index + 1);
            self.render()?;
            return self.stop(Error::Strict(source.place(self.line), cause));
        }
        let has_result = matches!(self.events.last(), Some(Event::End(end)) if end.has_result());
        self.render()?;
        if has_result && source.is_prompt() {
            let game = self.series.game();
            if let Some(mistake) = coach::losing_move(game) {
                self.tip(source, &text::mistake(mistake, game.settings().opponent))?;
            }
            self.tip(source, tips::HOW_TO_GO_ON)?;
        }
        Ok(())
    }

    fn render(&mut self) -> Result<(), Error> {
        self.outbox.events(&self.events, self.line)?;
        self.events.clear();
        Ok(())
    }

    fn tip(&mut self, source: &Source, message: &str) -> Result<(), Error> {
        self.outbox.flush()?;
        source.tip(message);
        Ok(())
    }

    fn stop<T>(&mut self, error: Error) -> Result<T, Error> {
        self.outbox.flush()?;
        Err(error)
    }
}

/// The first event that `--strict` does not allow: its index, and what is wrong.
fn first_offence(events: &[Event]) -> Option<(usize, String)> {
    events
        .iter()
        .enumerate()
        .find_map(|(index, event)| match event {
            Event::Refused(refusal) => Some((index, format!("the line was refused ({refusal})"))),
            Event::End(end) if !end.has_result() => {
                Some((index, format!("game {} is unfinished", end.game)))
            }
            _ => None,
        })
}
