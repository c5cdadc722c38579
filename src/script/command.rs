//! What a line can ask for, and how that is written.

use std::{fmt, mem};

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

/// A command as people type it and as `help` describes it.
#[derive(Debug, PartialEq, Eq)]
pub struct Keyword {
    /// The usual word, then its synonyms.
    words: &'static [&'static str],
    /// The command before any arguments are read.
    pub(super) command: Command,
    help: &'static str,
}

const fn keyword(words: &'static [&'static str], command: Command, help: &'static str) -> Keyword {
    Keyword {
        words,
        command,
        help,
    }
}

/// Parsing, printing, advice, help and Tab completion all work from this list.
#[rustfmt::skip]
pub static KEYWORDS: [Keyword; 8] = [
    keyword(&["undo"], Command::Undo, "take back your last move"),
    keyword(&["hint"], Command::Hint, "suggest a move, and say why"),
    keyword(&["review"], Command::Review, "name the mistakes in this game"),
    keyword(&["board"], Command::Board, "show the board again"),
    keyword(&["new"], Command::New(Changes::NONE), "start the next game; add opponent=NAME, first=you|pc or seed=N"),
    keyword(&["save"], Command::Save(String::new()), "keep the games so far as a script: save FILE"),
    keyword(&["help"], Command::Help, "show this list"),
    keyword(&["quit", "exit", "q"], Command::Quit, "leave (also Ctrl-D)"),
];

impl Keyword {
    pub(super) fn named(word: &str) -> Option<&'static Self> {
        KEYWORDS
            .iter()
            .find(|keyword| keyword.words.contains(&word))
    }

    pub const fn name(&self) -> &'static str {
        self.words[0]
    }
}

pub fn help() -> String {
    let moves = (
        "x y",
        "move to column x, row y, each 0 to 2 (2 0 is the top right)",
    );
    let commands = KEYWORDS.iter().map(|it| (it.name(), it.help));
    let lines = [moves].into_iter().chain(commands);
    let lines: Vec<String> = lines
        .map(|(name, help)| format!("{name:<9}{help}"))
        .collect();
    lines.join("\n")
}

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
        let is_this = |it: &&Keyword| mem::discriminant(&it.command) == mem::discriminant(self);
        if let Some(keyword) = KEYWORDS.iter().find(is_this) {
            f.write_str(keyword.name())?;
        }
        match self {
            Self::Move(cell) => cell.fmt(f),
            Self::New(changes) => {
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
            Self::Save(file) => write!(f, " {file}"),
            _ => Ok(()),
        }
    }
}
