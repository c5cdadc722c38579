//! Very many games.

use std::fmt::Write;

use crate::run::{Folder, LOSS, run};
use crate::tree::each_game;

#[test]
fn all_games_replay_to_the_published_totals() {
    let mut script = String::new();
    each_game(&mut |moves, _| {
        script.push_str("new opponent=human\n");
        for cell in moves {
            writeln!(script, "{cell}").unwrap();
        }
    });
    let results = run("replay --strict -q -", script).succeeds().stdout;
    let count = |result| results.lines().filter(|&line| line == result).count();
    assert_eq!(
        ["O WINS!", "X WINS!", "DRAW"].map(count),
        [131_184, 77_904, 46_080]
    );
    assert_eq!(results.lines().count(), 255_168);
}

#[test]
fn a_long_record_is_complete() {
    let folder = Folder::new();
    let replaced = format!("{LOSS}new opponent=human\nnew opponent=classic\n").repeat(40_000);
    folder.run("-q --seed 1 --record long", replaced).succeeds();
    let games = format!("{LOSS}new\n").repeat(40_000);
    assert!(folder.read("long") == format!("new seed=1 opponent=classic first=you\n{games}"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_games_fit_in_8_mb() {
    use crate::run::{Dialogue, command, peak_bytes};

    let folder = Folder::new();
    let thousand = format!("{LOSS}new\n").repeat(1000);
    for args in ["replay -q -", "play -q --record long"] {
        let mut games = Dialogue::start(folder.enter(command(args)));
        (0..1000).for_each(|_| games.send(&thousand));
        assert!((0..1_000_000).all(|_| games.line() == "You LOSE!"));
        let peak = peak_bytes(
            &std::fs::read_to_string(format!("/proc/{}/status", games.child.id())).unwrap(),
        );
        assert!(peak < 8_000_000, "{args}: {peak}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn check_holds_neither_the_golden_nor_the_transcript() {
    let folder = Folder::new();
    folder.write("long.moves", format!("{LOSS}new\n").repeat(50_000));
    // Data is limited to 16 MB, and the golden has about 40.
    let check = |flags| folder.shell(&format!("ulimit -d 16000; marubatsu check {flags} ."));
    check("--bless").succeeds();
    check("").succeeds();
    folder.write(
        "long.golden",
        folder.read("long.golden").replace("LOSE", "WIN"),
    );
    assert!(check("").exits(1).prints("is cut").stdout.lines().count() < 500);
}
