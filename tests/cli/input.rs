//! Input as people write and save it.

use crate::run::{FORK, Folder, run};

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

#[track_caller]
fn assert_reads_as(clean: &str, untidy: &[u8]) {
    let expected = run("--seed 42", clean).succeeds();
    let folder = Folder::new();
    folder.write("game.moves", untidy);
    assert_eq!(folder.run("replay --seed 42 game.moves", ""), expected);
    assert_eq!(run("--seed 42", untidy), expected);
}

pub const SPELLINGS_OF_1_2: [&str; 11] = [
    "1,2",
    "1, 2",
    "1;2",
    "1\t2",
    "(1, 2)",
    "[1,2]",
    "\"1\",\"2\"",
    "1,2,",
    "1.0 2.0",
    "１　２",
    "１、２",
];

#[test]
fn every_spelling_of_a_move_reads_alike() {
    for spelling in SPELLINGS_OF_1_2 {
        assert_reads_as("1 2\n", spelling.as_bytes());
    }
}

#[test]
fn commands_and_settings_ignore_letter_case() {
    assert_reads_as(
        "0 0\nundo\nnew opponent=corner first=pc\nquit",
        b"0 0\nUndo\nNEW Opponent=CORNER FIRST=Pc\nQ",
    );
}

#[test]
fn files_as_editors_and_spreadsheets_save_them_read_like_clean_ones() {
    let crlf = FORK.replace('\n', "\r\n");
    for untidy in [
        crlf.as_bytes(),
        FORK.replace('\n', "\r").as_bytes(),
        b"0 0\r1 2\r\n0 2\n2 2",
        format!("\u{feff}{FORK}").as_bytes(),
        &utf16(&format!("# まる\r\n{crlf}"), u16::to_le_bytes),
        &utf16(FORK, u16::to_be_bytes),
        b"# \x82\xdc\x82\xe9 in Shift_JIS\n0 0 # \x95\x5c\n1 2\n0 2\n2 2\n",
        b"0,0\n,\n;;\n\t\n1,2\n0,2\n2,2\n,\n",
        format!("```text\n{FORK}```\n").as_bytes(),
        b"\"X\",\"Y\"\n0,0\n1,2\n0,2\n2,2\n",
        b"Row,Col\n0,0\n2,1\n2,0\n2,2\n",
        b"column\trow\n0\t0\n1\t2\n0\t2\n2\t2\n",
        b"x,y,Remarks\n0,0,\"corner, 1 1 is next\"\n,,so far so good\n1,2,\x82\n0,2\n2 2\n",
        b"| r | c | note |\n|---|---|---|\n| 0 | 0 | a, b |\n| 2 | 1 | |\n| 2 | 0 | 1 |\n| 2 | 2 | x |\n",
        b",x,y\n0,0,0\n1,1,2\n2,0,2\n3,2,2\n",
        b"move,row,col\r\n1,0,0\r\n2,2,1\r\n3,2,0\r\n4,2,2\r\n",
        b"y;x\n0;0\n2;1\n2;0\n2 2\n",
    ] {
        assert_reads_as(FORK, untidy);
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_what_to_type() {
    let folder = Folder::new();
    for (line, cause, remedy) in [
        ("5", "single number", "type x y"),
        ("b2", "not two numbers", "type x y"),
        ("12", "not a move", "did you mean 1 2?"),
        ("3 1", "counts from 1", "every move need 1 less"),
        (
            "opponent perfect",
            "not a command",
            "type new opponent=perfect",
        ),
        ("move x y", "start with x and y", "move,x,y"),
        ("\x1b[32m1 2\x1b[0m", "colour codes", "without colour"),
        ("x,y,next_player", "may name a side", "--opponent human"),
        ("player X 1,1", "names a side", "--opponent human"),
        ("step,MoveRow,MoveCol", "header", "x and y, or row and col"),
        ("手数;行;列", "header", "x and y, or row and col"),
        ("My best game,,", "not a move", "a title"),
        ("My best game", "not a move", "start with #"),
        ("hnit", "not a command", "did you mean hint?"),
        (
            "new opponent=tough",
            "unknown opponent",
            "classic, perfect, human",
        ),
        ("save game.moves", "only at a terminal", "remove the line"),
    ] {
        folder.write("bad.moves", format!("# note\r\n\r\n{line}\r\n"));
        let stopped = folder.run("replay bad.moves", "").exits(2).prints_only("");
        assert!(
            stopped
                .warns(cause)
                .warns(remedy)
                .stderr
                .starts_with("bad.moves:3: ")
        );
        folder
            .run("-q", line)
            .exits(2)
            .warns("<stdin>:1: ")
            .warns(cause);
    }
    assert_eq!(folder.names(), ["bad.moves"]);
}

#[test]
fn quoted_input_is_short_and_cannot_drive_a_terminal() {
    let line = format!("\x1b[2J\x07{}", "ま".repeat(5000));
    for args in ["-q", "analyze"] {
        let message = run(args, &line)
            .exits(2)
            .warns("\"\\u{1b}[2J\\u{7}まま")
            .stderr;
        assert!(message.len() < 400 && !message.trim_end().contains(char::is_control));
    }
    for args in ["replay \x1b[2J", "--opponent \x1b[2J", "audit -- \x1b[2J"] {
        assert!(!run(args, "").exits(2).stderr.contains('\x1b'));
    }
}

#[test]
fn a_column_of_notes_never_stands_in_for_a_missing_number() {
    run("replay -", "x,y,score\n1,,2")
        .exits(2)
        .warns("single number");
}

#[test]
fn a_row_that_ends_before_its_move_is_not_said_to_have_a_number_there() {
    run("replay -", "n,player,x,y,note\n2,X,tie")
        .exits(2)
        .warns("\"2,X,tie\" has too few fields to fill both columns of the move\n");
}

#[test]
fn once_the_game_is_over_the_advice_is_new_and_not_a_move() {
    for line in ["y", "yes", "b2", "12"] {
        let advice = run("--seed 42", format!("{FORK}{line}"))
            .exits(2)
            .warns("type new")
            .stderr;
        assert!(!advice.contains("x y") && !advice.contains("did you mean"));
    }
    run("--seed 42", format!("{FORK}udno")).warns("did you mean undo?");
}

#[test]
fn kana_or_kanji_point_to_the_input_method() {
    for line in ["うんど", "へｌｐ", "ヒント", "中央", "１あ２"] {
        run("", line)
            .exits(2)
            .warns("switch the input method (IME) off, or type help");
    }
    run("", "１　２ # まる").succeeds().prints("You play 1 2.");
}

#[test]
fn help_explains_the_opponents() {
    run("", "help easy")
        .succeeds()
        .prints("careless, easy     tries to win")
        .prints("type new careless.");
    run("", "help opponents")
        .succeeds()
        .prints("perfect, hard    never loses")
        .prints("as in new hard.");
}

#[test]
fn no_flag_is_advised_that_was_given_or_would_not_help() {
    for (flags, script, advised) in [
        ("", "1 1\n1 1", [true, true]),
        ("--first x", "1 1", [true, false]),
        ("--opponent human", "1 1\n1 1", [false, false]),
        ("--opponent human --first x", "1 1\n1 1", [false, false]),
        ("", "new human\n1 1\n1 1", [false, false]),
        ("", "undo", [false, false]),
        ("", "X 1 1", [true, false]),
        ("--opponent human", "X 1 1", [false, false]),
        ("--opponent human --first x", "X 1 1", [false, false]),
    ] {
        let told = run(&format!("replay -q {flags} -"), script).warns("<stdin>:");
        let found = ["--opponent", "--first"].map(|flag| told.stderr.contains(flag));
        assert_eq!(found, advised, "{flags}: {}", told.stderr);
    }
}
