mod causes;
mod csv_writer;
mod layouts;
mod spacing;
mod tables;

use super::*;
use crate::engine::board::{Mark, Position};

fn readings(input: &str) -> impl Iterator<Item = Reading> + use<> {
    let mut reader = BoardReader::default();
    for line in input.lines() {
        reader.push(LineNumber::default(), line);
    }
    reader.finish();
    reader.readings.into_iter()
}

fn read_all(input: &str) -> Vec<Result<Board, BoardError>> {
    readings(input).map(|reading| reading.board).collect()
}

fn read(text: &str) -> Result<Board, BoardError> {
    super::read(text).board
}

#[expect(clippy::unnecessary_wraps, reason = "it is compared with what is read")]
fn board(text: &str) -> Result<Board, BoardError> {
    let (marks, side) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Board {
        marks: marks.parse().unwrap(),
        side: side.parse().ok(),
    })
}

/// The first example in the documentation of a module with this `source`.
fn example_in(source: &str) -> String {
    let example = source.split("```").nth(1).unwrap().lines();
    let lines: Vec<&str> = example
        .filter_map(|line| line.strip_prefix("//! "))
        .collect();
    lines.join("\n")
}

#[test]
fn the_example_that_opens_the_module_is_read_as_it_says() {
    let example = example_in(include_str!("../../diagram/mod.rs"));
    assert_eq!(read_all(&example), [board("OX./.X./..O")]);
}

#[test]
fn other_spellings_of_one_board() {
    for text in [
        "[['O', 'X', None], [None, 'X', None], [None, None, None]]",
        "[\"O\",\"X\",null,null,\"X\",null,null,null,null]",
        "[\"O\",\"X\",2,3,\"X\",5,6,7,8]",
        "[[\"O\", \"X\", \"\"],\n [\"\", \"X\", \"\"],\n [\"\", \"\", \"\"]]",
        "['O', 'X', ' ']\n[' ', 'X', ' ']\n[' ', ' ', ' ']",
        "[O][X][ ]\n[ ][X][ ]\n[ ][ ][ ]",
        "tl,tm,tr,ml,mm,mr,bl,bm,br,class\no,x,b,b,x,b,b,b,b,-1",
        "O;X;;;X;;;;;\"X wins\"",
        "sep=;\ntl;tm;tr;ml;mm;mr;bl;bm;br;class;\no;x;b;b;x;b;b;b;b;negative;",
        "o,x,b,b,x,b,b,b,b,\"open, for now\",3,checked",
        "O,X,\n,X,\n,,",
        "O|X|\n |X|\n | |",
        "_O_|_X_|___\n___|_X_|___\n   |   |",
        "O|X|9\n4|X|6\n1|2|3",
        "OX. .X. ...",
        "O X . / . X . / . . .",
        "\"OX / X /   \"",
        "◯✕_/_✕_/＿＿＿",
        "\u{feff}⭕\u{fe0f}❌—/—❌—/———",
        "“O”、“X”、“”、“”、“X”、“”、“”、“”、“”",
        "O\u{3000}X\u{3000}.\n.\u{a0}X\u{a0}.\n. . .",
        "o,x,b,b,x,b,b,b,b,",
        "\t[[O, X,  ], [ , X,  ], [ ,  ,  ]]",
        "\tO,X,\n\t,X,\n\t,,",
        "\to,x,b,b,x,b,b,b,b",
    ] {
        assert_eq!(read_all(text), [board("OX./.X./...")], "\n{text}");
        assert_eq!(read(text), board("OX./.X./..."), "\n{text}");
    }
}

#[test]
fn the_side_to_move_may_follow_any_one_line_form() {
    for text in [
        "OX------- x",
        "OX        x",
        "o,x,b,b,b,b,b,b,b,X",
        "['O','X','','','','','','',''] x",
    ] {
        assert_eq!(read_all(text), [board("OX....... x")], "{text}");
    }
}

#[test]
fn a_line_that_is_a_rule_or_a_board_is_settled_by_its_neighbours() {
    let (empty, one) = (board("........."), board("X........"));
    assert_eq!(
        read_all("_________\nX--------\n---------\n,,\n_________"),
        [&empty, &one, &empty, &empty].map(Clone::clone)
    );
    assert_eq!(
        read_all("_________\n_________\nX..\n...\n...\n_________\nX........"),
        [empty, one.clone(), one]
    );
    assert_eq!(
        read_all("X   O   X\n+-+-+-+\n|X| | |\n| | | |\n| | | |\n+-+-+-+"),
        ["X...O...X", "X........"].map(board)
    );
    assert_eq!(
        read_all("O   X   O\n.   X   .\n.   .   ."),
        [board("OXO.X....")]
    );
}

