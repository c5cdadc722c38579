//! The last step after a failure: looking at the lines again for its true cause.

use super::caption::is_caption;
use super::cells::{self, SEPARATORS};
use super::line::{self, Line};
use super::{BoardError, one_line};
use crate::parse::fields::is_separator;

impl BoardError {
    /// What to tell of `lines` that failed with this error. A count or a symbol that is wrong is
    /// often only the effect of something else on the line.
    pub fn explained(self, lines: &[&Line]) -> Self {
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
