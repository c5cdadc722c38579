//! `--record` and `--resume`. `save` needs a terminal, and is tested there.

use std::collections::BTreeMap;
use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::run::{Dialogue, FORK, Folder, LOSS, Run, command};

/// Each game by its number: its last `start`, and every move, undo and end after that.
fn games(run: &Run) -> BTreeMap<u64, Vec<Value>> {
    let mut games = BTreeMap::new();
    for event in run.json() {
        match event["event"].as_str().unwrap() {
            "start" => drop(games.insert(event["game"].as_u64().unwrap(), vec![event])),
            "move" | "undo" | "end" => games.last_entry().unwrap().get_mut().push(event),
            _ => {}
        }
    }
    games
}

pub fn any_lines() -> impl Strategy<Value = String> {
    let line = prop_oneof![
        8 => "[0-2] [0-2]",
        3 => "undo|undo|retry",
        2 => "new( seed=[0-9])?( opponent=(classic|corner|careless|random|perfect|human))?( first=[ox])?",
        1 => select(&["new position=OO./XX./...", "new position=O../.X./..O"]).prop_map(String::from),
        1 => select(&["hint", "review", "board", "help", "udno", "3 3", "# note", ""]).prop_map(String::from),
    ];
    vec(line, 0..40).prop_map(|lines| lines.join("\n") + "\n")
}

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn any_series_replays_from_its_record(before in any_lines(), after in any_lines()) {
        let folder = Folder::new();
        let whole = folder.run("--seed 3 --format json --record whole", format!("{before}{after}"));
        folder.run("--seed 3 --record parts", before);
        folder.run("--resume parts --record copy", &after);
        folder.run("--resume parts --record parts", after);
        for script in ["whole", "parts", "copy"] {
            let replayed = folder.run(&format!("replay --format json {script}"), "").succeeds();
            prop_assert_eq!(games(&replayed), games(&whole), "{}", folder.read(script));
        }
        prop_assert_eq!(folder.read("copy"), folder.read("whole"));
    }
}

#[test]
fn a_kill_after_any_reply_loses_nothing() {
    const FIRST: &str = "new seed=42 opponent=corner first=you\n";
    let steps = [
        ("new opponent=corner", FIRST.to_owned()),
        ("(1, 0)", format!("{FIRST}1 0\n")),
        ("1 0\nhint", format!("{FIRST}1 0\n")),
        (
            "new opponent=human",
            format!("{FIRST}1 0\nnew opponent=human\n"),
        ),
        (
            "2 2\nundo",
            format!("{FIRST}1 0\nnew opponent=human\n2 2\nundo\n"),
        ),
        ("new opponent=corner", format!("{FIRST}1 0\nnew\n")),
        (
            "new seed=7 first=x",
            format!("{FIRST}1 0\nnew seed=7 first=pc\n"),
        ),
    ];
    for (last, (_, script)) in steps.iter().enumerate() {
        let folder = Folder::new();
        let mut game =
            Dialogue::start(folder.enter(command("--seed 42 --format json --record game")));
        for (lines, _) in &steps[..=last] {
            game.send(&format!("{lines}\nboard\n"));
            while game.object()["event"] != "board" {}
        }
        drop(game);
        assert_eq!(&folder.read("game"), script);
        assert_eq!(folder.names(), ["game"]);
    }
}

#[test]
fn resume_plays_on_and_by_itself_writes_nothing() {
    let folder = Folder::new();
    folder.write("game", "new seed=42\n0 0\n1 2\n");
    assert_eq!(
        folder.run("--resume game", "0 2\n2 2\n"),
        folder.run("--seed 42", FORK).succeeds()
    );
    assert_eq!(folder.read("game"), "new seed=42\n0 0\n1 2\n");
}

