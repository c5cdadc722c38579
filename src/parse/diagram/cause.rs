//! The last step after a failure: looking at the lines again for its true cause.

use super::caption::is_caption;
use super::cells::{self, QUOTES};
use super::line::{self, Line};
use super::{BoardError, one_line};
use crate::parse::words::{CSV_SEPARATORS, is_separator};

impl BoardError {
    /// What to tell of `lines` that failed with this error. A count or a symbol that is wrong is
    /// often only the effect of something else on the line.
    pub fn explained(self, lines: &[&Line]) -> Self {
        let any = |test: fn(&str) -> bool| lines.iter().any(|line| test(&line.text));
        let markdown = lines
            .iter()
            .find_map(|line| line.text.matches(['`', '*']).next());
        let is_single = lines.len() == 1;
        let is_effect = matches!(
            self,
            Self::Symbol(_) | Self::Cells(_) | Self::Rows(_) | Self::Ragged | Self::Unclosed
        );
        match self {
            Self::Ambiguous(..) | Self::GridOrLines(..) | Self::RowNumber => self,
            _ if is_single && any(is_object) => Self::Object,
            _ if is_effect && any(has_slashed_comment) => Self::Slashes,
            Self::Unclosed => self,
            _ if is_effect
                && !any(is_caption)
                && let Some(mark) = markdown =>
            {
                Self::Symbol(mark.into())
            }
            _ if is_effect && any(has_board_among_fields) => Self::AmongFields,
            _ if is_effect && any(has_quoted_rows) => Self::QuotedRows,
            Self::Rows(_) if any(is_short_behind_tab) => Self::TabIndent,
            Self::Rows(2..) => self,
            _ if is_single && any(is_caption) => Self::Caption,
            _ if is_effect && any(has_tab_indent) => Self::TabIndent,
            Self::Codes | Self::Number | Self::Ragged | Self::Rows(_)
                if any(|text| text.contains('0')) && !any(has_other_digit) =>
            {
                Self::Zero
            }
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

/// A rule such as `|---------|` is no row of a table.
fn has_board_among_fields(line: &str) -> bool {
    let mut fields = line.split(CSV_SEPARATORS).chain(line.split(is_separator));
    let whole = line.trim();
    let is_board = |field: &str| field.trim() != whole && one_line::is_board(field);
    line.contains(char::is_alphanumeric) && fields.any(is_board)
}

/// Whether `line` is like `"xo.",`: a piece of a list of rows.
fn has_quoted_rows(line: &str) -> bool {
    let is_row = |text: &str| {
        let cells = cells::with_spaces(text, 3).or_else(|| cells::split(text).ok());
        cells.is_some_and(|cells| cells.len() == 3)
    };
    let pieces = line.split(QUOTES);
    pieces.clone().count() > 2
        && pieces.clone().skip(1).step_by(2).all(is_row)
        && pieces
            .step_by(2)
            .all(|rest| matches!(rest.trim(), "" | ","))
}

fn has_other_digit(line: &str) -> bool {
    line.contains(|c| matches!(c, '1'..='9'))
}

/// Whether `line` is a row with blank cells, which a tab cuts off from its grid.
fn is_short_behind_tab(line: &str) -> bool {
    has_tab_indent(line) && line.split_whitespace().flat_map(str::chars).count() < 3
}

fn has_tab_indent(line: &str) -> bool {
    cells::starts_with_tab(line) && !cells::has_delimiters(line.trim_start())
}

fn has_fourth_cell(row: &str, separator: char) -> bool {
    row.trim_end().ends_with(separator) && cells::split(row).is_ok_and(|cells| cells.len() == 4)
}
