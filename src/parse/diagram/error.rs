//! Why some text gives no position, and the form to use.

use thiserror::Error;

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
