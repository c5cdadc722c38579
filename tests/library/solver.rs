use std::collections::HashMap;

use marubatsu::{Evaluation, Position, Strategy, Value, solve, solve_moves};

use crate::tree::all_positions;

/// A plain minimax on text, which shares nothing with the crate. A win in n plies scores 10 - n.
#[derive(Default)]
struct Minimax(HashMap<(Vec<u8>, u8), i32>);

impl Minimax {
    fn score_move(&mut self, board: &[u8], side: u8, index: usize) -> i32 {
        let mut board = board.to_vec();
        board[index] = side;
        let lines = [
            (0, 1),
            (3, 1),
            (6, 1),
            (0, 3),
            (1, 3),
            (2, 3),
            (0, 4),
            (2, 2),
        ];
        let whole =
            |&(start, step): &(usize, usize)| (0..3).all(|i| board[start + i * step] == side);
        if lines.iter().any(whole) {
            return 9;
        }
        let key = (board, if side == b'O' { b'X' } else { b'O' });
        let reply = self.0.get(&key).copied().unwrap_or_else(|| {
            let free = (0..9).filter(|&index| key.0[index] == b'.');
            let scores = free.map(|index| self.score_move(&key.0, key.1, index));
            scores.max().unwrap_or(0)
        });
        self.0.insert(key, reply);
        reply.signum() - reply
    }
}

fn score(evaluation: Evaluation) -> i32 {
    match evaluation.value() {
        Value::Win => 10 - i32::from(evaluation.plies()),
        Value::Draw => 0,
        Value::Loss => i32::from(evaluation.plies()) - 10,
    }
}

#[test]
fn the_solver_equals_a_plain_minimax_everywhere() {
    let mut minimax = Minimax::default();
    for position in all_positions()
        .into_iter()
        .filter(|at| at.outcome().is_none())
    {
        let board = position.to_string().replace('/', "").into_bytes();
        let side = position.turn().to_string().as_bytes()[0];
        let mut scores = HashMap::new();
        for (cell, evaluation) in solve_moves(position) {
            let expected = minimax.score_move(&board, side, usize::from(cell.y() * 3 + cell.x()));
            assert_eq!(score(evaluation), expected, "{position:?} {cell}");
            if expected == 0 {
                assert_eq!(
                    usize::from(evaluation.plies()),
                    position.legal_moves().len()
                );
            }
            scores.insert(cell, expected);
        }
        let best = *scores.values().max().unwrap();
        assert_eq!(score(solve(position)), best, "{position:?}");

        // Only in a draw do traps narrow the choice.
        let candidates = Strategy::Perfect.candidates(position);
        for (cell, score) in scores
            .into_iter()
            .filter(|&(_, score)| score != 0 || best != 0)
        {
            assert_eq!(
                candidates.contains(cell),
                score == best,
                "{position:?} {cell}"
            );
        }
    }
}

#[test]
fn a_win_in_one_is_never_passed_up() {
    for text in ["XXO/OX./O.. x", ".X./.O./OXX o", "XOO/XOX/.XO x"] {
        let position: Position = text.parse().unwrap();
        let evaluation = solve(position);
        assert_eq!((evaluation.value(), evaluation.plies()), (Value::Win, 1));
        for cell in Strategy::Perfect.candidates(position) {
            assert_eq!(solve(position.play(cell).unwrap()).value(), Value::Loss);
            assert_eq!(solve(position.play(cell).unwrap()).plies(), 0);
        }
    }
}

#[test]
fn evaluations_sort_from_the_fastest_loss_to_the_fastest_win() {
    for position in all_positions() {
        let moves: Vec<_> = solve_moves(position).map(|(_, worth)| worth).collect();
        for pair in moves.windows(2) {
            assert_eq!(pair[0] < pair[1], score(pair[0]) < score(pair[1]));
        }
    }
}
