//! Playing against a program.

use std::fmt::Write;

use marubatsu::{Mark, Position, Strategy};
use proptest::prelude::*;
use serde_json::Value;

use crate::record::any_lines;
use crate::run::{Dialogue, FORK, Folder, LOSS, Run, command, run};
use crate::sh_bot::{FIRST_FREE, PRELUDE, perfect};

fn against(folder: &Folder, bot: &str, args: &str, input: &str) -> Run {
    folder.write("bot.sh", format!("{PRELUDE}{bot}"));
    Run::of(
        folder
            .enter(command(args))
            .args(["--opponent", "sh bot.sh"]),
        input,
    )
}

/// A bot that lists the candidates of `classic`.
fn classic() -> String {
    let mut cases = String::new();
    for position in [Mark::O, Mark::X].into_iter().flat_map(Position::all) {
        if position.turn() == Mark::X && position.outcome().is_none() {
            let cells: Vec<_> = Strategy::Classic
                .candidates(position)
                .iter()
                .map(|it| it.to_string())
                .collect();
            writeln!(cases, "{position}) echo move {};;", cells.join(" ")).unwrap();
        }
    }
    format!("while read board; do case $board in {cases} esac; done")
}

fn series() -> String {
    format!(
        "{FORK}undo\nundo\n0 2\n2 2\nreview\nnew first=pc\nhint\n1 0\nundo\nundo\n0 0\nnew position=OO./XX./...\nnew first=you\n{LOSS}undo\n"
    )
}

#[test]
fn a_bot_that_lists_the_candidates_of_classic_plays_its_games() {
    let built_in = run("--seed 42", series()).succeeds().stdout;
    let expected = built_in.replace("classic", "bot").replace(" (no plan)", "");
    for task in ["play", "replay -"] {
        let played = against(
            &Folder::new(),
            &classic(),
            &format!("{task} --seed 42"),
            &series(),
        );
        played.succeeds().prints_only(&expected);
    }
}

#[test]
fn a_record_replays_to_the_same_games_without_the_program() {
    let folder = Folder::new();
    let input = series() + "new perfect\n0 0\nnew bot\n1 1\nundo\n2 2\n";
    let played = against(
        &folder,
        &classic(),
        "--seed 42 --format json --record game",
        &input,
    )
    .succeeds();
    assert_eq!(
        played
            .events("start")
            .iter()
            .map(|it| &it["opponent"])
            .collect::<Vec<_>>(),
        ["bot", "bot", "bot", "bot", "perfect", "bot"]
    );
    assert!(!folder.read("game").contains("bot"));
    let replayed = folder.run("replay --format json game", "").succeeds();
    let boards = |run: &Run| {
        run.events("move")
            .iter()
            .map(|it| it["board"].clone())
            .collect::<Vec<Value>>()
    };
    assert_eq!(
        (boards(&replayed), replayed.events("end")),
        (boards(&played), played.events("end"))
    );
}

#[test]
fn undo_cannot_reroll_but_a_new_game_asks_again() {
    let folder = Folder::new();
    let bot = "while read board; do echo $board >> asked; look; echo move $first; done";
    against(&folder, bot, "play", "1 1\nundo\n1 1\nundo\n1 1\nnew\n1 1").succeeds();
    assert_eq!(folder.read("asked"), ".../.O./...\n".repeat(2));
}

#[test]
fn a_bot_that_takes_x_to_start_is_shown_the_marks_that_it_knows() {
    let bot = perfect() + "while read board; do best; echo move $x $y; done";
    against(
        &Folder::new(),
        &bot,
        "--protocol x-starts",
        &format!("{LOSS}new first=pc\n1 0\n"),
    )
    .succeeds()
    .prints("PC plays 1 1 (opening move).")
    .prints("You LOSE!");
}

