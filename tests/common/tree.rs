//! Walks over the game tree.

use std::collections::HashSet;

use marubatsu::{Cell, CellSet, Mark, Position};

/// The positions that can follow `start` when only `moves` are played.
pub fn reachable(start: Position, moves: impl Fn(Position) -> CellSet) -> Vec<Position> {
    let mut seen = HashSet::from([start]);
    let mut found = vec![start];
    let mut index = 0;
    while let Some(&position) = found.get(index) {
        let next = moves(position)
            .iter()
            .map(|cell| position.play(cell).unwrap());
        found.extend(next.filter(|&next| seen.insert(next)));
        index += 1;
    }
    found
}

/// Every position, for either starter.
pub fn all_positions() -> Vec<Position> {
    let from = |first| reachable(Position::new(first), Position::legal_moves);
    [from(Mark::O), from(Mark::X)].concat()
}

/// Shows `visit` the moves and the final position of every game that `O` starts.
pub fn each_game(visit: &mut impl FnMut(&[Cell], Position)) {
    fn walk(at: Position, moves: &mut Vec<Cell>, visit: &mut impl FnMut(&[Cell], Position)) {
        if at.outcome().is_some() {
            visit(moves, at);
        }
        for cell in at.legal_moves() {
            moves.push(cell);
            walk(at.play(cell).unwrap(), moves, visit);
            moves.pop();
        }
    }
    walk(Position::new(Mark::O), &mut Vec::new(), visit);
}
