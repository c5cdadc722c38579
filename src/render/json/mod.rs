//! One JSON object a line. Keys may be added here, but none may change or go.

mod analysis;
mod audit;
mod events;

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

pub use analysis::analysis;
pub use audit::findings;
pub use events::{bad_line, event, note};

use crate::board::{Cell, Outcome};

fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A value that appears as the string it prints as.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A cell in a list: `[x,y]`.
#[derive(Serialize)]
struct Pair(u8, u8);

fn pairs(cells: impl Iterator<Item = Cell>) -> Vec<Pair> {
    cells.map(|cell| Pair(cell.x(), cell.y())).collect()
}

const fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(winner) => winner.symbol(),
        Outcome::Draw => "draw",
    }
}