#[test]
fn a_fault_is_told_and_the_record_is_intact() {
    let folder = Folder::new();
    let bot = "read board; echo move 1 1; read board; echo oops >&2; exit 3";
    let played = against(&folder, bot, "--seed 1 --format json --record game", LOSS).exits(1);
    let played = played
        .warns("FAULTY: sh bot.sh")
        .warns("OO./.X./... (after 0 0, 1 1, 1 0; O started)")
        .warns("| oops");
    assert_eq!(played.json().last().unwrap()["line"], 2);
    assert_eq!(
        folder.read("game"),
        "new seed=1 opponent=human first=you\n0 0\n1 1\n1 0\n"
    );

    against(&folder, "exit", "--seed 1 --first pc --record early", LOSS)
        .exits(1)
        .warns("start of the game");
    assert_eq!(folder.read("early"), "new seed=1 opponent=human first=pc\n");
    against(&folder, "exit", "replay -q --first pc -", LOSS)
        .exits(1)
        .warns("exited");
    against(
        &folder,
        FIRST_FREE,
        "replay -q --first pc -",
        "new first=you",
    )
    .succeeds();
}

#[test]
fn a_script_can_never_start_a_program() {
    let folder = Folder::new();
    folder
        .shell("printf '#!/bin/sh\\ntouch ran' | tee bot > mine; chmod +x bot mine")
        .succeeds();
    for line in [
        "new opponent=bot",
        "new opponent=./mine",
        "new mine",
        "new opponent='sh mine'",
    ] {
        folder
            .run("replay -", format!("{line}\n1 1"))
            .exits(2)
            .prints_only("");
    }
    assert_eq!(folder.names(), ["bot", "mine"]);
}

/// The last `end` of each game, but for those that were replaced by a later `start`.
fn results(run: &Run) -> Vec<Value> {
    let mut ends: Vec<Value> = Vec::new();
    for event in run.json() {
        if event["event"] == "start" || event["event"] == "end" {
            ends.pop_if(|end| end["game"] == event["game"]);
            ends.extend((event["event"] == "end").then_some(event));
        }
    }
    ends
}

proptest! {
    #![proptest_config(crate::seeded::cases(100))]

    #[test]
    fn any_record_replays_to_the_results_that_were_shown(lines in any_lines(), first in "[ox]") {
        let (folder, lines) = (Folder::new(), lines.replace("classic", "bot").replace("corner", "bot"));
        let bot = "while read board; do look; echo move $cells; done";
        let flags = format!("--seed 3 --first {first} --format json --record game");
        let played = against(&folder, bot, &flags, &lines);
        let replayed = folder.run("replay --format json game", "").succeeds();
        prop_assert_eq!(results(&replayed), results(&played), "{}", folder.read("game"));
    }
}

#[test]
fn a_bot_s_opening_alone_leaves_no_unfinished_game_in_the_record() {
    for last_game in ["new", "new\n1 1\nundo"] {
        let (folder, input) = (Folder::new(), format!("0 1\n1 1\n{last_game}"));
        against(
            &folder,
            FIRST_FREE,
            "-q --strict --first pc --record game",
            &input,
        )
        .succeeds()
        .prints_only("You LOSE!\n");
        folder
            .run("replay -q --strict game", "")
            .succeeds()
            .prints_only("X WINS!\n");
    }
}

#[test]
fn a_line_that_comes_late_is_not_played_as_the_next_move() {
    let folder = Folder::new();
    folder.shell("mkfifo go done").succeeds();
    // What follows the late line is more than a pipe holds, so that line has been read by "done".
    let bot = "read board; echo move 1 1; read it < go; echo move 2 2
        yes | head -c 74000; echo > done; sleep 600";
    folder.write("bot.sh", bot);
    let mut play = folder.enter(command("play --format json"));
    play.args(["--opponent", "sh bot.sh"]);
    let mut game = Dialogue::start(play);
    game.send("0 0\n");
    while !game.line().contains(r#""x":1,"y":1"#) {}
    folder.shell("echo > go; read it < done").succeeds();
    game.send("1 0\n");
    let lines = [game.line(), game.line()].concat();
    assert!(lines.contains("more replies") && !lines.contains(r#""x":2,"y":2"#));
    assert_eq!(game.wait().code(), Some(1));
}
