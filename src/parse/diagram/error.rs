//! Why some text gives no position, and the form to use.

use thiserror::Error;

use super::cells::{self, SEPARATORS, Symbol};
use crate::engine::board::{Mark, Marks, PositionError};
use crate::quote::Quoted;

const FORM: &str = "a position is three rows of three cells, such as O../.X./...";
const WRITE: &str = "write O, X and . as in O../.X./...";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    #[error(transparent)]
    Impossible(#[from] PositionError),
    #[error("impossible if {0} started; check --first")]
    Starter(Mark),
    #[error("it can be read as {0} or as {1}; write the one that you mean in that form")]
    Ambiguous(Marks, Marks),
    #[error("it can be read as the grid {0}, or as a board in each line from {1} on; {WRITE}")]
    GridOrLines(Marks, Marks),
    #[error("{0} is not O, X or a free cell; {FORM}")]
    Symbol(Quoted),
    #[error("the numbers 0, 1, 2 and -1 are different marks in different programs; {WRITE}")]
    Codes,
    #[error("a number is a free cell only if each free cell shows its own; {WRITE}")]
    Number,
    #[error("the count of cells is {0}, but {FORM}")]
    Cells(usize),
    #[error("the count of rows is {0}, but {FORM}")]
    Rows(usize),
    #[error("a row does not show exactly three cells; {FORM}")]
    Ragged,
    #[error("the list has no closing bracket")]
    Unclosed,
    #[error("this is not a board; {FORM}")]
    Words,
    #[error("this is not a board; if it is a caption, start it with # to make it a comment")]
    Caption,
    #[error("it has colour codes; print the board without colour")]
    Colour,
    #[error("this is a JSON object or a dictionary; give only the list of its cells")]
    Object,
    #[error("a row number comes before the cells; remove it, or name the columns in a header")]
    RowNumber,
    #[error("the header names the cells in an unknown order; name them tl,tm,tr,ml,mm,mr,bl,bm,br")]
    ColumnOrder,
    #[error("the row has {0} fields, which does not match the header")]
    Fields(usize),
    #[error("the column {0} may or may not be the side to move; name it turn or label")]
    MayBeTurn(Quoted),
}

/// Whether a line that is no board is rather some words, such as a title.
pub fn is_caption(line: &str) -> bool {
    let (line, strange) = (without_empty_fields(line), strange_letters(line));
    let is_one_slip = strange == 1 && line.chars().count() >= 9;
    let is_list = line.trim_start().starts_with('[') || line.matches(SEPARATORS).count() >= 8;
    strange >= line.matches(['o', 'x']).count().max(1) && !is_one_slip && !is_list
}

/// Whether a line such as `X vs O` is a caption, although most of its words could be cells.
pub fn is_no_row(line: &str) -> bool {
    strange_letters(line) >= 2 && !cells::has_delimiters(without_empty_fields(line))
}

/// A spreadsheet fills the row of a title with empty fields.
fn without_empty_fields(line: &str) -> &str {
    line.trim_end().trim_end_matches(SEPARATORS)
}

/// The number of letters that belong to no cell.
fn strange_letters(line: &str) -> usize {
    let words = line.split(|c: char| !c.is_alphabetic());
    let unknown = words.filter(|it| Symbol::read(it).is_none());
    unknown
        .flat_map(str::chars)
        .filter(|c| !"oxb".contains(*c))
        .count()
}
