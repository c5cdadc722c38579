//! Whether a program plays like its model and, if not, the shortest game to a difference.

use std::io::{self, Write};

use super::filmstrip::filmstrip;
use super::words::{counted, either};
use super::{Layout, mistakes};
use crate::audit::policy::Seat;
use crate::audit::{Comparison, Difference, Findings};
use crate::engine::opponent::Strategy;

pub fn comparison(
    out: &mut impl Write,
    name: &str,
    findings: &Findings,
    model: Strategy,
    layout: Layout,
) -> io::Result<()> {
    let policies = findings.policies.iter();
    let firsts = policies.filter_map(|policy| Comparison::of(policy, model).first());
    let Some(first) = firsts.min_by_key(|it| it.moves.len()) else {
        // After a fault too little is known, and that leads the report instead.
        if findings.fault.is_none() {
            let found = if findings.is_sampled() { " FOUND" } else { "" };
            writeln!(
                out,
                "NO DIFFERENCE{found}: {name} played only moves that {model} may play.\n"
            )?;
        }
        return Ok(());
    };
    let positions = counted(findings.differences(model), "position");
    writeln!(
        out,
        "DIFFERENT: {name} does not play like {model} in {positions}.\n"
    )?;

    let Difference {
        moves,
        position,
        played,
        expected,
    } = first;
    let (seat, mark, notation) = (Seat::to_move(position), position.turn(), findings.notation);
    if !moves.is_empty() {
        writeln!(
            out,
            "The shortest game to a difference, in which it is {mark}:"
        )?;
        filmstrip(out, seat.starter(mark), &moves, notation, layout)?;
    }
    writeln!(
        out,
        "Here it may play {} (?).\nBut {model} plays {} (*).",
        either(played, notation),
        either(expected, notation)
    )?;
    mistakes::marked_board(out, position, played, expected, layout.palette)?;
    mistakes::call(out, position, notation)?;
    writeln!(out)
}
