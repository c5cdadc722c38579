//! One JSON object a line. Keys may be added here, but none may change or go.

mod audit;
mod events;
mod tournament;

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

pub use audit::audit;
pub use events::{bad_line, event, note};
pub use tournament::tournament;

use crate::engine::board::{Cell, Mark, Outcome, Position};
use crate::engine::coach::Analysis;
use crate::engine::solver::Value;

fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A value that appears as the string it prints as.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A cell in a list: `[x,y]`.
#[derive(Serialize)]
struct Pair(u8, u8);

fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().map(|cell| Pair(cell.x(), cell.y())).collect()
}

const fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(winner) => winner.symbol(),
        Outcome::Draw => "draw",
    }
}

#[derive(Serialize)]
struct AnalysisObject {
    position: Text<Position>,
    turn: Text<Mark>,
    result: Option<&'static str>,
    value: Option<Text<Value>>,
    moves: Vec<MoveObject>,
}

#[derive(Serialize)]
struct MoveObject {
    x: u8,
    y: u8,
    value: Text<Value>,
    plies: u8,
}

impl From<&Analysis> for AnalysisObject {
    fn from(analysis: &Analysis) -> Self {
        let moves = analysis.moves.iter().map(|(cell, evaluation)| MoveObject {
            x: cell.x(),
            y: cell.y(),
            value: Text(evaluation.value()),
            plies: evaluation.plies(),
        });
        Self {
            position: Text(analysis.position),
            turn: Text(analysis.position.turn()),
            result: analysis.position.outcome().map(result_name),
            value: analysis.best().map(|best| Text(best.value())),
            moves: moves.collect(),
        }
    }
}

pub fn analysis(out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    write_line(out, &AnalysisObject::from(analysis))
}
