//! Which goldens `--bless` replaces, and the lines that `check` advises in its place.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::advice::after;
use crate::run::{FORK, Folder, LOSS, Run};

const ADVICE: &str = "To test the golden's game, ";
/// Between two people, this is stopped unless its starter is named.
const MARKED: &str = "note,x,y\nX,0,0\nO,0,1\nX,1,0\nO,1,1\nX,2,0\n";

/// A folder with `t.moves`, and the golden that `command` makes of it.
pub fn with_golden(script: &str, command: &str) -> Folder {
    let folder = Folder::new();
    folder.write("t.moves", script);
    folder
        .shell(&format!("marubatsu {command} t.moves > t.golden"))
        .succeeds();
    folder
}

/// Makes the edit that `check` asks for, and returns the new script.
fn edit_as_told(folder: &Folder, check: &Run) -> String {
    let script = folder.read("t.moves");
    let mut lines: Vec<&str> = script.lines().collect();
    let (place, line) = after(&check.stdout, ADVICE).split_once(": ").unwrap();
    match place.split(' ').find_map(|word| word.parse::<usize>().ok()) {
        Some(number) => lines[number - 1] = line,
        None => lines.insert(0, line),
    }
    folder.write("t.moves", lines.join("\n"));
    folder.read("t.moves")
}

#[test]
fn a_golden_that_was_made_with_a_seed_leads_to_a_test_of_the_same_game() {
    let folder = with_golden(FORK, "replay --seed 42");
    let check = folder.run("check t.moves", "").exits(1);
    let cause = check.stdout.lines().next().unwrap();
    assert!(cause.contains("was made with") && cause.contains("replay --seed 42 prints"));
    assert!(!check.stdout.contains("--bless"));
    assert!(edit_as_told(&folder, &check).starts_with("new seed=42\n0 0\n"));
    folder.run("check t.moves", "").succeeds();
    assert!(folder.read("t.golden").ends_with("You WIN!\n"));
}

#[test]
fn the_edit_makes_any_golden_that_was_made_with_flags_pass_unchanged() {
    let scripts = [
        FORK.to_owned(),
        format!("# A title\n\nnew\n{FORK}new\n{LOSS}"),
        format!("new careless\nnew\nhint\n{FORK}"),
        format!("new seed=7 first=you\n{FORK}"),
        format!("hint\nnew\n{FORK}"),
        format!("x,y\n{FORK}"),
        format!("new position=..O/.../...\n{FORK}"),
    ];
    let flags = ["", "--opponent human", "--opponent hard --first pc"];
    for (script, flags) in scripts.iter().flat_map(|it| flags.map(|flags| (it, flags))) {
        let flags = if script.contains("position") {
            "--opponent hard"
        } else {
            flags
        };
        for command in [
            format!("replay --seed 42 {flags}"),
            format!("--seed 42 {flags} <"),
        ] {
            let folder = with_golden(script, &command);
            let check = folder.run("check t.moves", "").exits(1);
            let mended = edit_as_told(&folder, &check);
            let check = folder.run("check t.moves", "");
            assert_eq!(check.status, Some(0), "{command}\n{mended}\n{check:#?}");
        }
    }
}

#[test]
fn a_wrong_setup_is_named_even_if_it_fails_an_expect() {
    let folder = with_golden(&format!("{FORK}expect win\n"), "replay --seed 42");
    let check = folder.run("check t.moves", "").exits(1).warns("expected");
    edit_as_told(&folder, &check);
    folder.run("check --strict t.moves", "").succeeds();
}

