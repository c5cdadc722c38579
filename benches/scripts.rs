//! Long move scripts to replay.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use marubatsu::{Game, Mark, Opponent, Seed, Settings};

use crate::engines::picker;

/// Writes whole games of random moves against `opponent`.
pub fn write(path: &Path, opponent: Opponent, games: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    let mut pick = picker();
    writeln!(out, "new opponent={opponent}")?;
    for seed in 0..games as u64 {
        let mut game = Game::new(Settings::new(Seed::new(seed), opponent, Mark::O));
        while game.position().outcome().is_none() {
            let moves = game.position().legal_moves();
            let cell = moves.get(pick(moves.len())).unwrap();
            game.play(cell).unwrap();
            writeln!(out, "{cell}")?;
        }
        writeln!(out, "new")?;
    }
    out.flush()
}
