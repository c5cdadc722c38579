//! Lines to commands.

use super::bad_line::SyntaxError;
use super::help::Topic;
use super::table::{self, Header};
use super::{
    Axes, BadLine, Changes, Command, Dialect, Expectation, Keyword, OpponentName, side_named,
};
use crate::engine::board::{Cell, Position};
use crate::engine::opponent::Opponent;
use crate::parse::columns::Columns;
use crate::parse::fields::{self, Fields};
use crate::parse::lines::LineReader;
use crate::parse::{boards, diagram};

/// What a good line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Blank,
    /// A spreadsheet's header row.
    Header(Axes),
    Command(Command),
}

/// Reads the lines of one input, and remembers what its header row said.
#[derive(Clone, Copy, Default)]
pub struct Parser {
    header: Header,
    saw_move: bool,
    /// Whether a row of a table has opened a quote, and no later one has had any.
    is_in_quote: bool,
}

impl Parser {
    pub const fn axes(&self) -> Axes {
        self.header.axes
    }

    /// How the `lines` that it has parsed were written.
    pub fn dialect(&self, lines: &LineReader) -> Dialect {
        Dialect::of(lines, self.header)
    }

    pub fn parse(&mut self, line: &str) -> Result<Entry, BadLine> {
        let entry = match *line.as_bytes() {
            // Nearly every line of a long script is one of these two, which need no tidying.
            [a @ b'0'..=b'9', b' ', b @ b'0'..=b'9'] => {
                self.read_move(a - b'0', b - b'0').map(Entry::Command)
            }
            [b'n', b'e', b'w'] => Ok(Entry::Command(Command::New(Changes::NONE))),
            _ => {
                let entry = self.read(line).map_err(|cause| self.explain(line, cause));
                self.follow_quotes(line, entry)
            }
        };
        entry.map_err(|cause| BadLine::new(line, cause, self.axes()))
    }

    /// The colour in `line`, if that is behind the `cause` of its failure.
    fn explain(mut self, line: &str, cause: SyntaxError) -> SyntaxError {
        let plain = diagram::without_colour(line);
        if plain != line && self.read(&plain).err().as_ref() != Some(&cause) {
            SyntaxError::Colour
        } else {
            cause
        }
    }

    /// The `entry` of `line`, unless the line is more of a quoted note. A quote that is never
    /// closed does no harm.
    fn follow_quotes(
        &mut self,
        line: &str,
        entry: Result<Entry, SyntaxError>,
    ) -> Result<Entry, SyntaxError> {
        let Some(layout) = self.header.layout else {
            return entry;
        };
        let separator = layout.separator;
        let was_in_quote = self.is_in_quote;
        let unescaped = line.replace("\"\"", "");
        let mut ends_note = false;
        if let Some((before, rest)) = unescaped.split_once('"') {
            // A quote that starts a field, as a ditto mark does, closes nothing.
            ends_note = was_in_quote
                && !before.trim_end_matches(' ').ends_with(separator.as_char())
                && (rest.is_empty() || rest.starts_with(separator.as_char()));
            self.is_in_quote = !ends_note
                && !Fields::new(line).is_empty()
                && Columns::cut(line, separator).has_open_quote;
        }
        match entry {
            Ok(Entry::Blank) => entry,
            _ if ends_note || was_in_quote && entry.is_err() => Err(SyntaxError::OpenQuote),
            _ => entry,
        }
    }

    fn read(&mut self, line: &str) -> Result<Entry, SyntaxError> {
        let entry = match self.header.layout {
            Some(layout) => layout
                .pick(line)
                .and_then(|picked| self.read_picked(&picked, line)),
            None => self.read_picked(line, line),
        };
        // A header's first name may be anything, even a command.
        entry.or_else(|cause| self.obey_header(Header::read(line).ok_or(cause)??))
    }

    /// Reads the `picked` part of `line`, which leaves out the other columns of a table.
    fn read_picked(&mut self, picked: &str, line: &str) -> Result<Entry, SyntaxError> {
        if let Some(entry) = read_with_file(picked) {
            // The name of a file may have separators in it.
            return read_with_file(line).unwrap_or(entry);
        } else if table::has_spreadsheet_error(picked) {
            return Err(SyntaxError::SpreadsheetError);
        }
        let fields = Fields::new(picked);
        if fields.is_empty() {
            return Ok(Entry::Blank);
        }
        let fields = &fields.iter().collect::<Vec<_>>()[..];
        let command = match *fields {
            [a, b, ref rest @ ..]
                if let (Some(a), Some(b)) = (digit(a), digit(b))
                    && rest
                        .first()
                        .is_none_or(|third| self.header.is_note(picked, third)) =>
            {
                self.read_move(a, b)?
            }
            [word, ref rest @ ..] if let Some(keyword) = Keyword::named(word) => {
                read_command(keyword, rest)?
            }
            _ if fields.iter().all(|field| is_rule(field)) => return Ok(Entry::Blank),
            _ if let Ok(changes) = read_settings(fields) => {
                return Err(SyntaxError::MeansNew(changes));
            }
            ["load" | "resume"] => return Err(SyntaxError::MeansResume(None)),
            ["opponent", ..] => return Err(SyntaxError::Opponent),
            _ => return Err(SyntaxError::diagnose(fields, self.axes())),
        };
        Ok(Entry::Command(command))
    }

