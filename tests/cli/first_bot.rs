//! A beginner's first try with a bot, and the advice that it gets, followed to the letter.

use std::fmt::Write;

use marubatsu::{Cell, Mark, Position};

use crate::advice::after;
use crate::ending::KILLED_WITHOUT_REPLY;
use crate::run::{Folder, LOSS};
use crate::sh_bot::{FIRST_FREE, PRELUDE, SHORT_TIMEOUT, assert_has, audit};

/// A folder with bots that leave the file `ran`, and have no `#!` line.
fn with_bots(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in names {
        folder.write(name, format!("echo > ran; {PRELUDE}{FIRST_FREE}"));
    }
    folder
}

#[test]
fn a_command_line_without_quotes_gets_them_and_is_not_run() {
    for (arguments, result) in [
        ("audit sh b.sh --samples 1", "BEATABLE: sh b.sh"),
        ("audit --samples 1 sh -f b.sh", "BEATABLE: sh -f b.sh"),
        (r#"audit --samples 1 sh "Ann's bot""#, "BEATABLE: sh 'Ann"),
        ("match --samples 1 hard sh b.sh", "2 sh b.sh"),
        ("match --samples 1 sh b.sh sh -f b.sh", "1 sh -f b.sh"),
        ("--opponent sh b.sh --first pc", "PC plays 0 0"),
        ("play --first pc --opponent=sh b.sh", "PC plays 0 0"),
        ("--opponent sh b.sh replay game", "PC plays 1 0"),
        ("replay --opponent sh b.sh game", "PC plays 1 0"),
    ] {
        let folder = with_bots(&["b.sh", "Ann's bot"]);
        folder.write("game", LOSS);
        let refused = folder.shell(&format!("marubatsu {arguments}")).exits(2);
        let refused = refused.prints_only("").warns("must be in quotes");
        assert!(!folder.path("ran").exists());
        folder.shell(after(&refused.stderr, "Run: ")).prints(result);
    }
}

#[test]
fn only_an_installed_program_before_a_file_is_taken_for_a_bot() {
    let folder = with_bots(&["b.sh"]);
    for (arguments, cause) in [
        ("audit sh gone.sh", "'sh'"),
        ("audit hadr b.sh", "nearest name is 'hard'"),
        ("audit --like sh b.sh", "'sh' for '--like"),
        ("replay sh b.sh", "replay takes one file"),
    ] {
        let refused = folder.run(arguments, "").exits(2).warns(cause);
        assert!(!refused.stderr.contains("quotes"), "{refused:#?}");
    }
    // The last word may be a player with a typing error, or an argument of the bot.
    let refused = folder.run("audit sh b.sh hadr", "").exits(2);
    let refused = refused
        .warns("with any arguments")
        .warns("nearest name is 'hard'");
    assert!(!refused.stderr.contains("Run: "), "{refused:#?}");
}

#[test]
fn a_file_that_is_no_program_gets_both_ways_to_make_one() {
    for (name, mode) in [
        ("b.sh", "644"),
        ("my bot.sh", "644"),
        ("bot.c", "644"),
        ("b.sh", "755"),
        ("bot.c", "755"),
    ] {
        let folder = with_bots(&[name]);
        let line = format!("chmod {mode} '{name}'; marubatsu audit --samples 1 '{name}'");
        let first = folder.shell(&line);
        // macOS gives an executable text to `sh` by itself.
        if cfg!(target_os = "macos") && mode == "755" && first.status == Some(1) {
            first.prints("BEATABLE");
            continue;
        }
        let refused = first.exits(2).warns("this kind of file cannot be run");
        let (example, _) = after(&refused.stderr, "as in ")
            .split_once(", or compile it")
            .unwrap();
        assert!(!refused.stderr.contains("os error") && !refused.stderr.contains("chmod"));
        // The example is always a script. The tests can count on `sh` alone to run it.
        folder.write("bot.sh", folder.read(name));
        let player = example.replace("bash", "sh");
        let audit = folder.shell(&format!("marubatsu audit --samples 1 {player}"));
        audit.prints("BEATABLE");
    }
}

#[test]
fn a_program_without_its_execute_bit_hears_of_that() {
    let folder = Folder::new();
    folder.write("b.sh", format!("#!/bin/sh\n{PRELUDE}{FIRST_FREE}"));
    let refused = folder.run("audit b.sh", "").exits(2).warns("'bash b.sh'");
    let (chmod, _) = after(&refused.stderr, "without ")
        .split_once(". Or")
        .unwrap();
    let audit = folder.shell(&format!("{chmod}; marubatsu audit --samples 1 b.sh"));
    audit.prints("BEATABLE");
}

#[test]
fn a_game_that_fails_on_its_first_position_hears_what_a_bot_does() {
    let game = r#"printf 'Cell? '; read cell; echo "ValueError: $cell" >&2; exit 1"#;
    let report = audit("", game).exits(1).stdout;
    let (_, advice) = report.split_once("| ValueError: O../.../...").unwrap();
    assert_has(
        advice,
        &["is sent a line such as O../", "\"move x y\"", "adapters"],
    );
    assert!(!report.contains("--protocol"), "{report}");
    audit("--samples 1", FIRST_FREE).prints("BEATABLE");

    let later = audit("", &format!("read board; look; echo move $first; {game}"));
    assert!(!later.prints("| ValueError").stdout.contains("adapters"));
}

#[test]
fn the_form_of_a_reply_is_told_once() {
    let bot = "while read board; do look; echo $first; done";
    let report = audit(SHORT_TIMEOUT, bot).prints("adapters").stdout;
    assert_eq!(report.matches("move x y").count(), 1, "{report}");
    audit("--samples 1", &bot.replace("echo", "echo move")).prints("BEATABLE");
}

/// Wins, else blocks, else takes the centre, a corner or an edge. `own` gives the mark that it takes
/// for its own, from the numbers of `X` and `O` on the board.
fn usual_bot(own: fn(usize, usize) -> Mark) -> String {
    let order = [4, 0, 2, 6, 8, 1, 3, 5, 7].map(|it| Cell::new(it % 3, it / 3).unwrap());
    let mut cases = String::new();
    for position in [Mark::O, Mark::X].into_iter().flat_map(Position::all) {
        let board = position.to_string();
        let own = own(board.matches('X').count(), board.matches('O').count());
        let free = || {
            order
                .into_iter()
                .filter(|&cell| position.legal_moves().contains(cell))
        };
        let completing = |mark| free().find(|&cell| completes(&board, cell, mark));
        if let Some(cell) = completing(own)
            .or(completing(own.other()))
            .or(free().next())
        {
            writeln!(cases, "{board}) echo move {cell};;").unwrap();
        }
    }
    format!("while read board; do case $board in {cases} esac; done")
}

/// Whether `mark` at `cell` would make a line on `board`.
fn completes(board: &str, cell: Cell, mark: Mark) -> bool {
    let has = |x: u8, y: u8| {
        let symbol = &board[usize::from(4 * y + x)..][..1];
        (x, y) == (cell.x(), cell.y()) || symbol == mark.to_string()
    };
    let lines: [&dyn Fn(u8) -> bool; 4] = [
        &|at| has(at, cell.y()),
        &|at| has(cell.x(), at),
        &|at| has(at, at),
        &|at| has(at, 2 - at),
    ];
    lines.iter().any(|line| (0..3).all(line))
}

#[test]
fn only_a_bot_that_overlooks_a_win_or_a_block_is_taken_to_mistake_its_mark() {
    let report = audit("--samples 1", &usual_bot(|_, _| Mark::X)).exits(1);
    let report = report.prints("Moving second, as X: beatable").stdout;
    assert!(!report.contains("Moving first, as X: beatable"), "{report}");
    assert!(!report.contains("x-starts"), "{report}");

    let counts = usual_bot(|x, o| if x == o { Mark::X } else { Mark::O });
    let report = audit("--samples 1", &counts).stdout;
    let flags = after(&report, "X starts, use ").trim_end_matches('.');
    let mended = audit(&format!("--samples 1 --format json {flags}"), &counts).json();
    assert!(
        mended
            .iter()
            .all(|seat| seat["missed_wins"] == 0 && seat["missed_blocks"] == 0)
    );
}

#[test]
fn a_bot_that_hangs_once_and_also_stays_hears_of_each_cause_once() {
    let hangs = "while read board; do
        [ $board = .../.O./... ] && sleep 600; look; echo move $first
    done";
    let flags = format!("--samples 1 {SHORT_TIMEOUT}");
    let errors = audit(&flags, &format!("{hangs}; sleep 600"))
        .exits(1)
        .stderr;
    for part in [KILLED_WITHOUT_REPLY, "Have it exit at the end of the input"] {
        assert_eq!(errors.matches(part).count(), 1, "{errors}");
    }
    assert_eq!(audit(&flags, hangs).stderr, KILLED_WITHOUT_REPLY);
}
