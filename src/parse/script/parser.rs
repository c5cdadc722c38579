//! Lines to commands. Each is read as a [`plain`] line, or as a row if a header began a [`Table`].

use super::bad_line::SyntaxError;
use super::games::Games;
use super::header::{Column, MoveHeader, has_names, table_below};
use super::mention::has_mark;
use super::move_row::MoveRow;
use super::movers::{Mover, Movers};
use super::{Axes, BadLine, Changes, Command, Dialect, plain, skipped};
use crate::engine::board::{Cell, Mark};
use crate::parse::diagram;
use crate::parse::lines::LineReader;
use crate::parse::table::{Skipped, Table};

/// What a good line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Blank,
    /// A comment that could have been more.
    Skipped(Skipped),
    /// A spreadsheet's header row.
    Header(Axes),
    Command(Command),
    Labelled(LabelledMove),
}

/// A move in a table whose other columns say something of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledMove {
    pub cell: Cell,
    /// Whether it is the first of a further game, and so stands for a bare `new` too.
    pub starts_game: bool,
    pub mover: Option<Mover>,
    /// The marks that its columns mention, if none of those gives the `mover`.
    pub marks: Vec<(Column, Mark)>,
}

/// Reads the lines of one input, and remembers what its header row said.
#[derive(Default)]
pub struct Parser {
    table: Option<Table<MoveHeader>>,
    saw_move: bool,
    games: Games,
    movers: Movers,
}

impl Parser {
    pub fn axes(&self) -> Axes {
        self.table
            .as_ref()
            .map_or(Axes::default(), |table| table.header.axes)
    }

    /// How the `lines` that it has parsed were written.
    pub fn dialect(&self, lines: &LineReader) -> Dialect {
        Dialect::of(lines, self.axes(), self.table.as_ref())
    }

    pub const fn has_header(&self) -> bool {
        self.table.is_some()
    }

    /// Whether a row has named a further game, and no move has followed yet.
    pub fn has_announced_game(&self) -> bool {
        self.games.has_announced_game()
    }

    pub fn parse(&mut self, line: &str) -> Result<Entry, BadLine> {
        let is_plain = self.table.as_ref().is_none_or(Table::ignores_plain_lines);
        let entry = match *line.as_bytes() {
            // Nearly every line of a long script is one of these two, which need no tidying.
            [a @ b'0'..=b'9', b' ', b @ b'0'..=b'9'] if is_plain => {
                plain::read_move(a - b'0', b - b'0', self.axes()).map(Entry::Command)
            }
            [b'n', b'e', b'w'] if is_plain => Ok(Entry::Command(Command::New(Changes::NONE))),
            _ => {
                // A copy of the header is slow, and only a line with a bracket can have colour codes.
                let before = line.contains('[').then(|| Self {
                    table: self.table.clone(),
                    saw_move: self.saw_move,
                    ..Self::default()
                });
                let entry = self.read(line).map_err(|cause| match before {
                    Some(before) => before.explain(line, cause),
                    None => cause,
                });
                entry.and_then(|entry| self.follow_labels(line, entry))
            }
        };
        self.saw_move |= matches!(
            entry,
            Ok(Entry::Command(Command::Move(_)) | Entry::Labelled(_))
        );
        entry.map_err(|cause| {
            let may_be_header = self.table.is_none() && !self.saw_move && has_names(line);
            BadLine::new(line, cause, self.axes(), may_be_header)
        })
    }

    /// The `entry` of `line`, once the columns beside its move have been heeded.
    fn follow_labels(&mut self, line: &str, entry: Entry) -> Result<Entry, SyntaxError> {
        let table = self
            .table
            .as_ref()
            .filter(|table| table.header.has_labels() || has_mark(line));
        match (table, &entry) {
            (Some(table), &Entry::Command(Command::Move(cell))) => {
                let row = MoveRow::of_move(table, line);
                let mover = self.movers.follow_move(&row.sides(&self.movers)?)?;
                let starts_game = self.games.follow_move(row.game()?)?;
                let marks = match mover {
                    Some(_) => Vec::new(),
                    None => row.marks(),
                };
                if starts_game || mover.is_some() || !marks.is_empty() {
                    return Ok(Entry::Labelled(LabelledMove {
                        cell,
                        starts_game,
                        mover,
                        marks,
                    }));
                }
            }
            (Some(table), Entry::Blank) if let Some(row) = MoveRow::of_blank(table, line) => {
                self.games.follow_row_without_move(row.game()?);
            }
            (_, Entry::Command(Command::New(_))) => self.games.follow_new(),
            _ => {}
        }
        Ok(entry)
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

    fn read(&mut self, line: &str) -> Result<Entry, SyntaxError> {
        let command = match &mut self.table {
            Some(table) => table.read(line),
            None => plain::read(line, self.axes()),
        };
        if let Ok(Some(command)) = command {
            return Ok(Entry::Command(command));
        }
        // A header's first name may be anything, even a command or a `#`.
        match (table_below(line), command) {
            (Some(table), _) if !self.saw_move => {
                *self = Self {
                    table: Some(table?),
                    ..Self::default()
                };
                Ok(Entry::Header(self.axes()))
            }
            (Some(Ok(table)), Ok(_)) if table.header.axes == self.axes() => Ok(Entry::Blank),
            (Some(table), _) => table.and(Err(SyntaxError::LateHeader)),
            (None, command) => {
                command.map(|_| self.doubt(line).map_or(Entry::Blank, Entry::Skipped))
            }
        }
    }

    /// What `line`, which says nothing, could have been.
    fn doubt(&self, line: &str) -> Option<Skipped> {
        let header = (!self.saw_move).then(|| skipped::as_header(line, self.axes()));
        header
            .flatten()
            .or_else(|| skipped::as_row(line, self.table.as_ref()))
    }
}

#[cfg(test)]
mod tests;
