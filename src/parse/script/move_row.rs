//! A row of a table of moves: its game, its side and its marks, also where it has more or fewer fields
//! than its header.

use std::cmp::Ordering;

use super::games::GameId;
use super::header::{Column, MoveHeader};
use super::label::Label;
use super::mention::only_mark_in;
use super::movers::{Movers, SideColumn};
use super::spaced_row::SpacedRow;
use crate::engine::board::Mark;
use crate::parse::table::{Row, RowError, Separator, Table};
use crate::parse::words::is_separator;

pub struct MoveRow<'a> {
    table: &'a Table<MoveHeader>,
    row: Row,
    /// A label for each field, as far as the row goes.
    by_count: Vec<Label>,
    spaced: Option<SpacedRow<'a>>,
}

impl<'a> MoveRow<'a> {
    /// The row in a `line` that holds a move.
    pub fn of_move(table: &'a Table<MoveHeader>, line: &str) -> Self {
        let mut found = Self::new(table, line);
        match found.row.pick(&table.header.columns) {
            Some(pair) if table.move_in(&pair).is_some() => {}
            // It is a plain move, which a spreadsheet has padded with columns.
            Some(_) => found.by_count[0] = Label::Empty,
            None => found.by_count.clear(),
        }
        found
    }

    /// The row in a `line` that says nothing, unless that is a comment or a rule.
    pub fn of_blank(table: &'a Table<MoveHeader>, line: &str) -> Option<Self> {
        let found = Self::new(table, line);
        let pair = found.row.pick(&table.header.columns)?;
        pair.iter().all(|field| field.is_empty()).then_some(found)
    }

    fn new(table: &'a Table<MoveHeader>, line: &str) -> Self {
        let row = table.cut(line);
        if row.fields.iter().any(|field| field.has_open_quote) {
            // A quote that stays open, as a ditto mark does, would hide the fields after it.
            let (before, after) = line.rsplit_once('"').expect("it has a quote");
            let is_ditto = after.chars().next().is_none_or(is_separator);
            let line = [before, if is_ditto { "〃" } else { "" }, after].concat();
            return Self::of_row(table, &line, table.cut(&line));
        }
        Self::of_row(table, line, row)
    }

    fn of_row(table: &'a Table<MoveHeader>, line: &str, row: Row) -> Self {
        let has_spaces = table.separator == Separator::Space;
        Self {
            table,
            by_count: Label::all(&row.fields),
            spaced: has_spaces.then(|| SpacedRow::new(table, line, &row)),
            row,
        }
    }

    /// The game that the row says it belongs to.
    pub fn game(&self) -> Result<GameId, RowError> {
        let header = &self.table.header;
        let labels: Option<Vec<_>> = header.game_columns.iter().map(|&it| self.at(it)).collect();
        let id = GameId::of(labels.ok_or(RowError::Spacing)?);
        let id_in = |columns: &[usize]| GameId::of(columns.iter().map(|&it| self.counted(it)));
        let columns = [&header.columns[..], &header.game_columns].concat();
        if self.shifts(&columns).any(|other| id_in(&other[2..]) != id) {
            return Err(RowError::Surplus);
        }
        Ok(id)
    }

    /// What the row has in each column that may say who moved.
    pub fn sides(&self, movers: &Movers) -> Result<Vec<(&SideColumn, &Label)>, RowError> {
        let columns = self.table.header.side_columns.iter();
        columns
            .map(|column| Ok((column, self.side_in(column, movers)?)))
            .collect()
    }

    /// Each mark that a field mentions, with its column. Where a note may have shifted the fields
    /// after it, those are counted from the right too, and follow the others.
    pub fn marks(&self) -> Vec<(Column, Mark)> {
        let (header, fields) = (&self.table.header, &self.row.fields);
        let (last, others) = fields.split_last().expect("a row has a field");
        // Only the last can have a comment.
        let texts = (others.iter().map(|field| &*field.text)).chain([last.value()]);
        let count = (self.spaced.as_ref()).map_or(fields.len(), SpacedRow::word_count);
        let marks: Vec<Option<Mark>> = texts.take(count).map(only_mark_in).collect();
        let may_be_shifted = match marks.len().cmp(&self.table.width) {
            Ordering::Equal => false,
            Ordering::Greater => true,
            Ordering::Less => self.spaced.is_some(),
        };
        let after_note = match header.first_note {
            Some(note) if may_be_shifted => &header.all_columns[note + 1..],
            _ => &[],
        };
        let from_left = header.all_columns.iter().zip(&marks);
        let from_right = after_note.iter().rev().zip(marks.iter().rev());
        (from_left.chain(from_right))
            .filter_map(|(column, mark)| mark.map(|mark| (column.clone(), mark)))
            .collect()
    }

    /// A doubt about the place of `column` matters only if it could change the mark.
    fn side_in(&self, column: &SideColumn, movers: &Movers) -> Result<&Label, RowError> {
        let (header, sure) = (&self.table.header, self.at(column.index));
        let mut label = sure.unwrap_or_else(|| self.counted(column.index));
        let may_have_mark = |spaced: &SpacedRow| spaced.may_have_mark_in(column.index);
        if !column.may_hold_mover() {
            return Ok(label);
        } else if sure.is_none() && self.spaced.as_ref().is_some_and(may_have_mark) {
            return Err(RowError::Spacing);
        }
        let columns = [&header.columns[..], &[column.index], &header.game_columns].concat();
        for other in self.shifts(&columns).map(|other| self.counted(other[2])) {
            match (label.mark(), other.mark()) {
                // This `X` may be the end of a note, and would change who starts.
                (Some(Mark::X), None) if other.text().is_some() && movers.may_ignore(column) => {
                    return Err(RowError::Surplus);
                }
                (_, None) => {}
                (own, mark) if own == mark => {}
                // What was counted into the column is the rest of a note.
                (None, _) if label.text().is_some() => label = other,
                _ => return Err(RowError::Surplus),
            }
        }
        Ok(label)
    }

    /// What is in `column`, unless spaces leave that in doubt.
    fn at(&self, column: usize) -> Option<&Label> {
        match &self.spaced {
            Some(spaced) => spaced.label(column),
            None => Some(self.counted(column)),
        }
    }

    fn counted(&self, column: usize) -> &Label {
        self.by_count.get(column).unwrap_or(&Label::Empty)
    }

    /// Where else `columns`, which start with those of the move, may be in a row with a surplus.
    fn shifts(&self, columns: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        self.row.shifts(columns).filter(|other| {
            let pair = self.row.pick(&other[..2]);
            pair.is_some_and(|pair| self.table.move_in(&pair).is_some())
        })
    }
}
