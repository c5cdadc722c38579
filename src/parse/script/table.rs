//! The rows of a table of moves, each to the move or the command in it.

use super::bad_line::SyntaxError;
use super::header::MoveHeader;
use super::{Command, Keyword, OpponentName, plain};
use crate::engine::board::Cell;
use crate::parse::table::{Field, Quoting, Row, RowError, Separator, Table};
use crate::parse::words::{Words, folded, is_number, without_comment};

impl Table<MoveHeader> {
    /// `None` if `line` says nothing.
    pub fn read(&mut self, line: &str) -> Result<Option<Command>, SyntaxError> {
        if self.width <= 2 + usize::from(self.is_framed) {
            return plain::read(line, self.header.axes);
        }
        let row = self.cut(line);
        let text = self.pick(line, &row);
        let command = text.and_then(|text| plain::read(&text, self.header.axes));
        match self.follow_quotes(line, command.is_ok() || self.has_numbers(&row)) {
            Quoting::No => command,
            Quoting::First => Err(SyntaxError::Row(RowError::OpenQuote)),
            Quoting::Further => Ok(None),
        }
    }

    /// Whether a plain line can leave this table as it is: no quote is open, and no game is counted.
    pub fn ignores_plain_lines(&self) -> bool {
        !self.has_open_quote() && self.header.game_columns.is_empty()
    }

    /// Whether `line`, which says nothing, could have been a row.
    pub fn may_be_row(&self, line: &str) -> bool {
        self.uncommented(line).is_some_and(|text| {
            self.has_numbers(&self.cut(&text)) || matches!(self.clone().read(&text), Ok(Some(_)))
        })
    }

    /// The part of `line` that is a move or a command, without the other columns of its `row`.
    fn pick(&self, line: &str, row: &Row) -> Result<String, SyntaxError> {
        let (start, columns @ [first, second]) = (&row.fields[0], self.header.columns);
        let Some(&[a, b]) = row.pick(&columns).as_deref() else {
            return self.plain_line(line, start);
        };
        // The separators may be a command's own, as in `new, seed=1, hard`.
        let has_settings = first > 0 && is_setting(&row.fields[1]) && !is_number(b.value());
        if command_in(start).is_some() && (self.separator == Separator::Space || has_settings) {
            return Ok(line.to_owned());
        }
        let settings = row.fields[second + 1..]
            .iter()
            .take_while(|it| is_setting(it));
        match [a, b] {
            _ if row.is_ambiguous(&columns, |pair| self.move_in(pair)) => {
                Err(SyntaxError::Row(RowError::Surplus))
            }
            // A spreadsheet pads a plain line with empty columns.
            _ if a.is_empty() && b.is_empty() && !self.is_label(start) => Ok(joined([start])),
            [a, b] | [b, a] if is_number(a.value()) && b.is_empty() => {
                Err(SyntaxError::EmptyColumn)
            }
            _ if matches!(command_in(a), Some(Command::New(_))) && !b.is_empty() => {
                Ok(joined([a, b].into_iter().chain(settings)))
            }
            _ => Ok(joined([a, b])),
        }
    }

    /// Whether the `start` of a row without a move is a number or a game's name. What looks like an
    /// attempt at a move or a command is no name, so that it is refused and not dropped.
    fn is_label(&self, start: &Field) -> bool {
        let is_name = || match plain::read(&start.typed, self.header.axes) {
            Err(SyntaxError::Unknown | SyntaxError::LetterAndDigit | SyntaxError::InputMethod) => {
                true
            }
            Err(SyntaxError::Mistyped(_)) => start.value().len() == 1,
            _ => false,
        };
        is_number(start.value()) || self.header.game_columns.contains(&0) && is_name()
    }

    /// A `line` without the columns of a move, unless its `start` shows that it is meant as a row.
    fn plain_line(&self, line: &str, start: &Field) -> Result<String, SyntaxError> {
        let has_digit = folded(start.value()).starts_with(|c: char| c.is_ascii_digit());
        let is_cut = without_comment(line).contains(self.separator.as_char());
        if has_digit && is_cut && !self.header.may_omit_index {
            Err(SyntaxError::ShortRow)
        } else if has_digit && !is_cut && Words::new(line).iter().count() > 2 {
            Err(SyntaxError::Row(RowError::Separator))
        } else {
            Ok(line.to_owned())
        }
    }

    pub fn move_in(&self, pair: &[&Field]) -> Option<Cell> {
        match plain::read(&joined(pair.to_vec()), self.header.axes) {
            Ok(Some(Command::Move(cell))) => Some(cell),
            _ => None,
        }
    }

    fn has_numbers(&self, row: &Row) -> bool {
        let pair = row.pick(&self.header.columns);
        pair.is_some_and(|pair| pair.iter().all(|field| is_number(field.value())))
    }
}

fn joined<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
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
