//! One line of a table to its fields, as a CSV reader cuts it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::parse::words::{fold, has_hash, is_blank, is_separator, without_comment};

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

    /// The fields of `line`, whose separator may be full-width. Beside an ASCII one, a full-width one
    /// is text, unless the header `is_wide`.
    pub fn cut_any_form(self, line: &str, is_wide: bool) -> Vec<Field<'_>> {
        let ascii = match self {
            Self::Space if is_single_spaced(line.trim()) => return self.cut(line.trim()),
            Self::Space => line.split_whitespace().collect::<Vec<_>>().join(" "),
            _ if !is_wide && line.contains(self.as_char()) => return self.cut(line),
            _ => line.replace(|c| Self::of(c) == Some(self), &self.as_char().to_string()),
        };
        self.cut(&ascii).into_iter().map(Field::owned).collect()
    }

    fn reader(self) -> Reader {
        // No text has this byte, so a line is always one record.
        let terminator = Terminator::Any(u8::MAX);
        let delimiter = self.as_char().try_into().expect("it is ASCII");
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).terminator(terminator).build()
    }

    /// The one or more fields of `line`. Each `#` is text, and there may be spaces before a quote.
    pub fn cut(self, line: &str) -> Vec<Field<'_>> {
        let (separator, has_hash) = (self.as_char(), has_hash(line));
        let (mut fields, mut next) = (Vec::with_capacity(USUAL_WIDTH), 0);
        READERS.with_borrow_mut(|(readers, input, output)| {
            let reader = &mut readers[self as usize];
            reader.reset();
            // A further separator ends the last field, unless its quote is open.
            line.clone_into(input);
            input.push(separator);
            output.resize(input.len(), 0);
            while let Some(rest) = line.get(next..) {
                let rest = rest.trim_start_matches(|c| c != separator && is_blank(c));
                let start = line.len() - rest.len();
                let (result, read, written) = reader.read_field(&input.as_bytes()[start..], output);
                let typed = &rest[..read - 1];
                let field = fields.push_mut(Field {
                    typed: typed.into(),
                    text: typed.into(),
                    has_open_quote: result == ReadFieldResult::InputEmpty,
                    may_start_comment: has_hash && may_start_comment(typed),
                });
                if let Some(inside) = typed.strip_prefix('"') {
                    field.text = unquoted(inside, &output[..written], separator);
                }
                next = start + read;
            }
        });
        fields
    }
}

/// Room for this many fields spares most rows a second allocation.
const USUAL_WIDTH: usize = 16;

thread_local! {
    /// Building a reader takes far longer than cutting a line. Its input and output are kept too.
    static READERS: RefCell<([Reader; 5], String, Vec<u8>)> =
        RefCell::new((Separator::ALL.map(Separator::reader), String::new(), Vec::new()));
}

pub fn is_single_spaced(line: &str) -> bool {
    let next = |last, c: char| (!c.is_whitespace() || c == ' ' && last != ' ').then_some(c);
    line.chars().try_fold(' ', next).is_some_and(|c| c != ' ')
}

/// What a reader has `written` for a field, as a slice of the `inside` of its quotes if it is one.
fn unquoted<'a>(inside: &'a str, written: &[u8], separator: char) -> Cow<'a, str> {
    if inside.as_bytes().starts_with(written) {
        return inside[..written.len()].trim_end_matches(separator).into();
    }
    let text = str::from_utf8(written).expect("only ASCII is taken out");
    text.trim_end_matches(separator).to_owned().into()
}

fn may_start_comment(typed: &str) -> bool {
    if typed.starts_with('"') {
        typed.split('"').step_by(2).any(has_hash)
    } else {
        has_hash(typed) && !is_spreadsheet_error(typed.trim_end())
    }
}

pub struct Field<'a> {
    /// With its quotes, but without the blank space before it.
    pub typed: Cow<'a, str>,
    /// Without its quotes, but with any comment.
    pub text: Cow<'a, str>,
    /// Whether the line ends inside its quotes.
    pub has_open_quote: bool,
    /// Whether it has a `#` outside quotes, other than that of a spreadsheet's error.
    pub may_start_comment: bool,
}

impl Field<'_> {
    fn owned(self) -> Field<'static> {
        Field {
            typed: self.typed.into_owned().into(),
            text: self.text.into_owned().into(),
            ..self
        }
    }

    /// Its text up to any comment, without the space and the quotes around that.
    pub fn value(&self) -> &str {
        let text = match &*self.text {
            text if self.may_start_comment => without_comment(text),
            text => text,
        };
        text.trim_matches(|c| is_blank(c) || c == '"' || c == '\'')
    }

    pub fn is_empty(&self) -> bool {
        self.value().chars().all(is_separator)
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
