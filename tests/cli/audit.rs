//! Audits of the built-in opponents.

use crate::reference;
use crate::run::{Folder, run};

#[test]
fn all_reference_rows_are_reproduced() {
    let rows = reference::rows::<11>("audit.tsv");
    assert_eq!(rows.len(), 10);
    for [name, seat, expected @ ..] in rows {
        let audit = run(&format!("audit --format json --seat {seat} {name}"), "");
        let [report] = &audit.json()[..] else {
            panic!("{audit:?}")
        };
        let keys = [
            "positions",
            "missed_wins",
            "missed_blocks",
            "blunders",
            "max_loss",
        ]
        .map(|key| &report[key]);
        let odds = ["win", "draw", "loss"].map(|key| &report["vs_random"][key]);
        let plies = report["shortest_loss"].as_array().map(Vec::len);

        let figures = keys
            .into_iter()
            .chain(odds)
            .map(|it| it.to_string().replace('"', ""));
        let last = plies.map_or("-".to_owned(), |plies| plies.to_string());
        assert_eq!(
            figures.chain([last]).collect::<Vec<_>>(),
            expected,
            "{name} {seat}"
        );
        assert_eq!(
            report["verdict"],
            if plies.is_some() {
                "beatable"
            } else {
                "unbeatable"
            }
        );
        audit.exits(i32::from(plies.is_some()));
    }
}

