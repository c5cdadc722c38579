//! One line of a table to its fields, as a CSV reader cuts it.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::fields::{fold, is_blank, without_comment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
}

impl Separator {
    pub const ALL: [Self; 4] = [Self::Comma, Self::Semicolon, Self::Tab, Self::Bar];
    /// Those that spreadsheets write.
    pub const OF_CSV: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Tab];

    /// The separator that `c` is, perhaps in its full-width form.
    pub fn of(c: char) -> Option<Self> {
        let c = if matches!(c, '、' | '､') {
            ','
        } else {
            fold(c)
        };
        Self::ALL
            .into_iter()
            .find(|separator| separator.as_char() == c)
    }

    pub const fn as_char(self) -> char {
        self.as_byte() as char
    }

    const fn as_byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Bar => b'|',
        }
    }

    fn reader(self) -> Reader {
        // No text has this byte, so a line is always one record.
        let terminator = Terminator::Any(u8::MAX);
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.as_byte()).terminator(terminator);
        builder.build()
    }
}

thread_local! {
    /// Building a reader takes far longer than cutting a line.
    static READERS: RefCell<[Reader; 4]> = RefCell::new(Separator::ALL.map(Separator::reader));
}

pub struct Field<'a> {
    /// With its quotes, but without the blank space before it.
    pub typed: &'a str,
    text: String,
}

impl Field<'_> {
    /// Its text up to any `#`, without the space and the quotes around that.
    pub fn value(&self) -> &str {
        without_comment(&self.text).trim_matches(|c| is_blank(c) || c == '"' || c == '\'')
    }

    /// Whether it has a `#` outside quotes.
    pub fn may_start_comment(&self) -> bool {
        let has_hash = |text: &str| without_comment(text) != text;
        if self.typed.starts_with('"') {
            self.typed.split('"').step_by(2).any(has_hash)
        } else {
            has_hash(self.typed)
        }
    }
}

pub struct Columns<'a> {
    /// There is at least one.
    pub fields: Vec<Field<'a>>,
    /// Whether the line ends inside the quotes of its last field.
    pub has_open_quote: bool,
}

impl<'a> Columns<'a> {
    /// Takes each `#` for text. Unlike in strict CSV, there may be spaces before a quote.
    pub fn cut(line: &'a str, separator: Separator) -> Self {
        let input = format!("{line}{}", separator.as_char());
        let (mut rest, mut output) = (input.as_str(), vec![0; input.len()]);
        let (mut fields, mut has_open_quote) = (Vec::new(), false);
        READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[separator as usize];
            reader.reset();
            while !rest.is_empty() {
                rest = rest.trim_start_matches(|c| is_blank(c) && c != separator.as_char());
                let (result, read, written) = reader.read_field(rest.as_bytes(), &mut output);
                let text = str::from_utf8(&output[..written]).expect("only ASCII is taken out");
                fields.push(Field {
                    typed: &line[input.len() - rest.len()..][..read - 1],
                    text: text.trim_end_matches(separator.as_char()).to_owned(),
                });
                has_open_quote = result == ReadFieldResult::InputEmpty;
                rest = &rest[read..];
            }
        });
        Self {
            fields,
            has_open_quote,
        }
    }

    /// Drops the comment of a row below a header of this `width`. A `#` is text where the row needs
    /// the fields after it, but never at the start of the line or in a column that `is_read`.
    /// Empty fields past the header are dropped too.
    pub fn without_comment(mut self, width: usize, is_read: impl Fn(usize) -> bool) -> Self {
        let count = self.fields.len();
        let hashes = (0..count).filter(|&column| self.fields[column].may_start_comment());
        let starts_line = |column| column == 0 && without_comment(self.fields[0].typed).is_empty();
        let is_comment =
            |&column: &usize| column + 1 >= width || is_read(column) || starts_line(column);
        let end = hashes
            .clone()
            .find(is_comment)
            .map_or(count, |column| column + 1);
        let is_surplus = |field: &Field| !field.typed.is_empty();
        let has_surplus = self.fields[..end].iter().skip(width).any(is_surplus);
        let end = match hashes.take_while(|column| !is_comment(column)).last() {
            _ if !has_surplus => end.min(width),
            // The fields after it are too many for the header, so they were a comment after all.
            Some(column) => column + 1,
            None => end,
        };
        self.has_open_quote &= end == count;
        self.fields.truncate(end);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed<'a>(columns: &Columns<'a>) -> Vec<&'a str> {
        columns.fields.iter().map(|field| field.typed).collect()
    }

    #[test]
    fn quotes_keep_a_separator_in_its_field() {
        let columns = Columns::cut(r#"a, "b,""c"" d",5" disk,"#, Separator::Comma);
        let values: Vec<&str> = columns.fields.iter().map(Field::value).collect();
        assert_eq!(values, ["a", r#"b,"c" d"#, r#"5" disk"#, ""]);
        assert!(!columns.has_open_quote);
        assert!(Columns::cut("a\t\"b\tc", Separator::Tab).has_open_quote);
    }

    #[test]
    fn a_hash_is_text_only_in_quotes_or_where_the_row_needs_what_follows() {
        for (line, expected) in [
            ("a,\"b #1\",c,d", "a|\"b #1\"|c|d"),
            ("a,b #1,c,d", "a|b #1|c|d"),
            ("a,b,c,d,,", "a|b|c|d"),
            ("a,b #1,c,d,", "a|b #1|c|d"),
            ("a,b #1,c,d # e, f", "a|b #1|c|d # e"),
            ("a,b # c, d, e, f", "a|b # c"),
            ("a,b,c # d, e", "a|b|c # d"),
            ("#a,b,c,d", "#a"),
        ] {
            let columns = Columns::cut(line, Separator::Comma);
            let columns = columns.without_comment(4, |column| column == 2);
            assert_eq!(typed(&columns).join("|"), expected);
        }
    }
}
