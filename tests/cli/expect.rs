//! Scripts that assert.

use crate::run::{FORK, Folder, LOSS, run};

const DRAW: &str = "new position=OXO/OXX/XO.\n2 2\n";

#[test]
fn each_result_holds_in_its_own_game_and_in_no_other() {
    let games = [
        ("win", FORK),
        ("loss", LOSS),
        ("draw", DRAW),
        ("unfinished", "1 1\n"),
    ];
    for (result, moves) in games {
        for (expected, _) in games {
            let replay = run("replay --seed 42 -", format!("{moves}expect {expected}"));
            if expected == result {
                replay
                    .succeeds()
                    .prints(&format!("As expected: {result}\n"));
            } else {
                replay
                    .exits(1)
                    .warns(&format!("expected {expected}, but"))
                    .warns(result);
            }
        }
    }
}

#[test]
fn a_board_holds_whoever_is_to_move() {
    let input = "new human first=x\n1 1\n0 0\nEXPECT o___x____";
    run("replay --format json -", input)
        .succeeds()
        .prints(r#"{"event":"expect","expected":"O../.X./..."}"#);
}

#[test]
fn a_failure_names_its_line_and_ends_the_run() {
    for task in ["play", "replay -"] {
        let failed = run(
            &format!("{task} --format json"),
            "0 0\nexpect O../X../...\n1 0",
        )
        .exits(1);
        let message = "expected O../X../..., but found O../.X./... (unfinished)";
        assert_eq!(failed.stderr, format!("<stdin>:2: {message}\n"));
        assert_eq!(failed.json().last().unwrap()["message"], message);
        assert!(failed.events("expect").is_empty());
        run(&format!("{task} -q"), "expect win")
            .exits(1)
            .prints_only("");
    }
}

#[test]
fn what_can_never_hold_is_a_bad_line() {
    for (line, cause) in [
        ("expect", "needs win, loss"),
        ("expect defeat", "needs win, loss"),
        ("expect win draw", "needs win, loss"),
        ("expect OO./.../...", "impossible"),
    ] {
        run("replay -", line).exits(2).warns(cause);
    }
}

#[test]
fn check_counts_a_failure_and_never_blesses_it() {
    let folder = Folder::new();
    folder.write("win.moves", format!("{LOSS}expect win"));
    for args in ["check win.moves", "check --bless win.moves"] {
        let failed = folder
            .run(args, "")
            .exits(1)
            .warns("win.moves:4: expected win");
        failed.prints_only("0 passed, 1 failed\n");
    }
    assert_eq!(folder.names(), ["win.moves"]);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_does_not_hide_an_expectation() {
    let folder = Folder::new();
    let script = "yes 'expect unfinished' | { marubatsu; echo $? > status; } | head -n 1";
    folder.shell(script).prints("Game 1");
    assert_eq!(folder.read("status"), "2\n");
}

#[test]
fn lose_means_loss() {
    run("replay -", format!("{LOSS}expect LOSE"))
        .succeeds()
        .prints("As expected: loss\n");
}
