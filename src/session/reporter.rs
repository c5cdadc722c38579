//! What becomes of a session's events: the record, the transcript and the exit status.

use std::fmt;
use std::io::Write;
use std::time::Instant;

use super::hidden::Hidden;
use super::record::Recorder;
use super::{Feed, Source, Stop};
use crate::engine::board::Position;
use crate::parse::script::AdviceStyle;
use crate::quote::path_name;
use crate::render::{Format, Transcript, Verbosity};
use crate::series::{Dispute, Event};
use crate::system::error::{Error, Status};
use crate::system::output::{Output, TIME_TO_END};
use crate::system::terminal;

pub struct Reporter<W> {
    recorder: Recorder,
    transcript: Transcript,
    out: Output<W>,
    is_strict: bool,
    is_trial: bool,
    has_seen_expect: bool,
    status: Status,
    advice_style: AdviceStyle,
    hidden: Hidden,
}

impl<W: Write> Reporter<W> {
    pub fn new(recorder: Recorder, format: Format, out: Output<W>, is_strict: bool) -> Self {
        Self {
            recorder,
            transcript: Transcript::new(format),
            out,
            is_strict,
            is_trial: false,
            has_seen_expect: false,
            status: Status::Success,
            advice_style: AdviceStyle::Flags,
            hidden: Hidden::new(),
        }
    }

    /// For a script that has been run before, or is only being tried. Nothing goes to stderr, and a
    /// game that is stopped for its starter ends the run.
    pub const fn for_trial(mut self) -> Self {
        self.is_trial = true;
        self
    }

    /// For a run that refuses flags for its settings, so that none is advised.
    pub const fn without_flags(mut self) -> Self {
        self.advice_style = AdviceStyle::Lines;
        self
    }

    pub(super) const fn advice_style(&self) -> AdviceStyle {
        self.advice_style
    }

    pub(super) const fn recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    pub const fn format(&self) -> Format {
        self.transcript.format()
    }

