//! Tables with a column that tells their games apart.

use super::*;
use crate::parse::table::RowError;

#[test]
fn only_a_column_that_numbers_the_games_tells_them_apart() {
    let numbering = "game|Episode|GameID|game_id|Game No.|game-num|episode.number|game idx|\
                     EpisodeIndex|Game #|game#|id_game|\"game\"|ｇａｍｅ";
    let other = "game_time|game_over|games|endgame|id|num_episodes|game 2|game id time|#";
    for (names, meant) in [(numbering, "0 0/new/1 1"), (other, "0 0/1 1")] {
        for name in names.split('|') {
            for table in [
                format!("{name},x,y\n1,0,0\n2,1,1"),
                format!("x;y;{name}\n0;0;1\n1;1;2"),
            ] {
                assert_eq!(meaning(&table).as_deref(), Ok(meant), "{table}");
            }
        }
    }
    for (header, meant) in [
        ("x,y,game # from 1", "0 0/new/1 1"),
        ("x,y,n # per set, game", "0 0/1 1"),
        ("x,y,game #moves,n", "0 0/1 1"),
    ] {
        assert_eq!(
            meaning(&format!("{header}\n0,0,1\n1,1,2")).as_deref(),
            Ok(meant)
        );
    }
}

#[test]
fn a_row_with_another_value_starts_a_game() {
    for table in [
        "game,x,y\na,0,0\nA,1,1",
        "game,x,y\n\"#1\",0,0\n\"#2\",1,1",
        "game,x,y\nrun #a,0,0\nrun #b,1,1",
        "x,y,game\n0,0,#1\n1,1,#2 # the last",
        "x y game\n0 0 1\n1 1 2",
        "| game | x | y |\n| 1 | 0 | 0 |\n| 2 | 1 | 1 |",
        "x,y,game\n0,0,1\n1 1,,2",
        "x,y,note,game\n0,0,good,1\n1,1,\",2",
        "episode,x,y,game\n1,0,0,1\n2,1,1,1",
        "episode,x,y,game\n1,0,0,12\n11,1,1,2",
        "episode,x,y,game\n1,0,0,1\n,1,1,2",
        "game,x,y,note\n1,0,0,\n2,1,1,good, but risky",
    ] {
        assert_eq!(meaning(table).as_deref(), Ok("0 0/new/1 1"), "{table}");
    }
}

#[test]
fn an_empty_field_a_ditto_mark_or_a_comment_changes_nothing() {
    for row in [
        "1,1",
        "1 1",
        "1 1,,,",
        "1,1,,",
        "1,1,\",",
        "1,1,\",good",
        "1,1,\",\"",
        "1,1,〃,",
        "1,1,”,",
        "1,1,\"\"\"\",",
        "1,1, 7 ,",
        "1,1,７,",
        "1,1,\"7\",",
        "1,1 # 8,",
        "1,1,NA,",
        "1,1,nan,",
        "1,1, NaN ,good",
    ] {
        let table = format!("x,y,game,note\n0,0,7,\n{row}\n2,2,7,");
        assert_eq!(meaning(&table).as_deref(), Ok("0 0/1 1/2 2"), "{row}");
    }
    for table in [
        "x,y,game\n0,0,7\n1,1,7 # good\n2,2, #better",
        "game,x,y\n,0,0\n7,1,1\n2 2,,",
        "game,x,y\n7,0,0\n\",1,1\n7,2,2",
        "game,episode,x,y\n7,,0,0\n7,1,1,1\n,1,2,2",
    ] {
        assert_eq!(meaning(table).as_deref(), Ok("0 0/1 1/2 2"), "{table}");
    }
}

#[test]
fn a_command_has_no_value_and_a_new_is_not_repeated() {
    for (rows, meant) in [
        ("undo,,\nexpect win,,\n1,1,1", "undo/expect win/1 1"),
        ("2,hint,\n1,1,1", "hint/1 1"),
        ("new\nhint\n2,1,1\n3,2,2", "new/hint/1 1/new/2 2"),
        ("new\n1,1,1", "new/1 1"),
        (",new,\n,1,1\n2,2,2", "new/1 1/new/2 2"),
    ] {
        let table = format!("game,x,y\n1,0,0\n{rows}");
        assert_eq!(meaning(&table), Ok(format!("0 0/{meant}")));
    }
}

#[test]
fn a_surplus_that_could_change_the_game_is_refused() {
    for row in [
        "0,2,good, but risky,1",
        "0,2,good, but risky,",
        "0,2,tried 1,1,2",
    ] {
        let table = format!("x,y,note,game\n1,1,,1\n{row}");
        assert_eq!(meaning(&table), Err(SyntaxError::Row(RowError::Surplus)));
    }
}

