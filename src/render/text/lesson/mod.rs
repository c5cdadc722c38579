//! A mistake explained beside its board, for a terminal.
//!
//! Moves that were played are told in the past tense. All others come after "could".

use std::iter;

use textwrap::core::display_width;

use super::words::{Side, listed};
use super::{Layout, mistakes, wrap};
use crate::audit::Notation;
use crate::engine::coach::{Cause, Mistake};
use crate::engine::lesson::{Attack, Defence, Fork, Lesson};
use crate::parse::script::OpponentName;

/// The board on which a mistake was made and, beside it to save rows, what went wrong and why.
pub fn lesson(lesson: &Lesson, opponent: OpponentName, layout: Layout) -> String {
    let mut drawing = Vec::new();
    mistakes::board(&mut drawing, lesson.mistake, layout.palette)
        .expect("writing to memory cannot fail");
    let text = explanation(lesson, opponent);
    beside(&String::from_utf8_lossy(&drawing), &text, layout)
}

fn explanation(lesson: &Lesson, opponent: OpponentName) -> String {
    let mistake = lesson.mistake;
    let Mistake { cell, from, to, .. } = mistake;
    let [name, other] =
        [mistake.mark(), mistake.mark().other()].map(|mark| Side::of(mark, opponent).name());
    let what = match mistake.cause() {
        Cause::MissedWin => format!("A missed win: {name} could make three in a line"),
        Cause::MissedBlock => format!("A missed block: {other} had two in a line"),
        Cause::AllowedFork => format!("A fork allowed: {}", attack(lesson, opponent)),
        Cause::MissedFork => {
            let fork = fork(&Fork::find(mistake.position));
            format!("A missed fork: {name} could {fork}")
        }
    };
    format!(
        "Here {name} played {cell} (?), turning a {from} into a {to}.\n{what}.\n{}",
        mistakes::right_moves(mistake, Notation::ColumnFirst)
    )
}

/// What was played after a mistake that allowed a fork, and what could have been.
fn attack(lesson: &Lesson, opponent: OpponentName) -> String {
    let name = |mark| Side::of(mark, opponent).name();
    let attacker = name(lesson.mistake.mark().other());
    let (plies, end) = lesson.attack();
    let verbs = iter::once("answered").chain(iter::repeat("played"));
    let moves = iter::zip(plies, verbs)
        .map(|(ply, verb)| format!("{} {verb} {}", name(ply.mark()), ply.cell));
    let played = listed(moves, "and");
    let could = |how| format!("{attacker} could {}", fork(how));
    match &end {
        Attack::Forked(threats) => {
            let threats = listed(*threats, "and");
            format!("{played}, which threatened {threats} at once")
        }
        Attack::Slipped(how) => {
            format!("{played}, which let the win slip. Instead, {}", could(how))
        }
        Attack::Unblocked(best) => format!(
            "{played}, which was no block. Even with {} instead, {}",
            defence(best),
            could(&best.fork)
        ),
        Attack::AttackerToMove(how) if plies.is_empty() => {
            format!("there is no answer yet, but {}", could(how))
        }
        Attack::AttackerToMove(how) => format!("{played}. Now {}", could(how)),
        Attack::DefenderToMove(best) => {
            format!("{played}. After {}, {}", defence(best), could(&best.fork))
        }
    }
}

fn fork(how: &Fork) -> String {
    match how {
        Fork::Now(cell, threats) => {
            let threats = listed(*threats, "and");
            format!("play {cell}, which threatens {threats} at once")
        }
        Fork::Later(cell, best) => {
            format!(
                "play {cell} and, after {}, {}",
                defence(best),
                fork(&best.fork)
            )
        }
    }
}

fn defence(defence: &Defence) -> String {
    if defence.is_block {
        format!("the block at {}", defence.cell)
    } else {
        format!("a reply such as {}", defence.cell)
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

#[cfg(test)]
mod tests;
