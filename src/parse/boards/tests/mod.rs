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
fn the_empty_rows_of_a_table_are_nothing() {
    assert_eq!(
        read_all(",,\n,,\n,,\n\n,,,,,,,,\n         \n||\n\n[]\n```"),
        []
    );
}

#[test]
fn one_bad_board_gives_its_one_cause() {
    let symbol = |text: &str| BoardError::Symbol(text.to_owned());
    for (text, problem) in [
        ("[-1,1,0,0,1,0,0,0,0]", BoardError::Codes),
        ("[[2,1,0],[0,1,0],[0,0,0]]", BoardError::Codes),
        (
            "[[ 1.  0. -1.]\n [ 0.  0.  0.]\n [ 0.  0.  0.]]",
            BoardError::Codes,
        ),
        ("1 0 2\n0 0 0\n0 0 0", BoardError::Codes),
        ("1,0,0,0,2,0,0,0,0,win", BoardError::Codes),
        ("0X./.X./...", BoardError::Zero),
        ("0........", BoardError::Zero),
        ("X0  X    ", BoardError::Zero),
        ("X 0\n  X\n0", BoardError::Zero),
        (
            "tl,tm,tr,ml,mm,mr,bl,bm,br,id\nx,0,b,b,b,b,b,b,b,7",
            BoardError::Zero,
        ),
        ("XB.......", BoardError::LetterB),
        ("x,b,,b,b,b,b,b,b,open", BoardError::LetterB),
        ("X|B| \n | | \n | | ", BoardError::LetterB),
        ("X B .\n. X .\n. . .", BoardError::LetterB),
        (
            "tl,tm,tr,ml,mm,mr,bl,bm,br\nX,B,,,,,,,",
            BoardError::LetterB,
        ),
        ("O|X|3\n4|X|6\n7|9|8", BoardError::Number),
        ("O|X|\n |X|", BoardError::Rows(2)),
        ("O|X| \n-|-|-\n |X| ", BoardError::Rows(2)),
        ("O|X| \n |X| \n | | \n | |O", BoardError::Rows(4)),
        ("O | X | \n_________\n  | X | ", BoardError::Rows(2)),
        (&"ox.\n".repeat(12), BoardError::Rows(12)),
        // Only decoration is left out to make three rows.
        ("o|x|.\n.|.|.\n.|x|.\n.|.|.\no|.|.", BoardError::Rows(5)),
        ("o|x|.\n-|-|-\n.|x|.\no|.|.\n.|.|.", BoardError::Rows(5)),
        (&" | | \no|x|.\n.|.|.\n".repeat(3), BoardError::Rows(9)),
        (&"---\nox.\n---\n".repeat(3), BoardError::Rows(9)),
        ("1 2 3\n4 x 6\n7 8 9\no . .", BoardError::Number),
        ("o x .\n1 . . .\n2 . x .\n3 . . .", BoardError::Rows(4)),
        ("O|X| \nfoo|bar|baz\n | | ", symbol("foo")),
        ("--------", BoardError::Rows(0)),
        ("ox.\n.x\n...", BoardError::Ragged),
        ("O|X| | \n |X| | \n | |O|X", BoardError::Ragged),
        ("O X\n   X\n  O", BoardError::Ragged),
        ("1️⃣❌3️⃣\n4️⃣⭕6️⃣\n7️⃣8️⃣❌", symbol("\u{20e3}")),
        ("3,o,x,b,b,x,b,b,b,b", BoardError::RowNumber),
        (
            "\x1b[31mX\x1b[m|.|.\n.|.|.\n.|.|[1;34mO[0m",
            BoardError::Colour,
        ),
        ("\x1b[31mX\x1b[0m........", BoardError::Colour),
        (
            "{\n  \"cells\": [\"X\", 2, 3, 4, 5, 6, 7, 8, 9],\n  \"next\": \"O\"\n}",
            BoardError::Object,
        ),
        ("{'board': 'X........'}", BoardError::Object),
        ("[['O','X'],['','','X',''],['','','']]", BoardError::Ragged),
        ("OX/..X./...", BoardError::Ragged),
        ("OX..X...", BoardError::Cells(8)),
        ("o,x,b,b,x,b,b,b,b,b", BoardError::Cells(10)),
        (
            "[' ','O','X',' ',' ',' ',' ',' ',' ','X']",
            BoardError::Cells(10),
        ),
        ("oq.\n.x.\n...", symbol("q")),
        ("OX.\n.Ｑ.\n...", symbol("Ｑ")),
        ("O,X,.,.,X O,.,.,.,.", symbol("X O")),
    ] {
        assert_eq!(read_all(text), [Err(problem)], "\n{text}");
    }
}