#[test]
fn json_has_its_exact_form() {
    let second = r#"{"seat":"second","verdict":"beatable","sampled":false,"positions":2097,"missed_wins":772,"missed_blocks":892,"blunders":1459,"max_loss":"191/192","vs_random":{"win":"121/420","draw":"8/63","loss":"737/1260"},"shortest_loss":[[0,0],[1,0],[0,1],[2,0],[0,2]],"player":"random","grade":"beatable","wrong_functions":[]}
{"seat":"first","#;
    run("audit random --format json", "")
        .exits(1)
        .prints(second);
}

#[test]
fn each_saved_loss_replays_to_that_very_loss() {
    let folder = Folder::new();
    for name in ["random", "careless", "corner", "classic"] {
        // Without --seat it is the second seat, where all four lose sooner.
        for seat in ["", "--seat first", "--seat second"] {
            let audit = folder
                .run(
                    &format!("audit --format json --save-loss loss {seat} {name}"),
                    "",
                )
                .exits(1);
            let replay = folder
                .run("replay --strict --format json loss", "")
                .succeeds();
            let moves = replay
                .events("move")
                .into_iter()
                .map(|it| serde_json::json!([it["x"], it["y"]]));
            assert_eq!(
                moves.collect::<serde_json::Value>(),
                audit.json()[0]["shortest_loss"]
            );
            assert_eq!(replay.events("start")[0]["opponent"], name);
            assert_eq!(replay.events("end")[0]["result"], "O");
        }
    }
}

#[test]
fn without_a_loss_no_file_is_touched() {
    let folder = Folder::new();
    folder.run("audit classic --save-loss loss", "").exits(1);
    let old = folder.read("loss");
    let audit = folder
        .run("audit perfect --save-loss loss", "")
        .exits(0)
        .warns("no loss to save");
    assert!(
        audit
            .stdout
            .starts_with("UNBEATABLE: perfect cannot lose in either seat")
    );
    assert_eq!(folder.read("loss"), old);
}

#[test]
fn a_loss_replaces_only_an_earlier_loss_or_an_empty_file() {
    let folder = Folder::new();
    folder.run("audit random --save-loss loss", "").exits(1);
    let own = folder.read("loss");
    for old in [
        "",
        "\r\n",
        &own,
        &own.replace(" X,", " O,"),
        &format!("\u{feff}{}", own.replace('\n', "\r\n")),
    ] {
        folder.write("loss", old);
        folder.run("audit classic --save-loss loss", "").exits(1);
        assert!(folder.read("loss").contains("opponent=classic"), "{old}");
    }
    for empty in [&b"\xef\xbb\xbf"[..], b"\xff\xfe", b"\xff\xfe\r\0\n\0"] {
        folder.write("loss", empty);
        folder.run("audit classic --save-loss loss", "").exits(1);
        assert!(folder.read("loss").contains("opponent=classic"));
    }
    folder.write("more", &own);
    let play_on = folder.run("--resume more --record more", "new\n1 1\n");
    play_on.succeeds();
    let (title, game) = own.split_once('\n').unwrap();
    for old in [
        &folder.read("more"),
        title,
        game,
        &format!("{own}# My note\n"),
        &format!("{} # My note\n", own.trim_end()),
        &format!("{own}expect win\n"),
        "x,y,weight\n1,1,0.5\n",
        "import sys\n",
        "# Only a comment\n",
        "#!/bin/sh\nexit\n",
        "1 1\nquit\nMy notes\n",
        "new\nsave the date\n",
        "1 1\n\0",
        "\0\0\0\0",
        "\u{feff}# Only a comment\n",
    ] {
        folder.write("a.py", old);
        let refused = folder.run("audit --save-loss a.py classic", "").exits(2);
        refused.prints_only("").warns("would replace a.py");
        assert_eq!(folder.read("a.py"), old);
    }
    let refused = folder.run("audit --save-loss . classic", "");
    refused.exits(2).prints_only("");
}

/// Root can read it, and then refuses it for what it holds.
#[cfg(unix)]
#[test]
fn a_file_that_can_only_be_written_is_refused_and_left_whole() {
    let folder = Folder::new();
    folder.write("notes", "precious");
    folder
        .shell("chmod 200 notes; marubatsu audit classic --save-loss notes")
        .exits(2)
        .prints_only("")
        .warns("notes");
    let content = folder.shell("chmod 600 notes; cat notes");
    content.prints_only("precious");
}

#[test]
fn a_loss_that_cannot_be_saved_is_still_reported() {
    let audit = Folder::new().run("audit classic --save-loss no/folder", "");
    audit
        .exits(2)
        .prints("BEATABLE")
        .warns("cannot write no/folder");
}

#[test]
fn the_text_gives_the_verdict_the_loss_and_each_kind_of_mistake() {
    let report = run("audit careless --seat second", "").exits(1);
    report.prints_only(include_str!("../../fixtures/reports/careless-second.txt"));
}

#[cfg(unix)]
#[test]
fn a_loss_goes_to_a_stream_or_through_a_link_and_destroys_nothing() {
    let folder = Folder::new();
    let report = folder
        .shell("ln -s loss link; marubatsu audit classic --save-loss link")
        .exits(1)
        .stdout;
    let loss = folder.read("loss");
    assert!(loss.contains("opponent=classic"));
    for (redirection, expected) in [
        ("/dev/stdout >> log", format!("1 1\n{report}{loss}")),
        ("/dev/stderr 2>> log", format!("1 1\n{loss}")),
        ("/dev/fd/3 3>> log", format!("1 1\n{loss}")),
    ] {
        folder.write("log", "1 1\n");
        folder
            .shell(&format!(
                "marubatsu audit classic --save-loss {redirection}"
            ))
            .exits(1);
        assert_eq!(folder.read("log"), expected, "{redirection}");
    }
    let streams = "for out in /dev/stdout /dev/fd/3; do
            marubatsu audit classic --save-loss $out >> notes 3>> notes
        done
        mkfifo pipe; cat pipe >> notes & marubatsu audit classic --save-loss pipe; wait";
    folder.write("notes", "No script\n");
    folder.shell(streams).succeeds();
    assert_eq!(folder.read("notes").matches(&loss).count(), 3);
    folder
        .shell("ulimit -f 0; marubatsu audit random --save-loss loss")
        .exits(2)
        .warns("cannot write");
    assert_eq!(folder.read("loss"), loss);
    folder
        .shell("ulimit -f 0; marubatsu audit random --save-loss new")
        .exits(2);
    assert!(!folder.path("new").exists());
}
