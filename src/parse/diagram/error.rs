//! Why some text gives no position: the causes, and how the true one is found.

use thiserror::Error;

use super::cells::{self, SEPARATORS, Symbol};
use super::line::{self, Line};
use super::one_line;
use crate::engine::board::{Mark, Marks, PositionError};
use crate::parse::fields::is_separator;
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
    #[error("the count of cells is {0}, but {FORM}")]
    Cells(usize),
    #[error("the count of rows is {0}, but {FORM}")]
    Rows(usize),
    #[error("a row does not show exactly three cells; {FORM}")]
    Ragged,
    #[error("a row ends in a {0}, which gives it a fourth cell; remove that")]
    TrailingSeparator(&'static str),
    #[error("the tab before it is read as a separator of cells; indent with spaces")]
    TabIndent,
    #[error("// starts no comment here; use #")]
    Slashes,
    #[error("a board must be alone on its line, or in nine columns")]
    AmongFields,
    #[error("it holds {0} boards, but an argument takes one; send several on standard input")]
    Boards(usize),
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
    #[error("the side to move must be O or X, but its column has {}", Quoted::new(.0))]
    Turn(String),
    #[error("two columns name the side to move, and they differ")]
    TwoTurns,
}

impl BoardError {
    /// What to tell of `lines` that failed with this error. A count or a symbol that is wrong is
    /// often only the effect of something else on the line.
    pub(super) fn explained(self, lines: &[&Line]) -> Self {
        let any = |test: fn(&str) -> bool| lines.iter().any(|line| test(&line.text));
        let is_single = lines.len() == 1;
        let is_effect = matches!(
            self,
            Self::Symbol(_) | Self::Cells(_) | Self::Rows(_) | Self::Ragged | Self::Unclosed
        );
        match self {
            Self::Ambiguous(..) | Self::GridOrLines(..) | Self::RowNumber => self,
            _ if is_single && any(is_object) => Self::Object,
            _ if is_effect && any(has_slashed_comment) => Self::Slashes,
            Self::Unclosed | Self::Rows(_) => self,
            _ if is_effect && is_single && any(has_board_among_fields) => Self::AmongFields,
            _ if is_single && any(is_caption) => Self::Caption,
            _ if is_effect && any(has_tab_indent) => Self::TabIndent,
            Self::Ragged if any(|row| has_fourth_cell(row, ',')) => {
                Self::TrailingSeparator("comma")
            }
            Self::Ragged if any(|row| has_fourth_cell(row, ';')) => {
                Self::TrailingSeparator("semicolon")
            }
            _ => {
                let typed: Vec<&str> = lines.iter().map(|line| line.typed.as_str()).collect();
                self.quoting(&typed.join("\n"))
            }
        }
    }

    /// The same error, with the text that it quotes spelled as in `typed`.
    pub fn quoting(self, typed: &str) -> Self {
        match &self {
            // A stray quotation mark can make a cell of pieces that stand nowhere together.
            Self::Symbol(word) => line::as_typed(typed, word).map_or(Self::Words, Self::Symbol),
            Self::Turn(word) => line::as_typed(typed, word).map_or(Self::Words, Self::Turn),
            _ => self,
        }
    }
}

fn is_object(text: &str) -> bool {
    text.split_once('{')
        .is_some_and(|(_, rest)| rest.contains(':'))
}

/// Straight after a cell, `//` is rather a missing row.
fn has_slashed_comment(line: &str) -> bool {
    let ends_a_board = |c: char| c.is_whitespace() || "]),;".contains(c);
    line.split_once("//")
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with(ends_a_board))
}

fn has_board_among_fields(line: &str) -> bool {
    let mut fields = line.split(SEPARATORS).chain(line.split(is_separator));
    fields.any(|field| field.contains(['o', 'x', '.']) && one_line::read(field).is_ok())
}

fn has_tab_indent(line: &str) -> bool {
    cells::starts_with_tab(line) && !cells::has_delimiters(line.trim_start())
}

fn has_fourth_cell(row: &str, separator: char) -> bool {
    row.trim_end().ends_with(separator) && cells::split(row).is_ok_and(|cells| cells.len() == 4)
}

/// Whether a line that is no board is rather some words, such as a title.
fn is_caption(line: &str) -> bool {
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
    let unknown = words.filter(|word| Symbol::read(word).is_none());
    unknown
        .flat_map(str::chars)
        .filter(|c| !"oxb".contains(*c))
        .count()
}
