//! A starter that is only assumed, and the ignored columns of a table that speak against it.
//!
//! ```text
//! letter,x,y
//! X,0,0
//! O,0,1
//! ```
//!
//! `O` is assumed to start, so `letter` has the other side's mark on each move. If it says who moved,
//! the winner would be reversed. But it may as well say who is next, so the game is stopped.

use std::collections::HashSet;

use derive_more::Display;

use super::{Bot, Series};
use crate::engine::board::{Cell, Mark};
use crate::parse::script::{Column, OpponentName};

/// No game from an empty board has fewer moves.
const SHORTEST_GAME: usize = 5;

/// What the rows of the current game have shown of its starter.
pub(super) enum StarterCheck {
    /// For each of the first moves on the board, the columns that have had the other side's mark on
    /// every move up to that one. The list ends at the first move for which there is none.
    Open(Vec<HashSet<Column>>),
    /// A column for who moved agrees with the game.
    Confirmed,
    /// A column is against it, so the game takes no further move.
    Disputed,
}

impl StarterCheck {
    pub(super) const NONE: Self = Self::Open(Vec::new());

    /// Forgets the moves that have been taken back, so that `count` are left.
    pub(super) fn keep_moves(&mut self, count: usize) {
        if let Self::Open(moves) = self {
            moves.truncate(count);
        }
    }
}

impl<B: Bot> Series<B> {
    /// Whether the current game has been stopped, since its winner could be either side.
    pub const fn is_disputed(&self) -> bool {
        matches!(self.starter_check, StarterCheck::Disputed)
    }

    /// Notes the `marks` beside a move at `cell`, which is about to be played. If one column has been
    /// against the starter for as long as a result can wait, stops the game and says why.
    pub fn weigh_marks(&mut self, cell: Cell, marks: &[(Column, Mark)]) -> Result<(), Dispute> {
        let (position, earlier) = (self.game.position(), self.game.plies().len());
        if let Some(assumed) = self.assumed_starter()
            && let Ok(after) = position.play(cell)
            && let StarterCheck::Open(moves) = &mut self.starter_check
            && moves.len() == earlier
        {
            let against: Vec<&Column> = (marks.iter())
                .filter(|(_, mark)| *mark != position.turn())
                .map(|(column, _)| column)
                .filter(|column| moves.last().is_none_or(|last| last.contains(column)))
                .collect();
            match against[..] {
                [] => {}
                [column, ..] if earlier + 1 == SHORTEST_GAME || after.outcome().is_some() => {
                    self.starter_check = StarterCheck::Disputed;
                    let column = column.clone();
                    return Err(Dispute { column, assumed });
                }
                _ => moves.push(against.into_iter().cloned().collect()),
            }
        }
        Ok(())
    }

    /// The starter of the current game, if it is only assumed. Against the PC, a column of `○` and
    /// `×` may be a learner's ticks, so nothing is in doubt there.
    pub(super) fn assumed_starter(&self) -> Option<Mark> {
        let start = self.game.settings().start();
        let is_level = start.with_turn_if_level(start.turn().other()) != start;
        let is_named = self.is_first_named || matches!(self.starter_check, StarterCheck::Confirmed);
        (self.opponent == OpponentName::HUMAN && is_level && !is_named).then_some(start.turn())
    }
}

/// A column that is against the starter that is assumed.
#[derive(Display)]
#[display(
    "{column} suggests that {} started, but {assumed} is assumed. Name it player only if it holds \
     the side that moved; player takes only X and O",
    assumed.other()
)]
pub struct Dispute {
    column: Column,
    assumed: Mark,
}

/// These name no flag, and both sides alike, since a reader might copy the wrong one.
impl Dispute {
    const LATER_GAMES: &str = "A first= holds for later games, so name each change of starter";

    pub fn message(&self) -> String {
        format!(
            "{self}. Or name the starter: put the line new first=x or new first=o above the game, or \
             add the first= to its new. {}",
            Self::LATER_GAMES
        )
    }

    /// For a script that only a flag has made a game for two. One `new` must then name both settings.
    pub fn message_without_flag(&self) -> String {
        format!(
            "{self}. The script must then start with new opponent=human. Or name the starter in the \
             same line: new opponent=human first=x or new opponent=human first=o. If it starts with \
             a new, add to that. {}",
            Self::LATER_GAMES
        )
    }
}
