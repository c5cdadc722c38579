//! The game tree against the walk that `ai-tictactoe` itself ships.
//!
//! This is a binary of its own because, linked into the main one, that walk changes what the
//! compiler inlines, and halves the peer's speed in the other race.

#[expect(dead_code, reason = "the main benchmark uses the rest")]
mod measure;

use std::hint::black_box;

use marubatsu::{Mark, Position};

use measure::{at_least, race, show_rate};

const GAMES: usize = 255_168;

fn count(position: Position) -> usize {
    if position.outcome().is_some() {
        return 1;
    }
    let moves = position.legal_moves().iter();
    moves.map(|cell| count(position.play(cell).unwrap())).sum()
}

fn main() {
    let mut ours = || assert_eq!(count(black_box(Position::new(Mark::O))), GAMES);
    let mut peer = || {
        let games = ai_tictactoe::perft(&mut black_box(Default::default()), 9);
        assert_eq!(games, GAMES as u64);
    };
    println!("The whole game tree, against the peer's own walk");
    let [ours, peer] = race(101, [&mut ours, &mut peer]);
    show_rate("marubatsu", ours, GAMES);
    show_rate("ai_tictactoe::perft", peer, GAMES);
    at_least("times as fast", peer.div_duration_f64(ours), 3.0);
}
