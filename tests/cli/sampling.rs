//! How often a program is asked, and what may be claimed from its answers.

use crate::run::{Folder, run};
use crate::sh_bot::{FIRST_FREE, audit, audit_in, perfect};

/// Keeps the questions in the file `asked`. `n` counts those about the empty board, in all processes.
fn counting(choose: &str) -> String {
    format!(
        "while read board; do look; echo $board >> asked
            [ $board = .../.../... ] && {{ n=$(grep -cF $board asked); {choose}; }}
            echo move $first
        done"
    )
}

fn times_asked(folder: &Folder, board: &str) -> usize {
    folder.read("asked").matches(board).count()
}

#[test]
fn samples_asks_until_that_many_answers_bring_nothing_new() {
    let folder = Folder::new();
    // The third answer about the empty board is new, so the count starts again there.
    audit_in(
        &folder,
        "--seat first --samples 2",
        &counting("[ $n = 3 ] && first='1 1'"),
    );
    let times = [".../.../...", "XO./.../...", "O../.X./..."].map(|it| times_asked(&folder, it));
    // What that answer leads to is asked about once more, in a second process.
    assert_eq!(times, [5, 3, 4]);
}

#[test]
fn the_figures_of_a_bot_that_varies_are_called_estimates() {
    let text =
        audit("--seat first", &counting("[ $n = 1 ] && first='1 1'")).prints("it wins about ");
    assert!(!text.stdout.contains("--trust-replies"));
}

/// It is perfect, but in the processes whose numbers match `odd` it answers the centre with `1 0`.
fn picks_at_its_start(odd: &str) -> String {
    let start = "echo >> starts; start=$(grep -c '' starts)";
    let slip = format!("case $start:$board in {odd}:.../.X./...) x=1 y=0;; esac");
    let best = perfect().replace("exit 9", "look; x=$first y=");
    format!("{best}{start}; while read board; do best; {slip}; echo move $x $y; done")
}

#[test]
fn a_loss_that_only_a_second_process_shows_is_found_in_every_mode() {
    for mode in ["", "--samples 1", "--trust-replies"] {
        audit(
            &format!("--protocol x-starts {mode}"),
            &picks_at_its_start("2"),
        )
        .exits(1)
        .prints("X:1 1   O:1 0");
    }
}

#[test]
fn samples_buys_more_processes() {
    let flags = "--protocol x-starts --seat second --samples";
    audit(&format!("{flags} 5"), &picks_at_its_start("4")).succeeds();
    audit(&format!("{flags} 6"), &picks_at_its_start("4")).exits(1);
}

#[test]
fn a_seat_is_still_sampled_after_a_fault_in_the_next_one() {
    let bot =
        picks_at_its_start("2").replace("do best;", "do [ $board = .../.../... ] && exit; best;");
    let seats = audit("--protocol x-starts --format json", &bot).json();
    assert_eq!(
        [&seats[0]["grade"], &seats[1]["grade"]],
        ["beatable", "faulty"]
    );
}

#[test]
fn sampled_moves_count_as_often_as_they_came() {
    let win = |opening: &str| {
        let bot = counting(opening);
        let report = audit("--format json --seat first --samples 2", &bot)
            .json()
            .remove(0);
        let (wins, games) = report["vs_random"]["win"]
            .as_str()
            .unwrap()
            .split_once('/')
            .unwrap();
        (
            wins.parse::<f64>().unwrap() / games.parse::<f64>().unwrap(),
            report["varied"] == true,
        )
    };
    let [(corner, _), (edge, _)] = ["first='0 0'", "first='2 1'"].map(win);
    assert!((corner - edge).abs() > 0.01);
    // The answers are corner, edge, edge and edge.
    let (sampled, varied) = win("[ $n = 1 ] || first='2 1'");
    assert!(varied && (sampled - (corner + 3.0 * edge) / 4.0).abs() < 1e-9);
    let (listed, varied) = win("first='0 0 2 1'");
    assert!(!varied && (listed - f64::midpoint(corner, edge)).abs() < 1e-9);
}

#[test]
fn listed_moves_stay_exact_under_sampling() {
    let bot = "while read board; do look; echo move $cells; done";
    let report = audit("--format json --seat first", bot).stdout;
    let exact = run("audit --format json --seat first random", "")
        .exits(1)
        .stdout;
    assert_eq!(
        report.replace("sh bot.sh", "random"),
        exact.replace("\"sampled\":false", "\"sampled\":true")
    );
}

#[test]
fn a_sampled_result_is_never_called_a_proof() {
    let bot = perfect() + "while read board; do best; echo move $x $y; done";
    let sampled = audit("--seat first", &bot)
        .succeeds()
        .prints("use --trust-replies")
        .stdout;
    assert!(sampled.starts_with("NO LOSS FOUND: sh bot.sh lost no game moving first"));
    assert!(
        ["prov", "nbeatable", "about"]
            .iter()
            .all(|word| !sampled.contains(word))
    );
    audit("--seat first --format json", &bot).prints(r#""verdict":"no-loss-found","sampled":true"#);
    audit("--seat first --trust-replies", &bot)
        .succeeds()
        .prints("UNBEATABLE");
}

#[test]
fn replies_that_differ_are_no_longer_trusted() {
    let bot = counting("[ $n != 1 ] && first='1 1'");
    let flags = "--seat first --trust-replies";
    audit(flags, &bot)
        .prints("were not trusted")
        .prints("sampled answers, which varied");
    let json = audit(&format!("{flags} --format json"), &bot).warns("were not trusted");
    json.prints(r#""sampled":true,"varied":true"#);
    assert!(
        !audit(flags, FIRST_FREE)
            .prints("BEATABLE")
            .stdout
            .contains("trusted")
    );
}
