//! Games that start from a position.

use crate::run::{Folder, run};

#[test]
fn the_marks_decide_who_moves_and_first_does_when_they_are_equal() {
    for (settings, mover) in [
        ("position=OO./XX./...", "O"),
        ("position=OO./XX./... first=pc", "X"),
        ("first=you position=oo_x_____", "X"),
        ("first=pc position=XX./O../...", "O"),
    ] {
        let played = run("replay --format json -", format!("new {settings}")).succeeds();
        assert_eq!(played.events("start")[0]["first"], mover, "{settings}");
        assert_eq!(played.events("move").len(), usize::from(mover == "X"));
    }
}

#[test]
fn the_pc_answers_by_the_usual_seeded_rule() {
    let input = "new seed=42 position=O../.X./.O.";
    run("replay -", input)
        .prints("seed 42. PC starts.\nStarting position: O../.X./.O.\nPC plays 2 0 (no plan).");
    run("replay --format json -", input).prints(r#""first":"X","position":"O../.X./.O."}"#);
}

#[test]
fn undo_stops_at_the_start_and_the_next_game_has_an_empty_board() {
    let input = "new position=OO./XX./...\n2 2\nreview\nundo\nundo\nboard\nnew\nboard";
    let played = run("replay --format json -", input).succeeds();
    assert_eq!(played.events("review")[0]["mistakes"][0]["ply"], 5);
    assert_eq!(played.events("refused")[0]["why"], "nothing-to-undo");
    let boards = played.events("board");
    assert_eq!(
        [&boards[0]["board"], &boards[1]["board"]],
        ["OO./XX./...", ".../.../..."]
    );
}

#[test]
fn a_record_keeps_the_position_even_where_the_pc_wins_at_once() {
    let folder = Folder::new();
    let input =
        "new position=OO./XX./... first=pc\nnew position=OO./XX./... first=you\n2 0\nnew\n1 1";
    let results = "You LOSE!\nYou WIN!\nUNFINISHED\n";
    folder
        .run("-q --seed 1 --record game", input)
        .succeeds()
        .prints_only(results);
    assert_eq!(
        folder.read("game"),
        "new seed=1 opponent=classic first=pc position=OO./XX./...\n\
         new first=you position=OO./XX./...\n2 0\nnew\n1 1\n"
    );
    folder.run("replay -q game", "").prints_only(results);
}

#[test]
fn a_finished_or_impossible_position_is_a_bad_line() {
    for (position, cause) in [
        ("OOO/XX./...", "the game is over"),
        ("OXO/OXX/XOO", "the game is over"),
        ("OO./.../...", "more than one mark ahead"),
        ("OO./XX.", "three rows"),
        ("", "three rows"),
    ] {
        run("replay -", format!("new position={position}"))
            .exits(2)
            .prints_only("")
            .warns(cause);
    }
}
