//! The operating system: input, output, files, signals, the terminal and the prompt.

pub mod error;
pub mod files;
pub mod input;
pub mod output;
pub mod prompt;
pub mod signals;
pub mod terminal;
