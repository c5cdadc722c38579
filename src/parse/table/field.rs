//! One line of a table to its fields, as a CSV reader cuts it.

use std::cell::RefCell;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::parse::words::{fold, is_blank, is_separator, without_comment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
    /// Any run of blank space.
    Space,
}

impl Separator {
    pub const ALL: [Self; 5] = [
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
        Self::Bar,
        Self::Space,
    ];

    /// The separator that `c` is, perhaps in its full-width form.
    pub fn of(c: char) -> Option<Self> {
        let c = if "、､".contains(c) { ',' } else { fold(c) };
        Self::ALL.into_iter().find(|it| it.as_char() == c)
    }

    pub const fn as_char(self) -> char {
        b",;\t| "[self as usize] as char
    }

    pub fn count_in(self, text: &str) -> usize {
        text.matches(|c| Self::of(c) == Some(self)).count()
    }

    /// `line` with this separator in ASCII. Beside an ASCII one, a full-width one is text, unless
    /// the header `is_wide`.
    pub fn in_ascii(self, line: &str, is_wide: bool) -> String {
        match self {
            Self::Space => line.split_whitespace().collect::<Vec<_>>().join(" "),
            _ if !is_wide && line.contains(self.as_char()) => line.to_owned(),
            _ => line.replace(|c| Self::of(c) == Some(self), &self.as_char().to_string()),
        }
    }

    fn reader(self) -> Reader {
        // No text has this byte, so a line is always one record.
        let terminator = Terminator::Any(u8::MAX);
        let delimiter = self.as_char().try_into().expect("it is ASCII");
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).terminator(terminator).build()
    }

    /// The one or more fields of `line`. Each `#` is text, and there may be spaces before a quote.
    pub fn cut(self, line: &str) -> Vec<Field> {
        let input = format!("{line}{}", self.as_char());
        let (mut rest, mut output, mut fields) = (&*input, vec![0; input.len()], Vec::new());
        READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[self as usize];
            reader.reset();
            while !rest.is_empty() {
                rest = rest.trim_start_matches(|c| is_blank(c) && c != self.as_char());
                let (result, read, written) = reader.read_field(rest.as_bytes(), &mut output);
                let text = str::from_utf8(&output[..written]).expect("only ASCII is taken out");
                fields.push(Field {
                    typed: rest[..read - 1].to_owned(),
                    text: text.trim_end_matches(self.as_char()).to_owned(),
                    has_open_quote: result == ReadFieldResult::InputEmpty,
                });
                rest = &rest[read..];
            }
        });
        fields
    }
}

thread_local! {
    /// Building a reader takes far longer than cutting a line.
    static READERS: RefCell<[Reader; 5]> = RefCell::new(Separator::ALL.map(Separator::reader));
}

pub struct Field {
    /// With its quotes, but without the blank space before it.
    pub typed: String,
    /// Without its quotes, but with any comment.
    pub text: String,
    /// Whether the line ends inside its quotes.
    pub has_open_quote: bool,
}

impl Field {
    /// Its text up to any comment, without the space and the quotes around that.
    pub fn value(&self) -> &str {
        let text = if self.may_start_comment() {
            without_comment(&self.text)
        } else {
            &self.text
        };
        text.trim_matches(|c| is_blank(c) || c == '"' || c == '\'')
    }

    pub fn is_empty(&self) -> bool {
        self.value().chars().all(is_separator)
    }

    /// Whether it has a `#` outside quotes, other than that of a spreadsheet's error.
    pub fn may_start_comment(&self) -> bool {
        let has_hash = |text: &str| without_comment(text) != text;
        if self.typed.starts_with('"') {
            self.typed.split('"').step_by(2).any(has_hash)
        } else {
            has_hash(&self.typed) && !is_spreadsheet_error(self.typed.trim_end())
        }
    }
}

/// The characters that each of `fields` takes up in the `line` that was cut at its spaces.
pub fn spans(line: &str, fields: &[Field]) -> Vec<Range<usize>> {
    let mut visible = line.chars().enumerate().filter(|&(_, c)| !is_blank(c));
    let span = |field: &Field| {
        let length = field.typed.chars().filter(|&c| !is_blank(c)).count();
        let mut places = visible.by_ref().take(length).map(|(place, _)| place);
        let start = places.next()?;
        Some(start..places.last().unwrap_or(start) + 1)
    };
    fields.iter().map_while(span).collect()
}

/// `#SPILL!`, `#NAME?`, `#N/A` and the like in any language, but not a word such as `#TODO`.
pub fn is_spreadsheet_error(text: &str) -> bool {
    text.starts_with('#')
        && text.contains(char::is_uppercase)
        && !text.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (text.ends_with(['!', '?']) || text.contains(['/', '_']))
}
