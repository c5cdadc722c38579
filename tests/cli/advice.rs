//! Advice that prints a command or an edit, followed to the letter.

use crate::blessing::with_golden;
use crate::run::{FORK, Folder, LOSS};
use crate::sh_bot::{AWAIT_GO, FIRST_FREE, PRELUDE, assert_has, audit, perfect};

/// What follows `lead` on the first line of `text` that has it.
#[track_caller]
pub fn after<'a>(text: &'a str, lead: &str) -> &'a str {
    let rest = text.lines().find_map(|line| line.split_once(lead));
    rest.unwrap_or_else(|| panic!("no {lead:?} in\n{text}")).1
}

#[test]
fn a_command_line_in_the_wrong_order_gets_the_one_that_works() {
    let folder = Folder::new();
    folder.write("my game", FORK);
    let wanted = folder.run("replay -q --seed 42 -", FORK).prints("WIN");
    for (arguments, cause) in [
        ("--seed 42 -q replay 'my game'", "replay must come before"),
        ("--seed=42 replay 'my game' -q", "replay must come before"),
        ("replay 42 'my game' -q", "42 needs --seed"),
        ("replay -q 'my game' 42", "42 needs --seed"),
        ("-q replay normal 'my game' 42", "normal needs --opponent"),
        ("-q --seed 42 'my game'", "is no command"),
        ("play -q 'my game' 42", "play takes no file"),
    ] {
        let refused = folder.shell(&format!("marubatsu {arguments}"));
        let refused = refused.exits(2).prints_only("").warns(cause);
        let arguments = after(&refused.stderr, ": marubatsu ");
        assert_eq!(folder.shell(&format!("marubatsu {arguments}")), wanted);
    }
}

#[test]
fn no_command_is_offered_that_would_be_refused_too() {
    for (arguments, cause) in [
        ("--seed 42 replay", "<FILE>"),
        ("--seed 42 audit easy", "unexpected argument '--seed'"),
        ("replay 1 a.moves 2", "unexpected argument"),
        ("--seed 1 --record b a.moves", "a.moves"),
        ("match human nobody", "human is a person"),
    ] {
        let refused = Folder::new().run(arguments, "").exits(2).warns(cause);
        let mut lines = refused.stderr.lines();
        let is_offer = |line: &str| line.contains(": marubatsu ") && !line.starts_with("Usage");
        assert!(!lines.any(is_offer), "{refused:#?}");
    }
}

#[test]
fn a_file_in_place_of_a_command_can_be_resumed() {
    let folder = Folder::new();
    folder.write("a.moves", "new seed=42\n0 0\n1 2\n0 2\n");
    let refused = folder.run("-q a.moves", "").exits(2);
    let resume = after(&refused.stderr, "saved game: ");
    let resumed = folder.shell(&format!("echo 2 2 | {resume}"));
    resumed.prints_only("You WIN!\n");
}

#[test]
fn a_bot_in_place_of_a_command_can_be_played_or_audited() {
    let folder = Folder::new();
    folder.write("bot", format!("#!/bin/sh\n{PRELUDE}{FIRST_FREE}"));
    folder.write("bot.py", "import sys");
    folder.write("notes.txt", "Some notes");
    for arguments in ["bot", "play bot", "--timeout 60 bot"] {
        let refused = folder.shell(&format!("chmod +x bot; marubatsu {arguments}"));
        let advice = refused.exits(2).stderr;
        assert!(!advice.contains("--resume") && !advice.contains("replay"));
        let game = folder.shell(after(&advice, "a bot: ")).succeeds();
        game.prints("against bot");
        folder.shell(after(&advice, "beaten: ")).prints("BEATABLE");
    }
    folder.run("bot.py", "").warns("marubatsu audit bot.py");
    let refused = folder.run("notes.txt", "").exits(2).stderr;
    assert!(!refused.contains("marubatsu replay") && !refused.contains("marubatsu audit"));
}

