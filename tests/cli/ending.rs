//! A bot is started several times, and keeps its files however each process ends.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use crate::run::{Dialogue, Folder, LOSS, Run, expect_signals, send_signal, shell};
use crate::sh_bot::{FIRST_FREE, PRELUDE, SLOW_SAVE, assert_has, audit, audit_in, fault, perfect};

/// Each task that runs `bot.sh`.
const TASKS: [&str; 3] = [
    "audit --samples 1 'sh bot.sh'",
    "match --samples 1 hard 'sh bot.sh'",
    "--first pc --opponent 'sh bot.sh'",
];

fn with_bot(bot: &str) -> Folder {
    let folder = Folder::new();
    folder.write("bot.sh", format!("{PRELUDE}{bot}"));
    folder.write("table", "old\n");
    folder
}

/// Starts `task` with its stderr in `errors`, and waits until its bot has made the file `ready`.
fn started(folder: &Folder, task: &str) -> Dialogue {
    expect_signals();
    let mut command = folder.enter(shell(&format!("exec marubatsu {task}")));
    command.stderr(File::create(folder.path("errors")).unwrap());
    let running = Dialogue::start(command);
    folder.wait_for("ready", "");
    running
}

#[track_caller]
fn assert_one_kill_is_told(run: &Run) {
    assert_eq!(run.stderr.matches("was killed").count(), 1, "{run:#?}");
    assert_has(&run.stderr, &["sh bot.sh", "cut short", "--timeout"]);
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
fn a_slow_save_is_whole_after_the_last_question_and_after_a_fault() {
    for answer in [
        FIRST_FREE,
        "while read board; do echo move 3 3; done",
        "while read board; do look; printf 'move %s %s\\n' $first $first; done",
        "exec > /dev/null; cat",
    ] {
        for task in TASKS {
            let folder = with_bot(&format!("{answer}; {SLOW_SAVE}"));
            let run = folder.shell(&format!("marubatsu {task}"));
            assert_eq!(folder.read("table"), "new\n", "{answer}\n{task}");
            assert!(!run.stderr.contains("killed"), "{run:#?}");
        }
    }
}

#[test]
fn a_save_may_take_longer_than_three_seconds() {
    let folder = with_bot("cat; { sleep 4; echo new; } > table");
    folder.shell("marubatsu --opponent 'sh bot.sh'").succeeds();
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
fn a_short_timeout_leaves_three_seconds_for_a_save() {
    let folder = with_bot(&format!("cat; {SLOW_SAVE}"));
    let play = "marubatsu --timeout 0.01 --opponent 'sh bot.sh'";
    folder.shell(play).succeeds();
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
fn a_child_that_is_still_saving_is_waited_for() {
    let folder = with_bot(&format!("{FIRST_FREE}; {SLOW_SAVE} &"));
    folder.shell(&format!("marubatsu {}", TASKS[0])).exits(1);
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
fn a_slow_save_is_whole_after_each_signal() {
    for (signal, exit) in [
        ("INT", (Some(130), None)),
        ("TERM", (None, Some(15))),
        ("HUP", (None, Some(1))),
    ] {
        for task in TASKS {
            let bot = format!("read board; touch ready; cat; seq 99999; {SLOW_SAVE}");
            let folder = with_bot(&bot);
            let mut running = started(&folder, &format!("{task} --timeout 600"));
            send_signal(signal, &running.child);
            let status = running.wait();
            assert_eq!((status.code(), status.signal()), exit, "{task}");
            assert_eq!(folder.read("table"), "new\n", "{signal} {task}");
        }
    }
}

#[test]
fn a_signal_while_a_pipe_is_awaited_lets_the_bot_save() {
    let folder = with_bot(&format!("touch ready; cat; {SLOW_SAVE}"));
    let mut running = started(&folder, "--opponent 'sh bot.sh'");
    send_signal("INT", &running.child);
    assert_eq!(running.wait().code(), Some(130));
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
fn a_long_wait_is_explained_and_only_ctrl_c_cuts_it_short() {
    let save = "{ until [ -e go ]; do sleep 0.05; done; echo new; } > table";
    for (first, second, table) in [
        ("INT", "INT", ""),
        ("TERM", "INT", ""),
        ("TERM", "TERM", "new\n"),
        ("HUP", "HUP", "new\n"),
    ] {
        let folder = with_bot(&format!("touch ready; cat > /dev/null; {save}"));
        let mut running = started(&folder, &format!("{} --timeout 600", TASKS[0]));
        send_signal(first, &running.child);
        folder.wait_for("errors", "Ctrl-C kills it at once");
        send_signal(second, &running.child);
        if !table.is_empty() {
            folder.shell("sleep 0.2; touch go").succeeds();
        }
        running.wait();
        assert_eq!(folder.read("table"), table);
        let is_told = folder.read("errors").contains("was killed");
        assert_eq!(is_told, table.is_empty());
    }
}

#[test]
fn a_bot_that_is_thinking_at_a_signal_has_its_full_time_after_its_reply() {
    let bot =
        "read board; touch ready; sleep 4; echo move 1 1; cat; { sleep 4; echo new; } > table";
    let folder = with_bot(bot);
    let mut running = started(&folder, &format!("{} --timeout 7", TASKS[0]));
    send_signal("INT", &running.child);
    assert_eq!(running.wait().code(), Some(130));
    assert_eq!(folder.read("table"), "new\n");
}

#[test]
fn a_bot_that_gives_no_reply_in_time_begins_no_save() {
    for task in TASKS {
        let folder = with_bot(&format!("cat > /dev/null; {SLOW_SAVE}"));
        let run = folder.shell(&format!("marubatsu {task} --timeout 0.2"));
        assert!(!run.exits(1).stderr.contains("killed"));
        assert_eq!(folder.read("table"), "old\n");
    }
}

#[test]
fn a_bot_that_never_exits_has_its_full_time_once_and_then_begins_no_save() {
    // With the full time in each of its 31 rounds, the test would run out of patience.
    for lingering in ["sleep 600", "yes"] {
        let folder = with_bot("");
        let bot = format!("{FIRST_FREE}; echo >> ends; {SLOW_SAVE}; {lingering}");
        let run = audit_in(&folder, "--seat first --samples 60", &bot);
        assert_one_kill_is_told(&run.prints("BEATABLE"));
        assert_eq!([folder.read("ends"), folder.read("table")], ["\n", "new\n"]);
    }
}

#[test]
fn the_process_that_serves_a_piece_of_advice_gets_no_second_full_time() {
    let folder = Folder::new();
    let bot = "echo >> starts; while read board; do echo move 3 3; done; echo >> ends; sleep 600";
    assert_one_kill_is_told(&audit_in(&folder, "", bot).exits(1));
    assert_eq!([folder.read("starts"), folder.read("ends")], ["\n\n", "\n"]);
}

#[test]
fn a_helper_that_never_exits_costs_its_parent_no_save() {
    let folder = with_bot("");
    let bot = format!("sleep 600 & {FIRST_FREE}; {SLOW_SAVE}; echo >> saves");
    let run = audit_in(&folder, "--seat first --samples 4", &bot);
    assert_one_kill_is_told(&run.prints("BEATABLE"));
    assert_eq!(folder.read("saves"), "\n".repeat(3));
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
