//! A beginner's first try with a log or a grid, and the advice that it gets, followed to the letter.

use crate::movers::FOR_TWO;
use crate::run::{LOSS, run};

/// `X` starts, and takes the top row.
const TOP: &str = "letter,x,y\nX,0,0\nO,0,1\nX,1,0\nO,1,1\nX,2,0\n";

#[test]
fn a_stopped_game_leads_with_the_column_and_favours_no_starter() {
    let stop = run(FOR_TWO, TOP)
        .exits(2)
        .warns("holds for later games")
        .stderr;
    let (first_way, second_way) = stop.split_once(". Or ").unwrap();
    assert!(first_way.contains("Name it player only if it holds the side that moved"));
    assert!(second_way.contains("new first=x or new first=o"), "{stop}");
    assert_eq!(
        stop.matches("first=x").count(),
        stop.matches("first=o").count()
    );
    for mended in [
        TOP.replace("letter", "player"),
        format!("new first=x\n{TOP}"),
    ] {
        run(FOR_TWO, mended).succeeds().prints_only("X WINS!\n");
    }
}

#[test]
fn input_that_counts_from_one_is_to_be_mended_in_every_move() {
    let advice = "if the input counts from 1, both numbers of every move need 1 less";
    for from_one in [
        "1 1\n1 2\n2 1\n2 2\n3 1\n",
        "x,y,note\n1,1,\n1,2,\n2,1,\n2,2,\n3,1,\n",
    ] {
        let from_zero = from_one
            .replace('1', "0")
            .replace('2', "1")
            .replace('3', "2");
        for task in [FOR_TWO, "-q --opponent human"] {
            let task = format!("{task} --first o");
            assert!(
                !run(&task, from_one)
                    .exits(2)
                    .warns(advice)
                    .stderr
                    .contains("type")
            );
            run(&task, &from_zero).succeeds().prints_only("O WINS!\n");
        }
    }
    // Such moves may have ended the game before the first 3 comes.
    run("replay -q -", format!("{LOSS}3 3\n"))
        .exits(2)
        .warns(advice);
}

#[test]
fn a_header_that_comes_again_is_replaced_by_new_or_deleted() {
    let header = "game,player,x,y\n";
    let rows = |game: &str| {
        TOP.lines()
            .skip(1)
            .map(|row| format!("{game},{row}\n"))
            .collect::<Vec<_>>()
    };
    let (one, two) = (rows("1"), rows("2"));
    for (before, after, in_its_place, results) in [
        (
            [one.concat(), two.concat()].concat(),
            one.concat(),
            "new\n",
            3,
        ),
        (one.concat(), one.concat(), "new\n", 2),
        (one[..2].concat(), one[2..].concat(), "", 1),
    ] {
        run(FOR_TWO, format!("{header}{before}{header}{after}"))
            .exits(2)
            .warns(
                "put the line new in its place if another game starts there, and else delete it",
            );
        let mended = run(FOR_TWO, format!("{header}{before}{in_its_place}{after}"));
        mended.succeeds().prints_only(&"X WINS!\n".repeat(results));
    }
    for log in [
        "x,y\n0,1\ny,x\n",
        "0,1\nrow,col\n",
        "x,y,game\n0,1,1\ngame,x,y\n",
    ] {
        let refused = run(FOR_TWO, log).exits(2).warns("above the first move");
        assert!(!refused.stderr.contains("delete"));
    }
}

#[test]
fn a_player_column_with_more_than_a_mark_must_hold_only_that() {
    for name in ["player", "Player"] {
        let log = TOP.replace("letter", name);
        for wordy in [
            log.replace("X,", "Player X,"),
            log.replace("O,", "Player O,"),
        ] {
            let refused = run(FOR_TWO, &wordy).exits(2).warns("must hold only X or O");
            assert!(!refused.stderr.contains("in a column named player"));
            let mended = run(FOR_TWO, wordy.replace("Player ", ""));
            mended.succeeds().prints_only("X WINS!\n");
        }
    }
    run(FOR_TWO, "turn,x,y\n1,0,0\n").warns("in a column named player");
}

#[test]
fn a_grid_with_too_many_or_too_few_rows_hears_what_ends_a_board() {
    let (one, two) = ("X O .\n. X .\n. . O\n", "X . .\n. O .\n. . .\n");
    for (grids, count, mended, boards) in [
        (format!("{one}{two}"), 6, format!("{one}\n{two}"), 2),
        (one.replace('\n', "\n\n"), 1, one.to_owned(), 1),
    ] {
        run("analyze", grids)
            .exits(2)
            .warns(&format!("the count of rows is {count}"))
            .warns("a blank line ends a board");
        let read = run("analyze --first x --format json", mended).succeeds();
        assert_eq!(read.json().len(), boards);
    }
}