#[test]
fn a_script_whose_moves_or_settings_were_changed_may_be_blessed() {
    for (old, new) in [
        ("", "new seed=42"),
        ("new seed=1", "new seed=42 first=pc"),
        ("new seed=1 easy", "new seed=1 hard"),
        ("new seed=1", "new seed=1\n1 1"),
        ("new position=OO./.X./...", "new position=O../.X./..."),
    ] {
        let folder = with_golden(&format!("{old}\n{FORK}"), "replay");
        folder.write("t.moves", format!("{new}\n{FORK}"));
        let check = folder.run("check t.moves", "").exits(1);
        let bless = after(&check.stdout, "If the replay is right: ");
        assert!(!check.stdout.contains("was made with"), "{check:#?}");
        folder.shell(bless).exits(0);
        let replay = folder.run("replay t.moves", "");
        replay.prints_only(&folder.read("t.golden"));
    }
}

#[test]
fn blessing_leaves_a_golden_that_was_made_with_flags_until_it_is_deleted() {
    for (new, command) in [
        ("", "replay --seed 42"),
        ("", "replay --first pc"),
        ("", "--seed 42 <"),
        ("new seed=7", "replay --opponent hard"),
        ("new seed=7", "--seed 42 <"),
        ("new seed=7", "--seed 7 <"),
        ("new position=O../.X./...", "replay --first pc"),
        ("", "replay -q --seed 42"),
        ("", "replay --format json"),
        ("", "replay -q --format json --seed 42"),
    ] {
        let folder = with_golden(&format!("{new}\n{FORK}"), command);
        let golden = folder.read("t.golden");
        let blessed = folder.run("check --bless t.moves", "").exits(1);
        assert_eq!(folder.read("t.golden"), golden, "{command}");
        assert_eq!(blessed, folder.run("check t.moves", ""));
        assert!(!blessed.stdout.contains("bless"), "{blessed:#?}");

        let name = after(&blessed.stdout, "delete ").trim_end_matches('.');
        let again = folder.shell(&format!("rm {name}; marubatsu check --bless t.moves"));
        again.succeeds().prints("Wrote t.golden");
    }
}

#[test]
fn blessing_leaves_a_golden_whose_flags_now_lead_to_a_bad_line() {
    let folder = with_golden(&MARKED.replace(['X', 'O'], ""), "replay --opponent human");
    let golden = folder.read("t.golden");
    folder.write("t.moves", MARKED);
    folder
        .run("check --bless t.moves", "")
        .exits(1)
        .prints("replay --opponent human prints it up to a bad line");
    assert_eq!(folder.read("t.golden"), golden);
}

#[test]
fn the_ways_out_of_a_stopped_game_lead_to_a_test_of_the_golden() {
    for command in [
        "replay --opponent human --first o",
        "--seed 1 --opponent human --first o <",
    ] {
        for (new, start) in [("", "new"), ("new seed=7", "new seed=7")] {
            let folder = with_golden(&format!("{new}\n{MARKED}"), command);
            let golden = folder.read("t.golden");
            let check = folder.run("check --bless t.moves", "").exits(1);
            let check = check
                .prints("t.moves:7: the column \"note\"")
                .prints("new opponent=human first=x or new opponent=human first=o")
                .prints("If it starts with a new, add to that");
            assert!(!check.stdout.contains(ADVICE), "{check:#?}");

            let (settings, _) = after(&check.stdout, " or new").split_once('.').unwrap();
            let mended = format!("{start}{settings}\n{MARKED}");
            folder.write("t.moves", mended);
            if !command.starts_with("replay") {
                // A pipe shows its own game before that of the script.
                edit_as_told(&folder, &folder.run("check t.moves", "").exits(1));
            }
            folder.run("check t.moves", "").succeeds();
            assert_eq!(folder.read("t.golden"), golden);
        }
    }
}

#[test]
fn the_ways_out_of_a_stopped_game_that_x_started_lead_to_its_true_winner() {
    for mended in [
        format!("new opponent=human first=x\n{MARKED}"),
        format!("new opponent=human\n{}", MARKED.replace("note", "player")),
    ] {
        let folder = with_golden(MARKED, "replay --opponent human --first o");
        folder.write("t.moves", mended);
        folder.run("check --bless t.moves", "").exits(0);
        assert!(folder.read("t.golden").ends_with("X WINS!\n"));
    }
}

