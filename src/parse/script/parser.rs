//! Lines to commands. Each is read as a [`plain`] line, or as a row if a header began a [`Table`].
//!
//! ```text
//! game,player,row,col
//! 1,X,0,0
//! ```
//!
//! [`MoveRow`] cuts the second line, and finds the move in it. [`RowLabels`] takes the `X` and the `1`
//! from the same fields, and [`Movers`] and [`Games`] compare them with the rows above.

use super::bad_line::SyntaxError;
use super::games::Games;
use super::header::{Column, MoveHeader, has_names, table_below};
use super::move_row::MoveRow;
use super::movers::{Mover, Movers};
use super::row_labels::RowLabels;
use super::{Axes, BadLine, Changes, Command, Dialect, plain, skipped};
use crate::engine::board::{Cell, Mark};
use crate::parse::diagram;
use crate::parse::lines::LineReader;
use crate::parse::table::{Quotes, Skipped, Table};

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

/// A move in a table, and what the other columns say of it.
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
    quotes: Quotes,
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
        // An open quote, or a count of games, must see every line.
        let has_games = |table: &Table<MoveHeader>| !table.header.game_columns.is_empty();
        let is_plain = self.quotes == Quotes::Closed && !self.table.as_ref().is_some_and(has_games);
        let entry = match *line.as_bytes() {
            // Nearly every line of a long script is one of these two, which need no tidying.
            [a @ b'0'..=b'9', b' ', b @ b'0'..=b'9'] if is_plain => {
                plain::read_move(a - b'0', b - b'0', self.axes()).map(Entry::Command)
            }
            [b'n', b'e', b'w'] if is_plain => Ok(Entry::Command(Command::New(Changes::NONE))),
            _ => self.read(line),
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

    fn read(&mut self, line: &str) -> Result<Entry, SyntaxError> {
        let cut = |line| Some(MoveRow::cut(self.table.as_ref()?, line));
        let (row, quotes_above) = (cut(line), self.quotes);
        let command = match &row {
            Some(row) => row.read(&mut self.quotes),
            None => plain::read(line, self.axes()),
        };
        // A quote that stays open, as a ditto mark does, would hide the labels after it.
        let closed = row.as_ref().and_then(MoveRow::without_open_quote);
        let closed = closed.as_deref().and_then(cut);
        let row = closed.as_ref().or(row.as_ref());
        match command {
            Ok(Some(Command::Move(cell))) if let Some(row) = row => {
                let labels = RowLabels::of_move(row);
                let mover = self.movers.follow_move(&labels.sides(&self.movers)?)?;
                return Ok(Entry::Labelled(LabelledMove {
                    cell,
                    starts_game: self.games.follow_move(&labels.game()?)?,
                    marks: mover.as_ref().map_or_else(|| labels.marks(), |_| vec![]),
                    mover,
                }));
            }
            Ok(Some(command)) => {
                if let Command::New(_) = command {
                    self.games.follow_new();
                }
                return Ok(Entry::Command(command));
            }
            Ok(None) | Err(_) => {}
        }
        let header = self.header_in(line, command.err());
        match header.map_err(|cause| self.explain(line, quotes_above, cause))? {
            Some(table) if !self.saw_move => {
                (self.games, self.movers) = Default::default();
                self.quotes = table.header_quotes;
                Ok(Entry::Header(self.table.insert(table).header.axes))
            }
            None if let Some(skipped) = self.doubt(line) => Ok(Entry::Skipped(skipped)),
            _ => {
                if let Some(labels) = row.and_then(RowLabels::of_blank) {
                    self.games.follow_row_without_move(&labels.game()?);
                }
                Ok(Entry::Blank)
            }
        }
    }

    /// The header in a `line` that has a `fault` or says nothing, as one that starts with `#` does.
    fn header_in(
        &self,
        line: &str,
        fault: Option<SyntaxError>,
    ) -> Result<Option<Table<MoveHeader>>, SyntaxError> {
        match (table_below(line).transpose()?, fault) {
            (None, fault) => fault.map_or(Ok(None), Err),
            (Some(table), None) if table.header.axes == self.axes() => Ok(Some(table)),
            (Some(table), _) if !self.saw_move => Ok(Some(table)),
            // Only a copy of the header in force can be deleted without changing the rows below it.
            (Some(table), _) if self.table.iter().any(|own| own.header == table.header) => {
                Err(SyntaxError::RepeatedHeader)
            }
            (Some(_), _) => Err(SyntaxError::LateHeader),
        }
    }

    /// The colour in `line`, if that is behind the `cause` of its failure below these `quotes`.
    fn explain(&self, line: &str, mut quotes: Quotes, cause: SyntaxError) -> SyntaxError {
        let plain = diagram::without_colour(line);
        if plain == line {
            return cause;
        }
        let command = match &self.table {
            Some(table) => MoveRow::cut(table, &plain).read(&mut quotes),
            None => plain::read(&plain, self.axes()),
        };
        match command {
            Ok(Some(_)) => SyntaxError::Colour,
            command => match self.header_in(&plain, command.err()) {
                Err(same) if same == cause => cause,
                _ => SyntaxError::Colour,
            },
        }
    }

    /// What `line`, which says nothing, could have been.
    fn doubt(&self, line: &str) -> Option<Skipped> {
        let header = (!self.saw_move).then(|| skipped::as_header(line, self.axes()));
        let row = || skipped::as_row(line, self.table.as_ref(), self.quotes);
        header.flatten().or_else(row)
    }
}

#[cfg(test)]
mod tests;
