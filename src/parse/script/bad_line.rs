//! Lines that mean nothing in any state of the game, and what to type instead.

use std::fmt;
use std::path::Path;

use super::{Axes, Changes, Command, KEYWORDS, Keyword};
use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::opponent::Opponent;
use crate::parse::boards::BoardError;
use crate::parse::fields::{folded, is_separator};
use crate::parse::table::RowError;
use crate::quote::{Quoted, resume_command};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    text: Quoted,
    pub(super) cause: SyntaxError,
    /// The advice follows the header in force.
    axes: Axes,
    /// A move to show, as it would be written.
    example: Cell,
}

/// Cells are as they would be written, whatever the order of the axes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    SingleNumber,
    LetterAndDigit,
    MeansCell(Cell),
    CountsFromOne(Option<Cell>),
    OffBoard,
    NotAPair,
    NamesSide,
    /// A header in which x and y are not columns of their own.
    OtherColumns,
    EmptyColumn,
    Row(RowError),
    Colour,
    LateHeader,
    /// A person has typed the letters `x y` for a move.
    AxisNames,
    SpreadsheetError,
    Mistyped(&'static str),
    /// A word after the command, and the one that was probably meant.
    MistypedArgument(String, &'static str),
    /// Settings without their `new`.
    MeansNew(Changes),
    /// An attempt to open a saved game, perhaps with its file.
    MeansResume(Option<String>),
    Redo,
    ExtraWords(&'static str),
    NoFile,
    UnknownSetting(String),
    UnknownTopic,
    RepeatedSetting,
    Seed,
    Opponent,
    First,
    Position(BoardError),
    Finished,
    Expectation,
    Encoding,
    /// It has kana or kanji, which a Japanese input method makes of what is typed.
    InputMethod,
    /// It is no command, and no move would be allowed.
    AfterTheEnd,
    Unknown,
}

impl BadLine {
    pub(super) fn new(line: &str, cause: SyntaxError, axes: Axes) -> Self {
        Self {
            text: Quoted::new(line.trim()),
            cause: cause.quoting(line),
            axes,
            example: Axes::USUAL_EXAMPLE,
        }
    }

    /// The message for a person who has typed the line in `position`.
    pub fn for_prompt(mut self, position: Position) -> String {
        if let SyntaxError::LateHeader | SyntaxError::OtherColumns = self.cause {
            self.cause = SyntaxError::AxisNames;
        }
        self.in_position(position).to_string()
    }

    /// The message with what only the author of a file needs to know.
    pub fn for_script(self, position: Position, log_flags: Option<&str>) -> String {
        let line = self.in_position(position);
        match (&line.cause, log_flags) {
            (
                SyntaxError::ExtraWords(_)
                | SyntaxError::UnknownSetting(_)
                | SyntaxError::UnknownTopic
                | SyntaxError::Encoding
                | SyntaxError::InputMethod
                | SyntaxError::AfterTheEnd
                | SyntaxError::Unknown,
                _,
            ) => format!("{line} (a title or note must start with #)"),
            (SyntaxError::NamesSide, Some(flags)) => {
                format!("{line}. Without its sides, a log of both replays with {flags}")
            }
            _ => line.to_string(),
        }
    }

    /// The same line with advice that fits `position`. Once the game is over, no move would help.
    fn in_position(mut self, position: Position) -> Self {
        use SyntaxError::{
            AxisNames, CountsFromOne, LetterAndDigit, MeansCell, NotAPair, OffBoard, SingleNumber,
            Unknown,
        };
        if let Some(example) = self.axes.example(position) {
            self.example = example;
        } else if let SingleNumber | LetterAndDigit | MeansCell(_) | CountsFromOne(_) | OffBoard
        | NotAPair | AxisNames | Unknown = self.cause
        {
            self.cause = SyntaxError::AfterTheEnd;
        }
        self
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letters, order) = self.axes.names();
        let example = self.example;
        let form = format!("type {letters} ({order}, each 0 to 2)");
        write!(f, "{} ", self.text)?;
        match &self.cause {
            SyntaxError::SingleNumber => write!(f, "is a single number; {form}"),
            SyntaxError::LetterAndDigit => write!(f, "is not two numbers; {form}"),
            SyntaxError::MeansCell(cell) => write!(f, "is not a move; did you mean {cell}?"),
            SyntaxError::CountsFromOne(Some(cell)) => {
                write!(f, "is off the board; if it counts from 1, type {cell}")
            }
            SyntaxError::CountsFromOne(None) | SyntaxError::OffBoard => {
                write!(f, "is off the board; {form}")
            }
            SyntaxError::NotAPair => write!(f, "is not one move; {form}"),
            SyntaxError::NamesSide => write!(f, "names a side, but a move is only {letters}"),
            SyntaxError::OtherColumns => write!(
                f,
                "does not give x and y a column each; write a header such as move,x,y"
            ),
            SyntaxError::EmptyColumn => write!(f, "has a single number in the columns of the move"),
            SyntaxError::Row(error) => error.fmt(f),
            SyntaxError::Colour => write!(f, "has colour codes; print the moves without colour"),
            SyntaxError::LateHeader => write!(f, "is a header, which belongs above the first move"),
            SyntaxError::AxisNames => {
                write!(
                    f,
                    "is not a move; type two numbers ({order}), such as {example}"
                )
            }
            SyntaxError::SpreadsheetError => write!(f, "has a spreadsheet's error; correct it"),
            SyntaxError::Mistyped(word) => write!(f, "is not a command; did you mean {word}?"),
            SyntaxError::MistypedArgument(word, meant) => {
                let word = Quoted::new(word);
                write!(f, "has an unknown word, {word}; did you mean {meant}?")
            }
            SyntaxError::UnknownTopic => {
                write!(
                    f,
                    "is not about one command or opponent; type help for a list"
                )
            }
            SyntaxError::MeansNew(changes) => {
                write!(f, "is not a command; type {}", Command::New(*changes))
            }
            SyntaxError::MeansResume(file) => {
                let command = resume_command(Path::new(file.as_deref().unwrap_or("FILE")));
                write!(f, "is not a command; type quit, and then run: {command}")
            }
            SyntaxError::Redo => write!(f, "is not a command; type the move again"),
            SyntaxError::ExtraWords(word) => write!(f, "has too many words; type {word} alone"),
            SyntaxError::NoFile => write!(f, "needs a space before the file; type save FILE"),
            SyntaxError::UnknownSetting(name) => {
                write!(
                    f,
                    "has an unknown setting, {}; see help new",
                    Quoted::new(name)
                )
            }
            SyntaxError::RepeatedSetting => write!(f, "names the same setting twice"),
            SyntaxError::Seed => write!(f, "needs a seed from 0 to {}", u64::MAX),
            SyntaxError::Opponent => {
                let names: Vec<_> = Opponent::all().map(Opponent::name).collect();
                write!(f, "has an unknown opponent; try {}", names.join(", "))
            }
            SyntaxError::First => write!(f, "does not say who starts; type first=you or first=pc"),
            SyntaxError::Position(error) => write!(f, "has a bad position: {error}"),
            SyntaxError::Finished => write!(f, "has a position in which the game is over"),
            SyntaxError::Expectation => {
                write!(
                    f,
                    "needs win, loss, draw, unfinished or a board such as O../.X./..."
                )
            }
            SyntaxError::Encoding => write!(f, "is not UTF-8; save the file as UTF-8"),
            SyntaxError::InputMethod => write!(
                f,
                "is not a move; switch the input method (IME) off, or type help"
            ),
            SyntaxError::AfterTheEnd => write!(
                f,
                "is not a command, and the game is over; type new to play again, or quit"
            ),
            SyntaxError::Unknown => {
                write!(
                    f,
                    "is not a move or a command; type {letters}, such as {example}, or help"
                )
            }
        }
    }
}

impl SyntaxError {
    /// The same error, with the text that it quotes spelled as in `line`.
    fn quoting(self, line: &str) -> Self {
        let typed = |word: String| {
            let found = line.split(is_separator).find(|field| folded(field) == word);
            found.map_or(word, str::to_owned)
        };
        match self {
            Self::MistypedArgument(word, meant) => Self::MistypedArgument(typed(word), meant),
            Self::UnknownSetting(word) => Self::UnknownSetting(typed(word)),
            Self::Position(error) => Self::Position(error.quoting(line)),
            _ => self,
        }
    }

    /// This error, unless `word` is a slip for one of the `known` words.
    pub(super) fn or_slip(self, word: &str, known: impl Iterator<Item = &'static str>) -> Self {
        let near = known.filter(|name| is_slip(word, name));
        match near.min_by_key(|name| strsim::osa_distance(word, name)) {
            Some(meant) if meant != word => Self::MistypedArgument(word.to_owned(), meant),
            _ => self,
        }
    }

    /// What is wrong with a line that is no move and starts with no command.
    pub(super) fn diagnose(fields: &[&str], axes: Axes) -> Self {
        let numbers = fields.iter().filter(|field| is_number(field)).count();
        let joined = fields.concat();
        if joined.contains(char::REPLACEMENT_CHARACTER) {
            Self::Encoding
        } else if joined.contains(is_kana_or_kanji) {
            Self::InputMethod
        } else if let Some(cell) = joined_digits(fields) {
            Self::MeansCell(cell)
        } else if let Some(cell) = named_cell(&joined) {
            Self::MeansCell(axes.orient(cell))
        } else if numbers == fields.len() {
            match fields {
                [_] => Self::SingleNumber,
                [_, _] => Self::OffBoard,
                _ => Self::NotAPair,
            }
        } else if is_letter_and_digit(&joined) {
            Self::LetterAndDigit
        } else if numbers > 1 && names_side(fields) {
            Self::NamesSide
        } else if numbers > 1 {
            Self::NotAPair
        } else if joined == "redo" {
            Self::Redo
        } else if let Some(keyword) = nearest_keyword(fields) {
            Self::Mistyped(keyword.name())
        } else {
            Self::Unknown
        }
    }
}

const fn is_kana_or_kanji(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | 'ｦ'..='ﾝ' | '一'..='鿿')
}

