//! Comments that could have been a header or a row of moves.

use super::Axes;
use super::header::{MoveHeader, table_below};
use super::move_row::MoveRow;
use crate::parse::table::{Field, Quotes, Separator, Skipped, Table};
use crate::parse::words::{CSV_SEPARATORS, after_hash, has_hash, is_number};

/// Whether the comment in `line` would be a header with other `axes` than those in force.
pub fn as_header(line: &str, axes: Axes) -> Option<Skipped> {
    let table = table_below(after_hash(line)?)?.ok()?;
    (table.header.axes != axes).then_some(Skipped::Header)
}

/// What `line`, which says nothing, could have been as a plain move, or as a row below `quotes`.
pub fn as_row(line: &str, table: Option<&Table<MoveHeader>>, quotes: Quotes) -> Option<Skipped> {
    let is_remark = after_hash(line).is_some_and(|rest| rest.starts_with(' '));
    if has_hash(line) && !is_remark && has_failed_formula(line, table) {
        return Some(Skipped::FailedFormula);
    }
    let uncommented = table?.uncommented(line)?;
    let (row, mut quotes) = (MoveRow::cut(table?, &uncommented), quotes);
    (row.has_numbers() || matches!(row.read(&mut quotes), Ok(Some(_)))).then_some(Skipped::Row)
}

/// Spreadsheets translate their errors, so any word after a `#` may be one, as `#NV` is.
fn has_failed_formula(line: &str, table: Option<&Table<MoveHeader>>) -> bool {
    let has_error = |fields: Vec<Field>, width: usize, columns: [usize; 2]| {
        let fits = fields.iter().skip(width).all(|it| it.typed.is_empty());
        let [a, b] = columns.map(|column| fields.get(column).map_or("", |field| field.text.trim()));
        let is_value = |text| is_number(text) || is_hash_and_word(text);
        fits && is_value(a) && is_value(b) && !(is_number(a) && is_number(b))
    };
    let mut separators = CSV_SEPARATORS.into_iter().filter_map(Separator::of);
    table.is_some_and(|it| has_error(it.all_fields(line), it.width, it.header.columns))
        || separators.any(|separator| has_error(separator.cut(line), 2, [0, 1]))
}

fn is_hash_and_word(text: &str) -> bool {
    after_hash(text).is_some_and(|word| {
        word.contains(char::is_alphabetic)
            && !word.contains(|c: char| c.is_whitespace() || c == '#')
    })
}
