//! A line as its words and numbers, whatever was used to separate them.

use std::borrow::Cow;

/// The separators that spreadsheets write.
pub const CSV_SEPARATORS: [char; 3] = [',', ';', '\t'];
pub const HASHES: [char; 2] = ['#', '＃'];

/// A line in lower case, without its comment, and with full-width characters converted to ASCII.
pub struct Words<'a>(Cow<'a, str>);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        let content = without_comment(line).trim_matches(is_blank);
        let is_code_fence = content.starts_with("```") || content.starts_with("~~~");
        Self(folded(if is_code_fence { "" } else { content }))
    }

    /// Whether the line says nothing. Excel may name its separator on a line of its own: `sep=;`.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none() || self.iter().eq(["sep"])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split(is_separator).filter(|word| !word.is_empty())
    }
}

/// `text` in lower case, and with full-width characters converted to ASCII.
pub fn folded(text: &str) -> Cow<'_, str> {
    converted(text, fold)
}

pub fn converted(text: &str, convert: impl Fn(char) -> char) -> Cow<'_, str> {
    if text.chars().all(|c| convert(c) == c) {
        return text.into();
    }
    text.chars().map(convert).collect()
}

pub fn has_hash(text: &str) -> bool {
    let [ascii, wide] = HASHES;
    text.contains(ascii) || !text.is_ascii() && text.contains(wide)
}

pub fn without_comment(line: &str) -> &str {
    line.split(HASHES).next().unwrap_or(line)
}

/// What follows the `#` that `line` starts with, if it does.
pub fn after_hash(line: &str) -> Option<&str> {
    line.trim_start_matches(is_blank).strip_prefix(HASHES)
}

pub fn is_number(text: &str) -> bool {
    folded(text).parse::<f64>().is_ok_and(f64::is_finite)
}

/// A byte order mark turns up mid-file where files were joined.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | '|' | '=' | '(' | ')' | '[' | ']' | '"' | '\''
    ) || matches!(c, '、' | '､' | '“' | '”' | '‘' | '’')
        || is_blank(c)
}

pub fn fold(c: char) -> char {
    narrow(c).to_ascii_lowercase()
}

/// `c` in ASCII, if it is a full-width character.
pub fn narrow(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        _ => None,
    };
    narrow.unwrap_or(c)
}
