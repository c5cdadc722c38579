//! A bot that saves by the clock is killed between two saves.

use std::time::{Duration, Instant};

use crate::ending::{KILLED_WITHOUT_REPLY, TASKS, assert_one_kill_is_told, with_bot};
use crate::run::side_by_side;
use crate::sh_bot::FIRST_FREE;
use crate::signals::{press_ctrl_c_until_it_ends, started};

/// Is in a save from the second second to the fifth, and then stays. All its timers start at once,
/// so that no gap between two of them looks like a deeper rest.
const AUTOSAVE: &str = "sleep 2 & rest=$!; sleep 5 & save=$!; sleep 600 &
    wait $rest; { wait $save; echo new; } > table";

const ENDLESS_SAVE: &str = "sleep 2; { sleep 600; echo new; } > table";

#[test]
fn a_bot_that_does_not_exit_gets_to_finish_the_save_that_it_is_in() {
    let cases = [
        (TASKS[0], format!("{FIRST_FREE}; {AUTOSAVE}; wait")),
        (
            TASKS[2],
            format!("exec 3>> log; {FIRST_FREE}; {AUTOSAVE}; wait"),
        ),
        (
            TASKS[2],
            format!("{FIRST_FREE}; ({AUTOSAVE}; wait) > /dev/null 2>&1 &"),
        ),
    ];
    side_by_side(cases, |(task, bot)| {
        let folder = with_bot(&bot);
        assert_one_kill_is_told(&folder.shell(&format!("marubatsu {task} --timeout 4")));
        assert_eq!(folder.read("table"), "new\n", "{bot}");
    });
}

#[test]
fn a_bot_that_is_left_to_finish_a_save_keeps_its_input_and_its_reply_is_late() {
    let bot = format!(
        "read board; exec 3<&0; {{ cat <&3; touch ended; }} &
        {}; wait",
        AUTOSAVE.replace("echo new;", "echo move 1 1 >&4; echo new;")
    );
    let folder = with_bot(&format!("exec 4>&1; {bot}"));
    let run = folder.shell(&format!("marubatsu {} --timeout 4", TASKS[0]));
    let run = run.exits(1).prints("within the --timeout of 4s");
    assert_eq!(folder.read("table"), "new\n");
    assert!(!folder.path("ended").exists(), "{run:#?}");
    assert_eq!(run.stderr, KILLED_WITHOUT_REPLY);
}

#[test]
fn a_save_that_never_ends_gets_the_full_time_once_more_and_its_kill_is_told() {
    let cases = [
        (FIRST_FREE, "running 4s after"),
        ("read board", KILLED_WITHOUT_REPLY),
    ];
    side_by_side(cases, |(answer, notice)| {
        let folder = with_bot(&format!("{answer}; {ENDLESS_SAVE}"));
        let start = Instant::now();
        let run = folder.shell(&format!("marubatsu {} --timeout 4", TASKS[2]));
        run.warns("was killed").warns(notice).warns("cut short");
        assert!(start.elapsed() >= Duration::from_secs(8));
    });
}

#[test]
fn ctrl_c_cuts_short_the_time_to_finish_a_save() {
    side_by_side([FIRST_FREE, "read board"], |answer| {
        let save = "sleep 2; { sleep 9; touch ready; sleep 600; } > table";
        let folder = with_bot(&format!("{answer}; {save}"));
        let mut running = started(&folder, TASKS[0]);
        press_ctrl_c_until_it_ends(&mut running);
        assert_eq!(running.wait().code(), Some(130));
        let errors = folder.read("errors");
        assert!(errors.contains("Ctrl-C kills it at once"), "{errors}");
        assert!(errors.contains("was killed. "), "{errors}");
    });
}

#[test]
fn a_bot_that_has_opened_a_log_for_good_is_still_killed_between_saves() {
    // Its extra time ends at the eighth second, just after its second save has begun.
    let bot = "sleep 1.5; exec 3>> log; { sleep 0.5; echo new; } > table
        sleep 5.9; { sleep 0.5; echo new; } > table; sleep 600";
    let folder = with_bot(&format!("{FIRST_FREE}; {bot}"));
    assert_one_kill_is_told(&folder.shell(&format!("marubatsu {} --timeout 4", TASKS[2])));
    assert_eq!(folder.read("table"), "new\n");
}
