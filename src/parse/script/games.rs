//! Telling apart the games of one table, by the columns that number them.
//!
//! ```text
//! game,x,y
//! 1,0,0
//! ,1,1
//! 2,2,2
//! ```
//!
//! The first two rows are one game, and the third starts the next.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use super::bad_line::SyntaxError;
use super::label::Label;
use super::{Command, Entry};
use crate::engine::board::Cell;
use crate::parse::table::Field;
use crate::parse::words::folded;

const NOUNS: [&str; 2] = ["game", "episode"];
/// What may stand beside such a noun in the name of the column. A `#` is no letter, so it may too.
const NUMBERS: [&str; 7] = ["", "id", "no", "num", "number", "idx", "index"];

/// Whether a column of this `name` tells the games apart.
pub fn names_game(name: &str) -> bool {
    let letters = folded(name).replace(|c: char| !c.is_alphanumeric(), "");
    let rest = |noun| letters.strip_prefix(noun).or(letters.strip_suffix(noun));
    NOUNS
        .into_iter()
        .filter_map(rest)
        .any(|rest| NUMBERS.contains(&rest))
}

/// What a row has in each such column, or `None` where that is empty or a ditto mark.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct GameId(Vec<Option<String>>);

impl GameId {
    /// The value in these `columns` of `fields`.
    pub fn of(fields: &[Field], columns: &[usize]) -> Self {
        let part = |&column: &usize| Label::of(fields, column).text().map(str::to_owned);
        Self(columns.iter().map(part).collect())
    }
}

#[derive(Default)]
pub struct Games {
    current: GameId,
    /// A hash stands for each earlier id, so that a long one costs no more memory.
    ended: HashSet<u64>,
    /// Whether a move has come since the latest `new`.
    has_move: bool,
}

impl Games {
    pub const fn follow_new(&mut self) {
        self.has_move = false;
    }

    /// What a row with this `id` and a move to `cell` is.
    pub fn follow_move(&mut self, mut id: GameId, cell: Cell) -> Result<Entry, SyntaxError> {
        let mut is_other = false;
        for (new, old) in id.0.iter_mut().zip(&self.current.0) {
            match new {
                None => new.clone_from(old),
                Some(_) => is_other |= old.is_some() && old != new,
            }
        }
        if is_other {
            let hash = |id| BuildHasherDefault::<DefaultHasher>::new().hash_one(id);
            if self.ended.contains(&hash(&id)) {
                return Err(SyntaxError::EarlierGame);
            }
            self.ended.insert(hash(&self.current));
        }
        self.current = id;
        Ok(if mem::replace(&mut self.has_move, true) && is_other {
            Entry::NextGame(cell)
        } else {
            Entry::Command(Command::Move(cell))
        })
    }
}
