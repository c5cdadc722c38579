//! Telling a header from any other line.

use std::collections::HashSet;

use super::names::{self, Order, Role};
use crate::parse::diagram::{self, Line, Symbol};
use crate::parse::table::{Field, Header, Separator, Table};
use crate::parse::words::CSV_SEPARATORS;

/// What a header says about the boards below it.
pub struct BoardHeader {
    /// In lower case and without punctuation.
    pub names: Vec<String>,
    /// The names for messages.
    pub titles: Vec<String>,
    pub cells: Order,
    /// Where the names do not say which columns are the cells, the other nine that could be.
    pub rivals: Vec<Vec<usize>>,
    /// Whether the names give no places and no digits, so that reading order is assumed.
    pub assumes_order: bool,
}

/// The table that `text` is the header of. A name may hold many of another separator.
pub fn table_below(text: &str) -> Option<Table<BoardHeader>> {
    let separators = CSV_SEPARATORS.into_iter().filter_map(Separator::of);
    separators
        .filter(|separator| separator.count_in(text) >= 8)
        .filter_map(|separator| Table::<BoardHeader>::new(text, separator))
        .min_by_key(|table| (table.header.assumes_order, table.header.cells.is_err()))
}

impl Header for BoardHeader {
    fn from_names(fields: &[Field]) -> Option<Self> {
        let text = |field| diagram::without_colour(&plain_value(field));
        let texts: Vec<String> = fields.iter().map(text).collect();
        // Each row of a table without a header comes here, so the cheap test is first.
        let is_cell =
            |text: &&String| matches!(Symbol::read(text), Some(Symbol::Mark(_) | Symbol::Free));
        if texts.len() < 9 + texts.iter().filter(is_cell).count() {
            return None;
        }
        let bare = |text: &String| text.replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = texts.iter().map(bare).collect();
        let by_place = names::by_place(&names);
        if !(matches!(by_place, Some(Ok(_))) || has_nine_names(&texts) || is_numbered(&texts)) {
            return None;
        }
        let order = by_place.or_else(|| names::by_number(&names, names::in_digits));
        let assumes_order = order.is_none();
        let (cells, rivals) = order
            .or_else(|| names::by_number(&names, names::in_number_words))
            .map_or_else(|| names::by_elimination(&names), |cells| (cells, vec![]));
        // In a list or a JSON object, the bracket comes with the first cell, or each cell with a key.
        let is_item = |&column: &usize| column == 0 || texts[column].contains(':');
        let has_items = cells.iter().all(|cells| cells.iter().any(is_item));
        (!has_items || !diagram::opens_list(&fields[0].typed)).then(|| Self {
            names,
            titles: fields.iter().map(|it| it.value().to_owned()).collect(),
            cells,
            rivals,
            assumes_order,
        })
    }

    fn columns(&self) -> &[usize] {
        self.cells.as_deref().unwrap_or_default()
    }

    fn is_whole(text: &str) -> bool {
        diagram::is_board(&diagram::plain_text(text))
    }
}

impl BoardHeader {
    /// Whether `line`, which gave this header, is also the empty board, as `0,1,...,8,draw` is.
    pub fn may_be_board(&self, line: &Line) -> bool {
        let is_known = |name: &String| !name.is_empty() && names::role(name).is_some();
        !self.names.iter().any(is_known) && diagram::is_board(&line.text)
    }

    /// The columns of the cells, and then those that may name the side to move.
    pub fn cells_and_turns(&self) -> Vec<usize> {
        let turns = names::TURNS
            .into_iter()
            .filter_map(|role| self.columns_of(role).next());
        self.columns().iter().copied().chain(turns).collect()
    }

    pub fn columns_of(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&column| names::role(&self.names[column]) == Some(role))
    }
}

/// A field's value as a cell is read: in lower-case ASCII where possible.
pub fn plain_value(field: &Field) -> String {
    diagram::plain_text(field.value())
        .trim_matches([' ', '"'])
        .to_owned()
}

fn is_name(text: &str) -> bool {
    text.len() > 1 && Symbol::read(text).is_none()
}

/// Whether nine different names stand side by side, and no board before them.
fn has_nine_names(texts: &[String]) -> bool {
    let are_names = |nine: &[String]| {
        nine.iter().all(|text| is_name(text)) && nine.iter().collect::<HashSet<_>>().len() == 9
    };
    let symbols_before = |start| texts.iter().take(start).filter_map(|it| Symbol::read(it));
    let start = texts.windows(9).position(are_names);
    start.is_some_and(|start| symbols_before(start).count() < 9)
}

/// Whether nine columns are numbered, as pandas does it, and no cell stands beside them.
pub fn is_numbered(texts: &[String]) -> bool {
    let counts =
        |nine: &[String]| matches!(&*nine.join(","), "0,1,2,3,4,5,6,7,8" | "1,2,3,4,5,6,7,8,9");
    texts.windows(9).position(counts).is_some_and(|start| {
        let mut others = texts[..start].iter().chain(texts.get(start + 9));
        others.all(|text| Symbol::read(text).is_none() || matches!(text.as_str(), "" | "9"))
    })
}
