use crate::input::utf16;
use crate::run::{Folder, LOSS};

fn blessed_suite() -> Folder {
    let folder = Folder::new();
    folder.write("suite/b.moves", LOSS);
    folder.write("suite/a/deep.moves", "1 1\n");
    folder.write("suite/notes.txt", "not a script");
    folder.run("check --bless suite", "").succeeds();
    folder
}

#[test]
fn a_missing_golden_fails_until_it_is_blessed() {
    let folder = Folder::new();
    folder.write("b.moves", LOSS);
    folder.write("it's a.moves", LOSS);
    let failed = folder
        .run("check .", "")
        .exits(1)
        .prints("b.golden is missing");
    failed
        .prints("a.golden is missing.\nIf the replay is right: marubatsu check --bless .\n")
        .prints("0 passed, 2 failed\n");
    assert_eq!(folder.names(), ["b.moves", "it's a.moves"]);

    let blessed = folder.run("check --bless b.moves b.moves", "").succeeds();
    blessed.prints_only("Wrote b.golden\n1 passed, 0 failed\n");
    assert_eq!(
        folder.read("b.golden"),
        folder.run("replay b.moves", "").stdout
    );
    folder
        .run("check --bless b.moves", "")
        .prints_only("1 passed, 0 failed\n");
}

