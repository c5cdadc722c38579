//! A signal stops a run, but first lets its bot save.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};
use std::{iter, thread};

use crate::ending::{TASKS, with_bot};
use crate::run::{Dialogue, Folder, PATIENCE, expect_signals, send_signal, shell};
use crate::sh_bot::{AWAIT_GO, SLOW_SAVE};

/// Starts `task` with its stderr in `errors`, and waits until its bot has made the file `ready`.
pub fn started(folder: &Folder, task: &str) -> Dialogue {
    expect_signals();
    let mut command = folder.enter(shell(&format!("exec marubatsu {task}")));
    command.stderr(File::create(folder.path("errors")).unwrap());
    let running = Dialogue::start(command);
    folder.wait_for("ready", "");
    running
}

pub fn press_ctrl_c_until_it_ends(running: &mut Dialogue) {
    let start = Instant::now();
    while running.child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        send_signal("INT", &running.child);
        thread::sleep(Duration::from_millis(100));
    }
}

/// The run must `exit` with this code, or by the signal of this number.
fn assert_slow_save_is_whole_after(signal: &str, exit: (Option<i32>, Option<i32>)) {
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

#[test]
fn a_slow_save_is_whole_after_each_signal() {
    assert_slow_save_is_whole_after("INT", (Some(130), None));
    assert_slow_save_is_whole_after("TERM", (None, Some(15)));
}

#[test]
fn a_signal_while_a_pipe_is_awaited_lets_the_bot_save() {
    let folder = with_bot(&format!("touch ready; cat; {SLOW_SAVE}"));
    let mut running = started(&folder, "--opponent 'sh bot.sh'");
    send_signal("INT", &running.child);
    assert_eq!(running.wait().code(), Some(130));
    assert_eq!(folder.read("table"), "new\n");
}

/// Sends the `first` signal, and the `second` during the save, which must leave this `table`.
fn assert_long_wait_is_explained(first: &str, second: &str, table: &str) {
    let bot = format!("touch ready; cat > /dev/null; {{ {AWAIT_GO}; echo new; }} > table");
    let folder = with_bot(&bot);
    let mut running = started(&folder, &format!("{} --timeout 600", TASKS[0]));
    send_signal(first, &running.child);
    folder.wait_for("errors", "Ctrl-C kills it at once");
    if second == "INT" {
        press_ctrl_c_until_it_ends(&mut running);
    } else {
        thread::sleep(Duration::from_millis(1100));
        send_signal(second, &running.child);
        folder.shell("sleep 0.2; touch go").succeeds();
    }
    running.wait();
    assert_eq!(folder.read("table"), table);
    let is_told = folder.read("errors").contains("was killed");
    assert_eq!(is_told, table.is_empty());
}

#[test]
fn a_long_wait_is_explained_and_only_ctrl_c_cuts_it_short() {
    assert_long_wait_is_explained("INT", "INT", "");
    assert_long_wait_is_explained("TERM", "INT", "");
    assert_long_wait_is_explained("TERM", "TERM", "new\n");
}

/// Other systems take a run without a terminal to be under `nohup`.
#[cfg(target_os = "linux")]
#[test]
fn a_hangup_without_a_terminal_lets_the_bot_save_too() {
    assert_slow_save_is_whole_after("HUP", (None, Some(1)));
    assert_long_wait_is_explained("HUP", "HUP", "new\n");
}

#[test]
fn a_ctrl_c_that_comes_before_the_notice_can_be_read_is_forgotten() {
    // The notice comes half a second after the first tap. A stall that puts a tap after the
    // second that follows it shows nothing, so that attempt is made again.
    let attempt = || {
        let bot = "touch ready; cat > /dev/null; { sleep 3; echo new; } > table";
        let folder = with_bot(bot);
        let mut running = started(&folder, "--timeout 600 --opponent 'sh bot.sh'");
        let start = Instant::now();
        for pause in [0, 100, 100, 600] {
            thread::sleep(Duration::from_millis(pause));
            send_signal("INT", &running.child);
        }
        let is_in_time = start.elapsed() < Duration::from_millis(1400);
        assert_eq!(running.wait().code(), Some(130));
        is_in_time.then_some(folder)
    };
    let folder = iter::repeat_with(attempt)
        .take(20)
        .flatten()
        .next()
        .unwrap();
    assert_eq!(folder.read("table"), "new\n");
    assert!(!folder.read("errors").contains("was killed"));
}

#[test]
fn a_bot_that_is_thinking_at_a_signal_has_its_full_time_after_its_reply() {
    let bot = format!("read board; touch ready; {AWAIT_GO}; echo move 1 1; sleep 600");
    let folder = with_bot(&bot);
    let mut running = started(&folder, TASKS[0]);
    send_signal("INT", &running.child);
    folder.wait_for("errors", "Waiting");
    let before_reply = Instant::now();
    folder.write("go", "");
    assert_eq!(running.wait().code(), Some(130));
    assert!(before_reply.elapsed() >= Duration::from_secs(10));
}
