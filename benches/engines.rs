//! The rules alone: the same two algorithms over three crates.

use std::hint::black_box;
use std::time::Duration;

use board_game::board::{Board, BoardMoves};
use board_game::games::ttt::TTTBoard;
use internal_iterator::InternalIterator;
use marubatsu::{Mark, Position};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::measure::{at_least, race, show_rate};

const GAMES_IN_TREE: usize = 255_168;
const PLAYOUTS: usize = 1_000_000;

trait Engine: Sized {
    fn start() -> Self;
    fn is_over(&self) -> bool;
    fn for_each_child(&self, visit: impl FnMut(Self));
    /// Plays the move whose index `pick` gives for the number of moves.
    fn play_one(&mut self, pick: impl FnOnce(usize) -> usize);
}

impl Engine for Position {
    fn start() -> Self {
        Self::new(Mark::O)
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn for_each_child(&self, mut visit: impl FnMut(Self)) {
        for cell in self.legal_moves() {
            visit(self.play(cell).unwrap());
        }
    }

    fn play_one(&mut self, pick: impl FnOnce(usize) -> usize) {
        let moves = self.legal_moves();
        *self = self.play(moves.get(pick(moves.len())).unwrap()).unwrap();
    }
}

impl Engine for ai_tictactoe::Position {
    fn start() -> Self {
        Self::default()
    }

    fn is_over(&self) -> bool {
        self.result() != ai_tictactoe::GameResult::Ongoing
    }

    fn for_each_child(&self, mut visit: impl FnMut(Self)) {
        for step in self.legal_moves() {
            let mut child = *self;
            child.make_move(step).unwrap();
            visit(child);
        }
    }

    fn play_one(&mut self, pick: impl FnOnce(usize) -> usize) {
        let count = 9 - self.occupied().count_ones() as usize;
        let step = self.legal_moves().nth(pick(count)).unwrap();
        self.make_move(step).unwrap();
    }
}

impl Engine for TTTBoard {
    fn start() -> Self {
        Self::default()
    }

    fn is_over(&self) -> bool {
        self.is_done()
    }

    fn for_each_child(&self, mut visit: impl FnMut(Self)) {
        let moves = self.available_moves().unwrap();
        moves.for_each(|step| visit(self.clone_and_play(step).unwrap()));
    }

    fn play_one(&mut self, pick: impl FnOnce(usize) -> usize) {
        let index = pick(self.available_moves().unwrap().count());
        let step = self.available_moves().unwrap().nth(index).unwrap();
        self.play(step).unwrap();
    }
}

pub fn game_tree() {
    fn count<E: Engine>(position: E) -> usize {
        if position.is_over() {
            return 1;
        }
        let mut games = 0;
        position.for_each_child(|child| games += count(child));
        games
    }
    fn job<E: Engine>() {
        assert_eq!(count(black_box(E::start())), GAMES_IN_TREE);
    }
    println!("The whole game tree, with no memo");
    let times = race(
        101,
        [
            &mut job::<Position>,
            &mut job::<ai_tictactoe::Position>,
            &mut job::<TTTBoard>,
        ],
    );
    compare(times, GAMES_IN_TREE, 3.0);
}

pub fn playouts() {
    fn job<E: Engine>() {
        let mut pick = picker();
        for _ in 0..PLAYOUTS {
            let mut position = black_box(E::start());
            while !position.is_over() {
                position.play_one(&mut pick);
            }
            black_box(position);
        }
    }
    println!("Random playouts");
    let times = race(
        9,
        [
            &mut job::<Position>,
            &mut job::<ai_tictactoe::Position>,
            &mut job::<TTTBoard>,
        ],
    );
    compare(times, PLAYOUTS, 2.0);
}

/// Random indexes below a given count, the same on every run.
pub fn picker() -> impl FnMut(usize) -> usize {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(42);
    move |count| ((u64::from(generator.next_u32()) * count as u64) >> 32) as usize
}

fn compare([ours, ai, board_game]: [Duration; 3], games: usize, target: f64) {
    show_rate("marubatsu", ours, games);
    show_rate("ai-tictactoe 0.1.0", ai, games);
    show_rate("board-game 0.8.2", board_game, games);
    at_least(
        "times as fast as the faster peer",
        ai.min(board_game).div_duration_f64(ours),
        target,
    );
}