#[test]
fn what_stands_around_a_board_is_named_as_the_cause() {
    let symbol = |text: &str| BoardError::Symbol(text.to_owned());
    for (text, problem) in [
        (
            "O,X,.,\n.,X,.,\n.,.,.,",
            BoardError::TrailingSeparator("comma"),
        ),
        (
            "O; X; .;\n.; X; .;\n.; .; .",
            BoardError::TrailingSeparator("semicolon"),
        ),
        (
            "['O','X','','','X','','','',''] // mine",
            BoardError::Slashes,
        ),
        (
            "[['O','X',''], // top\n['','X',''],\n['','','']]",
            BoardError::Slashes,
        ),
        ("O|X|. // top\n.|X|.\n.|.|.", BoardError::Slashes),
        ("OX./.X./... // mine", BoardError::Slashes),
        ("OX.//...", BoardError::Ragged),
        ("1,XO..X....,win", BoardError::AmongFields),
        ("O........,4,0", BoardError::AmongFields),
        ("1\t2\t---------\t0", BoardError::AmongFields),
        ("| 1 | XO..X.... | win |", BoardError::AmongFields),
        (
            "1,O........,4\n2,OX.......,3\n3,OXO......,5",
            BoardError::AmongFields,
        ),
        ("`XO./.X./...`", symbol("`")),
        ("```XO./.X./...```", symbol("`")),
        ("`X|O|.`\n`.|X|.`\n`.|.|.`", symbol("`")),
        ("**XO./.X./...**", symbol("*")),
        ("'X O .', '. X .', '. . .'", BoardError::QuotedRows),
        ("Game 1: XO./.X./...", BoardError::AmongFields),
        ("7;\"XO  X    \"", BoardError::AmongFields),
        ("\tXO.\n\t.X.", BoardError::Rows(2)),
        ("\t0 X O .", BoardError::TabIndent),
        ("O|X|?\n |X| \n | | ", symbol("?")),
        ("o,x,b,b,b,b,b,b,b,open,x", symbol("open")),
        ("positive,o,x,b,b,x,b,b,b,b", symbol("positive")),
        ("[['O','X',''],\n['','X',''],", BoardError::Unclosed),
    ] {
        assert_eq!(read_all(text), [Err(problem)], "\n{text}");
    }
}

#[test]
fn each_piece_of_a_broken_grid_gets_advice_that_works() {
    for (text, problem, mended) in [
        (
            "\"XO.\",\n\".X.\",\n\"...\"",
            BoardError::QuotedRows,
            "[\"XO.\",\n\".X.\",\n\"...\"]",
        ),
        (
            "\tX O\n\t  X\n\t",
            BoardError::TabIndent,
            "    X O .\n    . X .\n    . . .",
        ),
        (
            "\t  0 1 2\n\t0 X O\n\t1   X\n\t2",
            BoardError::TabIndent,
            "      0 1 2\n    0 X O .\n    1 . X .\n    2 . . .",
        ),
    ] {
        let mut readings = read_all(text);
        readings.dedup();
        assert_eq!(readings, [Err(problem)], "\n{text}");
        assert_eq!(read_all(mended), [board("XO./.X./...")], "\n{mended}");
    }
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
fn a_caption_is_named_and_spoils_nothing_below_it() {
    for caption in [
        "Game 1",
        "Position:",
        "**Game 1**",
        "X to move",
        "X vs O",
        "Round 3,,",
        "All games;;;;;;;;;",
        "--- Round 2 ---",
        "No. 1",
        "Game 1 | easy",
        "第1局",
    ] {
        for below in [
            "o|x|\n |x|\n | |",
            "tl,tm,tr,ml,mm,mr,bl,bm,br\no,x,b,b,x,b,b,b,b",
        ] {
            let readings = read_all(&format!("{caption}\n{below}"));
            assert_eq!(
                readings,
                [Err(BoardError::Caption), board("OX..X....")],
                "{caption}"
            );
        }
    }
    assert_eq!(read("banana"), Err(BoardError::Words));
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
