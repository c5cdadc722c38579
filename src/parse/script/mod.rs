//! The one language of the prompt, pipes and move scripts: lines to commands, and back.

mod advice_style;
mod axes;
mod bad_line;
mod changes;
mod command;
mod diagnosis;
mod dialect;
mod expectation;
mod games;
mod header;
pub mod help;
mod label;
mod mention;
mod move_row;
mod movers;
mod parser;
mod plain;
mod row_labels;
mod skipped;
mod spaced_row;

pub use advice_style::AdviceStyle;
pub use axes::Axes;
pub use bad_line::BadLine;
pub use changes::{Changes, OpponentName, side_named};
pub use command::{Command, argument_completions, command_completions};
use command::{KEYWORDS, Keyword, Topic};
pub use dialect::Dialect;
pub use expectation::Expectation;
pub use header::Column;
pub use parser::{Entry, LabelledMove, Parser};
