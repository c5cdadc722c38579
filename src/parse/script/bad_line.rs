//! Lines that mean nothing in any state of the game, and what to type instead.

use std::fmt;
use std::path::Path;

use derive_more::{Display, From};

use super::{AdviceStyle, Axes, Changes, Command, OpponentName};
use crate::engine::board::{Cell, Position};
use crate::engine::opponent::Opponent;
use crate::parse::boards::BoardError;
use crate::parse::table::RowError;
use crate::parse::words::{folded, is_separator};
use crate::quote::{Quoted, resume_command};

/// Unlike dropping the sides, this cannot reverse a winner.
const NAME_MOVERS: &str = "put each row's X or O in a column named player";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    text: Quoted,
    pub(super) cause: SyntaxError,
    /// The advice follows the header in force.
    axes: Axes,
    /// A move to show, as it would be written.
    example: Cell,
    /// Whether it stands where a header may, and has the shape of one.
    may_be_header: bool,
}

/// Each message goes on from the line, and [`BadLine`] adds any advice on what to type in its
/// place. Cells are as they would be written, whatever the order of the axes.
#[derive(Clone, Debug, PartialEq, Eq, Display, From)]
pub enum SyntaxError {
    #[display("is a single number")]
    SingleNumber,
    #[display("is not two numbers")]
    LetterAndDigit,
    #[display("is not a move; did you mean {_0}?")]
    MeansCell(Cell),
    #[display("is off the board; if it counts from 1, type {_0}")]
    CountsFromOne(Cell),
    #[display("is off the board")]
    OffBoard,
    #[display("is not one move")]
    NotAPair,
    #[display("names a side")]
    NamesSide,
    /// A row, with the name of its column that has something else than a mark.
    #[display("may name a side in its column {_0}, but not as a plain X or O")]
    UnknownMover(Quoted),
    /// A header or a row, with the name of a column such as `player_symbol`.
    #[display(
        "may name a side in its column {_0}, but that name does not tell whether it is the side that moved"
    )]
    UnclearColumn(Quoted),
    #[display("has another value in its column {_0}, which must hold only X or O")]
    NoMark(Quoted),
    #[display("has different marks in its columns {} and {}; take out the column that does not say who moved", _0[0], _0[1])]
    TwoMovers(Box<[Quoted; 2]>),
    #[display(
        "does not start with x and y, as a header with spaces must; put commas in it and in each row, as in move,x,y"
    )]
    OtherColumns,
    #[display("has a single number in the columns of the move")]
    EmptyColumn,
    #[display("has too few fields to fill both columns of the move")]
    ShortRow,
    #[from]
    Row(RowError),
    #[display(
        "goes back to an earlier game; each game needs a value of its own, and its rows must stand together, in the order of play"
    )]
    EarlierGame,
    #[display("has colour codes; print the moves without colour")]
    Colour,
    #[display("is a header, which belongs above the first move")]
    LateHeader,
    #[display(
        "repeats the header; put the line new in its place if another game starts there, and else delete it"
    )]
    RepeatedHeader,
    /// A person has typed the letters `x y` for a move.
    #[display("is not a move")]
    AxisNames,
    #[display("has a spreadsheet's error; correct it")]
    SpreadsheetError,
    #[display("is not a command; did you mean {_0}?")]
    Mistyped(&'static str),
    #[display("has an unknown word, {}; did you mean {_1}?", Quoted::new(_0))]
    MistypedArgument(String, &'static str),
    /// Settings without their `new`.
    #[display("is not a command; type {}", Command::New(*_0))]
    MeansNew(Changes),
    /// An attempt to open a saved game, perhaps with its file.
    #[display(
        "is not a command; type quit, and then run: {}",
        resume_command(Path::new(_0.as_deref().unwrap_or("FILE")))
    )]
    MeansResume(Option<String>),
    #[display("is not a command; type the move again")]
    Redo,
    #[display("has too many words; type {_0} alone")]
    ExtraWords(&'static str),
    #[display("needs a space before the file; type save FILE")]
    NoFile,
    #[display("has an unknown setting, {}; see help new", Quoted::new(_0))]
    UnknownSetting(String),
    #[display("is not about one command or opponent; type help for a list")]
    UnknownTopic,
    #[display("names the same setting twice")]
    RepeatedSetting,
    #[display("needs a seed from 0 to {}", u64::MAX)]
    Seed,
    #[display("has an unknown opponent")]
    Opponent,
    #[display("does not say who starts; type first=you or first=pc")]
    First,
    #[display("has a bad position: {_0}")]
    Position(BoardError),
    #[display("has a position in which the game is over")]
    Finished,
    #[display("needs win, loss, draw, unfinished or a board such as O../.X./...")]
    Expectation,
    #[display("is not UTF-8; save the file as UTF-8")]
    Encoding,
    /// It has kana or kanji, which a Japanese input method makes of what is typed.
    #[display("is not a move; switch the input method (IME) off, or type help")]
    InputMethod,
    #[display("is not a command, and the game is over; type new to play again, or quit")]
    AfterTheEnd,
    #[display("is not a move or a command")]
    Unknown,
}

