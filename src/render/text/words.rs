//! Phrases that several texts share.

use crate::audit::Notation;
use crate::engine::board::{CellSet, Mark};
use crate::engine::chance::Chance;
use crate::parse::script::OpponentName;

/// The key to a sign in the tables.
pub const SAMPLED: &str = "~ rests on sampled answers, so a rare move may be missing.";

/// How a side is spoken of: as you or the PC, or by its mark when both sides are people.
#[derive(Clone, Copy)]
pub enum Side {
    You,
    Pc,
    Human(Mark),
}

impl Side {
    pub const fn of(mark: Mark, opponent: OpponentName) -> Self {
        match (opponent, mark) {
            (OpponentName::HUMAN, _) => Self::Human(mark),
            (_, Mark::O) => Self::You,
            (_, Mark::X) => Self::Pc,
        }
    }

    /// The name in the middle of a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Pc => "PC",
            Self::Human(mark) => mark.symbol(),
        }
    }

    /// The start of a sentence, with a regular verb: "You play", "PC plays".
    pub fn does(self, verb: &str) -> String {
        match self {
            Self::You => ["You ", verb].concat(),
            _ => [self.name(), " ", verb, "s"].concat(),
        }
    }
}

/// "0 0, 2 0 or 2 2", with "or" as the `conjunction`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "0 0, 2 0 or 2 2", as a player writes them.
pub fn either(cells: CellSet, notation: Notation) -> String {
    listed(cells.iter().map(|cell| notation.cell(cell)), "or")
}

/// "1 move", "2 moves"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn percent(chance: Chance) -> String {
    let per_mille = chance.per_mille();
    format!("{}.{}%", per_mille / 10, per_mille % 10)
}
