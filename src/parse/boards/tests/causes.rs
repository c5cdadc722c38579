//! What is said of text that is no board.

use super::*;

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
        ("|   X  |\n|      |\n|      |", BoardError::Ragged),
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
