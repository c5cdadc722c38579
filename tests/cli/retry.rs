//! Going back to the latest mistake.

use crate::run::{FORK, Folder, LOSS, run};

/// Against `perfect`, the edge reply to its opening is the mistake, and two more moves follow it.
const EARLY_MISTAKE: &str = "new seed=0 perfect position=X../.../...\n1 0\n2 2\n2 1\n0 2\n0 1\n";

fn board_after_retry(lines: &str) -> String {
    let undos = run("replay --format json -", format!("{lines}retry"))
        .succeeds()
        .events("undo");
    assert_eq!(undos.len(), 1);
    undos[0]["board"].as_str().unwrap().to_owned()
}

#[test]
fn retry_goes_back_to_just_before_your_latest_mistake() {
    assert_eq!(board_after_retry(LOSS), "OOX/.X./...");
    assert_eq!(board_after_retry(EARLY_MISTAKE), "X../.../...");
    run("replay -", format!("{LOSS}retry\n0 2"))
        .prints("You return to just before 0 1.")
        .prints("You play 0 2.");
}

#[test]
fn between_two_people_it_is_the_latest_mistake_of_either() {
    assert_eq!(
        board_after_retry("new human\n0 0\n1 0\n1 1\n"),
        "O../.../..."
    );
    assert_eq!(
        board_after_retry("new human\n0 0\n1 0\n2 0\n1 1\n"),
        "OX./.../..."
    );
}

#[test]
fn without_a_mistake_of_yours_it_is_refused() {
    for lines in ["", "1 1\n", FORK, &format!("{LOSS}new\n")] {
        let played = run("--seed 42 --format json", format!("{lines}retry")).succeeds();
        assert_eq!(played.events("refused")[0]["why"], "nothing-to-undo");
    }
    run("", "retry").prints("Refused: there is no mistake to go back to.");
}

#[test]
fn retry_withdraws_the_result_and_is_recorded() {
    let folder = Folder::new();
    let played = folder
        .run("--seed 1 --record game", format!("{LOSS}retry\nscore"))
        .succeeds();
    played.prints("you 0, PC 0, drawn 0.");
    assert!(folder.read("game").ends_with("0 1\nretry\n"));
}
