//! A bot is started several times, and ends each time as it would by itself.

use crate::run::{Folder, LOSS};
use crate::sh_bot::{FIRST_FREE, PRELUDE, assert_has, audit, audit_in, fault, perfect};

/// It holds a lock while it runs `answer`, and then takes a moment to save its notes.
fn tidy(answer: &str) -> String {
    format!(
        "{PRELUDE}mkdir lock || exit 1; echo >> starts
        {answer}
        yes 'Saving...' | head -n 20000; sleep 0.02; echo >> notes; rmdir lock; exit 5"
    )
}

#[track_caller]
fn assert_unharmed(folder: &Folder) {
    assert_eq!(folder.read("notes"), folder.read("starts"));
    assert!(!folder.path("lock").exists());
}

#[test]
fn every_process_of_a_bot_gets_to_save_its_notes() {
    let folder = Folder::new();
    let best = perfect() + "while read board; do best; echo move $x $y; done; echo move 0 0";
    folder.write("bot.sh", tidy(&best));
    for task in [
        "audit --samples 4 'sh bot.sh'",
        "match --samples 4 hard 'sh bot.sh'",
        "--opponent 'sh bot.sh' < game",
        "replay --opponent 'sh bot.sh' game",
    ] {
        folder.write("game", LOSS);
        let command = format!("marubatsu {task} --protocol x-starts");
        folder.shell(&command).succeeds();
        assert_unharmed(&folder);
    }
    assert_eq!(folder.read("starts").len(), 3 + 3 + 1 + 1);
}

#[test]
fn a_bot_for_one_move_may_go_on_after_it_has_closed_its_output() {
    let folder = Folder::new();
    let one_move = "read mark; read a; read b; read c; board=$(echo $a/$b/$c | tr _ .)
        look; set -- $first; echo $2 $1; exec > /dev/null";
    folder.write("bot.sh", tidy(one_move));
    folder.write("game", LOSS);
    let replay = "marubatsu replay --protocol hackerrank --opponent 'sh bot.sh' game";
    folder.shell(replay).succeeds();
    assert_unharmed(&folder);
}

#[test]
fn a_wrong_move_is_not_hidden_by_the_lock_that_a_kill_would_leave() {
    let folder = Folder::new();
    let bot = "mkdir lock || exit 1
        while read board; do look; [ $board = .../.../... ] && first='3 3'; echo move $first; done
        rmdir lock; echo Goodbye";
    let report = audit_in(&folder, "--samples 1", bot).exits(1);
    assert!(!report.prints("off the board").stdout.contains("Goodbye"));
}

#[test]
fn a_bot_that_ignores_the_end_of_its_input_is_still_graded() {
    // With the full wait in each of its 31 rounds, the test would run out of patience.
    let bot = format!("{FIRST_FREE}; sleep 600");
    audit("--seat first --samples 60", &bot).prints("BEATABLE");
}

#[test]
fn a_fault_in_a_later_process_says_so_and_blames_no_protocol() {
    for exit in ["exit 0", "exit 1"] {
        let best = perfect().replace("exit 9", "look; x=$first y=");
        let bot = format!(
            "[ -e ran ] && {exit}; touch ran; {best} while read board; do best; echo move $x $y; done"
        );
        assert_has(&fault("", &bot), &["It had been started again"]);
        let report = audit("", &bot).exits(1).stdout;
        let advice = ["--protocol", "--seat", "line after line"];
        assert!(!advice.iter().any(|text| report.contains(text)), "{report}");
        audit("--format csv", &bot).prints("started again");
    }
    assert!(!fault("", "exit").contains("again"));
}
