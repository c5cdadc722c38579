//! Comparing a program with a built-in opponent.

use std::fmt::Write;

use marubatsu::{Mark, Position, Strategy};
use serde_json::json;

use crate::run::run;
use crate::sh_bot::audit;

/// A bot that plays the first of the moves of `careless`, unless one of the cases in `slips` applies.
fn copy(slips: &str) -> String {
    let mut cases = String::new();
    for position in Position::all(Mark::O).filter(|it| it.turn() == Mark::X) {
        if let Some(cell) = Strategy::Careless.candidates(position).first() {
            writeln!(cases, "{position}) echo move {cell};;").unwrap();
        }
    }
    format!("while read board; do case $board in {slips} {cases} esac; done")
}

const FLAGS: &str = "--like careless --seat second --samples 1";

#[test]
fn a_true_copy_passes_although_it_can_be_beaten() {
    audit(FLAGS, &copy(""))
        .succeeds()
        .prints("NO DIFFERENCE FOUND");
    let json = audit(&format!("{FLAGS} --format json"), &copy("")).succeeds();
    json.prints(r#""differences":0,"first_difference":null"#);
    run("audit easy --like Careless", "")
        .succeeds()
        .prints("NO DIFFERENCE:");
}

#[test]
fn a_slip_is_shown_with_the_game_that_leads_to_it() {
    let bot = copy("..O/.../...) echo move 0 1;;");
    audit(FLAGS, &bot)
        .exits(1)
        .prints("does not play like careless in 1 position.")
        .prints("O:2 0\n")
        .prints("it may play 0 1 (?).\nBut careless plays 1 1 (*).");
    let report = audit(&format!("{FLAGS} --format json"), &bot)
        .exits(1)
        .json()
        .remove(0);
    assert_eq!(
        [&report["differences"], &report["first_difference"]],
        [&json!(1), &json!("..O/.../...")]
    );
}

#[test]
fn a_fault_fails_the_comparison_and_keeps_the_differences_before_it() {
    let crashes = audit(FLAGS, &copy(".../.../..O) exit;;")).exits(1);
    assert!(crashes.stdout.starts_with("FAULTY"));
    audit(
        FLAGS,
        &copy(".../.../..O) exit;; O../.../...) echo move 1 0;;"),
    )
    .exits(1)
    .prints("DIFFERENT")
    .prints("FAULTY");
}
