//! The analysis of one position.

use std::io::{self, Write};

use serde::Serialize;

use super::{Text, result_name, write_line};
use crate::board::{Mark, Position};
use crate::coach::Analysis;
use crate::solver::Value;

#[derive(Serialize)]
struct Object {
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

pub fn analysis(out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    let moves = analysis.moves.iter().map(|(cell, evaluation)| MoveObject {
        x: cell.x(),
        y: cell.y(),
        value: Text(evaluation.value()),
        plies: evaluation.plies(),
    });
    let object = Object {
        position: Text(analysis.position),
        turn: Text(analysis.position.turn()),
        result: analysis.position.outcome().map(result_name),
        value: analysis.best().map(|best| Text(best.value())),
        moves: moves.collect(),
    };
    write_line(out, &object)
}
