//! Advice that appears only at a terminal, and so is free to change.

use super::Layout;
use super::lesson::lesson;
use crate::engine::board::{Mark, Outcome};
use crate::engine::game::Game;
use crate::engine::lesson::{self, Lesson};
use crate::parse::script::{Axes, OpponentName};

pub fn how_to_go_on(game: &Game, opponent: OpponentName) -> &'static str {
    match (game.position().outcome(), losing_move(game, opponent)) {
        (None, _) => "Type a move as x y (column, then row), such as 2 0. Type help for more.",
        (_, Some(_)) => {
            "Type retry to go back to your mistake, new to play again, save FILE, or quit."
        }
        (_, None) => "Type new to play again, review to learn, save FILE to keep it, or quit.",
    }
}

/// The move that lost `game` to the PC, if one did, and what to do next.
pub fn after_game(game: &Game, opponent: OpponentName, layout: Layout) -> String {
    let lesson = losing_move(game, opponent)
        .map(|losing| format!("\n{}", lesson(&losing, opponent, layout)));
    lesson.unwrap_or_default() + how_to_go_on(game, opponent)
}

/// After your latest mistake in a lost game, you never had another chance.
fn losing_move(game: &Game, opponent: OpponentName) -> Option<Lesson> {
    let is_lost =
        opponent != OpponentName::HUMAN && game.position().outcome() == Some(Outcome::Won(Mark::X));
    let (_, lesson) = lesson::latest(game).filter(|_| is_lost)?;
    Some(lesson)
}

pub const HOW_TO_ANALYZE: &str =
    "Type a position such as O../.X./..., or paste a grid and an empty line. Ctrl-D ends.";

pub const fn header(axes: Axes) -> &'static str {
    match axes {
        Axes::ColumnFirst => "Moves are read as column, then row: type two numbers, such as 2 0.",
        Axes::RowFirst => "Moves are now read as row, then column.",
    }
}