fn is_number(field: &str) -> bool {
    let digits = field.strip_prefix('-').unwrap_or(field);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// An `x` beside a `y` is an axis.
fn names_side(fields: &[&str]) -> bool {
    let has = |words: &[&str]| {
        fields
            .iter()
            .any(|it| words.contains(&it.trim_matches([':', '.', '-'])))
    };
    has(&["o", "○", "×", "player", "you", "pc"]) || has(&["x"]) && !has(&["y"])
}

/// The cell of `12`, `1.2` or `1-2`.
fn joined_digits(fields: &[&str]) -> Option<Cell> {
    let [field] = fields else { return None };
    match *field.as_bytes() {
        [a, b] | [a, b'.' | b'-' | b'/' | b':', b] => {
            Cell::new(a.wrapping_sub(b'0'), b.wrapping_sub(b'0'))
        }
        _ => None,
    }
}

/// The cell of `center`, `top-left` and the like.
fn named_cell(text: &str) -> Option<Cell> {
    let name = text
        .replace('-', "")
        .replace("center", "middle")
        .replace("centre", "middle");
    CellSet::ALL.iter().find(|cell| {
        let row = ["top", "middle", "bottom"][usize::from(cell.y())];
        let column = ["left", "middle", "right"][usize::from(cell.x())];
        let whole = [row, column].concat();
        name == whole || name == whole.replacen("middle", "", 1)
    })
}

fn is_letter_and_digit(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'a'..=b'c', b'0'..=b'3'] | [b'0'..=b'3', b'a'..=b'c']
    )
}

/// The command that the line was probably meant to be.
fn nearest_keyword(fields: &[&str]) -> Option<&'static Keyword> {
    let word = fields.first()?;
    let is_near = |keyword: &&Keyword| keyword.words.iter().any(|name| is_slip(word, name));
    KEYWORDS.iter().find(is_near)
}

/// Whether `word` is `name` cut short, or one typing error away from it.
fn is_slip(word: &str, name: &str) -> bool {
    let is_near = name.starts_with(word) || strsim::osa_distance(word, name) == 1;
    is_near && !word.is_empty() && name.len() > 1
}
