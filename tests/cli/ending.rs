//! A bot is started several times, and keeps its files however each process ends.

use std::time::{Duration, Instant};

use crate::run::{Folder, LOSS, Run, side_by_side};
use crate::sh_bot::{
    FIRST_FREE, PRELUDE, SHORT_TIMEOUT, SLOW_SAVE, assert_has, audit, audit_in, fault, perfect,
};

/// Each task that runs `bot.sh`.
pub const TASKS: [&str; 3] = [
    "audit --samples 1 'sh bot.sh'",
    "match --samples 1 hard 'sh bot.sh'",
    "--first pc --opponent 'sh bot.sh'",
];

pub const KILLED_WITHOUT_REPLY: &str =
    "sh bot.sh was killed. A file that it was writing may be cut short.\n";

/// Takes the first free cell, under the `hackerrank` protocol.
const ONE_MOVE: &str = "read mark; read a; read b; read c; board=$(echo $a/$b/$c | tr _ .)
    look; set -- $first; echo $2 $1";

pub fn with_bot(bot: &str) -> Folder {
    let folder = Folder::new();
    folder.write("bot.sh", format!("{PRELUDE}{bot}"));
    folder.write("table", "old\n");
    folder
}

#[track_caller]
pub fn assert_one_kill_is_told(run: &Run) {
    assert_eq!(run.stderr.matches("was killed").count(), 1, "{run:#?}");
    assert_has(
        &run.stderr,
        &[
            "sh bot.sh",
            "cut short",
            "exit at the end of the input",
            "--timeout",
        ],
    );
}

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
    folder.write("bot.sh", tidy(&format!("{ONE_MOVE}; exec > /dev/null")));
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
fn a_slow_save_is_whole_after_the_last_question_and_after_a_fault() {
    let cases = [
        FIRST_FREE,
        "while read board; do echo move 3 3; done",
        "while read board; do look; printf 'move %s %s\\n' $first $first; done",
        "exec > /dev/null; cat",
    ];
    side_by_side(cases, |answer| {
        for task in TASKS {
            let folder = with_bot(&format!("{answer}; {SLOW_SAVE}"));
            let run = folder.shell(&format!("marubatsu {task}"));
            assert_eq!(folder.read("table"), "new\n", "{answer}\n{task}");
            assert!(!run.stderr.contains("killed"), "{run:#?}");
        }
    });
}

#[test]
fn a_bot_has_ten_seconds_to_exit_or_its_timeout_but_at_least_three() {
    side_by_side(
        [("", 10), ("--timeout 4", 4), ("--timeout 0.01", 3)],
        |(flags, seconds)| {
            let (folder, start) = (with_bot("sleep 600"), Instant::now());
            let run = folder.shell(&format!("marubatsu {flags} --opponent 'sh bot.sh'"));
            assert!(start.elapsed() >= Duration::from_secs(seconds));
            assert_one_kill_is_told(&run.exits(0).warns(&format!("running {seconds}s after")));
        },
    );
}

