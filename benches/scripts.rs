//! Long move scripts to replay.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use marubatsu::{Cell, Game, Mark, Opponent, Seed, Settings};

use crate::engines::picker;

/// Writes whole games of random moves against `opponent`.
pub fn write(path: &Path, opponent: Opponent, games: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    write_games(&mut out, opponent, games, |_, cell| cell.to_string())
}

/// Writes such games between two people as a table, with an ignored `note` on each side's moves.
pub fn write_table(path: &Path, games: usize, note: fn(Mark) -> String) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "x,y,note")?;
    let row = |side, cell: Cell| format!("{},{},{}", cell.x(), cell.y(), note(side));
    write_games(&mut out, Opponent::Human, games, row)
}

fn write_games(
    out: &mut impl Write,
    opponent: Opponent,
    games: usize,
    line: impl Fn(Mark, Cell) -> String,
) -> io::Result<()> {
    let mut pick = picker();
    writeln!(out, "new opponent={opponent}")?;
    for seed in 0..games as u64 {
        let mut game = Game::new(Settings::new(Seed::new(seed), opponent, Mark::O));
        while game.position().outcome().is_none() {
            let moves = game.position().legal_moves();
            let cell = moves.get(pick(moves.len())).unwrap();
            writeln!(out, "{}", line(game.position().turn(), cell))?;
            game.play(cell).unwrap();
        }
        writeln!(out, "new")?;
    }
    out.flush()
}
