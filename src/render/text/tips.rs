//! Advice that appears only at a terminal, and so is free to change.

use super::{Palette, mistakes};
use crate::engine::board::Position;
use crate::engine::coach;
use crate::engine::game::Game;
use crate::parse::script::{Axes, OpponentName};

pub fn how_to_go_on(position: Position) -> &'static str {
    match position.outcome() {
        None => "Type a move as x y (column, then row), such as 2 0. Type help for more.",
        Some(_) => "Type new to play again, undo to go back, review to learn, or quit.",
    }
}

/// The move that lost `game`, if one did, and what to do next.
pub fn after_game(game: &Game, opponent: OpponentName, palette: Palette) -> String {
    let mut lesson = Vec::new();
    if let Some(mistake) = coach::losing_move(game) {
        mistakes::lesson(&mut lesson, mistake, opponent, palette)
            .expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&lesson).into_owned() + how_to_go_on(game.position())
}

pub const HOW_TO_ANALYZE: &str =
    "Type a position such as O../.X./..., or paste a grid and an empty line. Ctrl-D ends.";

pub const fn header(axes: Axes) -> &'static str {
    match axes {
        Axes::ColumnFirst => "Moves are read as column, then row: type two numbers, such as 2 0.",
        Axes::RowFirst => "Moves are now read as row, then column.",
    }
}
