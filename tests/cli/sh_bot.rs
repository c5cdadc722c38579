//! Bots written in `sh`, and ways to audit them.

use std::process::Command;

use marubatsu::{Cell, CellSet, Mark, Position, Strategy};

use crate::run::{Folder, Run, command};
use crate::tree::reachable;

/// Sets `cells` to the free cells of `$board`, and `first` to the first of them.
pub const PRELUDE: &str = r#"
look() {
    cells= first= rest=$board
    for cell in '0 0' '1 0' '2 0' - '0 1' '1 1' '2 1' - '0 2' '1 2' '2 2'; do
        case $rest in .*) cells="$cells $cell" first=${first:-$cell};; esac
        rest=${rest#?}
    done
}
"#;

pub const FIRST_FREE: &str = "while read board; do look; echo move $first; done";

/// For a bot that never exits, and so is waited for this long. Its replies need only milliseconds.
pub const SHORT_TIMEOUT: &str = "--timeout 4";

/// Waits until the test makes the file `go`.
pub const AWAIT_GO: &str = "until [ -e go ]; do sleep 0.05; done";

/// Empties the file `table`, and takes a while to fill it again.
pub const SLOW_SAVE: &str = "{ sleep 0.4; echo new; } > table";

/// Starts a child of its own, then notes its arrival by a pipe that stays open while either lives.
pub const WITH_CHILD: &str = "trap '' INT TERM HUP; exec 3> alive; sleep 600 & echo up >&3;";

/// A shell function, `best`, that sets `x` and `y` to a best move for `$board`. It knows only the
/// games that `X` starts.
pub fn perfect() -> String {
    playing(|at| Strategy::Perfect.candidates(at).first())
}

/// The same function, with the moves that `choose` makes.
pub fn playing(choose: impl Fn(Position) -> Option<Cell>) -> String {
    let mut cases = String::new();
    for mark in [Mark::O, Mark::X] {
        let best = |at: Position| choose(at).filter(|_| at.turn() == mark);
        let moves = |at| best(at).map_or(at.legal_moves(), CellSet::from);
        for at in reachable(Position::new(Mark::X), moves) {
            cases.extend(best(at).map(|cell| format!("{at}) x={} y={};;\n", cell.x(), cell.y())));
        }
    }
    format!("best() {{ case $board in {cases} *) exit 9;; esac; }}\n")
}

pub fn audit_command(folder: &Folder, flags: &str, bot: &str) -> Command {
    folder.write("bot.sh", format!("{PRELUDE}{bot}"));
    folder.enter(command(&format!("audit {flags} -- sh bot.sh")))
}

pub fn audit_in(folder: &Folder, flags: &str, bot: &str) -> Run {
    Run::of(&mut audit_command(folder, flags, bot), "")
}

pub fn audit(flags: &str, bot: &str) -> Run {
    audit_in(&Folder::new(), flags, bot)
}

/// The message of the fault that the audit must find.
#[track_caller]
pub fn fault(flags: &str, bot: &str) -> String {
    let report = audit(&format!("--format json {flags}"), bot)
        .exits(1)
        .json()
        .pop()
        .unwrap();
    assert_eq!(report["verdict"], "faulty", "{report}");
    let message = report["message"].as_str().unwrap();
    assert!(message.contains(report["position"].as_str().unwrap()) && message.len() < 4000);
    message.to_owned()
}

#[track_caller]
pub fn assert_has(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "no {part:?} in\n{message}");
    }
}
