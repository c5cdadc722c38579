//! Where a move stands in the rows of a table.

use std::borrow::Cow;

use super::bad_line::SyntaxError;
use super::{Command, Keyword, OpponentName};
use crate::parse::columns::{Columns, Field, Separator};
use crate::parse::fields::{self, Fields, is_blank, is_separator};

/// The columns of a table that has more than the two of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub separator: Separator,
    /// The columns of a move's two numbers, from the left.
    pub places: [usize; 2],
    pub width: usize,
    /// Whether a row may start with a bar, as in Markdown.
    pub is_framed: bool,
    /// Whether a full-width `，` or `、` separates columns, and is no part of a note.
    pub has_wide_separators: bool,
    /// Whether the columns before a move have no names, so that a row may leave them out.
    pub is_bare: bool,
}

impl Layout {
    const LEADING: [usize; 2] = [0, 1];

    /// The layout of a table whose rows start with the move.
    pub const fn leading(separator: Separator) -> Self {
        Self {
            separator,
            places: Self::LEADING,
            width: Self::LEADING.len(),
            is_framed: true,
            has_wide_separators: true,
            is_bare: true,
        }
    }

    pub fn is_leading(self) -> bool {
        self.places == Self::LEADING
    }

    /// `line` with only what is cut into columns, and with its separators in ASCII.
    pub fn tidied(self, line: &str) -> Cow<'_, str> {
        let unframed = line.trim_start_matches(' ').strip_prefix(['|', '｜']);
        let line = unframed.filter(|_| self.is_framed).unwrap_or(line);
        let narrow = |c| match Separator::of(c) {
            Some(separator) => separator.as_char(),
            None => c,
        };
        if self.has_wide_separators && !line.is_ascii() {
            line.chars().map(narrow).collect()
        } else {
            line.into()
        }
    }

    /// The part of `line` that is a move or a command, without the other columns.
    pub fn pick(self, line: &str) -> Result<String, SyntaxError> {
        let content = fields::without_comment(line);
        let tidied = self.tidied(line);
        let columns = Columns::cut(&tidied, self.separator);
        let (row, [first, second]) = (&columns.fields[..], self.places);
        if content.chars().all(is_blank) || self.is_plain(row) {
            let has_columns = content.contains(self.separator.as_char());
            return if columns.has_open_quote && content.contains('"') && !self.is_leading() {
                Err(SyntaxError::OpenQuote)
            } else if has_columns && starts_with_digit(&row[0]) && !self.is_bare {
                // Under `move,x,y`, the row `1,2` is not the move `1 2`.
                Err(SyntaxError::EmptyColumn)
            } else {
                Ok(line.to_owned())
            };
        }
        let picked = match [&row[first], &row[second]] {
            // A spreadsheet pads a plain line with empty columns.
            [a, b] if is_empty(a) && is_empty(b) && !is_number(&row[0]) => vec![&row[0]],
            [a, b] | [b, a] if is_number(a) && is_empty(b) && !self.is_leading() => {
                return Err(SyntaxError::EmptyColumn);
            }
            [a, b] if is_new(a) && !is_empty(b) => {
                let settings = row[second + 1..]
                    .iter()
                    .take_while(|field| is_setting(field));
                [a, b].into_iter().chain(settings).collect()
            }
            pair => pair.into(),
        };
        Ok(self.joined(picked.into_iter().map(|field| field.typed)))
    }

    /// Whether `row` was written as in any other script, and is not meant to be in columns.
    fn is_plain(self, row: &[Field]) -> bool {
        let [first, second] = self.places;
        let Some(last_number) = row.get(second) else {
            return true;
        };
        let runs_on = row[0].may_start_comment() && !is_empty(last_number)
            || is_new(&row[0]) && is_setting(&row[1]);
        first > 0 && runs_on && !is_number(last_number)
    }

    /// A row with `texts` in the columns of a move, and nothing in the others.
    pub fn row(self, texts: [&str; 2]) -> String {
        let frame = self.is_framed.then_some("");
        let text = |column| {
            let index = self.places.iter().position(|&place| place == column);
            index.map_or("", |index| texts[index])
        };
        self.joined(frame.into_iter().chain((0..self.width).map(text)))
    }

    fn joined<'a>(self, texts: impl Iterator<Item = &'a str>) -> String {
        let texts: Vec<&str> = texts.collect();
        texts.join(&self.separator.as_char().to_string())
    }
}

fn is_empty(field: &Field) -> bool {
    field.typed.chars().all(is_separator)
}

fn is_number(field: &Field) -> bool {
    field.value().parse::<f64>().is_ok()
}

fn starts_with_digit(field: &Field) -> bool {
    fields::folded(field.value()).starts_with(|c: char| c.is_ascii_digit())
}

fn is_new(field: &Field) -> bool {
    let keyword = Fields::new(field.typed)
        .iter()
        .next()
        .and_then(Keyword::named);
    keyword.is_some_and(|keyword| matches!(keyword.command, Command::New(_)))
}

/// A mistyped setting counts too, so that it is refused and not dropped as a note.
fn is_setting(field: &Field) -> bool {
    let text = fields::folded(field.typed.trim_matches(is_separator));
    text.contains('=') || OpponentName::read(&text).is_some()
}
