//! Audits of other people's programs, tidy and untidy. All are written in `sh`.

use std::fs::File;
use std::iter;
use std::os::unix::process::ExitStatusExt;

use crate::run::{Dialogue, Folder, expect_signals, run, send_signal, shell, side_by_side};
use crate::sh_bot::{
    AWAIT_GO, FIRST_FREE, PRELUDE, SHORT_TIMEOUT, WITH_CHILD, assert_has, audit, audit_command,
    audit_in, fault,
};

/// A fault that needs the bot to get something done in time, which a slow machine is given more of.
#[track_caller]
fn assert_times_out(bot: &str, parts: &[&str]) {
    let mut message = String::new();
    for seconds in [0.3, 3.0, 30.0] {
        message = fault(&format!("--timeout {seconds}"), bot);
        if parts.iter().all(|part| message.contains(part)) {
            break;
        }
    }
    assert_has(&message, parts);
}

#[test]
fn a_program_that_lists_every_free_cell_equals_random() {
    let bot = "while read board; do look; echo move $cells; done";
    assert_eq!(
        audit("--format json --trust-replies", bot)
            .exits(1)
            .stdout
            .replace("sh bot.sh", "random"),
        run("audit --format json random", "").stdout
    );
}

#[test]
fn banners_boards_prompts_and_floods_change_nothing() {
    let untidy = r#"
        echo "Welcome! Unbuffered: ${PYTHONUNBUFFERED:?}"
        yes 'loading...' | head -n 100000; yes 'warning' | head -n 100000 >&2
        while printf 'Your move: '; read board; do
            look; printf '%s\n\377 thinking about my move\nI play> ' "$board"; echo debug >&2
            printf 'MOVE %s, %s\r\n' $first
        done"#;
    let flags = "--format json --trust-replies";
    assert_eq!(
        audit(flags, untidy),
        audit(flags, FIRST_FREE).prints("\"beatable\"")
    );
}

#[test]
fn a_program_s_loss_is_saved_as_a_game_between_humans() {
    let folder = Folder::new();
    audit_in(&folder, "--trust-replies --save-loss loss", FIRST_FREE).exits(1);
    assert!(folder.read("loss").contains("opponent=human"));
    folder
        .run("replay --strict -q loss", "")
        .prints_only("O WINS!\n")
        .succeeds();
}

#[test]
fn a_slow_answer_is_waited_for() {
    let report = audit(
        "--trust-replies --seat first --timeout 600",
        &format!("sleep 3; {FIRST_FREE}"),
    );
    report.exits(1).prints("BEATABLE");
}

#[test]
fn a_crash_in_a_rare_position_is_pinned_down() {
    let bot = r"while read board; do
            [ $board = XOX/.../..O ] && { seq 100 >&2; printf 'Index\033Error\n' >&2; exit 3; }
            look; echo move $first
        done";
    let parts = [
        "XOX/.../..O",
        "after 0 0, 1 0, 2 0, 2 2; X started",
        "exit status: 3",
        "  | 100\n",
        r"Index\u{1b}Error",
    ];
    assert_has(&fault("", bot), &parts);
    let text = audit("", bot)
        .exits(1)
        .prints("== Moving second, as X: beatable")
        .prints("0 | X | O | X |");
    assert!(text.stdout.starts_with("FAULTY: sh bot.sh"));
    assert_has(&text.stdout, &parts);
}

