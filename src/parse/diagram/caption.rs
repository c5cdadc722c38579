//! Lines that are words, such as a title, and no attempt at a board.

use super::cells::{self, Symbol};
use crate::parse::words::CSV_SEPARATORS;

/// Whether a line that is no board is rather some words, such as a title.
pub fn is_caption(line: &str) -> bool {
    let (line, strange) = (without_empty_fields(line), strange_letters(line));
    let is_one_slip = strange == 1 && line.chars().count() >= 9;
    let is_list = line.trim_start().starts_with('[') || line.matches(CSV_SEPARATORS).count() >= 8;
    strange >= line.matches(['o', 'x']).count().max(1) && !is_one_slip && !is_list
}

/// Whether a line such as `X vs O` is a caption, although most of its words could be cells.
pub fn is_no_row(line: &str) -> bool {
    strange_letters(line) >= 2 && !cells::has_delimiters(without_empty_fields(line))
}

/// A spreadsheet fills the row of a title with empty fields.
fn without_empty_fields(line: &str) -> &str {
    line.trim_end().trim_end_matches(CSV_SEPARATORS)
}

/// The number of letters that belong to no cell.
fn strange_letters(line: &str) -> usize {
    let words = line.split(|c: char| !c.is_alphabetic());
    let unknown = words.filter(|word| Symbol::read(word).is_none());
    unknown
        .flat_map(str::chars)
        .filter(|c| !"oxb".contains(*c))
        .count()
}
