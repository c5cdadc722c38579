//! `new`, `undo`, `quit`, flags against scripts, and `--strict`.

use crate::run::{FORK, Folder, LOSS, run};

/// Each `start` as "game seed opponent first".
fn starts(args: &str, input: &str) -> Vec<String> {
    let events = run(&format!("{args} --format json"), input)
        .succeeds()
        .events("start");
    let brief = |it: &serde_json::Value| {
        format!(
            "{} {} {} {}",
            it["game"], it["seed"], it["opponent"], it["first"]
        )
    };
    events.iter().map(|it| brief(it).replace('"', "")).collect()
}

#[test]
fn new_keeps_the_settings_and_counts_the_seed_on() {
    let script =
        "new seed=18446744073709551615 opponent=corner first=pc\n1 0\nnew\n1 0\nnew first=you";
    let expected = [
        "1 18446744073709551615 corner X",
        "2 0 corner X",
        "3 1 corner O",
    ];
    assert_eq!(starts("replay -", script), expected);
}

#[test]
fn new_replaces_a_game_without_a_move_of_yours() {
    let expected = ["1 7 classic X", "1 7 random X", "1 7 random O"];
    let input = "new opponent=random\n1 0\n2 1\nundo\nundo\nnew first=o";
    assert_eq!(starts("--seed 7 --first pc", input), expected);
}

#[test]
fn replay_flags_beat_the_script_but_the_seed_only_in_the_first_game() {
    let script = "new seed=1 opponent=random\nnew seed=2\n0 0\nnew first=you\n0 0\nnew seed=5";
    let expected = [
        "1 9 classic X",
        "1 9 classic X",
        "2 10 classic X",
        "3 5 classic X",
    ];
    assert_eq!(
        starts("replay --seed 9 --opponent CLASSIC --first X -", script),
        expected
    );
}

