//! Stage 2: cutting the lines into blocks, each of which should hold one board.

use std::mem;

use super::drawing::Drawing;
use super::line::Line;
use super::row::Row;
use super::{one_line, tokens};
use crate::parse::fields::Fields;

/// No list of nine cells is longer, however it is indented.
const LONGEST_LIST: usize = 4096;

pub enum Block {
    Line(Line),
    /// Lines from an opening bracket on, joined into one.
    List(Line),
    Grid(Drawing),
    /// Three lines with nothing next to them, each of which is also a whole board.
    GridOrLines(Drawing),
}

/// It is given lines one by one, and gives each block as soon as that is certain to be whole.
#[derive(Default)]
pub struct Blocks {
    /// At most one of the list and the drawing has been begun.
    list: Option<Line>,
    drawing: Drawing,
    lines_since_blank: usize,
    pub done: Vec<Block>,
}

impl Blocks {
    pub fn push(&mut self, line: Line) {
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
                return self.finish();
            }
            Ok(Row { line, .. }) | Err(line) => {
                self.close();
                self.done.push(Block::Line(line));
            }
        }
        self.lines_since_blank += 1;
    }

    /// Whether the latest lines are boards, unless the rest of a grid follows them.
    pub fn is_undecided(&self) -> bool {
        self.drawing.is_undecided()
    }

    /// Ends whatever has been begun, as a blank line does.
    pub fn finish(&mut self) {
        let lines = (
            mem::take(&mut self.lines_since_blank),
            self.drawing.rows().len(),
        );
        if lines == (3, 3) && self.is_undecided() {
            self.done
                .push(Block::GridOrLines(mem::take(&mut self.drawing)));
        }
        self.close();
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
