use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::board::CellSet;

fn read_all(input: &str) -> Vec<Result<Board, BoardError>> {
    let mut reader = BoardReader::default();
    for line in input.lines() {
        reader.push(LineNumber::default(), line);
    }
    reader.finish();
    reader.readings().map(|reading| reading.board).collect()
}

fn board(text: &str) -> Result<Board, BoardError> {
    Board::in_our_notation(text).map(Ok).unwrap()
}

/// Each `?` is a cell.
const LAYOUTS: [&str; 24] = [
    " ? | ? | ? \n---+---+---\n ? | ? | ? \n---+---+---\n ? | ? | ? ",
    "?|?|?\n?|?|?\n?|?|?",
    "?|?|?\n-|-|-\n?|?|?\n-|-|-\n?|?|?",
    "? | ? | ?\n_________\n? | ? | ?\n_________\n? | ? | ?",
    "? | ? | ?\n---|---|---\n? | ? | ?\n---|---|---\n? | ? | ?",
    "|?|?|?|\n|?|?|?|\n|?|?|?|",
    "---------\n| ? ? ? |\n| ? ? ? |\n| ? ? ? |\n---------",
    "┌─┬─┬─┐\n│?│?│?│\n├─┼─┼─┤\n│?│?│?│\n├─┼─┼─┤\n│?│?│?│\n└─┴─┴─┘",
    "   |   |\n ? | ? | ?\n___|___|___\n   |   |\n ? | ? | ?\n___|___|___\n   |   |\n ? | ? | ?\n   |   |",
    "  x 0   1   2\ny +---+---+---+\n0 | ? | ? | ? |\n  +---+---+---+\n1 | ? | ? | ? |\n  +---+---+---+\n2 | ? | ? | ? |\n  +---+---+---+",
    "```\n| ? | ? | ? |\n|:-:|:-:|:-:|\n| ? | ? | ? |\n| ? | ? | ? |\n```",
    "['?', '?', '?', '?', '?', '?', '?', '?', '?']",
    "const board = [[\"?\",\"?\",\"?\"],[\"?\",\"?\",\"?\"],[\"?\",\"?\",\"?\"]];",
    "[\n  ['?', '?', '?'],\n  ['?', '?', '?'], # the middle\n  ['?', '?', '?'],\n]",
    "[['?' '?' '?']\n ['?' '?' '?']\n ['?' '?' '?']]",
    "[[?, ?, ?], [?, ?, ?], [?, ?, ?]]",
    "[\"???\", \"???\", \"???\"]",
    "???/???/???",
    "?,?,?,?,?,?,?,?,?,positive",
    // From here on, a free cell has to be visible.
    "?????????",
    "???\n???\n???",
    "  ? ? ?\n  ? ? ?\n  ? ? ?",
    "  a b c\n1 ? ? ?\n2 ? ? ?\n3 ? ? ?",
    "?\t?\t?\n?\t?\t?\n?\t?\t?",
];
const FIRST_WITHOUT_SPACES: usize = 19;

/// The texts for `O`, for `X` and for each free cell.
const ALPHABETS: [(char, char, &str); 7] = [
    ('O', 'X', "         "),
    ('o', 'x', "........."),
    ('O', 'X', "_________"),
    ('O', 'X', "---------"),
    ('○', '×', "・・・・・・・・・"),
    ('O', 'X', "012345678"),
    ('o', 'x', "123456789"),
];

fn write(position: Position, layout: &str, (o, x, free): (char, char, &str)) -> String {
    let cells = CellSet::ALL.iter().zip(free.chars());
    cells.fold(layout.to_owned(), |text, (cell, free)| {
        let symbol = position
            .mark_at(cell)
            .map_or(free, |mark| if mark == Mark::O { o } else { x });
        text.replacen('?', &symbol.to_string(), 1)
    })
}

#[test]
fn every_position_is_read_back_from_every_layout() {
    for (index, position) in Position::all(Mark::X).enumerate() {
        for (number, layout) in LAYOUTS.iter().enumerate() {
            let alphabets = &ALPHABETS[usize::from(number >= FIRST_WITHOUT_SPACES)..];
            // The emptiest boards are the likeliest to be misread, so they get every alphabet.
            let tried = if index < 100 {
                alphabets
            } else {
                &alphabets[index % alphabets.len()..][..1]
            };
            for &alphabet in tried {
                let text = write(position, layout, alphabet);
                assert_eq!(read_all(&text), [board(&position.to_string())], "\n{text}");
            }
        }
    }
}

