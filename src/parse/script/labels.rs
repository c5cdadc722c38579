//! Finding a row's [`Label`]s, also where it has more or fewer fields than its header.

use super::bad_line::SyntaxError;
use super::games::GameId;
use super::header::MoveHeader;
use super::label::Label;
use crate::parse::table::{Row, RowError, Table};
use crate::parse::words::is_separator;

pub struct Labels<'a> {
    table: &'a Table<MoveHeader>,
    row: Row,
    /// One for each column, as far as the row goes.
    labels: Vec<Label>,
}

impl<'a> Labels<'a> {
    /// Those of a `line` that holds a move.
    pub fn of_move(table: &'a Table<MoveHeader>, line: &str) -> Self {
        let mut found = Self::new(table, line);
        match found.row.pick(&table.header.columns) {
            Some(pair) if table.move_in(&pair).is_some() => {}
            // It is a plain move, which a spreadsheet has padded with columns.
            Some(_) => found.labels[0] = Label::Empty,
            None => found.labels.clear(),
        }
        found
    }

    /// Those of a `line` that says nothing, if it is a row and not a comment or a rule.
    pub fn of_blank(table: &'a Table<MoveHeader>, line: &str) -> Option<Self> {
        let found = Self::new(table, line);
        let pair = found.row.pick(&table.header.columns)?;
        pair.iter().all(|field| field.is_empty()).then_some(found)
    }

    fn new(table: &'a Table<MoveHeader>, line: &str) -> Self {
        let mut row = table.cut(line);
        if row.fields.iter().any(|field| field.has_open_quote) {
            // A quote that stays open, as a ditto mark does, would hide the fields after it.
            let (before, after) = line.rsplit_once('"').expect("it has a quote");
            let is_ditto = after.chars().next().is_none_or(is_separator);
            let mark = if is_ditto { "〃" } else { "" };
            row = table.cut(&format!("{before}{mark}{after}"));
        }
        let columns = 0..row.fields.len();
        let labels = columns
            .map(|column| Label::of(&row.fields, column))
            .collect();
        Self { table, row, labels }
    }

    /// The game that the row says it belongs to.
    pub fn game(&self) -> Result<GameId, SyntaxError> {
        let columns = &self.table.header.game_columns;
        let id_in = |columns: &[usize]| GameId::of(columns.iter().map(|&column| self.at(column)));
        let id = id_in(columns);
        if self.shifts(columns).any(|other| id_in(&other) != id) {
            return Err(SyntaxError::Row(RowError::Surplus));
        }
        Ok(id)
    }

    fn at(&self, column: usize) -> &Label {
        self.labels.get(column).unwrap_or(&Label::Empty)
    }

    /// Where else `columns` may stand in a row with a surplus, so that it still has a move.
    fn shifts(&self, columns: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        let all = [&self.table.header.columns, columns].concat();
        let shifts: Vec<_> = self.row.shifts(&all).collect();
        shifts.into_iter().filter_map(|mut shifted| {
            let columns = shifted.split_off(2);
            self.table.move_in(&self.row.pick(&shifted)?)?;
            Some(columns)
        })
    }
}
