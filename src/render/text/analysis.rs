//! A board with each free cell's value in it.

use std::io::{self, Write};

use super::Palette;
use super::grid::{self, CellText, Frame};
use super::words::counted;
use crate::engine::board::Outcome;
use crate::engine::coach::Analysis;
use crate::engine::solver::{Evaluation, Value};
use crate::series::View;

const LEGEND: &str = "Numbers count both sides' moves to the end, this one included.";

pub fn analysis(out: &mut impl Write, analysis: &Analysis, palette: Palette) -> io::Result<()> {
    let position = analysis.position;
    let view = View::from(position);
    let Some(best) = analysis.best() else {
        match position.outcome() {
            Some(Outcome::Won(winner)) => writeln!(out, "{position}: {winner} has won.")?,
            _ => writeln!(out, "{position}: the game is drawn.")?,
        }
        return grid::board(out, view, palette);
    };

    let moves = counted(best.plies().into(), "move");
    write!(
        out,
        "{position}: {} to move. With best play ",
        position.turn()
    )?;
    match best.value() {
        Value::Win => writeln!(out, "it wins in {moves}.")?,
        Value::Draw => writeln!(out, "the game is a draw.")?,
        Value::Loss => writeln!(out, "it loses in {moves}.")?,
    }
    Frame::WIDE.draw(out, |cell| {
        match analysis.moves.iter().find(|&&(free, _)| free == cell) {
            Some(&(_, evaluation)) => worth(evaluation, palette),
            None => CellText::mark(view, cell, palette),
        }
    })?;
    let mut values = analysis.moves.iter().map(|(_, it)| it.value());
    if values.any(|value| value != Value::Draw) {
        writeln!(out, "{LEGEND}")?;
    }
    Ok(())
}

fn worth(evaluation: Evaluation, palette: Palette) -> CellText {
    let value = evaluation.value();
    let text = match value {
        Value::Draw => value.to_string(),
        Value::Win | Value::Loss => format!("{value} {}", evaluation.plies()),
    };
    CellText {
        text: text.into(),
        style: palette.value(value),
    }
}