#[test]
fn every_position_is_read_back_from_nine_characters_with_spaces() {
    let positions: Vec<_> = Position::all(Mark::O).skip(1).collect();
    let lines: Vec<_> = positions
        .iter()
        .map(|&it| write(it, "?????????", ALPHABETS[0]))
        .collect();
    let expected: Vec<_> = positions.iter().map(|it| board(&it.to_string())).collect();
    assert_eq!(read_all(&lines.join("\n")), expected);
    assert_eq!(read("         "), board("........."));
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
    let symbol = |text| BoardError::Symbol(Quoted::new(text));
    for (text, problem) in [
        ("[-1,1,0,0,1,0,0,0,0]", BoardError::Codes),
        ("[[2,1,0],[0,1,0],[0,0,0]]", BoardError::Codes),
        (
            "[[ 1.  0. -1.]\n [ 0.  0.  0.]\n [ 0.  0.  0.]]",
            BoardError::Codes,
        ),
        ("1 0 2\n0 0 0\n0 0 0", BoardError::Codes),
        ("1,0,0,0,2,0,0,0,0,win", BoardError::Codes),
        ("0X./.X./...", BoardError::Number),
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
        ("1 2 3\n4 x 6\n7 8 9\no . .", BoardError::Rows(4)),
        ("o x .\n1 . . .\n2 . x .\n3 . . .", BoardError::Rows(4)),
        ("O|X| \nfoo|bar|baz\n | | ", symbol("foo")),
        ("--------", BoardError::Rows(0)),
        ("ox.\n.x\n...", BoardError::Ragged),
        ("O|X| | \n |X| | \n | |O|X", BoardError::Ragged),
        ("O X\n  X\n  O", BoardError::Ragged),
        ("[['O','X'],['','','X',''],['','','']]", BoardError::Ragged),
        ("OX/..X./...", BoardError::Ragged),
        ("OX..X...", BoardError::Cells(8)),
        ("o,x,b,b,x,b,b,b,b,b", BoardError::Cells(10)),
        (
            "[' ','O','X',' ',' ',' ',' ',' ',' ','X']",
            BoardError::Cells(10),
        ),
        ("oq.\n.x.\n...", symbol("q")),
        ("O|X|?\n |X| \n | | ", symbol("?")),
        ("o,x,b,b,b,b,b,b,b,open,x", symbol("open")),
        ("positive,o,x,b,b,x,b,b,b,b", symbol("positive")),
        ("[['O','X',''],\n['','X',''],", BoardError::Unclosed),
    ] {
        assert_eq!(read_all(text), [Err(problem)], "\n{text}");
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
    for filler in ["\n".to_owned(), "'o',".repeat(LONGEST_LIST) + "\n"] {
        assert_eq!(
            read_all(&format!("['O',\n{filler}x--------")),
            [Err(BoardError::Unclosed), board("X........")]
        );
    }
}

#[test]
fn only_a_first_line_of_names_is_a_header() {
    let names = "tl,tm,tr,ml,mm,mr,bl,bm,br";
    let symbol = |text| Err(BoardError::Symbol(Quoted::new(text)));
    assert_eq!(read_all(&format!("\n{names}\n{names}")), [symbol("tl")]);
    assert_eq!(read_all("p,q,r,s,t,u,v,w,z"), [symbol("p")]);
    assert_eq!(
        read_all(&["none"; 11].join(",")),
        [Err(BoardError::Cells(11))]
    );
}

#[test]
fn one_line_that_is_too_short_is_not_taken_for_a_grid() {
    assert_eq!(read("ox."), Err(BoardError::Cells(3)));
}

/// A longer search: `PROPTEST_CASES=5000000 cargo test --release --lib boards`.
fn awkward_text() -> impl Strategy<Value = String> {
    let piece = "[ox._ \n-]{1,9}|[\\[\\](){}'\"|,;\t/=+#0-9b]|none|y \\+|\\PC";
    (
        select(&LAYOUTS),
        vec((any::<prop::sample::Index>(), piece), 0..20),
    )
        .prop_map(|(layout, edits)| {
            let mut pieces: Vec<String> =
                layout.replace('?', ".").chars().map(String::from).collect();
            for (index, piece) in edits {
                *index.get_mut(&mut pieces) = piece;
            }
            pieces.concat()
        })
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn any_text_gives_boards_or_short_printable_problems(text in awkward_text()) {
        for board in read_all(&text).into_iter().chain([read(&text)]) {
            if let Err(problem) = board.and_then(|it| it.position(Some(Mark::X))) {
                let message = problem.to_string();
                prop_assert!(!message.contains(char::is_control) && message.len() < 600);
            }
        }
    }
}