impl BadLine {
    pub(super) fn new(line: &str, cause: SyntaxError, axes: Axes, may_be_header: bool) -> Self {
        Self {
            text: Quoted::new(line.trim()),
            cause: cause.quoting(line),
            axes,
            example: Axes::USUAL_EXAMPLE,
            may_be_header,
        }
    }

    /// The message for a person who has typed the line in `position`.
    pub fn for_prompt(mut self, position: Position) -> String {
        use SyntaxError::{LateHeader, OtherColumns, RepeatedHeader};
        if let LateHeader | RepeatedHeader | OtherColumns = self.cause {
            self.cause = SyntaxError::AxisNames;
        }
        self.in_position(position).to_string()
    }

    /// The message with what only the author of a file needs to know.
    pub fn for_script(
        self,
        position: Position,
        opponent: OpponentName,
        style: AdviceStyle,
    ) -> String {
        if let SyntaxError::CountsFromOne(_) = self.cause {
            // Mending this line alone would leave the earlier moves in the wrong cells.
            let advice = "if the input counts from 1, both numbers of every move need 1 less";
            return format!("{} is off the board; {advice}", self.text);
        }
        let line = self.in_position(position);
        let for_two = match opponent {
            OpponentName::HUMAN => String::new(),
            _ => format!(". A log of both sides also needs {}", style.for_two()),
        };
        match line.cause {
            SyntaxError::Unknown | SyntaxError::InputMethod if line.may_be_header => format!(
                "{} is not a move or a command. A header must name x and y, or row and col, \
                 and a comment must start with #",
                line.text
            ),
            SyntaxError::ExtraWords(_)
            | SyntaxError::UnknownSetting(_)
            | SyntaxError::UnknownTopic
            | SyntaxError::Encoding
            | SyntaxError::InputMethod
            | SyntaxError::AfterTheEnd
            | SyntaxError::Unknown => format!("{line} (a title or note must start with #)"),
            SyntaxError::NamesSide => {
                let axes = line.axes.names().0.replace(' ', ",");
                format!(
                    "{line}; {NAME_MOVERS}, as in X,1,2 below the header player,{axes}{for_two}"
                )
            }
            SyntaxError::UnknownMover(ref name) => {
                let mend = if name.is("player") {
                    "that column must hold only X or O"
                } else {
                    NAME_MOVERS
                };
                format!(
                    "{line}; {mend}. Or, only if the same side starts every game, rename that \
                     column to have it ignored, and {}{for_two}",
                    style.to_name_starter()
                )
            }
            SyntaxError::UnclearColumn(_) => format!(
                "{line}. If it holds that side's X or O, name it player; if not, {NAME_MOVERS}. Or, \
                 only if the same side starts every game, rename it note to have it ignored, and \
                 {}{for_two}",
                style.to_name_starter()
            ),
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
        write!(f, "{} {}", self.text, self.cause)?;
        match self.cause {
            SyntaxError::SingleNumber
            | SyntaxError::LetterAndDigit
            | SyntaxError::OffBoard
            | SyntaxError::NotAPair => write!(f, "; type {letters} ({order}, each 0 to 2)"),
            SyntaxError::NamesSide => write!(f, ", but a move is only {letters}"),
            SyntaxError::AxisNames => write!(f, "; type two numbers ({order}), such as {example}"),
            SyntaxError::Unknown => write!(f, "; type {letters}, such as {example}, or help"),
            SyntaxError::Opponent => {
                let names: Vec<_> = Opponent::all().map(Opponent::name).collect();
                write!(f, "; try {}", names.join(", "))
            }
            _ => Ok(()),
        }
    }
}

impl SyntaxError {
    /// The same error, with the text that it quotes spelled as in `line`.
    fn quoting(self, line: &str) -> Self {
        let typed = |word: String| {
            let found = line.split(is_separator).find(|text| folded(text) == word);
            found.map_or(word, str::to_owned)
        };
        match self {
            Self::MistypedArgument(word, meant) => Self::MistypedArgument(typed(word), meant),
            Self::UnknownSetting(word) => Self::UnknownSetting(typed(word)),
            Self::Position(error) => Self::Position(error.quoting(line)),
            _ => self,
        }
    }
}
