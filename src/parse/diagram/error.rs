//! Why some text gives no position.

use thiserror::Error;

use crate::engine::board::{Mark, Marks, PositionError};
use crate::parse::table::RowError;
use crate::quote::Quoted;

const FORM: &str = "a position is three rows of three cells, such as O../.X./...";
const WRITE: &str = "write O, X and . as in O../.X./...";
const NAMES: &str = "tl,tm,tr,ml,mm,mr,bl,bm,br";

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
    #[error("{} is not O, X or a free cell; {FORM}", Quoted::new(.0))]
    Symbol(String),
    #[error("the numbers 0, 1, 2 and -1 are different marks in different programs; {WRITE}")]
    Codes,
    #[error("a number is a free cell only if each free cell shows its own; {WRITE}")]
    Number,
    #[error("a zero is neither the letter O nor a free cell; {WRITE}")]
    Zero,
    #[error("b may be a player here, since free cells are also written another way; {WRITE}")]
    LetterB,
    #[error("the count of cells is {0}, but {FORM}")]
    Cells(usize),
    #[error("the count of rows is {0}, but {FORM}; a blank line ends a board")]
    Rows(usize),
    #[error("a row does not show exactly three cells; {FORM}")]
    Ragged,
    #[error("a row ends in a {0}, which gives it a fourth cell; remove that")]
    TrailingSeparator(&'static str),
    #[error(
        "the tab before it is read as a separator of cells; write . for free cells, and indent with spaces"
    )]
    TabIndent,
    #[error("// starts no comment here; use #")]
    Slashes,
    #[error("a board must be alone on its line, or in nine columns")]
    AmongFields,
    #[error(r#"it has a row in quotes; give three rows as a list, such as ["O..", ".X.", "..."]"#)]
    QuotedRows,
    #[error("it holds {0} boards, but an argument takes one; send several on standard input")]
    Boards(usize),
    #[error("the list has no closing bracket")]
    Unclosed,
    #[error("this is not a board; {FORM}")]
    Words,
    #[error("this is not a board; put a # before any caption or note, to make that a comment")]
    Caption,
    #[error("it has colour codes; print the board without colour")]
    Colour,
    #[error("this is a JSON object or a dictionary; give only the list of its cells")]
    Object,
    #[error("a row number comes before the cells; remove it, or name the columns in a header")]
    RowNumber,
    #[error("the header does not name nine cells in a known order; name them {NAMES}")]
    ColumnOrder,
    #[error("the row has {0} fields, which does not match the header")]
    Fields(usize),
    #[error(
        "the header does not say which columns are the cells, so it can be read as {0} or as {1}; name them {NAMES}"
    )]
    CellColumns(Marks, Marks),
    #[error("the column {} may or may not be the side to move; name it turn or label", Quoted::new(.0))]
    MayBeTurn(String),
    #[error("the line {0}")]
    Row(#[from] RowError),
    #[error("two columns name the side to move, and they differ")]
    TwoTurns,
}
