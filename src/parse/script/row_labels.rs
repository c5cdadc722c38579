//! What a row of a table has beside its move: its game, its side and its marks, also where it has more
//! or fewer fields than its header.

use std::rc::Rc;

use super::header::Column;
use super::label::Label;
use super::mention::only_mark_in;
use super::move_row::MoveRow;
use super::movers::{Movers, SideColumn};
use super::spaced_row::SpacedRow;
use crate::engine::board::Mark;
use crate::parse::table::RowError;

pub struct RowLabels<'a> {
    of: &'a MoveRow<'a>,
    /// How many fields at the start belong to a plain move, and so are no labels.
    plain_fields: usize,
    spaced: Option<SpacedRow<'a>>,
}

impl<'a> RowLabels<'a> {
    /// Those of a row that has given a move.
    pub fn of_move(of: &'a MoveRow) -> Self {
        let plain_fields = match of.pair() {
            _ if of.cell.is_some() || of.move_in(&of.table.header.columns).is_some() => 0,
            // A spreadsheet has padded the plain move with columns.
            Some(_) => 1,
            None => of.row.fields.len(),
        };
        Self {
            of,
            plain_fields,
            spaced: SpacedRow::new(of.table, &of.row),
        }
    }

    /// Those of a row that says nothing, unless it is a comment or a rule.
    pub fn of_blank(of: &'a MoveRow) -> Option<Self> {
        let mut labels = Self::of_move(of);
        labels.plain_fields = 0;
        of.pair()?.iter().all(|it| it.is_empty()).then_some(labels)
    }

    /// What the row has in each column that tells the games apart.
    pub fn game(&self) -> Result<Vec<Label<'_>>, RowError> {
        let columns = &self.of.table.header.game_columns;
        let mut labels = Vec::with_capacity(columns.len());
        for &column in columns {
            labels.push(self.at(column).ok_or(RowError::Spacing)?);
        }
        let differs = |(&at, label): (&usize, &Label)| self.counted(at).text() != label.text();
        let is_other = |columns: &Vec<usize>| columns.iter().zip(&labels).any(differs);
        if self.shifts(None).iter().any(is_other) {
            return Err(RowError::Surplus);
        }
        Ok(labels)
    }

    /// What the row has in each column that may say who moved.
    pub fn sides(&self, movers: &Movers) -> Result<Vec<(&Rc<SideColumn>, Label<'_>)>, RowError> {
        let columns = &self.of.table.header.side_columns;
        let mut sides = Vec::with_capacity(columns.len());
        for column in columns {
            sides.push((column, self.side_in(column, movers)?));
        }
        Ok(sides)
    }

    /// Each mark that a field mentions, with its column. Where a note may have shifted the fields
    /// after it, those are counted from the right too, and follow the others.
    pub fn marks(&self) -> Vec<(Column, Mark)> {
        let (header, fields) = (&self.of.table.header, &self.of.row.fields);
        let width = self.of.table.width;
        let count = (self.spaced.as_ref()).map_or(fields.len(), SpacedRow::word_count);
        let may_be_shifted = count > width || count < width && self.spaced.is_some();
        let note = header.first_note.filter(|_| may_be_shifted);
        let after_note = note.map_or(&[][..], |note| &header.all_columns[note + 1..]);
        let from_left = header.all_columns.iter().zip(0..count);
        let from_right = after_note.iter().rev().zip((0..count).rev());
        let mention = |(column, at): (&Column, usize)| {
            let text = match &fields[at..] {
                // Only the last field can have a comment.
                [last] => last.value(),
                rest => &rest[0].text,
            };
            only_mark_in(text).map(|mark| (column.clone(), mark))
        };
        from_left.chain(from_right).filter_map(mention).collect()
    }

    /// A doubt about the place of `column` matters only if it could change the mark.
    fn side_in(&self, column: &SideColumn, movers: &Movers) -> Result<Label<'_>, RowError> {
        let may_have_mark = |spaced: &SpacedRow| spaced.may_have_mark_in(column.index);
        let sure = self.at(column.index);
        let is_in_doubt = sure.is_none() && self.spaced.as_ref().is_some_and(may_have_mark);
        let mut label = sure.unwrap_or_else(|| self.counted(column.index));
        if !column.may_hold_mover() {
            return Ok(label);
        } else if is_in_doubt {
            return Err(RowError::Spacing);
        }
        for columns in self.shifts(Some(column.index)) {
            let other = self.counted(columns[0]);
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
    fn at(&self, column: usize) -> Option<Label<'_>> {
        match &self.spaced {
            Some(spaced) => spaced.label(column),
            None => Some(self.counted(column)),
        }
    }

    fn counted(&self, column: usize) -> Label<'a> {
        if column < self.plain_fields {
            return Label::Empty;
        }
        Label::at(&self.of.row.fields, column)
    }

    /// Where else the column of a `side` and those of the game may be, if a surplus has shifted them
    /// and the row still has a move.
    fn shifts(&self, side: Option<usize>) -> Vec<Vec<usize>> {
        if self.of.row.surplus == 0 {
            return Vec::new();
        }
        let header = &self.of.table.header;
        let columns = [&header.columns, side.as_slice(), &header.game_columns].concat();
        let has_move = |other: &Vec<usize>| self.of.move_in(&other[..2]).is_some();
        let shifts = self.of.row.shifts(&columns).filter(has_move);
        let mut places: Vec<_> = shifts.map(|mut other| other.split_off(2)).collect();
        // A long label that stays in its place must not be read again for each shift of the move.
        places.dedup();
        places
    }
}
