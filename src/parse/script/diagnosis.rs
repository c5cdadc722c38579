//! What a line that is no move and no command was probably meant to be.

use super::bad_line::SyntaxError;
use super::{Axes, KEYWORDS, Keyword};
use crate::engine::board::Cell;
use crate::parse::boards::cell_named;
use crate::parse::words::is_number;

impl SyntaxError {
    /// This error, unless `word` is a slip for one of the `known` words.
    pub(super) fn or_slip(self, word: &str, known: impl Iterator<Item = &'static str>) -> Self {
        let near = known.filter(|name| is_slip(word, name));
        match near.min_by_key(|name| strsim::osa_distance(word, name)) {
            Some(meant) if meant != word => Self::MistypedArgument(word.to_owned(), meant),
            _ => self,
        }
    }

    /// What is wrong with a line that is no move and starts with no command.
    pub(super) fn diagnose(words: &[&str], axes: Axes) -> Self {
        let numbers = words.iter().filter(|text| is_number(text)).count();
        let joined = words.concat();
        if joined.contains(char::REPLACEMENT_CHARACTER) {
            Self::Encoding
        } else if joined.contains(is_kana_or_kanji) {
            Self::InputMethod
        } else if let Some(cell) = joined_digits(words) {
            Self::MeansCell(cell)
        } else if let Some(cell) = cell_named(&joined.replace('-', "")) {
            Self::MeansCell(axes.orient(cell))
        } else if numbers == words.len() {
            match words {
                [_] => Self::SingleNumber,
                [_, _] => Self::OffBoard,
                _ => Self::NotAPair,
            }
        } else if is_letter_and_digit(&joined) {
            Self::LetterAndDigit
        } else if numbers > 1 && names_side(words) {
            Self::NamesSide
        } else if numbers > 1 {
            Self::NotAPair
        } else if joined == "redo" {
            Self::Redo
        } else if let Some(keyword) = nearest_keyword(words) {
            Self::Mistyped(keyword.name())
        } else {
            Self::Unknown
        }
    }
}

const fn is_kana_or_kanji(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | 'ｦ'..='ﾝ' | '一'..='鿿')
}

/// An `x` beside a `y` is an axis.
fn names_side(words: &[&str]) -> bool {
    let has = |names: &[&str]| {
        words
            .iter()
            .any(|word| names.contains(&word.trim_matches([':', '.', '-'])))
    };
    has(&["o", "○", "×", "player", "you", "pc"]) || has(&["x"]) && !has(&["y"])
}

/// The cell of `12`, `1.2` or `1-2`.
fn joined_digits(words: &[&str]) -> Option<Cell> {
    let [text] = words else { return None };
    match *text.as_bytes() {
        [a, b] | [a, b'.' | b'-' | b'/' | b':', b] => {
            Cell::new(a.wrapping_sub(b'0'), b.wrapping_sub(b'0'))
        }
        _ => None,
    }
}

fn is_letter_and_digit(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'a'..=b'c', b'0'..=b'3'] | [b'0'..=b'3', b'a'..=b'c']
    )
}

/// The command that the line was probably meant to be.
fn nearest_keyword(words: &[&str]) -> Option<&'static Keyword> {
    let word = words.first()?;
    let is_near = |keyword: &&Keyword| keyword.words.iter().any(|name| is_slip(word, name));
    KEYWORDS.iter().find(is_near)
}

/// Whether `word` is `name` cut short, or one typing error away from it.
fn is_slip(word: &str, name: &str) -> bool {
    let is_near = name.starts_with(word) || strsim::osa_distance(word, name) == 1;
    is_near && !word.is_empty() && name.len() > 1
}
