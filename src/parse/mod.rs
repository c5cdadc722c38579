//! Reading input: bytes to lines, and lines to boards or commands.

pub mod boards;
mod columns;
mod diagram;
pub mod fields;
pub mod lines;
pub mod script;