#[test]
fn a_bad_line_that_only_a_guessed_flag_causes_does_not_keep_a_golden() {
    for new in ["new opponent=human\n", ""] {
        let old = "new opponent=human first=x\nplayer,x,y\nX,0,0\n";
        let folder = with_golden(old, "replay");
        folder.write("t.moves", format!("{new}player,x,y\nO,0,0\n"));
        let blessed = folder.run("check --bless t.moves", "").exits(0);
        blessed.prints("Wrote t.golden");
    }
}

#[test]
fn blessing_leaves_a_golden_that_flags_print_whole_in_spite_of_a_bad_line() {
    // Against the PC, no row is bad. Between two people, only the pipe without --strict goes on.
    for (command, flags) in [
        ("replay --opponent human", "human"),
        ("--seed 1 --opponent human <", "human"),
        ("--seed 1 --opponent human --strict <", "human --strict"),
    ] {
        let folder = Folder::new();
        folder.write("t.moves", "new\nplayer,x,y\nO,0,0\nO,1,0\n,0,1\n");
        let made = folder.shell(&format!("marubatsu {command} t.moves > t.golden"));
        made.exits(2).warns("it is X's move");
        let golden = folder.read("t.golden");
        let check = folder.run("check --bless t.moves", "").exits(1);
        assert_eq!(check.prints(&format!("{flags} prints it.")).stderr, "");
        assert_eq!(folder.read("t.golden"), golden);
    }
}

#[test]
fn blessing_mends_a_golden_that_is_empty_or_damaged() {
    for golden in ["", "\n", "<<<<<<< HEAD\n", "Game 1: you (O) ag"] {
        let folder = with_golden(FORK, "replay");
        let whole = folder.read("t.golden");
        folder.write("t.golden", golden);
        folder.run("check --bless t.moves", "").succeeds();
        assert_eq!(folder.read("t.golden"), whole);
    }
}

#[test]
fn a_golden_that_no_script_can_give_is_explained() {
    let folder = with_golden(FORK, "replay --quiet --seed 42");
    let check = folder.run("check t.moves", "").exits(1);
    check.prints("a seed goes in t.moves");
    folder.write("t.moves", format!("new seed=42\n{FORK}"));
    let check = folder.run("check t.moves", "").exits(1);
    assert!(!check.prints("--quiet").stdout.contains("a seed goes"));

    folder.write("bot.sh", "while read board; do echo move 1 1; done");
    let play = "echo 0 0 | marubatsu --seed 1 --opponent 'sh bot.sh'";
    folder.shell(&format!("{play} > t.golden")).succeeds();
    let check = folder.run("check t.moves", "").exits(1);
    assert!(!check.prints("--record NAME.moves").stdout.contains("bless"));
    folder.shell(&format!("{play} --record b.moves")).succeeds();
    let check = folder.run("check b.moves", "").exits(1);
    folder.shell(after(&check.stdout, "right: ")).succeeds();
    assert!(folder.read("b.golden").contains("X plays 1 1"));
}

#[test]
fn a_golden_that_no_flags_reproduce_is_blessed_and_its_change_is_told_before_and_after() {
    for (old, command, new, change) in [
        (
            "new seed=42\n0 0\nnew\n1 2",
            "replay",
            "1 2",
            "seed=42 to seed=0",
        ),
        (
            "0 0",
            "replay --first pc",
            "1 0\n0 0",
            "first=pc to first=you",
        ),
        (
            "new seed=7\n0 0",
            "replay --seed 42 --opponent hard",
            "new seed=7\n0 0",
            "seed=42 opponent=perfect to seed=7 opponent=classic",
        ),
        (
            "new human\nplayer,x,y\nO,0,0",
            "replay",
            "new human\nplayer,x,y\nX,0,0",
            "first=you to first=pc",
        ),
        (
            "new human\nnew first=x\n0 0",
            "replay",
            "new human\n0 0",
            "first=pc to first=you",
        ),
    ] {
        let folder = with_golden(old, command);
        folder.write("t.moves", new);
        let notice = format!("would change its first game from {change}.\nIf the replay is right");
        folder.run("check t.moves", "").exits(1).prints(&notice);
        let blessed = folder.run("check --bless t.moves", "").exits(0);
        let told = format!("t.golden: its first game changed from {change}.\n");
        assert_eq!(blessed.prints("Wrote t.golden").stderr, told);
        folder.run("check t.moves", "").succeeds();
    }
}

