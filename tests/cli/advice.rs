//! Advice that prints a command or an edit, followed to the letter.

use crate::run::{FORK, Folder, LOSS, Run};
use crate::sh_bot::{AWAIT_GO, FIRST_FREE, PRELUDE, audit, perfect};

/// What follows `lead` on the first line of `text` that has it.
#[track_caller]
pub fn after<'a>(text: &'a str, lead: &str) -> &'a str {
    let rest = text.lines().find_map(|line| line.split_once(lead));
    rest.unwrap_or_else(|| panic!("no {lead:?} in\n{text}")).1
}

/// A folder with `t.moves`, and the golden that `command` makes of it.
fn with_golden(script: &str, command: &str) -> Folder {
    let folder = Folder::new();
    folder.write("t.moves", script);
    folder
        .shell(&format!("marubatsu {command} t.moves > t.golden"))
        .succeeds();
    folder
}

/// Makes the edit that `check` asks for, and returns the new script.
fn edit_as_told(folder: &Folder, check: &Run) -> String {
    let script = folder.read("t.moves");
    let mut lines: Vec<&str> = script.lines().collect();
    let advice = check.stdout.lines().nth(1).unwrap();
    let (place, line) = advice.split_once(": ").unwrap();
    match place.split(' ').find_map(|word| word.parse::<usize>().ok()) {
        Some(number) => lines[number - 1] = line,
        None => lines.insert(0, line),
    }
    folder.write("t.moves", lines.join("\n"));
    folder.read("t.moves")
}

#[test]
fn a_golden_that_was_made_with_a_seed_leads_to_a_test_of_the_same_game() {
    let folder = with_golden(FORK, "replay --seed 42");
    let check = folder.run("check t.moves", "").exits(1);
    let cause = "t.golden was made with seed 42, which t.moves does not set.\n";
    assert!(check.stdout.starts_with(cause), "{check:#?}");
    assert!(!check.stdout.contains("--bless"));
    assert!(edit_as_told(&folder, &check).starts_with("new seed=42\n0 0\n"));
    folder.run("check t.moves", "").succeeds();
    assert!(folder.read("t.golden").ends_with("You WIN!\n"));
}

#[test]
fn the_edit_makes_any_golden_that_was_made_with_flags_pass_unchanged() {
    let scripts = [
        FORK.to_owned(),
        format!("# A title\n\nnew\n{FORK}new\n{LOSS}"),
        format!("new careless\nnew\nhint\n{FORK}"),
        format!("new seed=7 first=you\n{FORK}"),
        format!("hint\nnew\n{FORK}"),
        format!("x,y\n{FORK}"),
        format!("new position=..O/.../...\n{FORK}"),
    ];
    let flags = ["", "--opponent human", "--opponent hard --first pc"];
    for (script, flags) in scripts.iter().flat_map(|it| flags.map(|flags| (it, flags))) {
        let flags = if script.contains("position") {
            "--opponent hard"
        } else {
            flags
        };
        for command in [
            format!("replay --seed 42 {flags}"),
            format!("--seed 42 {flags} <"),
        ] {
            let folder = with_golden(script, &command);
            let check = folder.run("check t.moves", "").exits(1);
            let mended = edit_as_told(&folder, &check);
            let check = folder.run("check t.moves", "");
            assert_eq!(check.status, Some(0), "{command}\n{mended}\n{check:#?}");
        }
    }
}

#[test]
fn a_wrong_setup_is_named_even_if_it_fails_an_expect() {
    let folder = with_golden(&format!("{FORK}expect win\n"), "replay --seed 42");
    let check = folder.run("check t.moves", "").exits(1).warns("expected");
    edit_as_told(&folder, &check);
    folder.run("check --strict t.moves", "").succeeds();
}

#[test]
fn a_script_whose_moves_or_settings_were_changed_may_be_blessed() {
    for (old, new) in [
        ("", "new seed=42"),
        ("new seed=1", "new seed=42 first=pc"),
        ("new seed=1 easy", "new seed=1 hard"),
        ("new seed=1", "new seed=1\n1 1"),
        ("new position=OO./.X./...", "new position=O../.X./..."),
    ] {
        let folder = with_golden(&format!("{old}\n{FORK}"), "replay");
        folder.write("t.moves", format!("{new}\n{FORK}"));
        let check = folder.run("check t.moves", "").exits(1);
        let bless = after(&check.stdout, "If the replay is right: ");
        folder.shell(bless).succeeds();
        let replay = folder.run("replay t.moves", "");
        replay.prints_only(&folder.read("t.golden"));
    }
}

#[test]
fn blessing_leaves_a_golden_that_was_made_with_flags_until_it_is_deleted() {
    for (new, command) in [
        ("", "replay --seed 42"),
        ("", "replay --first pc"),
        ("", "--seed 42 <"),
        ("new seed=7", "replay --seed 42 --opponent hard"),
        ("new position=O../.X./...", "replay --first pc"),
        ("", "replay -q --seed 42"),
        ("", "replay --format json"),
        ("", "replay -q --format json --seed 42"),
    ] {
        let folder = with_golden(&format!("{new}\n{FORK}"), command);
        let golden = folder.read("t.golden");
        let blessed = folder.run("check --bless t.moves", "").exits(1);
        assert_eq!(folder.read("t.golden"), golden, "{command}");
        assert_eq!(blessed, folder.run("check t.moves", ""));
        assert!(!blessed.stdout.contains("bless"), "{blessed:#?}");

        let name = after(&blessed.stdout, "delete ").trim_end_matches('.');
        let again = folder.shell(&format!("rm {name}; marubatsu check --bless t.moves"));
        again.succeeds().prints("Wrote t.golden");
    }
}

#[test]
fn blessing_mends_a_golden_that_is_empty_or_damaged() {
    for golden in ["", "\n", "<<<<<<< HEAD\n", "Game 1: you (O) ag"] {
        let folder = with_golden(FORK, "replay");
        let whole = folder.read("t.golden");
        folder.write("t.golden", golden);
        folder.run("check --bless t.moves", "").succeeds();
        assert_eq!(folder.read("t.golden"), whole);
    }
}

#[test]
fn a_golden_that_no_script_can_give_is_explained() {
    let folder = with_golden(FORK, "replay --quiet --seed 42");
    let check = folder.run("check t.moves", "").exits(1);
    check.prints("a seed goes in t.moves");

    folder.write("bot.sh", "while read board; do echo move 1 1; done");
    let play = "echo 0 0 | marubatsu --seed 1 --opponent 'sh bot.sh'";
    folder.shell(&format!("{play} > t.golden")).succeeds();
    let check = folder.run("check t.moves", "").exits(1);
    assert!(!check.prints("--record NAME.moves").stdout.contains("bless"));
    folder.shell(&format!("{play} --record b.moves")).succeeds();
    let check = folder.run("check b.moves", "").exits(1);
    folder.shell(after(&check.stdout, "right: ")).succeeds();
    assert!(folder.read("b.golden").contains("X plays 1 1"));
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
