use std::collections::HashSet;

use serde_json::json;

use crate::run::{Dialogue, Run, command, run};
use crate::tree::all_positions;

#[test]
fn the_board_shows_the_value_of_each_free_cell() {
    run("analyze OO./XX./... o", "").succeeds().prints_only(
        "OO./XX./...: O to move. With best play it wins in 1 move.
  x   0        1        2
y +--------+--------+--------+
0 |   O    |   O    | win 1  |
  +--------+--------+--------+
1 |   X    |   X    |  draw  |
  +--------+--------+--------+
2 | loss 2 | loss 2 | loss 2 |
  +--------+--------+--------+
Numbers count both sides' moves to the end, this one included.
",
    );
    let drawn = run("analyze .........", "").prints("the game is a draw");
    assert!(drawn.stdout.ends_with("---+\n"));
    run("analyze OO./OX./..X", "").prints("X to move. With best play it loses in 2 moves.");
    run("analyze", "OOO/XX./...\nOXO/OXX/XOO")
        .prints(": O has won.")
        .prints("+\n\nOXO/OXX/XOO: the game is drawn.");
}

#[test]
fn json_has_its_exact_form() {
    let expected = r#"{"position":"XOO/XOX/.XO","turn":"X","result":null,"value":"win","moves":[{"x":0,"y":2,"value":"win","plies":1}]}
{"position":"OOO/XX./X..","turn":"X","result":"O","value":null,"moves":[]}
{"position":"OXO/OXX/XOO","turn":"X","result":"draw","value":null,"moves":[]}
"#;
    let input = "\u{feff}xooxox_xo,X\r\n\r\n# finished\r\nOOO/XX./X..\r\n\"OXO/OXX/XOO\"";
    run("analyze --format json", input)
        .prints_only(expected)
        .succeeds();
}

#[test]
fn the_positions_that_trip_other_programs_are_wins_in_one() {
    for (position, x, y) in [
        ("XXO/OX./O.. x", 1, 2),
        (".X./.O./OXX o", 2, 0),
        ("XOO/XOX/.XO x", 0, 2),
    ] {
        let analysis = &run(&format!("analyze --format json {position}"), "")
            .succeeds()
            .json()[0];
        let win = json!({"x": x, "y": y, "value": "win", "plies": 1});
        assert!(
            analysis["moves"].as_array().unwrap().contains(&win),
            "{analysis}"
        );
    }
}

#[test]
fn a_stream_gets_one_answer_for_each_position() {
    let positions: Vec<_> = all_positions()
        .iter()
        .map(|at| format!("{at} {}", at.turn()))
        .collect();
    let answers = run("analyze --format json", positions.join("\n"))
        .succeeds()
        .json();
    let echo =
        |it: &serde_json::Value| format!("{} {}", it["position"], it["turn"]).replace('"', "");
    assert_eq!(answers.iter().map(echo).collect::<Vec<_>>(), positions);
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    for (position, reason) in [
        ("OO./.../...", "O is more than one mark ahead"),
        ("OOO/XXX/...", "both sides have a line"),
        ("OOO/XX./XX.", "X cannot have moved last"),
        ("O../.../... o", "not O's turn"),
        ("O../...", "three rows of three"),
    ] {
        run(&format!("analyze {position}"), "")
            .exits(2)
            .prints_only("")
            .warns(reason);
        let stream = run("analyze", format!("{position}\nOOO/XX./...")).exits(2);
        stream
            .warns("<stdin>:1: ")
            .warns(reason)
            .prints("O has won");
    }
}

#[test]
fn a_program_gets_an_answer_to_every_line() {
    let mut solver = Dialogue::start(command("analyze --format json"));
    solver.send("O../...\n---------\nO../");
    assert_eq!(solver.object()["event"], "error");
    assert_eq!(solver.object()["position"], ".../.../...");
    solver.send(".../...\n");
    assert_eq!(solver.object()["value"], "draw");
    solver.send("0,1,2,3,4,5,6,7,8\n");
    assert_eq!(solver.object()["position"], ".../.../...");
}

#[test]
fn an_assumed_side_is_told_once_and_first_settles_it() {
    let assumed = run("analyze", "X........\n_XXOO_OX_\n.........")
        .exits(0)
        .prints("O to move. With best play it wins in 1");
    assert_eq!(assumed.warns("--first").stderr.lines().count(), 1);
    run("analyze", "X........\nOOO/XX./X..\n......... o").succeeds();
    run("analyze --first X _XXOO_OX_", "")
        .succeeds()
        .prints("X to move. With best play it wins in 1");
    run("analyze --first x _XXOO_OX_ o", "")
        .succeeds()
        .prints("O to move");
}

