//! The notices of the refused lines and the assumed starter that `--quiet` hides.

use crate::movers::FOR_TWO;
use crate::run::{Folder, LOSS, run};

pub const ASSUMES_O: &str = "The starter was only assumed to be O, so the winner is reversed";
/// The side that starts takes the top row.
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
            let parted = run(args, mended).exits(0).warns(ASSUMES_O);
            assert_eq!(
                parted
                    .prints_only("O WINS!\nO WINS!\n")
                    .stderr
                    .lines()
                    .count(),
                1
            );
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

#[test]
fn an_assumed_starter_is_told_once_with_two_ways_out_that_work() {
    let log = format!("x,y\n{GAME}new\n{GAME}");
    for args in [FOR_TWO, "-q --opponent human"] {
        for format in ["text", "json"] {
            let told = run(&format!("{args} --format {format}"), &log)
                .exits(0)
                .warns(ASSUMES_O)
                .warns("the side that moved in a column named player")
                .warns("only if the same side starts every game, name that side with --first x");
            assert_eq!(told.stderr.lines().count(), 1);
        }
        let named = run(&format!("{args} --first x"), &log);
        named.succeeds().prints_only("X WINS!\nX WINS!\n");
        let marked = log.replace("x,y", "x,y,player").replace("0,0", "0,0,X");
        run(args, marked)
            .succeeds()
            .prints_only("X WINS!\nX WINS!\n");
    }
}

#[test]
fn the_notice_names_each_side_that_was_assumed() {
    let marked = GAME.replace("0,0", "0,0,X");
    for (games, sides) in [
        (format!("{marked}new\n{GAME}"), "X"),
        (format!("{GAME}new\n{marked}new\n{GAME}"), "O or X"),
    ] {
        run(FOR_TWO, format!("x,y,player\n{games}"))
            .exits(0)
            .warns(&format!("assumed to be {sides}, so"));
    }
}

#[test]
fn a_resumed_table_is_advised_a_line_even_if_a_pipe_finishes_its_game() {
    for (start, rows, piped) in [
        ("", GAME, ""),
        ("", &GAME[..16], "2 0\n"),
        ("position=OO./XX./...", "2,0\n", ""),
    ] {
        let (folder, log) = (Folder::new(), format!("new human {start}\nx,y\n{rows}"));
        folder.write("log", &log);
        let told = folder
            .run("-q --resume log", piped)
            .exits(0)
            .warns(ASSUMES_O);
        let told = told.warns("the line new first=x or new first=o at the top");
        assert!(!told.stderr.contains("--"), "{told:#?}");
        folder.write("log", format!("new first=o\n{log}"));
        let named = folder.run("-q --resume log", piped);
        named.succeeds().prints_only(&told.stdout);
    }
}

#[test]
fn no_starter_is_told_that_is_shown_or_named_or_decides_no_winner_of_a_table() {
    let table = format!("x,y\n{GAME}");
    let draw = "x,y\n0,0\n1,1\n2,2\n1,0\n1,2\n0,2\n2,0\n2,1\n0,1\n";
    for (args, script, result) in [
        ("replay --opponent human -", &*table, "O WINS!"),
        (FOR_TWO, GAME, "O WINS!"),
        (
            FOR_TWO,
            &format!("new first=o\n{table}new\n{GAME}"),
            "O WINS!",
        ),
        (FOR_TWO, "new position=OO./XX./..X\nx,y\n2,0\n", "O WINS!"),
        (FOR_TWO, draw, "DRAW"),
        (FOR_TWO, "x,y\n0,0\n", "UNFINISHED"),
        ("replay -q -", &format!("x,y\n{LOSS}"), "You LOSE!"),
    ] {
        run(args, script).succeeds().prints(result);
    }
    let folder = Folder::new();
    folder.write("log", "new human\nx,y\n0,0\nnew\n");
    folder
        .run("-q --resume log", GAME)
        .succeeds()
        .prints("O WINS!");
}

#[test]
fn a_run_that_has_stopped_a_game_tells_only_of_that() {
    let stopped = "0,0,X\n0,1,O\n1,0,X\n1,1,O\n2,0,X\n";
    let log = format!("x,y,letter\n{GAME}new\n{stopped}new\n{GAME}");
    for args in [FOR_TWO, "-q --opponent human"] {
        let told = run(args, &log).exits(2).prints("O WINS!").warns("suggests");
        assert_eq!(told.stderr.lines().count(), 1, "{told:#?}");
    }
}
