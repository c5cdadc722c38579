use serde_json::json;

use crate::run::{Dialogue, command, run};
use crate::tree::all_positions;

#[test]
fn the_board_shows_the_value_of_each_free_cell() {
    run("analyze OO./XX./...", "").succeeds().prints_only(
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
    solver.send("---------\nO../");
    assert_eq!(solver.object()["event"], "error");
    solver.send(".../...\n");
    assert_eq!(solver.object()["value"], "draw");
}
