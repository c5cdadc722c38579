//! Mistakes in words and on the board.

use std::io::{self, Write};

use super::Palette;
use super::grid::{Frame, Label};
use super::words::{Side, any_of};
use crate::engine::coach::{self, Cause, Flaw, Mistake};
use crate::engine::opponent::Reason;
use crate::engine::solver::Value;
use crate::parse::script::OpponentName;

/// A line of `review` in a transcript.
pub fn line(out: &mut impl Write, mistake: Mistake, opponent: OpponentName) -> io::Result<()> {
    let Mistake { cell, from, to, .. } = mistake;
    let (number, better) = (mistake.move_number(), any_of(mistake.better));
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

/// What went wrong and why, above the board on which it did.
pub fn lesson(
    out: &mut impl Write,
    mistake: Mistake,
    opponent: OpponentName,
    palette: Palette,
) -> io::Result<()> {
    let Mistake { cell, from, to, .. } = mistake;
    let [player, other] = [mistake.mark(), mistake.mark().other()].map(|it| Side::of(it, opponent));
    let (name, other) = (player.name(), other.name());
    let fork_for = |position| match coach::hint(position) {
        Some(hint) if hint.reason == Reason::Forks => {
            format!("make two threats at once with {}", hint.cell)
        }
        _ => "force a way to two threats at once".to_owned(),
    };
    let what = match mistake.cause() {
        Cause::MissedWin => format!("A missed win: {name} could make three in a line"),
        Cause::MissedBlock => format!("A missed block: {other} had two in a line"),
        Cause::AllowedFork => {
            let fork = fork_for(mistake.position.play_unchecked(cell));
            format!("A fork allowed: {other} could then {fork}")
        }
        Cause::MissedFork => format!("A missed fork: {name} could {}", fork_for(mistake.position)),
    };
    writeln!(out, "\n{what}.")?;
    writeln!(
        out,
        "Here {name} played {cell} (?), turning a {from} into a {to}."
    )?;
    board(out, mistake, palette)
}

/// A mistake that an audited player may make.
pub fn example(out: &mut impl Write, mistake: Mistake, palette: Palette) -> io::Result<()> {
    let Mistake { cell, from, to, .. } = mistake;
    let kind = match mistake.flaw {
        Flaw::MissedWin => "A missed win",
        Flaw::MissedBlock => "A missed block",
        Flaw::Blunder => "A blunder",
    };
    write!(out, "{kind}: it may play {cell} (?)")?;
    if to < from {
        write!(out, ", turning a {from} into a {to}")?;
    }
    writeln!(out, ".")?;
    board(out, mistake, palette)?;
    writeln!(out)
}

fn board(out: &mut impl Write, mistake: Mistake, palette: Palette) -> io::Result<()> {
    writeln!(out, "The right move (*) is {}.", any_of(mistake.better))?;
    let sign = |text: &'static str, value| Label {
        text: text.into(),
        style: palette.value(value),
    };
    Frame::NARROW.draw(out, |cell| match cell {
        _ if cell == mistake.cell => sign("?", Value::Loss),
        _ if mistake.better.contains(cell) => sign("*", Value::Win),
        _ => Label::mark(mistake.position.into(), cell, palette),
    })
}
