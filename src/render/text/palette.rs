//! Colours.

use anstyle::{AnsiColor, Style};

use crate::board::{Cell, Mark, Position};
use crate::solver::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Plain,
    Colour,
}

impl Palette {
    /// The style of the mark in `cell`, with the last move and the winning line picked out.
    pub(super) fn mark(self, position: Position, cell: Cell, last_move: Option<Cell>) -> Style {
        let style = match (self, position.mark_at(cell)) {
            (Self::Plain, _) | (_, None) => return Style::new(),
            (Self::Colour, Some(Mark::O)) => AnsiColor::Cyan.on_default(),
            (Self::Colour, Some(Mark::X)) => AnsiColor::Magenta.on_default(),
        };
        let style = if last_move == Some(cell) {
            style.bold().underline()
        } else {
            style
        };
        if position.winning_cells().contains(cell) {
            style.invert()
        } else {
            style
        }
    }

    pub(super) const fn value(self, value: Value) -> Style {
        match (self, value) {
            (Self::Plain, _) | (_, Value::Draw) => Style::new(),
            (Self::Colour, Value::Win) => AnsiColor::Green.on_default(),
            (Self::Colour, Value::Loss) => AnsiColor::Red.on_default(),
        }
    }
}
