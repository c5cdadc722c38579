//! Reading input: bytes to lines, and lines to boards or commands.

pub mod boards;
mod diagram;
pub mod lines;
pub mod script;
mod table;
pub mod words;

pub use table::Skipped;
