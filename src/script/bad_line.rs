//! Lines that mean nothing in any state of the game, and what to type instead.

use thiserror::Error;

use super::{KEYWORDS, Keyword};
use crate::board::Cell;
use crate::opponent::Opponent;
use crate::quote::Quoted;

const MOVE_FORM: &str = "type x y (column, then row, each 0 to 2), such as 1 2";
const SETTINGS: &str = "seed=N, opponent=NAME and first=you|pc";
const TITLE_TIP: &str = "a title or note must start with #";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{text} {cause}")]
pub struct BadLine {
    pub(super) text: Quoted,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error("is a single number, which means different cells in different programs; {MOVE_FORM}")]
    SingleNumber,
    #[error("means different cells in different programs; {MOVE_FORM}")]
    LetterAndDigit,
    #[error("is off the board and probably counts from 1; {MOVE_FORM}{}", .0.map(|cell| format!("; this one would be {cell}")).unwrap_or_default())]
    CountsFromOne(Option<Cell>),
    #[error("is off the board; {MOVE_FORM}")]
    OffBoard,
    #[error("is not one move; {MOVE_FORM}, one move to a line")]
    NotAPair,
    #[error("is a header with other columns; only x,y or y,x can be read")]
    OtherColumns,
    #[error("is a header, which belongs above the first move; a move is two numbers, such as 1 2")]
    LateHeader,
    #[error("starts with a spreadsheet's error where a number should be; {MOVE_FORM}")]
    SpreadsheetError,
    #[error("is not a command; did you mean {0}?")]
    Mistyped(&'static str),
    #[error("has too many words: {0} stands alone, and {TITLE_TIP}")]
    ExtraWords(&'static str),
    #[error("names no file; type save FILE")]
    NoFile,
    #[error("has an unknown setting, {0}; new takes {SETTINGS}, and {TITLE_TIP}")]
    UnknownSetting(Quoted),
    #[error("names the same setting twice")]
    RepeatedSetting,
    #[error("has a bad seed; type a whole number from 0 to {}", u64::MAX)]
    Seed,
    #[error("has an unknown opponent; type one of {}", opponent_names())]
    Opponent,
    #[error("does not say who starts; type first=you or first=pc")]
    First,
    #[error("is not UTF-8; save the file as UTF-8, or start the line with # if it is a note")]
    Encoding,
    #[error("is not a move or a command; type x y, such as 1 2, or help ({TITLE_TIP})")]
    Unknown,
}

fn opponent_names() -> String {
    let names: Vec<_> = Opponent::all().map(Opponent::name).collect();
    names.join(", ")
}

impl Cause {
    /// What is wrong with a line that is no move and starts with no command.
    pub(super) fn diagnose(fields: &[&str]) -> Self {
        let is_column_name = |field: &&str| matches!(*field, "row" | "col" | "column");
        let joined = fields.concat();
        if joined.contains(char::REPLACEMENT_CHARACTER) {
            Self::Encoding
        } else if fields.iter().all(|field| is_number(field)) {
            match fields {
                [_] => Self::SingleNumber,
                [_, _] => Self::OffBoard,
                _ => Self::NotAPair,
            }
        } else if is_letter_and_digit(&joined) {
            Self::LetterAndDigit
        } else if fields.iter().filter(|field| is_number(field)).count() > 1 {
            Self::NotAPair
        } else if fields.iter().all(is_column_name) && fields.len() > 1
            || fields.contains(&"x") && fields.contains(&"y")
        {
            Self::OtherColumns
        } else if let Some(keyword) = nearest_keyword(fields) {
            Self::Mistyped(keyword)
        } else {
            Self::Unknown
        }
    }
}

fn is_number(field: &str) -> bool {
    let digits = field.strip_prefix('-').unwrap_or(field);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}

fn is_letter_and_digit(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'a'..=b'c', b'0'..=b'3'] | [b'0'..=b'3', b'a'..=b'c']
    )
}

/// The command that the line was probably meant to be.
fn nearest_keyword(fields: &[&str]) -> Option<&'static str> {
    let (word, rest) = fields.split_first()?;
    // Further words make it more likely a title, such as "Game 1".
    let allowed = if rest.is_empty() && word.len() > 3 {
        2
    } else {
        1
    };
    let distance = |keyword: &str| {
        if keyword.starts_with(word) {
            1
        } else {
            strsim::osa_distance(word, keyword)
        }
    };
    let nearest = KEYWORDS
        .iter()
        .map(Keyword::name)
        .min_by_key(|keyword| distance(keyword));
    nearest.filter(|keyword| distance(keyword) <= allowed)
}
