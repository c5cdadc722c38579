//! What a line can ask for, and how that is written.

use std::{fmt, mem};

use derive_more::Display;

use super::changes::side_name;
use super::{Changes, Expectation};
use crate::engine::board::{Cell, Mark};
use crate::engine::opponent::Opponent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Cell),
    New(Changes),
    Undo,
    Retry,
    Hint,
    Review,
    Analyze,
    Board,
    Score,
    Expect(Expectation),
    /// On one topic, or on all commands.
    Help(Option<Topic>),
    /// To this file, or to the one last saved or resumed.
    Save(Option<String>),
    Quit,
}

/// A command as people type it and as `help` describes it.
#[derive(Debug, PartialEq, Eq)]
pub struct Keyword {
    /// The usual word, then its synonyms.
    pub(super) words: &'static [&'static str],
    /// The command before any arguments are read.
    pub(super) command: Command,
    /// What follows the word, if anything.
    pub(super) arguments: &'static str,
    pub(super) help: &'static str,
}

const fn keyword(
    words: &'static [&'static str],
    command: Command,
    arguments: &'static str,
    help: &'static str,
) -> Keyword {
    Keyword {
        words,
        command,
        arguments,
        help,
    }
}

/// Parsing, printing, advice, help and Tab completion all work from this list.
#[rustfmt::skip]
pub static KEYWORDS: [Keyword; 12] = [
    keyword(&["undo"], Command::Undo, "", "take back your last move"),
    keyword(&["hint"], Command::Hint, "", "suggest a move, and say why"),
    keyword(&["review"], Command::Review, "", "show the mistakes in this game"),
    keyword(&["retry"], Command::Retry, "", "go back to just before your latest mistake"),
    keyword(&["analyze", "analyse"], Command::Analyze, "", "show what each free cell is worth"),
    keyword(&["board"], Command::Board, "", "show the board again"),
    keyword(&["score"], Command::Score, "", "show the score against each opponent"),
    keyword(&["new", "again", "restart", "reset"], Command::New(Changes::NONE), "[OPPONENT]",
        "start the next game; help new shows more"),
    keyword(&["expect"], Command::Expect(Expectation::Result(None)), "RESULT",
        "assert win, loss, draw or unfinished for O, or a board"),
    keyword(&["save"], Command::Save(None), "[FILE]", "keep the games so far; help save shows the way back"),
    keyword(&["help", "?"], Command::Help(None), "[TOPIC]", "show this list, or more about a command or an opponent"),
    keyword(&["quit", "exit", "q"], Command::Quit, "", "leave (also Ctrl-D)"),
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

/// What `help` can say more about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Topic {
    #[display("{}", _0.name())]
    Command(&'static Keyword),
    Opponent(Opponent),
    #[display("opponents")]
    Opponents,
}

impl Topic {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word {
            "opponents" | "opponent" => Some(Self::Opponents),
            _ if Changes::NAMES.contains(&word) => Self::named("new"),
            _ if let Some(opponent) = Opponent::named(word) => Some(Self::Opponent(opponent)),
            _ => Keyword::named(word).map(Self::Command),
        }
    }

    /// The usual word for each topic.
    pub(super) fn words() -> impl Iterator<Item = &'static str> {
        let commands = KEYWORDS.iter().map(Keyword::name);
        commands.chain(["opponents"]).chain(Opponent::all_names())
    }
}

/// Each command as Tab completes it: with a space, if more may follow.
pub fn command_completions() -> impl Iterator<Item = String> {
    KEYWORDS.iter().map(|keyword| match keyword.arguments {
        "" => keyword.name().to_owned(),
        _ => format!("{} ", keyword.name()),
    })
}

/// What may follow the command `word`, as far as it can be spelled out, and as Tab completes it.
pub fn argument_completions(word: &str) -> Vec<String> {
    match Keyword::named(word).map(|keyword| &keyword.command) {
        Some(Command::New(_)) => {
            let opponents = Opponent::all_names().map(|name| format!("opponent={name} "));
            let sides = [Mark::O, Mark::X].map(|side| format!("first={} ", side_name(side)));
            let names = Opponent::all_names().map(|name| format!("{name} "));
            let unfinished = ["seed=", "position="].map(String::from);
            opponents
                .chain(sides)
                .chain(names)
                .chain(unfinished)
                .collect()
        }
        Some(Command::Expect(_)) => Expectation::words().map(String::from).collect(),
        Some(Command::Help(_)) => Topic::words().map(String::from).collect(),
        _ => Vec::new(),
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_this = |it: &&Keyword| mem::discriminant(&it.command) == mem::discriminant(self);
        if let Some(keyword) = KEYWORDS.iter().find(is_this) {
            f.write_str(keyword.name())?;
        }
        match self {
            Self::Move(cell) => cell.fmt(f),
            Self::New(changes) if *changes != Changes::NONE => write!(f, " {changes}"),
            Self::Expect(expectation) => write!(f, " {expectation}"),
            Self::Help(Some(topic)) => write!(f, " {topic}"),
            Self::Save(Some(file)) => write!(f, " \"{file}\""),
            _ => Ok(()),
        }
    }
}