#[test]
fn a_mismatch_is_shown_as_a_unified_diff() {
    let folder = blessed_suite();
    let golden = folder
        .read("suite/b.golden")
        .replace("LOSE!\n", "\x1b[1mWIN!");
    folder.write("suite/b.golden", &golden);
    folder
        .run("check suite/b.moves suite/a", "")
        .exits(1)
        .prints_only(
            "--- suite/b.golden
+++ suite/b.golden
@@ -40,4 +40,4 @@
   +---+---+---+
 2 | X |   |   |
   +---+---+---+
-You \\u{1b}[1mWIN!
\\ No newline at end of file
+You LOSE!
If the replay is right: marubatsu check --bless suite/b.moves

1 passed, 1 failed
",
        );
    assert_eq!(folder.read("suite/b.golden"), golden);
    folder.run("check --bless suite", "").prints("Wrote");
    folder
        .run("check suite", "")
        .prints_only("2 passed, 0 failed\n")
        .succeeds();
}

#[test]
fn scripts_are_checked_in_sorted_order() {
    let folder = Folder::new();
    for name in ["c", "a", "b"] {
        folder.write(&format!("{name}.moves"), LOSS);
    }
    let report = "Wrote a.golden\nWrote b.golden\nWrote c.golden\n3 passed, 0 failed\n";
    folder
        .run("check --bless c.moves a.moves b.moves", "")
        .prints_only(report);
}

#[test]
fn a_golden_saved_on_windows_still_matches() {
    let folder = blessed_suite();
    let golden = format!(
        "\u{feff}{}",
        folder.read("suite/b.golden").replace('\n', "\r\n")
    );
    folder.write("suite/b.golden", &golden);
    folder
        .run("check --bless suite", "")
        .prints_only("2 passed, 0 failed\n");
    assert_eq!(folder.read("suite/b.golden"), golden);
}

#[test]
fn a_bad_script_gives_2_and_is_never_blessed() {
    let folder = blessed_suite();
    folder.write("suite/a/bad.moves", "0 0\nb2\n");
    let failed = folder.run("check --bless suite", "").exits(2);
    failed
        .warns("bad.moves:2: ")
        .prints_only("2 passed, 1 failed\n");
    assert!(!folder.path("suite/a/bad.golden").exists());
}

#[test]
fn a_path_without_scripts_gives_2() {
    let folder = blessed_suite();
    folder.write("empty/notes.txt", "");
    folder
        .run("check suite empty", "")
        .exits(2)
        .warns("empty: no script found");
    folder
        .run("check --bless suite/notes.txt", "")
        .exits(2)
        .warns("NAME.moves");
    folder.write("gone.golden", "");
    folder
        .run("check gone.golden", "")
        .exits(2)
        .warns("gone.moves is missing");
    folder
        .run("check missing", "")
        .exits(2)
        .warns("cannot read missing");
}

#[test]
fn a_golden_from_powershell_matches() {
    let folder = blessed_suite();
    let golden = folder.read("suite/b.golden").replace('\n', "\r\n");
    folder.write("suite/b.golden", utf16(&golden, u16::to_le_bytes));
    folder.run("check suite", "").succeeds();
}

#[test]
fn a_diff_shows_lines_as_they_were_saved() {
    let folder = Folder::new();
    folder.write("my game.moves", LOSS);
    let golden = folder
        .run("replay -", LOSS)
        .stdout
        .replace("Game 1", "A\tgame");
    folder.write(
        "my game.golden",
        format!("\u{feff}{}", golden.replace('\n', "\r\n")),
    );
    folder
        .run("check .", "")
        .exits(1)
        .prints("my game.golden\t\n@@ -1,4 +1,4 @@\n-\u{feff}A\tgame: ")
        .prints("You start.\r\n+Game 1: ")
        .prints("You start.\r\n   x 0   1   2\r\n");
    folder.write("my game.golden", golden);
    folder.run("check .", "").exits(1).prints("@@\n-A\tgame: ");
}

#[test]
fn a_golden_that_is_no_text_fails_and_can_be_blessed() {
    let folder = blessed_suite();
    let good = folder.read("suite/b.golden");
    for (junk, cause) in [("\0".to_owned(), "NUL"), ("x".repeat(100_000), "too long")] {
        folder.write("suite/b.golden", format!("{good}{junk}"));
        folder.run("check suite", "").exits(1).prints(cause);
        folder.run("check --bless suite", "").succeeds();
        assert_eq!(folder.read("suite/b.golden"), good);
    }
}

#[test]
fn a_golden_without_a_script_is_named_and_fails_only_strictly() {
    let folder = Folder::new();
    folder.write("suite/a.MOVES", LOSS);
    folder.write("suite/gone.golden", "");
    let warning = "gone.golden has no script";
    folder
        .run("check --bless suite suite", "")
        .exits(0)
        .warns(warning);
    let strict = folder
        .run("check --strict suite suite", "")
        .exits(1)
        .warns(warning);
    assert_eq!(
        strict
            .prints_only("1 passed, 1 failed\n")
            .stderr
            .lines()
            .count(),
        1
    );
    folder.run("check --strict suite/a.MOVES", "").succeeds();
}

#[test]
fn strict_replays_as_strict_does_and_blesses_no_such_failure() {
    let folder = Folder::new();
    folder.write("open.moves", "1 1\n");
    let failed = folder.run("check --strict --bless .", "").exits(1);
    failed
        .warns("game 1 is unfinished")
        .prints_only("0 passed, 1 failed\n");
    assert_eq!(folder.names(), ["open.moves"]);
}

#[cfg(unix)]
#[test]
fn a_fifo_is_refused() {
    let folder = Folder::new();
    folder.write("b.moves", LOSS);
    let failed = folder
        .shell("mkfifo a.moves b.golden; marubatsu check --bless .")
        .exits(2);
    failed
        .warns("a.moves: it is not an ordinary file")
        .warns("b.golden: it is not");
}

#[cfg(unix)]
#[test]
fn the_printed_bless_command_works() {
    for name in ["-x.moves", "-it's $a.moves"] {
        let folder = Folder::new();
        folder.write(name, LOSS);
        let check = folder.shell("marubatsu check -- *").exits(1);
        let bless = check
            .stdout
            .lines()
            .find_map(|it| it.strip_prefix("If the replay is right: "));
        folder.shell(bless.unwrap()).succeeds().prints("Wrote");
    }
}

#[cfg(unix)]
#[test]
fn linked_folders_are_searched_and_loops_and_broken_links_do_no_harm() {
    let folder = blessed_suite();
    folder.write("elsewhere/wrong.moves", "expect win");
    let links = "ln -s ../elsewhere suite/linked; ln -s . suite/loop; ln -s gone suite/broken";
    folder.shell(links).succeeds();
    let check = folder
        .run("check suite", "")
        .exits(1)
        .warns("linked/wrong.moves");
    check.prints_only("2 passed, 1 failed\n");
    folder
        .shell("ln -s gone suite/c.moves; marubatsu check suite")
        .exits(2)
        .warns("c.moves");
}

#[test]
fn goldens_may_be_named_along_with_their_scripts_but_not_in_their_place() {
    let folder = blessed_suite();
    let all = "check suite/a suite/b.golden suite/b.moves";
    folder
        .run(all, "")
        .succeeds()
        .prints_only("2 passed, 0 failed\n");
    folder.write("suite/old.golden", "");
    folder
        .run(&format!("{all} suite/old.golden"), "")
        .exits(0)
        .warns("old.golden has no script");
    folder
        .run("check suite/a suite/b.golden", "")
        .exits(2)
        .warns("b.golden is a golden");
}

#[test]
fn the_command_for_missing_goldens_blesses_none_that_differs() {
    let folder = Folder::new();
    for name in ["a.moves", "b.moves", "c.moves", "b.golden"] {
        folder.write(name, LOSS);
    }
    let check = folder.run("check a.moves b.moves c.moves", "").exits(1);
    assert_eq!(
        check
            .prints("--bless a.moves c.moves\n")
            .stdout
            .matches("--bless")
            .count(),
        2
    );
}

#[cfg(unix)]
#[test]
fn a_script_is_run_once_and_by_its_own_name_however_many_links_lead_to_it() {
    let folder = Folder::new();
    let names = 1..=9;
    for name in names.clone() {
        folder.write(&format!("all/{name}/game.moves"), LOSS);
        for other in names.clone() {
            let link = folder.path(&format!("all/{name}/to{other}"));
            std::os::unix::fs::symlink(format!("../{other}"), link).unwrap();
        }
    }
    let written = names.map(|name| format!("Wrote all/{name}/game.golden\n"));
    let summary = "9 passed, 0 failed\n";
    folder
        .run("check --bless all", "")
        .prints_only(&(written.collect::<Vec<_>>().concat() + summary));
    for paths in ["all/1", "all/2 all/1 ./all all/3/to4/game.moves"] {
        let check = folder.run(&format!("check {paths}"), "").succeeds();
        check.prints_only(summary);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_script_is_a_test_of_its_own_unless_its_golden_is_linked_too() {
    let folder = blessed_suite();
    folder
        .shell("ln -s b.moves suite/c.moves; marubatsu check suite")
        .prints("suite/c.golden is missing");
    folder
        .shell("ln -s b.golden suite/c.golden; marubatsu check suite")
        .succeeds()
        .prints_only("2 passed, 0 failed\n");
}
