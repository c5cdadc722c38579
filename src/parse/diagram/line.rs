//! Stage 1: a line as plain text, without what only a chat, a terminal or a font has added.

use crate::parse::lines::LineNumber;
use crate::parse::words::{fold, without_comment};

const ESCAPE: char = '\x1b';

#[derive(Clone)]
pub struct Line {
    pub number: LineNumber,
    /// As it was written, for messages.
    pub typed: String,
    /// In lower-case ASCII where possible. Spaces are kept, since they may be cells.
    pub text: String,
    pub has_colour: bool,
    pub quote: Quote,
}

/// How a line is quoted, as in a reply to a message. A grid counts as the greatest of its lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quote {
    None,
    /// With `>` and a space.
    Spaced,
    /// With `>` alone.
    Tight,
}

impl Line {
    pub fn new(number: LineNumber, original: &str) -> Self {
        let uncoloured = without_colour(without_comment(original));
        let plain = plain_text(&uncoloured);
        let (mut text, mut quote) = (plain.as_str(), Quote::None);
        while let Some(rest) = text.trim_start().strip_prefix('>') {
            (text, quote) = match rest.strip_prefix(' ') {
                Some(rest) => (rest, Quote::Spaced),
                None => (rest, Quote::Tight),
            };
        }
        // The indent of a comment is no row of spaces.
        let is_comment = without_comment(original) != original && text.trim().is_empty();
        Self {
            number,
            typed: original.trim().to_owned(),
            text: without_tab_indent(if is_comment { "" } else { text }),
            has_colour: uncoloured.len() < without_comment(original).len(),
            quote,
        }
    }

    pub fn with_space_after_quote(&self) -> String {
        match self.quote {
            Quote::Spaced => format!(" {}", self.text),
            Quote::None | Quote::Tight => self.text.clone(),
        }
    }
}

/// Where something else separates the cells, a tab before them is only an indent.
fn without_tab_indent(text: &str) -> String {
    let rest = text.trim_start();
    if rest.contains([',', ';', '[', '(']) && !rest.contains('\t') {
        text.replace('\t', " ")
    } else {
        text.to_owned()
    }
}

/// `line` without codes such as `ESC[1;31m`, whose `ESC` is often lost.
pub fn without_colour(line: &str) -> String {
    let mut pieces = line.split('[');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(rest) if text.ends_with(ESCAPE) || after_numbers != piece => {
                text.truncate(text.trim_end_matches(ESCAPE).len());
                text.push_str(rest);
            }
            _ => text.extend(["[", piece]),
        }
    }
    text
}

/// The part of `typed` that has become `word`, which may have lost its case, spaces and quotes.
pub fn as_typed(typed: &str, word: &str) -> Option<String> {
    let find = |is_kept: fn(char) -> bool| {
        // Each byte of the plain text, and the range of `typed` that it comes from.
        let (mut text, mut sources) = (String::new(), Vec::new());
        for (start, c) in typed.char_indices() {
            text.extend(plain_char(c).filter(|&c| is_kept(c)));
            sources.resize(text.len(), start..start + c.len_utf8());
        }
        let word: String = word
            .chars()
            .filter_map(plain_char)
            .filter(|&c| is_kept(c))
            .collect();
        let sources = &sources[text.find(&word)?..][..word.len()];
        Some(typed[sources.first()?.start..sources.last()?.end].to_owned())
    };
    find(|_| true).or_else(|| find(|c| !c.is_whitespace() && !"\"'[({".contains(c)))
}

pub fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain_char).collect()
}

/// `c` in lower case, and a look-alike as plain ASCII. `None` for a character that shows nothing.
pub fn plain_char(c: char) -> Option<char> {
    match fold(c) {
        '○' | '〇' | '◯' | '⭕' => Some('o'),
        '×' | '✕' | '✖' | '✗' | '❌' => Some('x'),
        '・' | '･' | '·' | '□' | '⬜' => Some('.'),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╿' => Some('+'),
        '–' | '—' | '−' | 'ー' => Some('-'),
        '“' | '”' | '‘' | '’' => Some('"'),
        '、' => Some(','),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{fe0f}' => None,
        c => Some(c),
    }
}
