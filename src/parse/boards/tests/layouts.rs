//! Every position in every layout, and text that is nearly one.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::board::CellSet;

/// Each `?` is a cell. These are always read, whatever stands for a free cell.
const LAYOUTS: &[&str] = &[
    " ? | ? | ? \n---+---+---\n ? | ? | ? \n---+---+---\n ? | ? | ? ",
    "?|?|?\n?|?|?\n?|?|?",
    "?|?|?\n-|-|-\n?|?|?\n-|-|-\n?|?|?",
    "? | ? | ?\n_________\n? | ? | ?\n_________\n? | ? | ?",
    "? | ? | ?\n---|---|---\n? | ? | ?\n---|---|---\n? | ? | ?",
    "-----\n?|?|?\n?|?|?\n?|?|?\n-----",
    "|?|?|?|\n|?|?|?|\n|?|?|?|",
    "---------\n| ? ? ? |\n| ? ? ? |\n| ? ? ? |\n---------",
    "    +---+\n    |???|\n    |???|\n    |???|\n    +---+",
    "|???|   \n|???|   \n|???|   ",
    "|  ?  ?  ?  |\n|  ?  ?  ?  |\n|  ?  ?  ?  |",
    "?  |?  |?  \n---+---+---\n?  |?  |?  \n---+---+---\n?  |?  |?  ",
    " ? | ? | ?\n___|___|___\n   |   |\n ? | ? | ?\n___|___|___\n   |   |\n ? | ? | ?\n   |   |",
    "   |   |\n ? | ? | ?\n   |   |\n---+---+---\n   |   |\n ? | ? | ?\n   |   |\n---+---+---\n   |   |\n ? | ? | ?",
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
    "?,?,?,?,?,?,?,?,?,positive",
    "['?', '?', '?']\n['?', '?', '?']\n['?', '?', '?']",
    "[?][?][?]\n[?][?][?]\n[?][?][?]",
    "  a b c\n1 ? ? ?\n2 ? ? ?\n3 ? ? ?",
    "   1  2  3\nA  ?  ?  ?\nB  ?  ?  ?\nC  ?  ?  ?",
    "  0 1 2\n0 ?|?|?\n  -----\n1 ?|?|?\n  -----\n2 ?|?|?",
    "3  ? | ? | ? \n2  ? | ? | ? \n1  ? | ? | ? \n   a   b   c",
    "|   |   |   |\n|---|---|---|\n| ? | ? | ? |\n| ? | ? | ? |\n| ? | ? | ? |",
    "| ? | ? | ? |\n| - | - | - |\n| ? | ? | ? |\n| ? | ? | ? |",
    "| | A | B | C |\n|-|-|-|-|\n| 1 | ? | ? | ? |\n| 2 | ? | ? | ? |\n| 3 | ? | ? | ? |",
    ",0,1,2\n0,?,?,?\n1,?,?,?\n2,?,?,?",
    ",tl,tm,tr,ml,mm,mr,bl,bm,br,winner\n1,?,?,?,?,?,?,?,?,?,o",
];

/// Where a free cell is a space, these may have lost too much to be read.
const FRAGILE_LAYOUTS: &[&str] = &[
    "???/???/???",
    "? ? ?\n? ? ?\n? ? ?",
    "? ? ? \n? ? ? \n? ? ? ",
    "? ? ?\n-----\n? ? ?\n-----\n? ? ?",
    "0 ? ? ?\n1 ? ? ?\n2 ? ? ?",
    "?,?,?\n?,?,?\n?,?,?",
    "?????????",
    "   |???|\n   |???|\n   |???|",
    "?  |?  |?  \n?  |?  |?  \n?  |?  |?  ",
    "???\n???\n???",
    "  ? ? ?\n  ? ? ?\n  ? ? ?",
    "?\t?\t?\n?\t?\t?\n?\t?\t?",
];

/// Each is as wide as a whole board on one line.
const WIDE_ROWS: [&str; 4] = [" ?  ?  ? ", "?  ?  ?  ", "?   ?   ?", "    ? ? ?"];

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

pub fn write(position: Position, layout: &str, (o, x, free): (char, char, &str)) -> String {
    let cells = CellSet::ALL.iter().zip(free.chars());
    cells.fold(layout.to_owned(), |text, (cell, free)| {
        let symbol = position
            .mark_at(cell)
            .map_or(free, |mark| if mark == Mark::O { o } else { x });
        text.replacen('?', &symbol.to_string(), 1)
    })
}