    fn obey_header(&mut self, header: Header) -> Result<Entry, SyntaxError> {
        if self.saw_move {
            return Err(SyntaxError::LateHeader);
        }
        self.header = header;
        Ok(Entry::Header(header.axes))
    }

    fn read_move(&mut self, first: u8, second: u8) -> Result<Command, SyntaxError> {
        let Some(written) = Cell::new(first, second) else {
            return Err(if first.max(second) == 3 {
                SyntaxError::CountsFromOne(Cell::new(first.wrapping_sub(1), second.wrapping_sub(1)))
            } else {
                SyntaxError::OffBoard
            });
        };
        self.saw_move = true;
        Ok(Command::Move(self.axes().orient(written)))
    }
}

/// A line that names a file. The name is taken as typed, so this comes before any tidying.
fn read_with_file(line: &str) -> Option<Result<Entry, SyntaxError>> {
    let (word, rest) = line
        .trim_matches(fields::is_blank)
        .split_once(char::is_whitespace)?;
    let file = || Some(unquoted(rest.trim_start()).to_owned()).filter(|it| !it.is_empty());
    match fields::folded(word).as_str() {
        "load" | "resume" => Some(Err(SyntaxError::MeansResume(file()))),
        word => matches!(Keyword::named(word)?.command, Command::Save(_))
            .then(|| Ok(Entry::Command(Command::Save(file())))),
    }
}

fn unquoted(text: &str) -> &str {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    quotes.into_iter().find_map(inside).unwrap_or(text)
}

/// One digit, which a spreadsheet may have written as `1.0`.
fn digit(field: &str) -> Option<u8> {
    match *field.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [digit @ b'0'..=b'9', b'.', ref decimals @ ..] => decimals
            .iter()
            .all(|&it| it == b'0')
            .then_some(digit - b'0'),
        _ => None,
    }
}

/// Part of a line such as the one below a Markdown table's header.
fn is_rule(field: &str) -> bool {
    field.trim_matches(['-', ':']).is_empty()
}

fn read_command(keyword: &'static Keyword, arguments: &[&str]) -> Result<Command, SyntaxError> {
    match (&keyword.command, arguments) {
        (Command::New(_), settings) => read_settings(settings).map(Command::New),
        (Command::Expect(_), what) => Expectation::read(what).map(Command::Expect),
        (Command::Save(_), [_, ..]) => Err(SyntaxError::NoFile),
        (Command::Help(_), [word, ..]) => match (Topic::named(word), arguments.len()) {
            (Some(topic), 1) => Ok(Command::Help(Some(topic))),
            _ => Err(SyntaxError::UnknownTopic.or_slip(word, Topic::words())),
        },
        (command, []) => Ok(command.clone()),
        _ => Err(SyntaxError::ExtraWords(keyword.name())),
    }
}

/// `=` is a separator, so the fields are names and values in turn. An opponent may stand alone.
fn read_settings(fields: &[&str]) -> Result<Changes, SyntaxError> {
    let mut changes = Changes::NONE;
    let mut fields = fields.iter().copied();
    while let Some(name) = fields.next() {
        let mut value = || fields.next().unwrap_or_default();
        match name {
            "seed" => set(
                &mut changes.seed,
                value().parse().or(Err(SyntaxError::Seed))?,
            )?,
            "opponent" => {
                let name = value();
                let unknown = || SyntaxError::Opponent.or_slip(name, Opponent::all_names());
                set(
                    &mut changes.opponent,
                    OpponentName::read(name).ok_or_else(unknown)?,
                )?;
            }
            "first" => set(
                &mut changes.first,
                side_named(value()).ok_or(SyntaxError::First)?,
            )?,
            "position" => set(&mut changes.position, open_position(value())?)?,
            _ => {
                let known = Opponent::all_names().chain(Changes::NAMES);
                let unknown = || SyntaxError::UnknownSetting(name.to_owned()).or_slip(name, known);
                set(
                    &mut changes.opponent,
                    OpponentName::read(name).ok_or_else(unknown)?,
                )?;
            }
        }
    }
    Ok(changes)
}

fn open_position(text: &str) -> Result<Position, SyntaxError> {
    let position = boards::position(text).map_err(SyntaxError::Position)?;
    match position.outcome() {
        Some(_) => Err(SyntaxError::Finished),
        None => Ok(position),
    }
}

fn set<T>(setting: &mut Option<T>, value: T) -> Result<(), SyntaxError> {
    match setting.replace(value) {
        Some(_) => Err(SyntaxError::RepeatedSetting),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests;
