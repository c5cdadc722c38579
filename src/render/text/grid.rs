//! Drawings of the board.

use std::borrow::Cow;
use std::io::{self, Write};
use std::{fmt, iter};

use anstyle::Style;

use super::Palette;
use crate::board::lines::ROWS;
use crate::board::{Cell, Mark};
use crate::series::View;

/// What is written in one cell.
pub struct Label {
    pub text: Cow<'static, str>,
    pub style: Style,
}

impl Label {
    pub fn mark(view: View, cell: Cell, palette: Palette) -> Self {
        Self {
            text: view.position.mark_at(cell).map_or(" ", Mark::symbol).into(),
            style: palette.mark(view.position, cell, view.last_move),
        }
    }
}

/// A width centres the text; the padding gets no style.
impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, style } = self;
        let padding = f.width().unwrap_or(0).saturating_sub(text.len());
        let pad =
            |f: &mut fmt::Formatter<'_>, n| iter::repeat_n(" ", n).try_for_each(|s| f.write_str(s));
        pad(f, padding / 2)?;
        if style.is_plain() {
            f.write_str(text)?;
        } else {
            write!(f, "{style}{text}{style:#}")?;
        }
        pad(f, padding.div_ceil(2))
    }
}

/// The fixed parts of a drawing, for one size of cell.
pub struct Frame {
    cell_width: usize,
    heading: &'static str,
    rule: &'static str,
}

impl Frame {
    /// Room for a mark.
    pub const NARROW: Self = Self {
        cell_width: 3,
        heading: "x 0   1   2",
        rule: "+---+---+---+",
    };
    /// Room for a word.
    pub const WIDE: Self = Self {
        cell_width: 8,
        heading: "x   0        1        2",
        rule: "+--------+--------+--------+",
    };

    pub fn draw(&self, out: &mut impl Write, label: impl Fn(Cell) -> Label) -> io::Result<()> {
        let Self {
            cell_width,
            heading,
            rule,
        } = *self;
        writeln!(out, "  {heading}\ny {rule}")?;
        for (y, row) in ROWS.into_iter().enumerate() {
            write!(out, "{y} |")?;
            for cell in row.iter() {
                write!(out, "{:cell_width$}|", label(cell))?;
            }
            writeln!(out, "\n  {rule}")?;
        }
        Ok(())
    }
}

pub fn board(out: &mut impl Write, view: View, palette: Palette) -> io::Result<()> {
    Frame::NARROW.draw(out, |cell| Label::mark(view, cell, palette))
}

/// Small boards side by side, each below the move that made it. A whole game fits in 80 columns.
pub fn filmstrip(out: &mut impl Write, views: &[View], palette: Palette) -> io::Result<()> {
    let mut line = |margin: &str, panel: &dyn Fn(View) -> String| {
        let panels: Vec<String> = views.iter().copied().map(panel).collect();
        writeln!(out, "{margin:>4} {}", panels.join("   "))
    };
    line("", &|view| {
        let mover = view.position.turn().other();
        view.last_move
            .map_or_else(String::new, |cell| format!("{mover}:{cell}"))
    })?;
    line("x", &|_| "0 1 2".to_owned())?;
    for (margin, row) in ["y 0", "1", "2"].into_iter().zip(ROWS) {
        line(margin, &|view| {
            let symbol = |cell| match view.position.mark_at(cell) {
                Some(_) => Label::mark(view, cell, palette).to_string(),
                None => ".".to_owned(),
            };
            row.iter().map(symbol).collect::<Vec<_>>().join(" ")
        })?;
    }
    Ok(())
}