#[test]
fn a_bless_that_would_keep_the_first_game_or_leave_the_golden_needs_no_notice() {
    for (old, command, script) in [
        ("0 0\n", "replay", "0 0\n1 0\n"),
        ("0 0\n", "replay --seed 42", "0 0\n"),
        (
            "new human first=x\n0 0\n",
            "replay",
            "new human\nplayer,x,y\nX,0,0\n",
        ),
    ] {
        let folder = with_golden(old, command);
        folder.write("t.moves", script);
        let check = folder.run("check t.moves", "").exits(1);
        assert!(!check.stdout.contains("would change"), "{check:#?}");
    }
}

#[test]
fn flags_that_no_line_can_stand_for_are_named() {
    let folder = with_golden("0 0\nnew easy\n0 0\n", "replay --opponent hard");
    let check = folder.run("check --bless t.moves", "").exits(1);
    let check = check
        .prints("replay --opponent perfect")
        .prints("delete t.golden");
    assert!(!check.stdout.contains(ADVICE) && !check.stdout.contains("does not set"));
}

#[test]
fn no_line_is_advised_with_which_a_strict_check_still_fails() {
    let folder = with_golden("0 0\n", "replay --seed 42");
    folder.run("check t.moves", "").prints(ADVICE);
    let strict = folder.run("check --strict t.moves", "").exits(1);
    assert!(!strict.stdout.contains(ADVICE), "{strict:#?}");
}

#[test]
fn a_replay_that_strict_has_stopped_gets_no_advice_on_its_golden() {
    for script in ["0 0\nnew\n1 1\n", "0 0\n0 0\n", "0 0\n"] {
        for command in ["replay", "replay --seed 42", "replay --format json"] {
            let folder = with_golden(script, command);
            let golden = folder.read("t.golden");
            for flags in ["--strict", "--strict --bless"] {
                folder
                    .run(&format!("check {flags} t.moves"), "")
                    .exits(1)
                    .warns("--strict does not allow")
                    .prints_only("0 passed, 1 failed\n");
            }
            assert_eq!(folder.read("t.golden"), golden);
        }
    }
}

#[test]
fn a_failed_expect_is_never_answered_by_deleting_the_golden() {
    for (command, is_traced) in [("replay", false), ("replay -q", true), ("--seed 1 <", true)] {
        let folder = with_golden(LOSS, command);
        folder.write("t.moves", format!("{LOSS}expect win\n"));
        for check in ["check t.moves", "check --strict t.moves"] {
            let check = folder.run(check, "").exits(1).warns("expected win");
            assert_eq!(check.stdout.contains("was made with"), is_traced);
            assert!(!check.stdout.contains("delete"), "{check:#?}");
        }
    }
}

#[test]
fn a_run_that_is_only_tried_or_repeated_warns_of_nothing() {
    let folder = Folder::new();
    folder.write("t.moves", "# row,col\n0 0\n");
    for make in [
        "check --bless t.moves",
        "replay --seed 1 t.moves > t.golden",
    ] {
        for line in [make, "check t.moves"] {
            let run = folder.shell(&format!("marubatsu {line}"));
            assert_eq!(run.stderr.lines().count(), 1, "{run:#?}");
        }
    }
}

