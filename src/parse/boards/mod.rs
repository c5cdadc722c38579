//! Lines to boards. A line is first offered to a [`TableReader`], and else read as part of a diagram.

mod argument;
mod table;

pub use super::diagram::{Board, BoardError, Reading};
pub use argument::{position, read};
pub use table::cell_named;

use super::Skipped;
use super::diagram::{Blocks, Line};
use super::lines::LineNumber;
use table::{Part, TableReader};

/// Takes lines one by one, and gives each board as soon as no later line can belong to it.
#[derive(Default)]
pub struct BoardReader {
    table: TableReader,
    blocks: Blocks,
    readings: Vec<Reading>,
}

impl BoardReader {
    pub fn push(&mut self, number: LineNumber, text: &str) {
        let line = Line::new(number, text);
        self.readings.extend(self.table.settle_above(text, &line));
        // The cells of a list that has just been opened may look like a row.
        let is_in_list = self.blocks.awaits_cells();
        let part = (!is_in_list)
            .then(|| self.table.read(text, &line))
            .flatten();
        match part {
            Some(_) => self.blocks.finish(),
            None => self.blocks.push(line),
        }
        self.read_blocks();
        if let Some(Part::Row(reading)) = part {
            self.readings.push(reading);
        }
    }

    /// Whether the latest line is a board, unless a grid or a table follows it.
    pub fn is_undecided(&self) -> bool {
        self.blocks.is_undecided() || self.table.is_undecided()
    }

    /// Whether the latest header does not say which column is which cell.
    pub fn assumes_order(&self) -> bool {
        self.table.assumes_order()
    }

    /// Ends whatever the latest lines have begun.
    pub fn finish(&mut self) {
        self.readings.extend(self.table.finish());
        self.blocks.finish();
        self.read_blocks();
    }

    /// Takes out what has been read so far.
    pub fn readings(&mut self) -> impl Iterator<Item = Reading> {
        self.readings.drain(..)
    }

    /// Takes out the lines that were skipped, but could have been a header or a board.
    pub fn skipped(&mut self) -> impl Iterator<Item = (LineNumber, Skipped)> {
        self.table.skipped.found.drain(..)
    }

    fn read_blocks(&mut self) {
        self.readings
            .extend(self.blocks.done.drain(..).map(Reading::from));
    }
}

#[cfg(test)]
mod tests;