#[test]
fn a_title_between_backticks_is_skipped() {
    let input = "```Puzzle 1```\nXO./.../...\n```         ```";
    assert_eq!(read_all(input), [board("XO.......")]);
}

#[test]
fn the_empty_rows_of_a_table_are_nothing() {
    assert_eq!(
        read_all(",,\n,,\n,,\n\n,,,,,,,,\n         \n||\n\n[]\n```"),
        []
    );
}

#[test]
fn a_position_ends_a_list_that_was_left_open() {
    assert_eq!(
        read_all("['O',\nX........"),
        [Err(BoardError::Unclosed), board("X........")]
    );
}

#[test]
fn a_list_that_is_left_open_ends_at_a_blank_line_or_when_it_grows_too_long() {
    for filler in ["\n".to_owned(), "'o',".repeat(2000) + "\n"] {
        assert_eq!(
            read_all(&format!("['O',\n{filler}x--------")),
            [Err(BoardError::Unclosed), board("X........")]
        );
    }
}

#[test]
fn one_line_that_is_too_short_is_not_taken_for_a_grid() {
    assert_eq!(read("ox."), Err(BoardError::Cells(3)));
}

#[test]
fn a_block_that_can_be_read_as_two_boards_is_refused_with_both() {
    for (text, first, second) in [
        ("O X\n  X\n  O", "O.X/..X/..O", "OX./.X./.O."),
        ("  O\n  X X\n    O", ".O./.XX/..O", "O../X.X/..O"),
        ("   |X  |\n   |   |\n   |   |", "X../.../...", ".X./.../..."),
        (",,\nx,o,\n,x,\n,,", ".../XO./.X.", "XO./.X./..."),
        ("0,1,2\nx,o,x\no,x,o\n,,", ".../XOX/OXO", "XOX/OXO/..."),
        ("1,O,X,O,X,O,X,X,O,O", "OXO/XOX/XOO", ".OX/OXO/XXO"),
    ] {
        let error = BoardError::Ambiguous(first.parse().unwrap(), second.parse().unwrap());
        assert_eq!(read_all(text), [Err(error)], "\n{text}");
    }
}

#[test]
fn three_full_rows_are_a_grid_unless_they_stand_among_other_boards() {
    for lines in [
        "x   o   x\no   x   o\no   x   o",
        "xo      x\nox      o\nox      o",
        "x   o   x\n---------\no   x   o\n---------\no   x   o",
        "x    o    x\n-----------\no    x    o\n-----------\no    x    o",
        "```\n    x o x\n    o x o\n    o x o\n```",
        "\tx\t\to\t\tx\n\to\t\tx\t\to\n\to\t\tx\t\to",
    ] {
        let grid = board("XOX/OXO/OXO");
        assert_eq!(read(lines), grid, "\n{lines}");
        assert_eq!(
            read_all(&format!("{lines}\n\n{lines}")),
            [grid.clone(), grid],
            "\n{lines}"
        );
    }
    assert_eq!(
        read_all("    x x o\n    x o x\n    x o x"),
        [board("XXO/XOX/XOX")]
    );
    let lines = "x   o   x\no   x   o\no   x   o";
    let boards = ["X...O...X", "O...X...O", "O...X...O"].map(board);
    assert_eq!(read_all(&format!("{lines}\nx........"))[..3], boards);
    assert_eq!(read_all(&format!("x........\n{lines}"))[1..], boards);
    assert_eq!(read_all(&format!("{lines}\n{lines}"))[3..], boards);
    assert_eq!(read_all(&lines.replace("   ", "\t\t\t\t")), boards);
}

#[test]
fn three_lines_alone_with_blank_cells_may_be_a_grid_or_three_boards() {
    let [grid, first] = ["XOX/OX./..O", "X...O...X"].map(|text| text.parse().unwrap());
    assert_eq!(
        read_all("x   o   x\no   x    \n        o"),
        [Err(BoardError::GridOrLines(grid, first))]
    );
    assert_eq!(
        read_all("    x o x\n    o   x\n      o"),
        [board("XOXO.X.O.")]
    );
}

#[test]
fn three_lines_that_are_no_position_as_a_grid_are_three_boards() {
    assert_eq!(
        read_all("x        \nx   o    \nx   o   x"),
        ["X........", "X...O....", "X...O...X"].map(board)
    );
}

#[test]
fn a_comment_in_an_argument_ends_with_its_line() {
    assert_eq!(
        read("# mine\nXO./.X./... # first\n# the end"),
        board("XO..X....")
    );
    assert_eq!(read("X O . . X # first\n. . . ."), board("XO..X...."));
    assert_eq!(
        read("XO./.X./... # first\nX........"),
        Err(BoardError::Boards(2))
    );
    assert_eq!(
        read("XO./.X./... # first\nX......."),
        Err(BoardError::Cells(8))
    );
}
