//! The help, and the advice that appears only at a terminal. Both are free to change.

use crate::script::Axes;

pub const HELP: &str = "\
x y        move to column x, row y, each 0 to 2 (2 0 is the top right)
undo       take back your last move
hint       suggest a move, and say why
review     name the mistakes in this game
board      show the board again
new        start the next game; add any of these to change it:
             opponent=random|careless|corner|classic|perfect|human
             first=you|pc
             seed=N
save FILE  keep the games so far as a script (at a terminal)
help       show this list
quit       leave (also exit, q or Ctrl-D)";

pub const HOW_TO_MOVE: &str =
    "Type a move as x y (column, then row), such as 2 0. Type help for more.";

pub const HOW_TO_GO_ON: &str = "Type new to play again, undo to go back, review to learn, or quit.";

pub const HOW_TO_ANALYZE: &str = "Type one position a line, such as O../.X./... (Ctrl-D ends).";

pub const fn header(axes: Axes) -> &'static str {
    match axes {
        Axes::ColumnFirst => "Moves are read as column, then row: type two numbers, such as 2 0.",
        Axes::RowFirst => "Moves are now read as row, then column.",
    }
}
