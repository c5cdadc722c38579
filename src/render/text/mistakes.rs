//! Mistakes in words and on the board.

use std::io::{self, Write};

use super::Palette;
use super::grid::{CellText, Frame};
use super::words::{Side, either, listed};
use crate::audit::Notation;
use crate::engine::board::{CellSet, Position};
use crate::engine::coach::{Cause, Flaw, Mistake};
use crate::engine::solver::Value;
use crate::parse::script::OpponentName;

/// A line of `review` in a transcript.
pub fn line(out: &mut impl Write, mistake: Mistake, opponent: OpponentName) -> io::Result<()> {
    let Mistake { cell, from, to, .. } = mistake;
    let (number, better) = (mistake.move_number(), listed(mistake.better, "or"));
    let whose = match Side::of(mistake.mark(), opponent) {
        Side::You => "your".to_owned(),
        player => format!("{}'s", player.name()),
    };
    let kept = if from == Value::Win { "won" } else { "held" };
    writeln!(
        out,
        "Move {number}: {whose} {cell} turned a {from} into a {to}; {better} would have {kept}."
    )
}

/// What the stars on its board mean.
pub fn right_moves(mistake: Mistake, notation: Notation) -> String {
    let stars = starred(mistake);
    let cells = either(stars, notation);
    match mistake.cause() {
        Cause::MissedWin => format!("{cells} (*) wins at once."),
        _ if stars.len() <= 2 => format!("The right move (*) is {cells}."),
        _ => "Any cell marked * is right.".to_owned(),
    }
}

/// After a missed win, a move that only wins later is not what was missed.
fn starred(mistake: Mistake) -> CellSet {
    match mistake.cause() {
        Cause::MissedWin => mistake.position.wins(),
        _ => mistake.better,
    }
}

/// A mistake that an audited player may make.
pub fn example(
    out: &mut impl Write,
    mistake: Mistake,
    notation: Notation,
    palette: Palette,
) -> io::Result<()> {
    let Mistake { cell, from, to, .. } = mistake;
    let kind = match mistake.flaw {
        Flaw::MissedWin => "A missed win",
        Flaw::MissedBlock => "A missed block",
        Flaw::Blunder => "A blunder",
    };
    let (cell, right) = (notation.cell(cell), right_moves(mistake, notation));
    writeln!(
        out,
        "{kind}: it may play {cell} (?), turning a {from} into a {to}.\n{right}"
    )?;
    board(out, mistake, palette)?;
    call(out, mistake.position, notation)?;
    writeln!(out)
}

/// The line that asks the player's own code about `position`, if there is one.
pub fn call(out: &mut impl Write, position: Position, notation: Notation) -> io::Result<()> {
    notation
        .call(position)
        .map_or(Ok(()), |call| writeln!(out, "The call: {call}"))
}

pub fn board(out: &mut impl Write, mistake: Mistake, palette: Palette) -> io::Result<()> {
    marked_board(
        out,
        mistake.position,
        mistake.cell.into(),
        starred(mistake),
        palette,
    )
}

/// The board with `?` on the `wrong` moves and `*` on the `right` ones.
pub fn marked_board(
    out: &mut impl Write,
    position: Position,
    wrong: CellSet,
    right: CellSet,
    palette: Palette,
) -> io::Result<()> {
    let sign = |text: &'static str, value| CellText {
        text: text.into(),
        style: palette.value(value),
    };
    Frame::NARROW.draw(out, |cell| match cell {
        _ if wrong.contains(cell) => sign("?", Value::Loss),
        _ if right.contains(cell) => sign("*", Value::Win),
        _ => CellText::mark(position.into(), cell, palette),
    })
}
