//! Advice that appears only at a terminal, and so is free to change.

use std::path::Path;

use super::Layout;
use super::lesson::lesson;
use crate::engine::board::{Mark, Outcome, Position};
use crate::engine::game::Game;
use crate::engine::lesson::{self, Lesson};
use crate::parse::script::{Axes, OpponentName};
use crate::quote::resume_command;

/// What to type next. With a record, there is no need to `save`.
pub fn how_to_go_on(game: &Game, opponent: OpponentName, is_recorded: bool) -> String {
    if let Some(cell) = Axes::default().example(game.position()) {
        return format!(
            "Type a move as x y (column, then row), such as {cell}. Type help for more."
        );
    }
    let learn = match losing_move(game, opponent) {
        Some(_) => "retry to go back to your mistake, new to play again",
        None => "new to play again, review to learn",
    };
    let save = if is_recorded { "" } else { " save FILE," };
    format!("Type {learn},{save} or quit.")
}

/// The move that lost `game` to the PC, if one did, and what to do next.
pub fn after_game(
    game: &Game,
    opponent: OpponentName,
    is_recorded: bool,
    layout: Layout,
) -> String {
    let lesson = losing_move(game, opponent)
        .map(|losing| format!("\n{}", lesson(&losing, opponent, layout)));
    lesson.unwrap_or_default() + &how_to_go_on(game, opponent, is_recorded)
}

/// After your latest mistake in a lost game, you never had another chance.
fn losing_move(game: &Game, opponent: OpponentName) -> Option<Lesson> {
    let is_lost =
        opponent != OpponentName::HUMAN && game.position().outcome() == Some(Outcome::Won(Mark::X));
    let (_, lesson) = lesson::latest(game).filter(|_| is_lost)?;
    Some(lesson)
}

/// How to come back to a saved `script`, which holds a bot's moves but cannot start the bot.
pub fn way_back(script: &Path, opponent: OpponentName) -> String {
    let how = match opponent {
        OpponentName::Bot => " to this board, as a game between two people without the bot",
        OpponentName::BuiltIn(_) => "",
    };
    format!("To come back{how}: {}", resume_command(script))
}

pub const HOW_TO_ANALYZE: &str =
    "Type a position such as O../.X./..., or paste a grid and an empty line. Ctrl-D ends.";

/// The answer to a header row, which a person may have typed for a move.
pub fn header(axes: Axes, position: Position) -> String {
    let (_, order) = axes.names();
    match axes.example(position) {
        Some(cell) => format!("Moves are read as {order}: type two numbers, such as {cell}."),
        None => format!("Moves are read as {order}."),
    }
}