fn moves() -> impl Strategy<Value = String> {
    let line = (0..3, 0..3).prop_map(|(x, y)| format!("{x} {y}\n"));
    vec(line, 1..5).prop_map(|lines| lines.concat())
}

/// Some of these `choices` of words, one from each list.
fn words(choices: &[&'static [&'static str]]) -> impl Strategy<Value = String> + use<> {
    let word = |&words: &&'static [&str]| prop::option::of(select(words));
    let words: Vec<_> = choices.iter().map(word).collect();
    words.prop_map(|words| words.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn game() -> impl Strategy<Value = String> {
    let settings = words(&[
        &["seed=1", "seed=42"],
        &["easy", "hard", "human"],
        &["first=pc", "first=you"],
        &["position=O../.../...", "position=O../.X./..."],
    ]);
    let new = prop_oneof![Just(String::new()), settings];
    (new, moves()).prop_map(|(settings, moves)| format!("new {settings}\n{moves}"))
}

fn flags() -> impl Strategy<Value = String> {
    let others = words(&[&["--opponent easy", "--opponent human"], &["--first pc"]]);
    (select(&["replay", "play"][..]), 0..3, others).prop_map(|(subcommand, seed, others)| {
        let redirection = if subcommand == "play" { "<" } else { "" };
        format!("{subcommand} --seed {seed} {others} {redirection}")
    })
}

/// A script of these `games`, which leaves out a first `new` that names nothing.
fn script(games: &[String]) -> String {
    games.concat().trim_start_matches("new \n").to_owned()
}

/// Follows each piece of advice that `check` gives. Returns whether it advised a line.
fn advice_works(folder: &Folder) -> bool {
    let (check, script) = (folder.run("check t.moves", ""), folder.read("t.moves"));
    let has_line = check.stdout.contains(ADVICE);
    if has_line {
        edit_as_told(folder, &check);
        folder.run("check t.moves", "").succeeds();
        folder.write("t.moves", script);
    }
    if check.stdout.contains("--bless") {
        folder.run("check --bless t.moves", "").exits(0);
        folder.run("check t.moves", "").succeeds();
    }
    has_line
}

proptest! {
    #![proptest_config(crate::seeded::cases(150))]

    #[test]
    fn after_any_edit_blessing_or_the_advised_line_makes_the_check_pass(
        old in vec(game(), 2..4),
        other in game(),
        edit in 0..6,
    ) {
        let (folder, mut games) = (with_golden(&script(&old), "replay"), old);
        let (new, moves) = games[0].split_once('\n').unwrap();
        let (other_new, other_moves) = other.split_once('\n').unwrap();
        match edit {
            0 => games.insert(0, other),
            1 => drop(games.remove(0)),
            2 => games.swap(0, 1),
            3 => games[0] = format!("{other_new}\n{moves}"),
            4 => games[0] = format!("{new}\n{other_moves}"),
            _ => games[0] = format!("new \n{moves}"),
        }
        folder.write("t.moves", script(&games));
        if !advice_works(&folder) {
            folder.run("check t.moves", "").succeeds();
        }
    }

    #[test]
    fn each_line_that_is_advised_for_a_golden_made_with_flags_works(
        games in vec(game(), 1..4),
        flags in flags(),
    ) {
        advice_works(&with_golden(&script(&games), &flags));
    }

    #[test]
    fn a_golden_made_with_flags_from_a_script_without_settings_is_never_replaced(
        opening in select(&["", "new\n", "hint\nnew\n"][..]),
        games in vec(moves(), 1..4),
        flags in flags(),
    ) {
        let folder = with_golden(&format!("{opening}{}", games.join("new\n")), &flags);
        let golden = folder.read("t.golden");
        let blessed = folder.run("check --bless t.moves", "");
        prop_assert_eq!(folder.read("t.golden"), golden);
        prop_assert!(blessed.status == Some(0) || advice_works(&folder));
    }
}
