//! Telling apart the games of one table, by the columns that number them.
//!
//! ```text
//! game,x,y
//! 1,0,0
//! ,1,1
//! 2,2,2
//! 3,,
//! ,0,1
//! ```
//!
//! The first two moves are one game, and each of the others starts the next.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use super::bad_line::SyntaxError;
use super::label::Label;
use crate::parse::words::folded;

const NOUNS: [&str; 2] = ["game", "episode"];
/// What may stand beside such a noun in the name of the column. A `#` is no letter, so it may too.
const NUMBERS: [&str; 7] = ["", "id", "no", "num", "number", "idx", "index"];

/// Whether a column of this `name` tells the games apart.
pub fn names_game(name: &str) -> bool {
    // The labels of each row with spaces come here too, and few of those have two letters.
    if name.matches(char::is_alphabetic).nth(1).is_none() {
        return false;
    }
    let mut letters = folded(name).into_owned();
    letters.retain(char::is_alphanumeric);
    let rest = |noun| letters.strip_prefix(noun).or(letters.strip_suffix(noun));
    let mut rests = NOUNS.into_iter().filter_map(rest);
    rests.any(|rest| NUMBERS.contains(&rest))
}

/// What a row has in each such column, or `None` where that is empty or a ditto mark.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct GameId(Vec<Option<String>>);

impl GameId {
    fn of(labels: &[Label]) -> Self {
        let texts = labels.iter().map(Label::text);
        Self(texts.map(|text| text.map(str::to_owned)).collect())
    }

    /// This id, with the parts of an `earlier` one where it has none.
    fn or(mut self, earlier: &Self) -> Self {
        for (new, old) in self.0.iter_mut().zip(&earlier.0) {
            if new.is_none() {
                new.clone_from(old);
            }
        }
        self
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Whether they differ in a part that both have.
    fn differs_from(&self, other: &Self) -> bool {
        let mut pairs = self.0.iter().zip(&other.0);
        pairs.any(|pair| matches!(pair, (Some(a), Some(b)) if a != b))
    }
}

#[derive(Default)]
pub struct Games {
    current: GameId,
    /// What the rows since the latest move have given for the moves below them.
    announced: GameId,
    /// The ids since the latest `new`. A hash stands for each, so a long one costs no more memory.
    seen: HashSet<u64>,
    /// Whether a move has come since the latest `new`.
    has_move: bool,
}

impl Games {
    pub fn follow_new(&mut self) {
        self.has_move = false;
        // `clear` would go through the whole capacity each time.
        self.seen = HashSet::new();
    }

    pub fn follow_row_without_move(&mut self, labels: &[Label]) {
        self.announced = GameId::of(labels).or(&self.announced);
    }

    /// Whether a move without an id of its own would start the next game.
    pub fn has_announced_game(&self) -> bool {
        self.has_move && self.announced.differs_from(&self.current)
    }

    /// Whether a move with these `labels` in the game's columns starts the next game.
    pub fn follow_move(&mut self, labels: &[Label]) -> Result<bool, SyntaxError> {
        // Most rows only repeat the current id, which has been seen if any has.
        let current = self.current.0.iter().map(Option::as_deref);
        let is_repeated = labels.iter().map(Label::text).eq(current);
        if is_repeated && !self.seen.is_empty() && self.announced.is_empty() {
            return Ok(false);
        }
        let id = GameId::of(labels).or(&self.announced);
        let is_other = id.differs_from(&self.current);
        if !id.is_empty() {
            let id = id.or(&self.current);
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&id);
            if !self.seen.insert(hash) && is_other {
                return Err(SyntaxError::EarlierGame);
            }
            (self.current, self.announced) = (id, GameId::default());
        }
        Ok(mem::replace(&mut self.has_move, true) && is_other)
    }
}
