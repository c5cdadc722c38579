//! The notice of the refused lines that `--quiet` hides.

use crate::run::{Folder, LOSS, run};

/// `O` takes the top row.
const GAME: &str = "0,0\n0,1\n1,0\n1,1\n2,0\n";

#[test]
fn refusals_that_quiet_hides_are_counted() {
    let both_sides = "0 0\n1 1\n1 0\n2 0\n0 1\n0 2\n";
    let hidden = run("replay -q -", both_sides)
        .exits(0)
        .prints_only("You LOSE!\n");
    let note = hidden
        .warns("3 refused lines")
        .warns("<stdin>:2: 1 1 is taken")
        .warns("--opponent human")
        .warns("--first x if X starts every game");
    assert_eq!(note.stderr.lines().count(), 1);
    run("replay -", both_sides).succeeds();
    run("replay -q --opponent human -", both_sides)
        .succeeds()
        .prints_only("X WINS!\n");
    assert!(
        !run("replay -q --strict -", both_sides)
            .exits(1)
            .stderr
            .contains("hid")
    );
}

#[test]
fn refusals_that_quiet_hides_are_told_before_an_error_that_ends_the_run() {
    for (last, error) in [
        ("X,0,0", "it is O's move"),
        ("banana", "is not a move"),
        ("\0", "NUL"),
    ] {
        let log = format!("player,x,y\nX,1,1\nO,1,1\n{last}\n");
        let errors = run("replay -q --opponent human -", log).exits(2).stderr;
        let (first, second) = errors.split_once('\n').unwrap();
        assert!(first.contains("<stdin>:3: 1 1 is taken"), "{errors}");
        assert!(second.starts_with("<stdin>:4: ") && second.contains(error));
    }
}

#[test]
fn games_for_two_that_run_together_get_two_ways_to_part_them() {
    let numbered = |number| GAME.replace('\n', &format!(",{number}\n"));
    for args in ["replay -q --opponent human -", "-q --opponent human"] {
        run(args, format!("x,y\n{GAME}{GAME}"))
            .exits(0)
            .prints_only("O WINS!\n")
            .warns("<stdin>:7: the game is over")
            .warns("the line new between the games")
            .warns("a column named game");
        for mended in [
            format!("x,y\n{GAME}new\n{GAME}"),
            format!("x,y,game\n{}{}", numbered(1), numbered(2)),
        ] {
            run(args, mended)
                .succeeds()
                .prints_only("O WINS!\nO WINS!\n");
        }
    }
}

#[test]
fn a_move_after_a_resumed_game_that_is_over_is_advised_to_follow_new() {
    let folder = Folder::new();
    folder.write("lost", LOSS);
    let hidden = folder.run("-q --resume lost", LOSS).warns("the line new");
    assert!(!hidden.stderr.contains("human"), "{hidden:#?}");
    folder
        .run("-q --resume lost", format!("new\n{LOSS}"))
        .succeeds()
        .prints_only("You LOSE!\nYou LOSE!\n");
}

#[test]
fn a_resumed_log_of_both_sides_is_advised_lines_in_place_of_flags() {
    let (folder, moves) = (Folder::new(), "0 0\n1 1\n1 0\n2 2\n2 0\n");
    folder.write("log", moves);
    let hidden = folder
        .run("-q --resume log", "")
        .warns("the line new opponent=human (and the line new first=x if X starts every game)");
    assert_eq!(hidden.stderr.matches("--").count(), 1, "{hidden:#?}");
    folder.write("log", format!("new opponent=human\nnew first=x\n{moves}"));
    let resumed = folder.run("-q --resume log", "");
    resumed.succeeds().prints_only("X WINS!\n");
}
