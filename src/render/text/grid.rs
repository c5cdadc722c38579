//! Drawings of the board, plain or in colour.

use std::borrow::Cow;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::engine::board::lines::ROWS;
use crate::engine::board::{Cell, Mark, Position};
use crate::engine::solver::Value;
use crate::series::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Plain,
    Colour,
}

impl Palette {
    /// The style of the mark in `cell`, with the last move and the winning line picked out.
    pub(super) fn mark(self, position: Position, cell: Cell, last_move: Option<Cell>) -> Style {
        let style = match (self, position.mark_at(cell)) {
            (Self::Plain, _) | (_, None) => return Style::new(),
            (Self::Colour, Some(Mark::O)) => AnsiColor::Cyan.on_default(),
            (Self::Colour, Some(Mark::X)) => AnsiColor::Magenta.on_default(),
        };
        let style = if last_move == Some(cell) {
            style.bold().underline()
        } else {
            style
        };
        if position.winning_cells().contains(cell) {
            style.invert()
        } else {
            style
        }
    }

    pub(super) const fn value(self, value: Value) -> Style {
        match (self, value) {
            (Self::Plain, _) | (_, Value::Draw) => Style::new(),
            (Self::Colour, Value::Win) => AnsiColor::Green.on_default(),
            (Self::Colour, Value::Loss) => AnsiColor::Red.on_default(),
        }
    }
}

/// What is written in one cell.
pub struct CellText {
    pub text: Cow<'static, str>,
    pub style: Style,
}

impl CellText {
    pub fn mark(view: View, cell: Cell, palette: Palette) -> Self {
        Self {
            text: view.position.mark_at(cell).map_or(" ", Mark::symbol).into(),
            style: palette.mark(view.position, cell, view.last_move),
        }
    }

    /// Writes the text centred in `width` columns. The padding gets no style.
    pub fn write(&self, out: &mut impl Write, width: usize) -> io::Result<()> {
        let Self { text, style } = self;
        let padding = width.saturating_sub(text.len());
        spaces(out, padding / 2)?;
        if style.is_plain() {
            out.write_all(text.as_bytes())?;
        } else {
            write!(out, "{style}{text}{style:#}")?;
        }
        spaces(out, padding.div_ceil(2))
    }
}

fn spaces(out: &mut impl Write, count: usize) -> io::Result<()> {
    (0..count).try_for_each(|_| out.write_all(b" "))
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

    pub fn draw(&self, out: &mut impl Write, text: impl Fn(Cell) -> CellText) -> io::Result<()> {
        let Self {
            cell_width,
            heading,
            rule,
        } = *self;
        writeln!(out, "  {heading}\ny {rule}")?;
        for (y, row) in ROWS.into_iter().enumerate() {
            write!(out, "{y} |")?;
            for cell in row {
                text(cell).write(out, cell_width)?;
                out.write_all(b"|")?;
            }
            writeln!(out, "\n  {rule}")?;
        }
        Ok(())
    }
}

pub fn board(out: &mut impl Write, view: View, palette: Palette) -> io::Result<()> {
    Frame::NARROW.draw(out, |cell| CellText::mark(view, cell, palette))
}