#[test]
fn settings_given_to_check_become_a_line_for_the_script() {
    let folder = with_golden(FORK, "replay --seed 42 --opponent easy");
    for arguments in [
        "check --seed 42 --opponent easy t.moves",
        "--opponent=easy --seed 42 check t.moves",
    ] {
        let refused = folder.run(arguments, "").exits(2).warns("in the script");
        let line = after(&refused.stderr, "starts it: ");
        folder.write("t.moves", format!("{line}\n{FORK}"));
        folder.run("check t.moves", "").succeeds();
    }
}

#[test]
fn a_person_in_a_match_is_offered_a_game() {
    let refused = Folder::new().run("match hard human", "").exits(2);
    let play = after(&refused.stderr, "To play yourself: ");
    let game = Folder::new().shell(play).succeeds();
    game.prints("you (O) against perfect (X)");
}

#[test]
fn a_golden_in_place_of_its_script_gets_the_command_for_the_script() {
    let folder = with_golden(LOSS, "replay");
    folder.write("open/u.moves", "1 1\n");
    for (arguments, summary) in [
        ("t.golden", "1 passed, 0 failed"),
        ("--bless --strict open t.golden", "1 passed, 1 failed"),
        ("--bless open t.golden", "2 passed, 0 failed"),
    ] {
        let refused = folder.run(&format!("check {arguments}"), "").exits(2);
        folder
            .shell(after(&refused.stderr, "Run: "))
            .prints(summary);
    }
}

#[test]
fn a_save_line_is_answered_with_what_its_command_can_do() {
    let folder = Folder::new();
    let piped = folder.run("", "1 1\nsave a.moves\n").exits(2);
    piped.warns("use --record FILE in its place");
    folder.run("--record a.moves", "1 1\n").succeeds();
    let replayed = folder.run("replay -", "1 1\nsave b.moves\n").exits(2);
    replayed.warns("remove the line");
}

#[test]
fn the_flag_that_a_report_names_gives_a_better_one() {
    let only_second = r"while read board; do
        look; [ $board = .../.../... ] && exit; echo move $first
    done";
    let assumes_x_starts = format!(
        "{} while read board; do best; echo move $x $y; done",
        perfect()
    );
    for (bot, lead, verdict) in [
        (only_second, "audit it with ", "BEATABLE"),
        (&assumes_x_starts, "X starts, use ", "NO LOSS FOUND"),
    ] {
        let report = audit("", bot);
        let flags = after(&report.stdout, lead).trim_end_matches('.');
        audit(flags, bot).prints(verdict);
    }
}

#[test]
fn a_bot_that_starts_slowly_hears_of_the_timeout_before_another_protocol() {
    for task in ["audit --samples 1", "--first pc --opponent"] {
        let folder = Folder::new();
        folder.write("bot.sh", format!("{PRELUDE}{AWAIT_GO}; {FIRST_FREE}"));
        let run = |seconds| {
            folder.shell(&format!(
                "marubatsu {task} 'sh bot.sh' --timeout {seconds} 2>&1"
            ))
        };
        let report = run(0.1).exits(1).stdout;
        let (before, _) = report.split_once("--protocol").unwrap();
        assert!(before.contains("raise --timeout"), "{report}");
        folder.write("go", "");
        assert!(!run(50.0).stdout.contains("FAULTY"));
    }
}

#[test]
fn a_bot_that_never_replies_hears_what_to_print_before_the_other_protocols() {
    let report = audit("", "read board; echo 1 1").exits(1).stdout;
    let (rule, others) = report.split_once("If it was written for").unwrap();
    assert!(rule.contains("must answer each with a line \"move x y\""));
    assert!(!rule.contains("--protocol"), "{report}");
    let offers = [
        "HackerRank, use --protocol hackerrank",
        "course, --protocol cs50",
    ];
    assert_has(others, &offers);
}
