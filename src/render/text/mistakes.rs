//! Mistakes in words and on the board.

use std::io::{self, Write};
use std::iter;

use textwrap::core::display_width;

use super::grid::{Frame, Label};
use super::words::{Side, either, listed};
use super::{Layout, Palette, wrap};
use crate::audit::Notation;
use crate::engine::board::{CellSet, Position};
use crate::engine::coach::{Cause, Flaw, Fork, Mistake};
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

/// The board on which a mistake was made and, beside it to save rows, what went wrong and why.
pub fn lesson(mistake: Mistake, opponent: OpponentName, layout: Layout) -> String {
    let Mistake { cell, from, to, .. } = mistake;
    let [name, other] =
        [mistake.mark(), mistake.mark().other()].map(|it| Side::of(it, opponent).name());
    let what = match mistake.cause() {
        Cause::MissedWin => format!("A missed win: {name} could make three in a line"),
        Cause::MissedBlock => format!("A missed block: {other} had two in a line"),
        Cause::AllowedFork => format!(
            "A fork allowed: {other} could then {}",
            fork(mistake.position.play_unchecked(cell))
        ),
        Cause::MissedFork => format!("A missed fork: {name} could {}", fork(mistake.position)),
    };
    let text = format!(
        "Here {name} played {cell} (?), turning a {from} into a {to}.\n{what}.\n{}",
        right_moves(mistake, Notation::ColumnFirst)
    );
    let mut drawing = Vec::new();
    board(&mut drawing, mistake, layout.palette).expect("writing to memory cannot fail");
    beside(&String::from_utf8_lossy(&drawing), &text, layout)
}

/// How the side to move makes the fork that wins in `position`.
fn fork(position: Position) -> String {
    let fork = Fork::find(position).expect("a win that is not immediate comes by a fork");
    let preparation = fork
        .preparation
        .map(|(cell, reply)| format!("play {cell} and, after the best reply, {reply}, "));
    format!(
        "{}play {}, which threatens {} at once",
        preparation.unwrap_or_default(),
        fork.cell,
        listed(fork.threats, "and")
    )
}

fn right_moves(mistake: Mistake, notation: Notation) -> String {
    match mistake.better.len() {
        ..=2 => format!(
            "The right move (*) is {}.",
            either(mistake.better, notation)
        ),
        _ => "Any cell marked * is right.".to_owned(),
    }
}

/// `text` in a column to the right of `drawing`, from its second line on.
fn beside(drawing: &str, text: &str, layout: Layout) -> String {
    const MARGIN: usize = 18;
    let text = wrap(
        &format!("\n{text}"),
        layout.window.unwrap_or(usize::MAX) - MARGIN,
    );
    let (mut left, mut right) = (drawing.lines(), text.lines());
    let rows = iter::from_fn(|| match (left.next(), right.next()) {
        (None, None) => None,
        (left, right) => {
            let (left, right) = (left.unwrap_or_default(), right.unwrap_or_default());
            let row = [left, &" ".repeat(MARGIN - display_width(left)), right].concat();
            Some(format!("{}\n", row.trim_end()))
        }
    });
    rows.collect()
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

fn board(out: &mut impl Write, mistake: Mistake, palette: Palette) -> io::Result<()> {
    marked_board(
        out,
        mistake.position,
        mistake.cell.into(),
        mistake.better,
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
    let sign = |text: &'static str, value| Label {
        text: text.into(),
        style: palette.value(value),
    };
    Frame::NARROW.draw(out, |cell| match cell {
        _ if wrong.contains(cell) => sign("?", Value::Loss),
        _ if right.contains(cell) => sign("*", Value::Win),
        _ => Label::mark(position.into(), cell, palette),
    })
}
