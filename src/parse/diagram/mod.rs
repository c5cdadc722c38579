//! Boards as people and programs write them outside a table: on one line, as a list or as a grid.
//!
//! This input goes through every stage:
//!
//! ```text
//! >   a b c   # from a chat
//! > 1 ○ ×
//! > 2   ×
//! > 3     ○
//! ```
//!
//! 1. [`mod@line`] drops the `>` and the comment, and makes the text plain: `1 o x`.
//! 2. [`grid_line`] says what part of a grid each line could be. Here all four are visible rows, and the
//!    first could be column labels.
//! 3. [`blocks`] joins lines into blocks of one board each: a line, a list, or as here a [`grid`],
//!    which the end of the input closes. To learn whether a line is a whole board, it tries stages
//!    4 and 5 on that line alone.
//! 4. The block is cut into nine texts. [`grid_cells`] does that for a grid: it sets the labels
//!    aside, and takes what stands below `a`, `b` and `c`, which is `o`, `x`, a space, and so on.
//!    [`one_line`] does it for a line or a list.
//! 5. [`cells`] turns the texts into marks: `OX./.X./..O`. It also splits lines for stages 2 and 4.
//!
//! The result is a [`Board`], which works out the side to move. After a failure, [`cause`] looks
//! at the lines again for what is really wrong.
//!
//! Text often has more than one reading. These tie-breaks settle it:
//!
//! - Three rows of three symbols in the same columns are a grid, although each may be a whole board
//!   too. Only directly above or below another one-line board are they three boards.
//! - Any other line that is a whole board stays one, unless it fits into a grid with a line that
//!   is no board. So `---------` is a rule beside a row, and the empty board on its own.
//! - Blank cells are found by the column labels. Without those, cells are side by side or one space
//!   apart, and rows that are all exactly as wide as a grid have no indent.
//! - Two bars around a row are a frame or the inner bars, as its indent and the rules allow.
//! - A tab separates cells, except in three rows of three symbols, or as the indent of a list or CSV.
//!
//! A block that still has two readings is refused. So are three lines of nine characters, on their
//! own, that are also a position as one grid with blank cells. Where only a tie-break has chosen the
//! meaning of blank space, the reading [is doubtful](Reading::is_doubtful), and the user is told.

mod blocks;
mod board;
mod caption;
mod cause;
mod cells;
mod error;
mod grid;
mod grid_cells;
mod grid_line;
mod line;
mod one_line;
mod reading;
mod spacing;

pub use blocks::Blocks;
pub use board::Board;
pub use cells::{Symbol, marks, opens_list, split};
pub use error::BoardError;
pub use line::{Line, plain_char, plain_text, without_colour};
pub use one_line::is_board;
pub use reading::Reading;