/// `text` as it is, and without the spaces at the ends of its lines.
pub fn untrimmed_and_trimmed(text: &str, quote: &str) -> [String; 2] {
    [str::to_owned, |line: &str| line.trim_end().to_owned()].map(|trim| {
        let lines = text.lines().map(|line| trim(&[quote, line].concat()));
        lines.collect::<Vec<_>>().join("\n")
    })
}

/// Calls `check` with each text of each position in `layouts`, and whether its free cells are blank.
fn for_each_text(layouts: &[&str], check: impl Fn(&str, Result<Board, BoardError>, bool)) {
    for (index, position) in Position::all(Mark::X).enumerate() {
        // Blank free cells are the likeliest to be misread, so only the other alphabets take turns.
        let alphabets = [0, 1 + index % (ALPHABETS.len() - 1)];
        for (layout, alphabet) in layouts
            .iter()
            .flat_map(|it| alphabets.map(|other| (it, other)))
        {
            let text = write(position, layout, ALPHABETS[alphabet]);
            let quote = ["", "", "", "> ", ">"][if alphabet == 0 { 0 } else { index % 5 }];
            for text in untrimmed_and_trimmed(&text, quote) {
                check(&text, board(&position.to_string()), alphabet == 0);
            }
        }
    }
}

#[test]
fn every_position_is_read_back_from_every_layout_without_a_doubt() {
    for_each_text(LAYOUTS, |text, board, _| {
        let readings: Vec<_> = readings(text)
            .map(|it| (it.board, it.is_doubtful))
            .collect();
        assert_eq!(readings, [(board, false)], "\n{text}");
    });
}

#[test]
fn no_position_comes_back_from_a_fragile_layout_as_another() {
    for_each_text(FRAGILE_LAYOUTS, |text, board, has_blanks| {
        if !has_blanks {
            return assert_eq!(read_all(text), [board], "\n{text}");
        }
        for text in [text.to_owned(), format!("> {}", text.replace('\n', "\n> "))] {
            let mut readings = read_all(&text).into_iter().chain([read(&text)]);
            assert!(readings.all(|it| it.is_err() || it == board), "\n{text}");
        }
    });
}

#[test]
fn rows_joined_by_spaces_are_read_if_they_show_the_width_of_the_grid() {
    for position in Position::all(Mark::X).skip(1) {
        let text = write(position, FRAGILE_LAYOUTS[1], ALPHABETS[0]);
        let [untrimmed, trimmed] = untrimmed_and_trimmed(&text, "");
        let taken = || position.taken().iter();
        let has = |x, y| taken().any(|it| it.x() == x) && taken().any(|it| it.y() == y);
        let expected = [board(&position.to_string())];
        if has(0, 0) {
            assert_eq!(read_all(&untrimmed), expected, "\n{untrimmed}");
        }
        if has(0, 0) && has(0, 1) && has(2, 2) {
            assert_eq!(read_all(&trimmed), expected, "\n{trimmed}");
        }
    }
}

#[test]
fn no_untrimmed_grid_of_nine_columns_comes_back_as_other_boards() {
    for position in Position::all(Mark::O).chain(Position::all(Mark::X)) {
        let expected = board(&position.to_string());
        for row in WIDE_ROWS {
            let text = write(position, &[row; 3].join("\n"), ALPHABETS[0]);
            let mut readings = read_all(&text).into_iter();
            assert!(readings.all(|it| it.is_err() || it == expected), "\n{text}");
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

/// A longer search: `PROPTEST_CASES=5000000 cargo test --release --lib any_text`.
fn awkward_text() -> impl Strategy<Value = String> {
    let piece = "[ox._ \n-]{1,9}|[\\[\\](){}'\"|,;\t/=+#0-9abcQ>:]|none|\\x1b\\[1m|\n> |y \\+|\\PC";
    (
        select([LAYOUTS, FRAGILE_LAYOUTS].concat()),
        select(&[".", " ", "-", "x"]),
        vec((any::<prop::sample::Index>(), piece), 0..12),
    )
        .prop_map(|(layout, free, edits)| {
            let mut pieces: Vec<String> = layout
                .replace('?', free)
                .chars()
                .map(String::from)
                .collect();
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
            if let Err(BoardError::Symbol(word)) = &board {
                prop_assert!(word.lines().all(|part| text.contains(part.trim())), "{word:?}");
            }
            if let Err(problem) = board.and_then(|it| it.position(Some(Mark::X))) {
                let message = problem.to_string();
                prop_assert!(!message.contains(char::is_control) && message.len() < 600);
            }
        }
    }
}
