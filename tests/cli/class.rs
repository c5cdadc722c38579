//! Audits of several players, with their grades.

use marubatsu::{Value, solve};
use serde_json::json;

use crate::run::{Dialogue, Folder, command, expect_signals, run, send_signal};
use crate::sh_bot::{FIRST_FREE, PRELUDE, playing};

/// Three students with files of one name: one beatable, one that crashes and one that cannot start.
fn class() -> Folder {
    let folder = Folder::new();
    folder.write("a/bot", format!("#!/bin/sh\n{PRELUDE}{FIRST_FREE}"));
    folder.write("=b,/bot", "#!/bin/sh\nexit 3");
    folder.write("c/bot", "");
    folder.shell("chmod +x a/bot =b,/bot").succeeds();
    folder
}

const PLAYERS: &str = "--samples 1 hard a/bot =b,/bot c/bot";

#[test]
fn each_player_has_a_report_and_a_row() {
    let text = class().run(&format!("audit {PLAYERS}"), "").exits(1).stdout;
    assert_eq!(text.matches("\nGrade: ").count(), 4);
    let (_, table) = text.split_once("\nPlayer ").unwrap();
    let rows = table.lines().skip(1).take(4);
    let starts: Vec<Vec<_>> = rows
        .map(|row| row.split_whitespace().take(2).collect())
        .collect();
    assert_eq!(
        starts,
        [
            ["hard", "optimal"],
            ["a/bot", "beatable"],
            ["=b,/bot", "faulty"],
            ["c/bot", "faulty"]
        ]
    );
    assert!(table.contains("beatable ~") && table.contains("cannot start c/bot"));
    run("audit hard perfect", "").succeeds();
}

#[test]
fn json_names_the_player_and_the_grade_of_each_seat() {
    let run = class().run(&format!("audit --format json --jobs 1 {PLAYERS}"), "");
    let seats = run.exits(1).json().into_iter();
    assert_eq!(
        seats
            .map(|it| json!([it["player"], it["seat"], it["grade"]]))
            .collect::<Vec<_>>(),
        [
            ["hard", "second", "optimal"],
            ["hard", "first", "optimal"],
            ["a/bot", "second", "beatable"],
            ["a/bot", "first", "beatable"],
            ["=b,/bot", "second", "faulty"],
            ["c/bot", "second", "faulty"],
        ]
        .map(|it| json!(it))
    );
}

#[test]
fn csv_is_only_the_table_in_the_order_given() {
    let text = class()
        .run(&format!("audit --format csv {PLAYERS} classic"), "")
        .exits(1)
        .stdout;
    assert!(
        text.starts_with("player,grade,blunders,shortest_loss,wrong_functions,seconds,fault\n")
    );
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let start = |index: usize| rows[index].iter().take(5).collect::<Vec<_>>();
    assert_eq!(start(0), ["hard", "optimal", "0", "", ""]);
    assert_eq!(start(2), ["'=b,/bot", "faulty", "", "", ""]);
    assert_eq!(start(4), ["classic", "beatable", "55", "7", ""]);
    assert!(rows[2][6].contains("exit status: 3") && rows[3][6].contains("cannot start"));
    assert!(rows.iter().all(|row| row[5].parse::<f64>().is_ok()));
}

#[test]
fn a_bot_that_never_loses_but_gives_away_a_win_is_told_apart() {
    let bot = playing(|position| {
        let mut cells = position.legal_moves().iter();
        cells.find(|&cell| solve(position.play(cell).unwrap()).value() != Value::Win)
    }) + "while read board; do best; echo move $x $y; done";
    let folder = Folder::new();
    folder.write("bot.sh", bot);
    folder
        .run("audit --protocol x-starts -- sh bot.sh", "")
        .succeeds()
        .prints("Grade: never-loses");
}

#[test]
fn reports_are_saved_under_names_that_tell_the_players_apart() {
    let folder = class();
    let args = format!("audit --color always --save-reports out/week1 {PLAYERS}");
    folder.run(&args, "").exits(1);
    let alone = folder.run("audit --samples 1 a/bot", "").stdout;
    assert_eq!(folder.read("out/week1/a_bot.txt"), alone);
    for name in ["b__bot", "c_bot"] {
        assert!(
            folder
                .read(&format!("out/week1/{name}.txt"))
                .starts_with("FAULTY")
        );
    }
    let refused = folder.run("audit --save-reports a/bot hard", "");
    refused
        .exits(2)
        .prints_only("")
        .warns("cannot create a/bot");
    folder
        .run("audit --save-loss loss hard easy", "")
        .exits(2)
        .warns("one player");
}

#[test]
fn ctrl_c_keeps_the_reports_that_are_finished() {
    expect_signals();
    let folder = Folder::new();
    let mut audit = folder.enter(command("audit --jobs 2 --timeout 600 --save-reports out"));
    audit.args(["sed -n d", "hard"]);
    let mut audit = Dialogue::start(audit);
    assert!(audit.line().starts_with("UNBEATABLE: hard"));
    send_signal("INT", &audit.child);
    assert_eq!(audit.wait().code(), Some(130));
    assert!(folder.read("out/hard.txt").contains("Grade: optimal"));
}
