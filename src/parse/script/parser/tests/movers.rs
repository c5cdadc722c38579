//! Tables with a column that says who moved.

use super::*;
use crate::parse::table::RowError;
use crate::quote::Quoted;

#[test]
fn only_a_column_whose_whole_name_says_who_moved_gives_the_mover() {
    let names = "player|Side|MARK|turn|who|symbol|piece|token|mover|手番|agent|color|Colour|\"player\"| ｓｉｄｅ ";
    for name in names.split('|') {
        for table in [
            format!("{name},x,y\nX,0,0\no,1,1"),
            format!("x;y;{name} # a remark\n0;0;x # good\n1;1; \"O\""),
        ] {
            assert_eq!(meaning(&table).as_deref(), Ok("X 0 0/O 1 1"), "{table}");
        }
    }
    for name in [
        "winner",
        "best agent",
        "next_player",
        "current_player",
        "first_player",
    ] {
        let table = format!("{name},player,x,y\nO,X,0,0\nX,,1,1");
        assert_eq!(meaning(&table).as_deref(), Ok("X 0 0/1 1"), "{table}");
    }
}

#[test]
fn a_mark_is_found_in_every_kind_of_table() {
    for table in [
        "| player | x | y |\n|---|---|---|\n| X | 0 | 0 |\n| O | 1 | 1 |",
        "手番、ｘ、ｙ\n×、０、０\n○、１、１",
        "turn,player,mark,x,y\n1,Ann,X,0,0\n2,Bob,O,1,1",
        "player,color,x,y\nX,x,0,0\n,o,1,1",
        "x,y,note,player\n0,0,good, but risky,X\n1,1,\",O",
        "x,y,ms,player,note\n0,0,9,X,good, but risky\n1,1,8,O,",
        "x y player note\n0 0 X a good start\n1 1 O",
        "x y note player\n0 0  X\n1 1 good O",
        "x y mark player\n0 0 X Ann Lee\n1 1 O",
        "x y player game note\n0 0 X 1\n1 1 O",
    ] {
        assert_eq!(meaning(table).as_deref(), Ok("X 0 0/O 1 1"), "{table}");
    }
}

#[test]
fn a_comma_in_a_later_note_leaves_an_agent_that_cannot_change_who_starts() {
    let table = "x,y,ms,agent,note\n0,0,9,O,good, but risky\n1,1,8,X,slow, but safe";
    assert_eq!(meaning(table).as_deref(), Ok("O 0 0/X 1 1"));
}

#[test]
fn an_empty_field_says_nothing_and_a_ditto_mark_repeats() {
    for (row, meant) in [
        ("1,1,", "1 1"),
        ("1,1,NA", "1 1"),
        ("1 1", "1 1"),
        ("1,1,\"", "X 1 1"),
        ("1,1,〃", "X 1 1"),
        ("undo,,O", "undo"),
    ] {
        let table = format!("x,y,player\n2,2,\n0,0,X\n{row}");
        assert_eq!(meaning(&table), Ok(format!("2 2/X 0 0/{meant}")));
    }
}

#[test]
fn an_agent_or_a_colour_without_marks_is_ignored() {
    for table in [
        "\"Move # (turn)\",x,y\n1,0,0\n2,1,1",
        "agent,color,x,y\nrandom,red,0,0\nminimax,1,1,1",
        "x,y,note,agent\n0,0,good, but risky,random\n1,1,,minimax(3, 4)",
        "x y note agent ms\n0 0 random\n1 1 a good one  deep search 9",
    ] {
        assert_eq!(meaning(table).as_deref(), Ok("0 0/1 1"), "{table}");
    }
}

#[test]
fn a_side_is_never_guessed() {
    let long = "timestamp,experiment,learning_rate,epsilon,x,y,Current Player,reward";
    let unclear = |name| SyntaxError::UnclearColumn(Quoted::new(name));
    let unknown = |name| SyntaxError::UnknownMover(Quoted::new(name));
    for (table, cause) in [
        (long, unclear("Current Player")),
        ("x;y;next_mark", unclear("next_mark")),
        ("player_id,x,y", unclear("player_id")),
        ("turn,row,col\n1,0,0", unknown("turn")),
        (",player,x,y\n0,Ann,0,0", unknown("player")),
        (
            "agent,next_player,x,y\nrandom,O,0,0",
            unclear("next_player"),
        ),
        ("turn,player_symbol,x,y\n1,X,0,0", unclear("player_symbol")),
    ] {
        assert_eq!(meaning(table), Err(cause));
    }
}

#[test]
fn a_row_that_does_not_give_one_mark_is_a_bad_line() {
    let [agent, player] = ["agent", "player"].map(Quoted::new);
    for (table, cause) in [
        (
            "player,x,y\nX,0,0\n0,1,1",
            SyntaxError::NoMark(player.clone()),
        ),
        (
            "agent,x,y\nO,0,0\nrandom,1,1",
            SyntaxError::NoMark(agent.clone()),
        ),
        (
            "agent,player,x,y\nO,X,0,0",
            SyntaxError::TwoMovers(Box::new([agent, player])),
        ),
        (
            "x,y,note,player,winner\n0,0,as,X,O,X",
            RowError::Surplus.into(),
        ),
        (
            "x,y,ms,player,note\n0,0,9,,X, I think",
            RowError::Surplus.into(),
        ),
        ("x,y,note,color\n0,0,good,X,red", RowError::Surplus.into()),
        ("x y player winner\n0 0  O", RowError::Spacing.into()),
        ("x y note player\n0 0 X", RowError::Spacing.into()),
        ("x y game player\n0 0 X", RowError::Spacing.into()),
    ] {
        assert_eq!(meaning(table), Err(cause), "{table}");
    }
}
