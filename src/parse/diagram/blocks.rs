//! Stage 2: cutting the lines into blocks, each of which should hold one board.

use std::mem;

use super::drawing::Drawing;
use super::line::Line;
use super::row::Row;
use super::wide_grid::WideGrid;
use super::{BoardError, one_line, tokens};
use crate::parse::fields::Fields;

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

pub enum Block {
    Line(Line),
    /// Lines from an opening bracket on, joined into one.
    List(Line),
    Grid(Drawing),
    /// Three lines with nothing next to them, which are a grid and also whole boards.
    GridOrLines(Line, BoardError),
}

/// It is given lines one by one, and gives each block as soon as that is certain to be whole.
#[derive(Default)]
pub struct Blocks {
    /// At most one of the list and the drawing has been begun.
    list: Option<Line>,
    drawing: Drawing,
    /// It holds lines back from both, but only after a blank line.
    wide_grid: WideGrid,
    is_below_text: bool,
    pub done: Vec<Block>,
}

impl Blocks {
    pub fn push(&mut self, line: Line) {
        if !self.is_below_text && self.wide_grid.takes(&line) {
            return self.wide_grid.push(line);
        }
        self.is_below_text = !line.text.trim().is_empty();
        self.close_wide_grid();
        self.cut(line);
    }

    /// Whether the latest lines are boards, unless the rest of a grid follows them.
    pub fn is_undecided(&self) -> bool {
        self.wide_grid.first_board().is_some() || self.drawing.is_undecided()
    }

    /// Ends whatever has been begun, as a blank line does.
    pub fn finish(&mut self) {
        self.is_below_text = false;
        self.close_wide_grid();
        self.close();
    }

    fn cut(&mut self, line: Line) {
        if let Some(list) = &mut self.list
            && one_line::in_our_notation(&line.text).is_none()
        {
            list.text = format!("{} {}", list.text, line.text.trim());
            list.has_colour |= line.has_colour;
            let is_over = line.text.trim().is_empty() || list.text.len() > LONGEST_LIST;
            if is_over || !tokens::has_open_bracket(&list.text) {
                self.close();
            }
            return;
        }
        let is_board = !line.text.trim().is_empty() && one_line::read(&line.text).is_ok();
        if !is_board && tokens::has_open_bracket(&line.text) {
            self.close();
            self.list = Some(line);
            return;
        }
        match Row::new(line, self.drawing.has_heading()) {
            Ok(row) if !is_board || row.is_plausible() => {
                if self.list.is_some() || !self.drawing.takes(&row, is_board) {
                    self.close();
                }
                self.drawing.push(row, is_board);
            }
            // A line of bare separators is no empty board, unless it is a list.
            Err(line)
                if Fields::new(&line.text).is_empty()
                    && !(is_board && tokens::has_brackets(&line.text)) =>
            {
                self.close();
            }
            Ok(Row { line, .. }) | Err(line) => {
                self.close();
                self.done.push(Block::Line(line));
            }
        }
    }

    fn close_wide_grid(&mut self) {
        let grid = mem::take(&mut self.wide_grid);
        match grid.ambiguity() {
            Some((line, error)) if !self.is_below_text => {
                self.close();
                self.done.push(Block::GridOrLines(line, error));
            }
            _ => grid.into_lines().for_each(|line| self.cut(line)),
        }
    }

    fn close(&mut self) {
        self.done.extend(self.list.take().map(Block::List));
        let drawing = mem::take(&mut self.drawing);
        if drawing.is_undecided() {
            self.done.extend(drawing.into_lines().map(Block::Line));
        } else if !drawing.is_nothing() {
            self.done.push(Block::Grid(drawing));
        }
    }
}