#[test]
fn a_starter_reaches_exactly_the_positions_that_all_gives() {
    let strings = (0..3_usize.pow(9)).map(|number| {
        let cell = |place| [".", "O", "X"][number / 3_usize.pow(place) % 3];
        (0..9).map(cell).collect::<String>() + "\n"
    });
    let strings: String = strings.collect();
    for (flag, first) in [("--first o", "O"), ("--first x", "X")] {
        let all = run(&format!("analyze --format json --all {flag}"), "").succeeds();
        assert_eq!(all.json()[0]["turn"], first);
        let fed = run(&format!("analyze --format json {flag}"), &strings)
            .exits(2)
            .warns(&format!("impossible if {first} started"));
        let accepted: HashSet<_> = fed
            .stdout
            .lines()
            .filter(|it| !it.contains("error"))
            .collect();
        assert_eq!((accepted.len(), all.stdout.lines().count()), (5_478, 5_478));
        assert_eq!(accepted, all.stdout.lines().collect());
    }
    run("analyze --all", "")
        .succeeds()
        .prints(".../.../...: O to move");
}

#[test]
fn our_own_drawing_of_every_position_is_read_back() {
    let open: Vec<_> = marubatsu::Position::all(marubatsu::Mark::O)
        .filter(|it| it.outcome().is_none())
        .collect();
    let lines: Vec<_> = open
        .iter()
        .map(|it| format!("new human position={it}"))
        .collect();
    let transcript = run("replay -", lines.join("\n")).succeeds().stdout;
    let drawings: Vec<_> = transcript
        .lines()
        .filter(|it| !it.starts_with(char::is_uppercase))
        .collect();
    let read = run("analyze --first o --format json", drawings.join("\n"))
        .succeeds()
        .json();
    assert_eq!(read.len(), 4_520);
    assert!(
        read.iter()
            .zip(open)
            .all(|(it, position)| it["position"] == position.to_string())
    );
}

#[test]
fn an_argument_may_start_with_dashes_or_hold_a_grid() {
    for (board, position) in [
        ("-XO-X----", ".XO/.X./..."),
        ("--X------", "..X/.../..."),
        (" |X|\n | |\n | |", ".X./.../..."),
    ] {
        let analysis = Run::of(
            command("analyze").args([board, "o", "--format", "json"]),
            "",
        );
        assert_eq!(analysis.succeeds().json()[0]["position"], position);
    }
    run("analyze --frist x", "").exits(2).warns("no such flag");
}

#[test]
fn a_bad_grid_gets_one_message_at_its_first_line() {
    let stream = run(
        "analyze",
        "X........\nO | X |\n_________\n  | X |\nO........",
    )
    .exits(2);
    assert!(stream.stderr.starts_with("<stdin>:2: ") && stream.stderr.lines().count() == 1);
    assert_eq!(stream.stdout.matches("to move").count(), 2);
}

#[test]
fn an_input_without_a_board_is_told_so_and_is_no_error() {
    for input in ["", "# nothing\n\n", "tl,tm,tr,ml,mm,mr,bl,bm,br\n"] {
        run("analyze", input)
            .exits(0)
            .prints_only("")
            .warns("no board");
    }
}

#[test]
fn a_header_that_gives_no_order_is_pointed_out_once() {
    let table =
        "one,two,three,four,five,six,seven,eight,nine\no,b,b,b,b,b,b,b,b\nb,o,b,b,b,b,b,b,b";
    let read = run("analyze", table).exits(0).prints(".O./.../...");
    assert_eq!(read.warns("which cell is which").stderr.lines().count(), 1);
}

#[test]
fn blank_space_that_could_mean_another_board_is_told_each_time() {
    let grid = " XO\n  X\n  O\n";
    let dotted = run("analyze --first x", ".XO/..X/..O\n.XO/..X/..O").succeeds();
    let told = run("analyze --first x", format!("{grid}\n{grid}"))
        .exits(0)
        .prints_only(&dotted.stdout)
        .warns("<stdin>:1: Blank space was taken for free cells, which gives .XO/..X/..O.")
        .warns("<stdin>:5: Blank space")
        .warns("write . for free cells");
    assert_eq!(told.stderr.matches("Blank space").count(), 2);
    Run::of(command("analyze").arg("X        "), "")
        .exits(0)
        .warns("gives X../.../...");
}

#[test]
fn a_note_after_a_row_is_advised_a_hash_that_keeps_the_row() {
    run("analyze", "x..\n.o.\n..x - o next\n")
        .exits(2)
        .warns("put a # before any caption or note");
    run("analyze", "x..\n.o.\n..x # - o next\n")
        .succeeds()
        .prints("X../.O./..X: O to move");
}