#[test]
fn recording_to_the_resumed_file_adds_to_it_in_its_own_style() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>()
    };
    let cases: [(&[u8], &[u8]); 13] = [
        (
            b"# \x82\xdc\n0,0 # mine",
            b"# \x82\xdc\n0,0 # mine\n1 0\n0 1\n",
        ),
        (b"0 0\r\n", b"0 0\r\n1 0\r\n0 1\r\n"),
        (b"0 0\r", b"0 0\r1 0\r0 1\r"),
        (b"0 0\rquit", b"0 0\r1 0\r0 1\rquit"),
        (b"0 0\r\nq\r\n", b"0 0\r\n1 0\r\n0 1\r\nq\r\n"),
        (b"y,x\n0,0\n", b"y,x\n0,0\n0 1\n1 0\n"),
        (b",x,y\n0,0,0\n", b",x,y\n0,0,0\n,1,0\n,0,1\n"),
        (
            b"row;n;col;note\n0;1;0;a",
            b"row;n;col;note\n0;1;0;a\n0;;1;\n1;;0;\n",
        ),
        (b"|n|x|y|\n|1|0|0|\n", b"|n|x|y|\n|1|0|0|\n||1|0|\n||0|1|\n"),
        (b"0 0\nquit\nnotes", b"0 0\n1 0\n0 1\nquit\nnotes"),
        (
            b"0 0 # \x82\xdc\nquit # \x82",
            b"0 0 # \x82\xdc\n1 0\n0 1\nquit # \x82",
        ),
        (
            &utf16("\u{feff}0 0 # ま\r\nｑ"),
            &utf16("\u{feff}0 0 # ま\r\n1 0\r\n0 1\r\nｑ"),
        ),
        (&utf16("\u{feff}0 0"), &utf16("\u{feff}0 0\n1 0\n0 1\n")),
    ];
    for (before, after) in cases {
        let folder = Folder::new();
        folder.write("game", before);
        folder
            .run("--resume game --record ./game", "1 0\n0 1\n")
            .succeeds();
        assert_eq!(fs::read(folder.path("game")).unwrap(), after);
        folder.run("replay -q game", "").prints_only("You LOSE!\n");
    }
}

#[test]
fn a_command_is_added_to_a_table_in_the_first_column_of_a_move() {
    let folder = Folder::new();
    folder.write("game", "move,x,y\n1,0,0\n");
    let input = "undo\n2 2\nnew seed=7\n1 1\n";
    folder.run("--resume game --record game", input).succeeds();
    let table = "move,x,y\n1,0,0\n,undo,\n,2,2\n,new seed=7,\n,1,1\n";
    assert_eq!(fs::read_to_string(folder.path("game")).unwrap(), table);
    folder
        .run("replay game", "")
        .prints_only(&folder.run("replay -", format!("0 0\n{input}")).stdout);
}

#[test]
fn no_other_file_is_overwritten() {
    let folder = Folder::new();
    folder.write("game", LOSS);
    folder.write("mine", "precious");
    for args in ["--record mine", "--resume game --record mine", "--record ."] {
        folder
            .run(args, FORK)
            .exits(2)
            .prints_only("")
            .warns("already exists");
    }
    assert_eq!(folder.read("mine"), "precious");
    folder
        .run("--record no/such/folder", FORK)
        .exits(2)
        .prints_only("")
        .warns("no/such/folder");
}

#[test]
fn a_record_that_someone_else_has_changed_is_left_alone() {
    let folder = Folder::new();
    let mut game = Dialogue::start(folder.enter(command("--format json --record game")));
    assert_eq!(game.object()["event"], "start");
    folder.write("game", "precious");
    game.send("0 0\n");
    assert_eq!(game.wait().code(), Some(2));
    assert_eq!(folder.read("game"), "precious");
}

