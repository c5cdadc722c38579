//! What `expect` asserts about the current game.

use std::fmt;

use crate::engine::board::{Mark, Outcome, Position};

const RESULTS: [(&str, Option<Outcome>); 4] = [
    ("win", Some(Outcome::Won(Mark::O))),
    ("loss", Some(Outcome::Won(Mark::X))),
    ("draw", Some(Outcome::Draw)),
    ("unfinished", None),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    /// The result, which is written from the side of `O`.
    Result(Option<Outcome>),
    /// Only the marks count, since a written board does not say whose turn it is.
    Board(Position),
}

impl Expectation {
    pub(super) fn named(word: &str) -> Option<Self> {
        // The game prints "You LOSE!".
        let word = if word == "lose" { "loss" } else { word };
        let &(_, result) = RESULTS.iter().find(|it| it.0 == word)?;
        Some(Self::Result(result))
    }

    pub(super) fn words() -> impl Iterator<Item = &'static str> {
        RESULTS.iter().map(|&(word, _)| word)
    }

    pub fn holds_in(self, position: Position) -> bool {
        match self {
            Self::Result(result) => position.outcome() == result,
            Self::Board(board) => [Mark::O, Mark::X]
                .iter()
                .all(|&it| board.marks(it) == position.marks(it)),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Result(result) => {
                let named = RESULTS.iter().find(|it| it.1 == result);
                f.write_str(named.expect("every result has a word").0)
            }
            Self::Board(board) => write!(f, "{board}"),
        }
    }
}
