//! The one language of the prompt, pipes and move scripts: bytes to lines, lines to commands, and
//! commands back to lines.

mod bad_line;
pub mod boards;
mod command;
mod dialect;
mod expectation;
mod fields;
pub mod help;
mod parser;
mod reader;
mod table;

pub use bad_line::BadLine;
pub use command::{Command, KEYWORDS, Keyword, argument_examples, side_named};
pub use dialect::{Axes, Dialect, LineEnd};
pub use expectation::Expectation;
pub use fields::Fields;
pub use parser::{Entry, Parser};
pub use reader::{Gap, LineNumber, LineReader, Unreadable};
