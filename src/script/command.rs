//! What a line can ask for, and how that is written.

use std::fmt;

use crate::board::{Cell, Mark};
use crate::game::Changes;
use crate::opponent::Opponent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Cell),
    New(Changes),
    Undo,
    Hint,
    Review,
    Board,
    Help,
    Save(String),
    Quit,
}

/// The words that begin a command, without the synonyms of `quit`.
pub const KEYWORDS: [&str; 8] = [
    "new", "undo", "hint", "review", "board", "help", "save", "quit",
];

/// The side that `name` stands for as the value of `first`.
pub fn side_named(name: &str) -> Option<Mark> {
    match name.to_ascii_lowercase().as_str() {
        "you" | "o" => Some(Mark::O),
        "pc" | "x" => Some(Mark::X),
        _ => None,
    }
}

const fn side_name(side: Mark) -> &'static str {
    match side {
        Mark::O => "you",
        Mark::X => "pc",
    }
}

/// Every setting that `new` takes, as far as it can be spelled out.
pub fn setting_examples() -> impl Iterator<Item = String> {
    let opponents = Opponent::all().map(|opponent| format!("opponent={opponent}"));
    let sides = [Mark::O, Mark::X].map(|side| format!("first={}", side_name(side)));
    opponents.chain(sides).chain(["seed=".to_owned()])
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(cell) => cell.fmt(f),
            Self::New(changes) => {
                f.write_str("new")?;
                if let Some(seed) = changes.seed {
                    write!(f, " seed={seed}")?;
                }
                if let Some(opponent) = changes.opponent {
                    write!(f, " opponent={opponent}")?;
                }
                if let Some(first) = changes.first {
                    write!(f, " first={}", side_name(first))?;
                }
                Ok(())
            }
            Self::Undo => f.write_str("undo"),
            Self::Hint => f.write_str("hint"),
            Self::Review => f.write_str("review"),
            Self::Board => f.write_str("board"),
            Self::Help => f.write_str("help"),
            Self::Save(file) => write!(f, "save {file}"),
            Self::Quit => f.write_str("quit"),
        }
    }
}
