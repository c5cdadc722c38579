//! The rules of `perfect`: the solver's best moves, and of those the best traps.

use crate::engine::board::{CellSet, Memo, Position};
use crate::engine::chance::Chance;
use crate::engine::solver::{self, Value};

/// The fastest wins, the slowest losses, or the draws that a random player is likeliest to spoil.
pub fn best_moves(position: Position) -> CellSet {
    let best = solver::solve(position);
    let moves = solver::solve_moves(position).filter(|&(_, evaluation)| evaluation == best);
    let moves: CellSet = moves.map(|(cell, _)| cell).collect();
    if best.value() != Value::Draw {
        return moves;
    }
    let trap = |cell| chance_to_beat_random(position.play_unchecked(cell));
    let best_trap = moves.iter().map(trap).max();
    moves
        .iter()
        .filter(|&cell| Some(trap(cell)) == best_trap)
        .collect()
}

/// The chance that `perfect` wins from a drawn `position`, where a random player is to move.
fn chance_to_beat_random(position: Position) -> Chance {
    thread_local!(static KNOWN: Memo<Chance> = Memo::new());
    if position.outcome().is_some() {
        return Chance::NEVER;
    }
    let after = |cell| {
        let next = position.play_unchecked(cell);
        match solver::solve(next).value() {
            Value::Draw if let Some(reply) = best_moves(next).first() => {
                chance_to_beat_random(next.play_unchecked(reply))
            }
            value => Chance::certain_if(value == Value::Win),
        }
    };
    let chance = || Chance::mean(position.legal_moves().iter().map(after));
    KNOWN.with(|known| known.get_or(position, chance))
}
