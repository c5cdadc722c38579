//! A line below the header of a table of moves, to the move or the command in it.

use super::bad_line::SyntaxError;
use super::header::MoveHeader;
use super::{Command, Keyword, OpponentName, plain};
use crate::engine::board::Cell;
use crate::parse::table::{Field, Quotes, Quoting, Row, RowError, Separator, Table};
use crate::parse::words::{Words, folded, is_number, is_separator, without_comment};

pub struct MoveRow<'a> {
    pub table: &'a Table<MoveHeader>,
    pub row: Row<'a>,
    /// The move, if each of its columns has just a digit. Any other is read as a plain line is.
    pub cell: Option<Cell>,
}

impl<'a> MoveRow<'a> {
    pub fn cut(table: &'a Table<MoveHeader>, line: &'a str) -> Self {
        let row = table.cut(line);
        let typed = |column: usize| Some(row.fields.get(column)?.typed.trim_matches(['"', ' ']));
        let [a, b] = table.header.columns.map(|it| plain::digit(typed(it)?));
        let written = a.zip(b).and_then(|(a, b)| Cell::new(a, b));
        let cell = written.map(|cell| table.header.axes.orient(cell));
        Self { table, row, cell }
    }

    /// The fields in the columns of the move, unless the row is too short.
    pub fn pair(&self) -> Option<[&Field<'a>; 2]> {
        let [a, b] = self.table.header.columns;
        Some([self.row.fields.get(a)?, self.row.fields.get(b)?])
    }

    /// `None` if the row says nothing. The `quotes` are those that the rows above have left.
    pub fn read(&self, quotes: &mut Quotes) -> Result<Option<Command>, SyntaxError> {
        let (table, row) = (self.table, &self.row);
        if table.width <= 2 + usize::from(table.is_framed) {
            // With no other column, the whole line is the move, and no quote can hide a part of it.
            return match self.cell {
                Some(cell) if row.fields.len() == 2 => Ok(Some(Command::Move(cell))),
                _ => self.plain(row.line),
            };
        }
        let command = self.command();
        match quotes.follow(row, table.separator, command.is_ok() || self.has_numbers()) {
            Quoting::No => command,
            Quoting::First => Err(SyntaxError::Row(RowError::OpenQuote)),
            Quoting::Further => Ok(None),
        }
    }

    pub fn has_numbers(&self) -> bool {
        matches!(self.pair(), Some([a, b]) if is_number(a.value()) && is_number(b.value()))
    }

    /// The line without a quote that stays open, as a ditto mark does, and hides the fields after it.
    pub fn without_open_quote(&self) -> Option<String> {
        let line = self.row.has_open_quote().then_some(self.row.line)?;
        let (before, after) = line.rsplit_once('"').expect("it has a quote");
        let is_ditto = after.chars().next().is_none_or(is_separator);
        Some([before, if is_ditto { "〃" } else { "" }, after].concat())
    }

    /// The move or the command in the row, without its other columns.
    fn command(&self) -> Result<Option<Command>, SyntaxError> {
        let (table, row) = (self.table, &self.row);
        let (start, columns @ [first, second]) = (&row.fields[0], table.header.columns);
        let is_ambiguous = row.is_ambiguous(&columns, |it| self.move_in(it));
        let [a, b] = match (self.cell, self.pair()) {
            (Some(cell), _) if !is_ambiguous => return Ok(Some(Command::Move(cell))),
            (_, Some(pair)) => pair,
            (_, None) => return self.plain_line(start),
        };
        // The separators may be a command's own, as in `new, seed=1, hard`.
        let has_settings = first > 0 && is_setting(&row.fields[1]) && !is_number(b.value());
        if command_in(start).is_some() && (table.separator == Separator::Space || has_settings) {
            return self.plain(row.line);
        }
        match [a, b] {
            _ if is_ambiguous => Err(SyntaxError::Row(RowError::Surplus)),
            // A spreadsheet pads a plain line with empty columns.
            _ if a.is_empty() && b.is_empty() && !self.is_label(start) => self.plain(&start.typed),
            [a, b] | [b, a] if is_number(a.value()) && b.is_empty() => {
                Err(SyntaxError::EmptyColumn)
            }
            _ if matches!(command_in(a), Some(Command::New(_))) && !b.is_empty() => {
                let later = row.fields[second + 1..].iter();
                let settings = later.take_while(|field| is_setting(field));
                self.plain(&joined([a, b].into_iter().chain(settings)))
            }
            _ => self.plain(&joined([a, b])),
        }
    }

    /// A line without the columns of a move, unless its `start` shows that it is meant as a row.
    fn plain_line(&self, start: &Field) -> Result<Option<Command>, SyntaxError> {
        let (table, line) = (self.table, self.row.line);
        let has_digit = folded(start.value()).starts_with(|c: char| c.is_ascii_digit());
        let is_cut = without_comment(line).contains(table.separator.as_char());
        if has_digit && is_cut && !table.header.may_omit_index {
            Err(SyntaxError::ShortRow)
        } else if has_digit && !is_cut && Words::new(line).iter().count() > 2 {
            Err(SyntaxError::Row(RowError::Separator))
        } else {
            self.plain(line)
        }
    }

    /// Whether the `start` of a row without a move is a number or a game's name. What looks like an
    /// attempt at a move or a command is no name, so that it is refused and not dropped.
    fn is_label(&self, start: &Field) -> bool {
        let is_name = || match self.plain(&start.typed) {
            Err(SyntaxError::Unknown | SyntaxError::LetterAndDigit | SyntaxError::InputMethod) => {
                true
            }
            Err(SyntaxError::Mistyped(_)) => start.value().len() == 1,
            _ => false,
        };
        is_number(start.value()) || self.table.header.game_columns.contains(&0) && is_name()
    }

    /// The move in two `columns`, if they are read as one plain line.
    pub fn move_in(&self, columns: &[usize]) -> Option<Cell> {
        let pair = self.row.pick(columns)?;
        // Most shifts of a row with a surplus lack two digits, and finding their exact fault is slow.
        let characters = pair.iter().flat_map(|field| field.typed.chars());
        characters.filter(|c| c.is_numeric()).nth(1)?;
        match self.plain(&joined(pair)) {
            Ok(Some(Command::Move(cell))) => Some(cell),
            _ => None,
        }
    }

    fn plain(&self, text: &str) -> Result<Option<Command>, SyntaxError> {
        plain::read(text, self.table.header.axes)
    }
}

fn joined<'a>(fields: impl IntoIterator<Item = &'a Field<'a>>) -> String {
    let texts: Vec<&str> = fields.into_iter().map(|field| &*field.typed).collect();
    texts.join(",")
}

/// The command that `field` starts with, before any arguments.
fn command_in(field: &Field) -> Option<&'static Command> {
    Keyword::named(Words::new(&field.typed).iter().next()?).map(|keyword| &keyword.command)
}

/// A mistyped setting counts too, so that it is refused and not dropped as a note.
fn is_setting(field: &Field) -> bool {
    let text = folded(field.value());
    text.contains('=') || OpponentName::read(&text).is_some()
}