#[test]
fn a_failed_resume_changes_nothing() {
    let folder = Folder::new();
    folder.write("game", "0 0\nb2\n");
    for args in ["--resume game --record game", "--resume game --record copy"] {
        folder.run(args, "").exits(2).warns("game:2: ");
        assert_eq!(
            (folder.names(), folder.read("game")),
            (vec!["game".into()], "0 0\nb2\n".into())
        );
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive_and_a_new_file_obeys_the_umask() {
    let folder = Folder::new();
    folder.write("game", "0 0\n");
    let script = "chmod 604 game; ln -s game link; ln game twin; umask 027
        echo 1 0 | marubatsu --resume game --record link > /dev/null
        marubatsu --record new > /dev/null
        ls -l game new | cut -c 1-10; test -L link";
    folder
        .shell(script)
        .prints_only("-rw----r--\n-rw-r-----\n")
        .succeeds();
    assert_eq!(
        [folder.read("game"), folder.read("twin")],
        ["0 0\n1 0\n"; 2]
    );
}

/// `script` after as many empty lines as leave `room` bytes under `ulimit -f 1`. That limit stands in
/// for a full disk, and is 512 bytes in some shells and 1,024 in others.
#[cfg(unix)]
fn nearly_full(script: &str, room: usize) -> String {
    let folder = Folder::new();
    folder.shell("trap '' XFSZ; ulimit -f 1; head -c 9999 /dev/zero > probe");
    let length = folder.read("probe").len() - room;
    format!("{script:\n>length$}")
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_script_whole_and_shows_no_unrecorded_reply() {
    for ending in ["0 0\n", "0 0\nquit\nnotes"] {
        let folder = Folder::new();
        // Half of the next move fits.
        let script = nearly_full(ending, 2);
        folder.write("game", &script);
        let failed = folder
            .shell("ulimit -f 1; echo 1 0 | marubatsu --resume game --record game")
            .exits(2)
            .warns("cannot record to game");
        assert!(failed.stdout.contains("play 0 0") && !failed.stdout.contains("play 1 0"));
        folder
            .shell("ulimit -f 0; marubatsu --record new")
            .exits(2)
            .prints_only("");
        assert!(folder.read("game") == script && folder.names() == ["game"]);
    }
}

#[test]
fn a_second_run_on_the_same_record_is_refused() {
    let folder = Folder::new();
    folder.write("game", "0 0\n");
    let args = "--format json --resume game --record game";
    let mut first = Dialogue::start(folder.enter(command(args)));
    assert_eq!(first.object()["event"], "start");
    folder
        .run(args, "2 2\n")
        .exits(2)
        .prints_only("")
        .warns("another run");
    first.send("1 0\nquit\n");
    assert!(first.wait().success());
    assert_eq!(folder.read("game"), "0 0\n1 0\n");
}

/// The replay fills its pipe and waits, while the reader of that pipe edits the script.
#[cfg(unix)]
#[test]
fn a_script_that_is_edited_during_its_replay_is_left_alone() {
    let folder = Folder::new();
    let script = format!("{LOSS}new\n").repeat(2000);
    folder.write("game", &script);
    folder.write("edited", format!("# a note\n{script}"));
    let slow_reader = "read line; cat edited > game; cat > /dev/null";
    folder
        .shell(&format!("echo 0 0 | {{ marubatsu --resume game --record game; echo $? >&2; }} | {{ {slow_reader}; }}"))
        .warns("something else has changed it; choose another name\n2\n");
    assert!(folder.read("game") == folder.read("edited"));
}

#[test]
fn a_replaced_game_is_withdrawn_above_a_quit_too() {
    let folder = Folder::new();
    folder.write("game", "0 0\nquit");
    let mut game =
        Dialogue::start(folder.enter(command("--format json --resume game --record game")));
    for line in [
        "new opponent=careless first=pc",
        "new opponent=classic first=you",
    ] {
        game.send(&format!("{line}\nboard\n"));
        while game.object()["event"] != "board" {}
    }
    assert_eq!(folder.read("game"), "0 0\nnew\nquit");
}

#[cfg(unix)]
#[test]
fn a_change_of_permissions_is_no_change_of_the_record() {
    let folder = Folder::new();
    let mut game = Dialogue::start(folder.enter(command("--format json --seed 1 --record game")));
    assert_eq!(game.object()["event"], "start");
    folder.shell("chmod 600 game; ln game twin").succeeds();
    game.send("0 0\nquit\n");
    assert!(game.wait().success() && folder.read("game").ends_with("0 0\n"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_never_empties_a_record() {
    let folder = Folder::new();
    // The padding leaves room for the first `new`, but not for the one that replaces it.
    let script = nearly_full(LOSS, 12);
    folder.write("game", &script);
    let line = "ulimit -f 1; marubatsu --format json --resume game --record game";
    let mut game = Dialogue::start(folder.enter(crate::run::shell(line)));
    game.send("new\n");
    while game.object()["game"] != 2 {}
    game.send("new opponent=perfect\n");
    assert_eq!(game.wait().code(), Some(2));
    assert_eq!(folder.read("game"), script + "new\n");
}

#[test]
fn an_empty_file_may_become_the_record() {
    let folder = Folder::new();
    folder.write("game", "");
    folder.run("--record game", LOSS).succeeds();
    folder.run("replay -q game", "").prints_only("You LOSE!\n");
}

#[cfg(unix)]
#[test]
fn a_record_is_never_its_own_input() {
    let folder = Folder::new();
    folder.write("game", format!("{LOSS}new\n"));
    folder
        .shell("marubatsu --resume game --record game < game")
        .exits(2)
        .warns("standard input");
    assert_eq!(folder.read("game"), format!("{LOSS}new\n"));
}

#[test]
fn each_wrong_way_back_shows_the_right_one() {
    let folder = Folder::new();
    folder.write("game", LOSS);
    for args in ["game", "play game"] {
        folder
            .run(args, "")
            .exits(2)
            .warns("marubatsu --resume game\n");
    }
    folder
        .run("--record game", "")
        .exits(2)
        .warns("marubatsu --resume game --record game\n");
    for line in ["load game", "Resume 'game'"] {
        folder
            .run("", line)
            .exits(2)
            .warns("marubatsu --resume game\n");
    }
    folder
        .run("", "help save")
        .succeeds()
        .prints("marubatsu --resume FILE\n");
}