#[test]
fn play_takes_a_fresh_seed_that_is_easy_to_retype() {
    let seed = || {
        starts("", "")[0]
            .split(' ')
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let seeds = [seed(), seed(), seed()];
    assert!(seeds.iter().all(|&seed| seed < 1_000_000_000));
    assert_ne!(seeds, [seeds[0]; 3]);
}

#[test]
fn only_games_that_were_left_open_are_unfinished() {
    for (input, results) in [
        ("", "UNFINISHED\n"),
        ("new\nnew", "UNFINISHED\n"),
        ("0 0\nnew\n0 0\nquit\nbanana", "UNFINISHED\nUNFINISHED\n"),
        (&format!("{LOSS}new first=pc"), "You LOSE!\n"),
        (&format!("{LOSS}undo"), "You LOSE!\nUNFINISHED\n"),
    ] {
        run("-q", input).prints_only(results).succeeds();
    }
}

#[test]
fn undo_withdraws_a_result_from_the_score() {
    let input = format!("{FORK}new seed=0\n{LOSS}undo\n0 2\n2 1\n2 2\n");
    run("--seed 42", input)
        .prints("You LOSE!\nScore: you 1, PC 1, drawn 0.\n")
        .prints("DRAW\nScore: you 1, PC 0, drawn 1.\n");
}

#[test]
fn nothing_but_moves_changes_a_reply() {
    let noisy = FORK.replace('\n', "\nhint\n0 0\nreview\noops\nboard\nhelp\n");
    let moves = |input: &str| run("--seed 42 --format json", input).events("move");
    assert_eq!((moves(&noisy).len(), moves(&noisy)), (7, moves(FORK)));
}

#[test]
fn a_pipe_goes_on_after_a_bad_line_and_a_replay_stops() {
    let input = format!("0 0\nbanana\n{FORK}");
    run("-q --seed 42", &input)
        .exits(2)
        .prints_only("You WIN!\n")
        .warns("<stdin>:2: \"banana\"");
    let stopped = run("replay -", &input)
        .exits(2)
        .warns("<stdin>:2: \"banana\"");
    assert_eq!(
        stopped.stdout + "UNFINISHED\n",
        run("replay -", "0 0").stdout
    );
}

#[test]
fn a_script_must_hold_a_move_or_a_command() {
    for script in ["", "# nothing\n\nx,y\n"] {
        run("replay -", script)
            .exits(2)
            .prints_only("")
            .warns("no move or command");
    }
}

#[test]
fn strict_stops_at_the_first_thing_that_is_wrong() {
    for task in ["play --strict --seed 42", "replay --strict --seed 42 -"] {
        run(task, format!("{FORK}new\n")).succeeds();
        for (input, status, ending, cause) in [
            (
                "0 0\n1 1\n1 2",
                1,
                "Pick a free cell.\n",
                "<stdin>:2: the line was refused (1 1 is taken)",
            ),
            (
                "0 0\nnew\n1 2",
                1,
                "UNFINISHED\n",
                "<stdin>:2: game 1 is unfinished",
            ),
            ("0 0", 1, "UNFINISHED\n", "game 1 is unfinished"),
            ("0 0\nb2\n1 2", 2, "---+\n", "<stdin>:2: \"b2\""),
        ] {
            let stopped = run(task, input).exits(status).warns(cause);
            assert!(stopped.stdout.ends_with(ending) && !stopped.stdout.contains("play 1 2"));
        }
    }
}

#[test]
fn levels_name_opponents_in_flags_and_in_lines() {
    let expected = ["1 0 careless O", "1 0 perfect O", "1 0 classic O"];
    let input = "again hard\nnew opponent=normal";
    assert_eq!(starts("--seed 0 --opponent Easy", input), expected);
    run("audit hard", "").succeeds().prints("UNBEATABLE: hard");
}

#[test]
fn help_explains_all_commands_or_one() {
    let all = run("", "?")
        .succeeds()
        .prints("\nundo  ")
        .prints("careless, easy   tries");
    assert!(all.stdout.lines().all(|line| line.len() <= 80));
    let new = run("", "help new")
        .succeeds()
        .prints("again, restart")
        .prints("first=you|pc");
    assert!(!new.stdout.contains("undo"));
    run("", "y,x\nhelp").prints("row, then column");
}

#[test]
fn analyze_gives_what_the_command_of_that_name_gives() {
    let values = run("analyze O../.X./... o", "").succeeds().stdout;
    run("", "0 0\nanalyze").succeeds().prints(&values);
    let mut event = run("--format json", "0 0\nanalyze")
        .events("analyze")
        .remove(0);
    event.as_object_mut().unwrap().remove("event");
    assert_eq!(
        [event][..],
        run("analyze --format json O../.X./...", "").json()
    );
}

#[test]
fn score_keeps_the_opponents_apart() {
    let input = format!("{FORK}new hard\n{LOSS}new classic\n{LOSS}score\nundo\nnew human\nscore");
    run("--seed 42", &input).succeeds().prints(
        "Against classic: you 1, PC 1, drawn 0.\nAgainst perfect: you 0, PC 1, drawn 0.\n\n",
    );
    run("--seed 42 --format json", &input).prints(
        r#"{"event":"score","scores":[{"opponent":"classic","win":1,"draw":0,"loss":0},{"opponent":"perfect","win":0,"draw":0,"loss":1},{"opponent":"human","win":0,"draw":0,"loss":0}]}"#,
    );
}

const TWO_GAMES: &str = "game,step,x,y\n1,1,0,0\n1,2,1,1\n2,1,0,1\n2,2,2,2\n2,3,0,2\n";

#[test]
fn a_table_of_many_games_replays_as_those_games() {
    let replay = "replay --opponent human -";
    let plain = run(replay, "0 0\n1 1\nnew\n0 1\n2 2\n0 2\n").succeeds();
    assert_eq!(run(replay, TWO_GAMES), plain);
    let apart = run(replay, format!("{TWO_GAMES}1,3,2,0\n")).exits(2);
    let apart = apart.warns("<stdin>:7: ").warns("in the order of play");
    assert!(!apart.stderr.contains("sort"));
}

#[test]
fn games_can_be_recorded_into_a_table_of_many() {
    let folder = Folder::new();
    folder.write("log", format!("new human\n{TWO_GAMES}"));
    let record = folder.run("--resume log --record log", "1 0\nnew\n1 1\n");
    assert_eq!(folder.run("replay log", ""), record.succeeds());
}

#[test]
fn a_record_below_a_value_without_moves_replays_to_the_games_that_were_played() {
    for ending in ["3,,,\n", "1,,,\n", "2,,,\n", "3,,,\nquit\n"] {
        for typed in ["1 0\nnew\n1 1\n", "new seed=9\n1 1\n", ""] {
            let folder = Folder::new();
            folder.write("log", format!("new human\n{TWO_GAMES}{ending}"));
            let record = folder.run("-q --format json --resume log --record log", typed);
            let replayed = folder.run("replay -q --format json log", "");
            assert_eq!(replayed, record.succeeds(), "{}", folder.read("log"));
        }
    }
}
