//! The rules: marks, cells, positions and outcomes.

mod cell;
mod cell_set;
pub(crate) mod lines;
mod mark;
mod memo;
mod notation;
mod position;

pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use mark::Mark;
pub(crate) use memo::Memo;
pub(crate) use notation::Marks;
pub use notation::{ParseError, PositionError};
pub use position::{IllegalMove, Outcome, Position};
