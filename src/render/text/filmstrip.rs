//! A game as small boards side by side, each below the move that made it.

use std::io::{self, Write};

use super::grid::CellText;
use super::{Layout, Palette};
use crate::audit::Notation;
use crate::engine::board::lines::ROWS;
use crate::engine::board::{Cell, Mark, Position};
use crate::series::View;

const MARGIN: usize = 2;
/// With this width for each board, a whole game fits in 80 columns.
const BOARD: usize = 8;

pub fn filmstrip(
    out: &mut impl Write,
    starter: Mark,
    moves: &[Cell],
    notation: Notation,
    layout: Layout,
) -> io::Result<()> {
    let mut position = Position::new(starter);
    let frame = |&cell: &Cell| {
        let caption = format!("{}:{}", position.turn(), notation.cell(cell));
        position = position.play_unchecked(cell);
        let view = View {
            position,
            last_move: Some(cell),
        };
        (caption.replace(", ", ","), view)
    };
    let frames: Vec<(String, View)> = moves.iter().map(frame).collect();
    let in_a_row = (layout.window.unwrap_or(usize::MAX) - MARGIN) / BOARD;
    frames
        .chunks(in_a_row)
        .try_for_each(|frames| row(out, frames, layout.palette))
}

fn row(out: &mut impl Write, frames: &[(String, View)], palette: Palette) -> io::Result<()> {
    write!(out, "{:MARGIN$}", "")?;
    for (caption, _) in frames {
        write!(out, "{caption:>BOARD$}")?;
    }
    writeln!(out, "\n   x {}", vec!["0 1 2"; frames.len()].join("   "))?;
    for (margin, row) in ["y 0", "1", "2"].into_iter().zip(ROWS) {
        write!(out, "{margin:>4}")?;
        for (index, &(_, view)) in frames.iter().enumerate() {
            if index > 0 {
                write!(out, "  ")?;
            }
            for cell in row {
                write!(out, " ")?;
                match view.position.mark_at(cell) {
                    Some(_) => CellText::mark(view, cell, palette).write(out, 1)?,
                    None => write!(out, ".")?,
                }
            }
        }
        writeln!(out)?;
    }
    writeln!(out)
}
