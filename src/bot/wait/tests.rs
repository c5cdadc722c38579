//! When each kind of bot is killed, with ten seconds to exit and ten more to finish a save.

use super::*;

const TEN: Duration = Duration::from_secs(10);
const TENTH: Duration = Duration::from_millis(100);

#[test]
fn a_kill_waits_for_the_fewest_files_and_in_the_end_avoids_only_the_most() {
    // The tenths of a second so far, the open files of each process, and whether to kill.
    for (tenths, files, is_allowed) in [
        (99, &[3, 3][..], false),
        (100, &[3, 3], true),
        (100, &[3], true),
        (100, &[4], false),
        (100, &[3, 3, 3], false),
        (190, &[4], false),
        (191, &[4], true),
        (191, &[3, 3], true),
        (199, &[5], false),
    ] {
        let mut wait = Wait::new(TEN);
        wait.length = TENTH * tenths;
        for seen in [&[3, 3][..], &[4], &[5], &[4]] {
            wait.note(OpenFiles::of(seen));
        }
        let found = wait.allows_kill(OpenFiles::of(files), TEN);
        assert_eq!(found, is_allowed, "{tenths} {files:?}");
    }
}

/// The first tenth of a second at which a kill is allowed, given the open `files` in each.
fn time_of_kill(files: impl Fn(usize) -> usize) -> Option<usize> {
    let mut wait = Wait::new(TEN);
    wait.length = NOTICEABLE;
    (6..200).find(|&tenth| {
        let files = OpenFiles::of(&[files(tenth)]);
        wait.length += TENTH;
        wait.note(files);
        wait.allows_kill(files, TEN)
    })
}

#[test]
fn a_shell_is_killed_at_rest_although_it_has_had_fewer_and_more_files_in_passing() {
    // The tenths of a second from one save to the next, those in a save, and the time of the kill.
    for (period, save, kill) in [(10, 2, 182), (10, 5, 185), (10, 8, 188), (30, 5, 185)] {
        let files = |tenth| match tenth {
            20 => 3,
            150 => 4,
            30 => 7,
            _ => 5 + usize::from(tenth % period < save),
        };
        assert_eq!(time_of_kill(files), Some(kill), "{period} {save}");
    }
}

#[test]
fn a_bot_that_has_opened_a_log_is_not_killed_before_a_save_opens_its_second_file() {
    let files = |tenth| match (tenth, tenth % 10) {
        (..30, _) => 3,
        (_, 0..3) => 5,
        (_, 3..5) => 6,
        _ => 4,
    };
    assert_eq!(time_of_kill(files), Some(185));
}

#[test]
fn a_bot_that_opens_a_log_late_or_with_each_save_is_killed_at_rest() {
    let save = |tenth| usize::from(tenth % 10 < 3);
    let late = |tenth| 3 + usize::from(tenth > 50) + save(tenth);
    assert_eq!(time_of_kill(late), Some(183));
    // It has had fewer files for most of the time, so only the last chance is left.
    assert_eq!(
        time_of_kill(|tenth| 3 + tenth / 10 + save(tenth)),
        Some(193)
    );
}

#[test]
fn one_long_save_is_not_taken_for_a_rest() {
    for second_file in [60, 150] {
        let files = |tenth| match tenth {
            _ if tenth == second_file => 5,
            50..189 => 4,
            _ => 3,
        };
        assert_eq!(time_of_kill(files), Some(189), "{second_file}");
    }
}

#[test]
fn a_shell_that_is_nearly_always_in_a_save_is_killed_in_its_short_rest() {
    let files = |tenth| match tenth {
        30 => 7,
        _ if tenth % 94 == 0 => 5,
        _ => 6,
    };
    assert_eq!(time_of_kill(files), Some(188));
}