    /// Records and shows `event`, and stops if `--strict` does not allow it.
    pub(super) fn report(&mut self, event: &Event, feed: &Feed) -> Result<(), Stop> {
        self.recorder.follow(event);
        self.show(event, feed);
        match *event {
            Event::Start(_, settings, opponent) => {
                self.hidden.note_start(opponent, settings.first());
            }
            Event::Turn(turn) if turn.plies().next().is_some() => self.hidden.note_move(feed),
            Event::Expected(_) => self.has_seen_expect = true,
            _ => {}
        }
        let offence = match event {
            Event::Refused(refusal) if self.is_strict => {
                format!("the line was refused ({refusal})")
            }
            Event::End(end) if self.is_strict && !end.has_result() => {
                format!("game {} is unfinished", end.game)
            }
            Event::Refused(refusal) if feed.verbosity() == Verbosity::Results => {
                self.hidden.note_refusal(*refusal, feed, self.advice_style);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let place = feed.input().place();
        let message = format!("{place}{offence}, which --strict does not allow");
        Err(Stop::CheckFailed(Status::StrictFailed, message))
    }

    pub(super) fn show(&mut self, event: &Event, feed: &Feed) {
        if feed.verbosity().shows(event) {
            let line = feed.input().lines().number();
            self.out
                .add(|out| self.transcript.event(out, event, line, feed.verbosity()));
        }
        if let (Event::End(ending), Verbosity::Results) = (event, feed.verbosity()) {
            self.hidden.note_result(ending);
        }
    }

    pub(super) fn note(&mut self, feed: &Feed, message: &str) {
        if feed.verbosity() == Verbosity::Everything {
            self.out.add(|out| self.transcript.note(out, message));
        }
    }

    pub(super) fn warn(&self, message: impl fmt::Display) {
        if !self.is_trial {
            terminal::warn(message);
        }
    }

    /// Advises a person at the prompt.
    pub(super) fn tip<T: fmt::Display>(
        &mut self,
        feed: &Feed,
        text: impl FnOnce() -> T,
    ) -> Result<(), Error> {
        if feed.source() == Source::Prompt && feed.verbosity() == Verbosity::Everything {
            self.flush()?;
            terminal::tip(text());
        }
        Ok(())
    }

    /// Answers a bad line, which is an error unless its source is forgiving.
    pub(super) fn reject(&mut self, feed: &Feed, cause: String) -> Result<(), Error> {
        self.show_error(feed, &cause)?;
        let error = Error::BadLine(feed.input().place(), cause);
        match feed.source() {
            Source::Prompt if !self.is_strict => {}
            Source::Pipe if !self.is_strict => self.status = Status::BadInput,
            _ => return Err(error),
        }
        self.warn(error);
        Ok(())
    }

    /// Answers the move at which a game is stopped for its starter. A trial ends there even in a
    /// pipe, since a golden may have the rest of that game.
    pub(super) fn stop_game(&mut self, feed: &Feed, dispute: &Dispute) -> Result<(), Error> {
        if self.is_trial {
            let cause = dispute.message_without_flag();
            return Err(Error::StarterInDoubt(feed.input().place(), cause));
        }
        self.hidden.note_stopped_game();
        self.reject(feed, dispute.message())
    }

    pub(super) fn fail_expectation(&mut self, feed: &Feed, cause: &str) -> Result<(), Stop> {
        self.show_error(feed, cause)?;
        if feed.source() != Source::Prompt {
            let message = format!("{}{cause}", feed.input().place());
            return Err(Stop::CheckFailed(Status::CheckFailed, message));
        }
        self.warn(cause);
        Ok(())
    }

    /// Flushes the output, then waits for `feed`. Returns `false` if no line will come.
    pub(super) fn wait_for_line(
        &mut self,
        feed: &mut Feed,
        position: Position,
    ) -> Result<bool, Stop> {
        if self.out.is_full() {
            self.flush()?;
        }
        while feed.input().needs_bytes() {
            self.flush()?;
            feed.input_mut().set_position(position);
            match feed.input_mut().read_by(self.out.deadline())? {
                true => {}
                false if feed.source() == Source::Prompt => return Ok(false),
                false => self.stop_unless_ended(feed)?,
            }
        }
        Ok(feed.input_mut().has_line()?)
    }

    /// Writes the record, and only then the replies.
    pub(super) fn flush(&mut self) -> Result<(), Error> {
        self.recorder.record().inspect_err(|_| self.out.discard())?;
        self.out.send()
    }

    /// Ends the session however it stopped, and tells of what was hidden or is unsaved.
    pub(super) fn conclude(
        mut self,
        result: Result<(), Stop>,
        feed: &Feed,
    ) -> Result<Status, Error> {
        let status = self.settle(result, feed);
        // A hidden line may be the cause of an error, which the caller prints after this.
        for notice in self.hidden.notices(self.advice_style) {
            self.warn(notice);
        }
        if let Some(path) = self.recorder.outdated_file() {
            let name = path_name(path);
            terminal::warn(format_args!("Your latest moves were not saved to {name}."));
        }
        status
    }

    /// Sends the last replies, tells why the session stopped if it did, and gives its status.
    fn settle(&mut self, result: Result<(), Stop>, feed: &Feed) -> Result<Status, Error> {
        let failure = match result {
            Ok(()) | Err(Stop::OutputClosed) => None,
            Err(Stop::CheckFailed(status, message)) => Some((status, message)),
            Err(Stop::BotFault(message)) => {
                self.show_error(feed, &message)?;
                Some((Status::CheckFailed, message))
            }
            Err(Stop::Error(error)) => {
                // The replies to the earlier lines are still due, but this error is the one to tell.
                let _ = self.flush();
                return Err(error);
            }
        };
        self.flush()?;
        if let Some((status, message)) = failure {
            self.warn(message);
            self.status = self.status.max(status);
        }
        Ok(self.status)
    }

    fn show_error(&mut self, feed: &Feed, cause: &str) -> Result<(), Error> {
        if feed.verbosity() == Verbosity::Everything {
            let (format, line) = (self.format(), feed.input().lines().number());
            self.out.add(|out| format.bad_line(out, line, cause));
        }
        self.flush()
    }

    /// Gives up on a pipe that has outlasted the output. That is an error only if its lines were
    /// to be recorded or checked.
    fn stop_unless_ended(&self, feed: &mut Feed) -> Result<(), Stop> {
        // A slow bot may have used up the time, while only the end of the pipe was left to read.
        let has_come = feed
            .input_mut()
            .read_by(Some(Instant::now() + TIME_TO_END))?;
        if feed.input().lines().has_ended() {
            return Ok(());
        }
        let rest = if has_come {
            "the rest of it"
        } else {
            "anything that is sent later"
        };
        let loss = match self.recorder.record_path() {
            Some(path) => format!("{} lacks {rest}", path_name(path)),
            None if self.is_strict || self.has_seen_expect => format!("{rest} is not checked"),
            None => return Err(Stop::OutputClosed),
        };
        let message = format!("the output was closed before the input ended, so {loss}");
        Err(Error::Invalid(message).into())
    }
}