#[test]
fn a_loss_that_was_found_before_a_fault_is_reported_and_saved() {
    let folder = Folder::new();
    let bot = "while read board; do [ $board = .../.../..O ] && exit; look; echo move $first; done";
    let text = audit_in(&folder, "--save-loss loss", bot).exits(1);
    text.prints("FAULTY: sh bot.sh can lose a game of 5 moves")
        .prints("O:0 0   X:1 0   O:0 1");
    folder
        .run("replay --strict -q loss", "")
        .prints_only("O WINS!\n");
    audit("--format json", bot).prints(r#""shortest_loss":[[0,0],[1,0],[0,1],[2,0],[0,2]]"#);
}

#[test]
fn identical_lines_of_output_are_shown_once() {
    let message = fault(
        "",
        "echo start; yes again | head -n 50; yes warning | head -n 5000 >&2",
    );
    assert!(
        message.ends_with("  | start\n  | again\nThe end of its stderr:\n  | warning"),
        "{message}"
    );
}

#[test]
fn a_bot_that_has_answered_is_told_to_raise_the_timeout() {
    let bot = "read board; look; echo move $first; echo thinking; sleep 600";
    assert_times_out(bot, &["raise --timeout"]);
}

#[test]
fn time_spent_suspended_does_not_count_against_the_bot() {
    // The bot stops the audit for longer than its timeout, then answers.
    let pause = "read board; kill -s STOP $PPID; sleep 6; kill -s CONT $PPID; sleep 0.1; look; echo move $first";
    audit(
        "--seat first --timeout 5 --samples 1",
        &format!("{pause}; {FIRST_FREE}"),
    )
    .prints("BEATABLE");
}

#[test]
fn an_illegal_move_is_named() {
    assert_has(
        &fault("", "while read board; do echo move 0 0; done"),
        &["O../.../...", "0 0, which is taken"],
    );
    assert_has(
        &fault("--seat first", "read board; echo move 3 1; cat"),
        &["start of the game", "\"3 1\", which is off the board"],
    );
}

#[test]
fn more_replies_than_questions_are_noticed() {
    // Each bot writes its replies at once, so they cannot be noticed late.
    let cases = [
        r"while read board; do look; printf 'move %s %s\n' $first $first; done",
        "yes move 1 1",
        r"read board; echo move 1 0; read board; printf 'move 1 0\nmove 2 2\n'; cat > /dev/null",
    ];
    side_by_side(cases, |bot| {
        side_by_side(["", "--trust-replies"], |flags| {
            let message = fault(&format!("{SHORT_TIMEOUT} {flags}"), bot);
            assert_has(&message, &["more replies"]);
        });
    });
}

#[test]
fn silence_points_to_flushing() {
    // `sed` holds its output back when that goes into a pipe.
    for bot in ["sed 's/.*/move 1 1/'", "sleep 600", "yes >&2"] {
        assert_has(
            &fault("--timeout 0.5", bot),
            &["printed nothing", "500ms", "flush"],
        );
    }
}

#[test]
fn other_output_points_to_the_form_of_a_reply() {
    for bot in [
        "while read board; do echo 1 1; done",
        "yes thinking",
        "yes | tr -d '\n'",
    ] {
        assert_times_out(bot, &["no reply", "\"move x y\"", "The end of its stdout"]);
    }
}

#[test]
fn a_program_that_goes_away_is_not_waited_for() {
    let cases = [
        ("--timeout 600", "read board; echo move 1 1", "exited"),
        (SHORT_TIMEOUT, "sleep 600 & exit 7", "exit status: 7"),
        (
            SHORT_TIMEOUT,
            "exec >&-; sleep 600",
            "closed its standard output",
        ),
    ];
    side_by_side(cases, |(flags, bot, cause)| {
        assert_has(&fault(flags, bot), &[cause]);
    });
}

#[test]
fn a_program_that_cannot_start_is_bad_input() {
    run("audit -- ./no-such-bot", "")
        .exits(2)
        .prints_only("")
        .warns("cannot start ./no-such-bot");
}

#[cfg(target_os = "linux")]
#[test]
fn floods_take_little_memory() {
    let folder = Folder::new();
    let bot = "head -c 30000000 /dev/zero; head -c 30000000 /dev/zero >&2; cat /proc/$PPID/status > status";
    audit_in(&folder, "--timeout 600", bot)
        .exits(1)
        .prints("exited");
    assert!(crate::run::peak_bytes(&folder.read("status")) < 10_000_000);
}

#[test]
fn no_process_is_left_behind() {
    expect_signals();
    let cases = [
        (FIRST_FREE, None, Some(1)),
        ("exit", None, Some(1)),
        ("wait", Some("INT"), Some(130)),
        ("wait", Some("TERM"), None),
    ];
    side_by_side(cases, |(bot, signal, status)| {
        let folder = Folder::new();
        folder.shell("mkfifo alive").succeeds();
        let watcher = Dialogue::start(folder.enter(shell("cat alive; echo gone")));
        // The pipe must stay open between one process of the bot and the next.
        let open = File::options()
            .write(true)
            .open(folder.path("alive"))
            .unwrap();
        let mut audit = Dialogue::start(audit_command(
            &folder,
            "--trust-replies --seat first",
            &format!("{WITH_CHILD} {bot}"),
        ));
        assert_eq!(watcher.line(), "up");
        if let Some(signal) = signal {
            send_signal(signal, &audit.child);
        }
        let exit = audit.wait();
        assert_eq!(
            (exit.code(), exit.signal().is_some()),
            (status, status.is_none())
        );
        drop(open);
        let last = iter::repeat_with(|| watcher.line()).find(|line| line != "up");
        assert_eq!(last.unwrap(), "gone");
    });
}

#[test]
fn a_test_that_gives_up_on_a_run_leaves_no_bot_behind() {
    let folder = Folder::new();
    folder.shell("mkfifo alive").succeeds();
    let bot = format!("{WITH_CHILD} {AWAIT_GO}");
    let audit = Dialogue::start(audit_command(&folder, "--timeout 600", &bot));
    let mut watch = shell(r#"cat "$0"; echo gone"#);
    watch.arg(folder.path("alive"));
    let watcher = Dialogue::start(watch);
    assert_eq!(watcher.line(), "up");
    drop((audit, folder));
    assert_eq!(watcher.line(), "gone");
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let folder = Folder::new();
    folder.write(
        "bot.sh",
        format!("{PRELUDE}kill -s HUP $PPID; {FIRST_FREE}"),
    );
    folder
        .shell("nohup marubatsu audit --trust-replies -- sh bot.sh")
        .exits(1)
        .prints("BEATABLE");
}

#[test]
fn running_out_of_file_handles_is_no_fault_of_a_bot() {
    let folder = Folder::new();
    folder.write("bot.sh", format!("{PRELUDE}{FIRST_FREE}"));
    let tasks = [
        "audit --samples 1 'sh bot.sh'",
        "match --samples 1 'sh bot.sh' hard",
        "--first pc --opponent 'sh bot.sh'",
    ];
    for task in tasks {
        let run = folder.shell(&format!("ulimit -n 8; marubatsu {task}"));
        run.exits(2)
            .prints_only("")
            .warns("run out of file handles");
    }
}