#[test]
fn a_child_that_is_still_saving_is_waited_for_wherever_its_output_goes() {
    for child in [
        format!("{SLOW_SAVE} &"),
        format!("({SLOW_SAVE}) > /dev/null 2>&1 &"),
        format!("exec > /dev/null 2>&1; ( ({SLOW_SAVE} &) & ) &"),
    ] {
        let folder = with_bot(&format!("{FIRST_FREE}; {child}"));
        let run = folder.shell(&format!("marubatsu {}", TASKS[0])).exits(1);
        assert_eq!((&*folder.read("table"), &*run.stderr), ("new\n", ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_zombie_is_not_waited_for() {
    // The parent of the zombie leaves the group, and never reaps it.
    let keeper = "sleep 0.1 & exec setsid sleep 30";
    let folder = with_bot(&format!("sh -c '{keeper}' > /dev/null 2>&1 &"));
    let run = folder.shell("marubatsu --opponent 'sh bot.sh'").exits(0);
    assert_eq!(run.stderr, "");
}

#[test]
fn a_bot_that_gives_no_reply_in_time_begins_no_save_and_its_kill_is_told() {
    for task in TASKS {
        let folder = with_bot(&format!("cat > /dev/null; {SLOW_SAVE}"));
        let run = folder.shell(&format!("marubatsu {task} --timeout 0.2"));
        let errors = run.exits(1).warns(KILLED_WITHOUT_REPLY).stderr;
        assert_eq!(errors.matches("was killed").count(), 1, "{errors}");
        assert_eq!(folder.read("table"), "old\n");
    }
}

#[test]
fn every_process_of_a_bot_that_never_exits_gets_to_close_its_files() {
    // The table is empty from the start of each process to the end of its input.
    let bot = format!(
        "mkdir lock || exit 1; echo >> starts; old=$(cat table); exec 3> table
        {FIRST_FREE}; sleep 0.4; echo $old new >&3; echo >> notes; rmdir lock"
    );
    let flags = format!("--samples 1 {SHORT_TIMEOUT}");
    side_by_side(["sleep 600", "yes"], |staying| {
        let folder = with_bot("");
        let run = audit_in(&folder, &flags, &format!("{bot}; {staying}"));
        assert_one_kill_is_told(&run.prints("BEATABLE"));
        assert_eq!(folder.read("table"), "old new new\n");
        assert_unharmed(&folder);
    });
}

#[test]
fn a_child_has_its_full_time_after_an_earlier_one_was_killed() {
    let folder = with_bot("");
    let bot = format!("{FIRST_FREE}; [ -e ran ] && {SLOW_SAVE} || {{ touch ran; sleep 600; }} &");
    let run = audit_in(&folder, "--seat first --samples 1", &bot);
    assert_one_kill_is_told(&run.prints("BEATABLE").warns("A child of"));
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_a_kill_cannot_reach_is_not_said_to_be_killed() {
    let folder = with_bot("setsid sh -c 'while [ -e bot.sh ]; do sleep 0.1; done' &");
    let run = folder.shell("marubatsu --opponent 'sh bot.sh'").exits(0);
    assert!(!run.warns("left running").stderr.contains("killed"));
}

#[test]
fn a_steady_bot_that_never_exits_is_started_twice_and_that_is_told() {
    let folder = Folder::new();
    let run = audit_in(
        &folder,
        &format!("--seat first --trust-replies {SHORT_TIMEOUT}"),
        &format!("echo >> starts; {FIRST_FREE}; sleep 600"),
    );
    let advice = "--samples 18 in place of --trust-replies";
    assert_one_kill_is_told(&run.prints("BEATABLE").warns("fewer").warns(advice));
    assert_eq!(folder.read("starts"), "\n\n");
}

#[test]
fn a_bot_for_one_move_that_stays_is_faulty_in_an_audit_and_in_a_match() {
    let cases = [
        ("audit", "sleep 600", "\nit"),
        ("match hard", "sleep 600 &", "a child of it"),
        ("audit", "sleep 600 > /dev/null 2>&1 &", "a child of it"),
    ];
    side_by_side(cases, |(task, staying, subject)| {
        let folder = with_bot(&format!("echo >> starts; {ONE_MOVE}; {staying}"));
        let line = format!("marubatsu {task} --protocol hackerrank 'sh bot.sh'");
        let run = folder.shell(&line).exits(1);
        assert_one_kill_is_told(&run.prints(&format!("{subject} must exit after its reply")));
        assert_eq!(folder.read("starts"), "\n");
    });
}

#[test]
fn a_game_goes_on_against_a_bot_for_one_move_that_stays() {
    let folder = with_bot(&format!("{ONE_MOVE}; sleep 0.4; echo >> notes; sleep 600"));
    folder.write("game", "2 2\n1 2\n0 2\n");
    let flags = format!("--protocol hackerrank --opponent 'sh bot.sh' {SHORT_TIMEOUT}");
    let run = folder.shell(&format!("marubatsu replay {flags} game"));
    assert_one_kill_is_told(&run.exits(0).prints("You WIN!"));
    assert_eq!(folder.read("notes"), "\n\n");
}

#[test]
fn a_fault_after_a_restart_shows_the_errors_of_a_process_that_ended_badly() {
    for (flags, answer) in [("", FIRST_FREE), ("--protocol hackerrank", ONE_MOVE)] {
        for status in [0, 1] {
            let bot = format!(
                "[ -e spoilt ] && {{ echo cannot load >&2; exit 1; }}
                {answer}; touch spoilt; echo cannot save >&2; exit {status}"
            );
            let message = fault(flags, &bot);
            assert_eq!(message.matches("cannot load").count(), 1, "{message}");
            assert_eq!(message.contains("cannot save"), status == 1, "{message}");
        }
    }
}

#[test]
fn a_fault_after_a_kill_names_the_kill() {
    let bot = format!("mkdir lock || exit 1; {FIRST_FREE}; sleep 600; rmdir lock");
    let cause = "killed, since it was still running 10s after the end of its input";
    assert_has(&fault("--seat first", &bot), &[cause]);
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