#[test]
fn each_row_of_a_game_that_comes_back_is_a_bad_line() {
    let mut parser = Parser::default();
    let rows = ["game,x,y", "1,0,0", "2,0,0", "1,1,1", "1,2,2", "2,1,1"];
    let causes = rows.map(|row| parser.parse(row).err().map(|bad| bad.cause));
    let bad = || Some(SyntaxError::EarlierGame);
    assert_eq!(causes, [None, None, None, bad(), bad(), None]);
}

#[test]
fn after_a_new_every_earlier_value_may_come_back_once() {
    let runs = "game,x,y\n1,0,0\n2,1,1\nnew,,\n1,2,2\n2,0,1";
    assert_eq!(meaning(runs).as_deref(), Ok("0 0/new/1 1/new/2 2/new/0 1"));
    let again = format!("{runs}\n1,0,0");
    assert_eq!(meaning(&again), Err(SyntaxError::EarlierGame));
}

#[test]
fn a_value_on_a_row_without_a_move_belongs_to_the_moves_below_it() {
    for (rows, meant) in [
        ("2,,\n,1,1\n2,2,2", "/new/1 1/2 2"),
        ("2,,\n,,\n# then\n1 1", "/new/1 1"),
        ("Game 2,,\n,1,1", "/new/1 1"),
        ("B,,\n,1,1", "/new/1 1"),
        ("第2局,,\n,1,1", "/new/1 1"),
        ("2,,\n2,1,1", "/new/1 1"),
        ("2,,\n3,,\n,1,1\n2,2,2", "/new/1 1/new/2 2"),
        ("2,,\nnew\n,1,1\n2,2,2", "/new/1 1/2 2"),
        ("2,,\n1,1,1\n,2,2", "/1 1/2 2"),
        ("1,,\n,1,1", "/1 1"),
        ("NA,,\n# 2,,\n-,-,-\n,1,1", "/1 1"),
        ("2,,\n3,,", ""),
    ] {
        let table = format!("game,x,y\n1,0,0\n{rows}");
        assert_eq!(meaning(&table), Ok(format!("0 0{meant}")), "{rows}");
    }
    for table in [
        "x,y,game,note\n,,a,\n0,0,,\n,,b,a title\n1,1,,",
        "| game | x | y |\n|---|---|---|\n| | 0 | 0 |\n| 1 | undo | |\n| 1 | 0 | 0 |\n| 2 | | |\n| | 1 | 1 |",
        "episode,game,x,y\n1,1,0,0\n2,,,\n,1,,\n,,1,1",
        "n,x,y,game\n1,0,0,1\n1 1,,,2",
    ] {
        assert!(meaning(table).unwrap().ends_with("0 0/new/1 1"), "{table}");
    }
}

#[test]
fn a_mistyped_move_or_command_is_not_taken_for_a_game() {
    for row in ["udno,,", "3 1,,", "new sead=1,,", "top left,,"] {
        assert!(
            meaning(&format!("game,x,y\n1,0,0\n{row}")).is_err(),
            "{row}"
        );
    }
}

#[test]
fn between_spaces_a_value_is_read_where_its_column_is_sure() {
    for table in [
        "x y game note\n0 0 1 good\n1 0 1\n2 2 2 fine",
        "x y game note\n0 0 g1 a good start\n1 0 # as before\n2 2 g2",
        "x y game note\n0 0 a \n1 0  good\n2 2 b fine",
        "x y game note\n0 0 1 good\n1 0 NA\n2 2 2 # the last",
        "x y game note\n0 0 1 good\n1 0 \" fine\n2 2 2",
        "x y game\n0 0 \"Game 1\"\n1 0\n2 2 \"Game 2\" #last",
        "x y game\n  0   0   1\n  1   0   1\n  2   2   2",
        "x y game\n0\t0\ta\n1\t0\ta\n2\t2\tb",
        "x y note game step\n0 0  1 1\n1 0  1 2\n2 2 fine 2 ",
        "x y note game\n0 0 good 1\n1 0 bad\n2 2  2",
        " x  y note  game ms\n 0  0 good     1\n 1  0  bad     1\n 2  2 fine     2 30",
        " x  y game\n 0  0    a\n 1  0    a\n 2  2    b",
    ] {
        assert_eq!(meaning(table).as_deref(), Ok("0 0/1 0/new/2 2"), "{table}");
    }
}

#[test]
fn between_spaces_a_row_whose_columns_are_in_doubt_is_refused() {
    for table in [
        "x y game\n0 0 Game 1",
        "x y game\n0 0 5 6",
        "x y game note\n0 0 Game 1 good",
        "x y game note\n0 0 Game 1",
        "x y game note\n0 0 good",
        "x y game note\n0 0      good",
        "x y game note\n0 0      good move",
        "x y game step\n0 0  2",
        "x y game step\n0 0      2",
        "x y note game\n0 0 2",
        "x y note game\n0 0      b",
        "x y note game step\n0 0 1 1",
    ] {
        assert_eq!(
            meaning(table),
            Err(SyntaxError::Row(RowError::Spacing)),
            "{table}"
        );
    }
}
