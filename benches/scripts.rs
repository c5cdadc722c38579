//! Long move scripts to replay.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use marubatsu::{Cell, Game, Mark, Opponent, Seed, Settings};

use crate::engines::picker;

/// Writes whole games of random moves against `opponent`.
pub fn write(path: &Path, opponent: Opponent, count: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "new opponent={opponent}")?;
    for moves in games(opponent, count) {
        for (_, cell) in moves {
            writeln!(out, "{cell}")?;
        }
        writeln!(out, "new")?;
    }
    out.flush()
}

/// How a log is written. Each field stands between two of the `quote`.
pub struct Layout {
    pub name: &'static str,
    pub separator: &'static str,
    quote: &'static str,
    columns: &'static [&'static str],
}

const USUAL: Layout = Layout {
    name: "game,player,row,col",
    separator: ",",
    quote: "",
    columns: &["game", "player", "row", "col"],
};

pub const LAYOUTS: [Layout; 5] = [
    USUAL,
    Layout {
        name: "the same with semicolons, all in quotes",
        separator: ";",
        quote: "\"",
        ..USUAL
    },
    Layout {
        name: "tabs, with a time, a move's number and a note",
        separator: "\t",
        columns: &["time", "game", "move", "player", "col", "row", "note"],
        ..USUAL
    },
    Layout {
        name: "commas, with another in a last note that has no quotes",
        columns: &["game", "player", "row", "col", "remark"],
        ..USUAL
    },
    Layout {
        name: "row col game player, with spaces",
        separator: " ",
        columns: &["row", "col", "game", "player"],
        ..USUAL
    },
];

/// Writes such games between two people as a log with a header.
pub fn write_log(path: &Path, layout: &Layout, count: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    let mut write_row = |field: &dyn Fn(&str) -> String| {
        let quoted = |name: &&str| [layout.quote, &field(name), layout.quote].concat();
        let fields: Vec<String> = layout.columns.iter().map(quoted).collect();
        writeln!(out, "{}", fields.join(layout.separator))
    };
    write_row(&str::to_owned)?;
    for (game, moves) in games(Opponent::Human, count).enumerate() {
        for (ply, (side, cell)) in moves.into_iter().enumerate() {
            write_row(&|name| match name {
                "game" => game.to_string(),
                "player" => side.to_string(),
                "row" => cell.y().to_string(),
                "col" => cell.x().to_string(),
                "move" => ply.to_string(),
                "time" => format!("2026-04-01T09:30:0{ply}.{game:06}"),
                "remark" => "good, but risky".to_owned(),
                _ => "a good one".to_owned(),
            })?;
        }
    }
    out.flush()
}

/// The moves of each game, but for those that the PC makes.
fn games(opponent: Opponent, count: usize) -> impl Iterator<Item = Vec<(Mark, Cell)>> {
    let mut pick = picker();
    (0..count as u64).map(move |seed| {
        let mut game = Game::new(Settings::new(Seed::new(seed), opponent, Mark::O));
        let mut moves = Vec::new();
        while game.position().outcome().is_none() {
            let free = game.position().legal_moves();
            let cell = free.get(pick(free.len())).unwrap();
            moves.push((game.position().turn(), cell));
            game.play(cell).unwrap();
        }
        moves
    })
}
