//! Matches between built-in opponents, and between programs.

use marubatsu::{Mark, Position, Seed, Strategy};
use serde_json::{Value, json};

use crate::reference;
use crate::run::run;

#[test]
fn all_reference_rows_are_reproduced() {
    let names = "random careless corner classic perfect";
    let pairings = run(&format!("match --format json {names} {names}"), "")
        .succeeds()
        .events("pairing");
    assert_eq!(pairings.len(), 90);
    let row = |it: &Value| {
        ["first", "second", "win", "draw", "loss"].map(|key| it[key].as_str().unwrap().to_owned())
    };
    let (mut found, mut expected) = (
        pairings.iter().map(row).collect::<Vec<_>>(),
        reference::rows::<5>("match.tsv"),
    );
    found.sort();
    found.dedup();
    expected.sort();
    assert_eq!((expected.len(), found), (25, expected));
}

#[test]
fn json_has_the_players_best_first_and_then_the_pairings() {
    let result = run("match --format json Normal corner", "").succeeds();
    let [corner, classic, _, _] = &result.json()[..] else {
        panic!("{result:?}")
    };
    assert_eq!(
        [&classic["player"], &classic["rank"], &corner["rank"]],
        [&json!("Normal"), &json!(2), &json!(1)]
    );
    assert_eq!(
        classic["seats"],
        json!(run("audit --format json Normal", "").json())
    );
    let rows = reference::rows::<5>("match.tsv");
    let points = |first: &str, second: &str| {
        let [_, _, win, draw, _] = rows
            .iter()
            .find(|it| it[0] == first && it[1] == second)
            .unwrap();
        let value = |text: &str| {
            text.split('/')
                .map(|it| it.parse::<f64>().unwrap())
                .reduce(|a, b| a / b)
                .unwrap()
        };
        value(win) + value(draw) / 2.0
    };
    let score = f64::midpoint(
        points("classic", "corner"),
        1.0 - points("corner", "classic"),
    );
    assert!((classic["score"].as_f64().unwrap() - score).abs() < 1e-12);
    result.prints(r#"{"event":"pairing","first":"Normal","second":"corner","win":"1/15","draw":"92/105","loss":"2/35"}"#);
}

#[test]
fn equal_scores_share_a_rank() {
    let players = run("match --format json random perfect hard", "").events("player");
    assert_eq!(
        players.iter().map(|it| &it["rank"]).collect::<Vec<_>>(),
        [1, 1, 3]
    );
}

#[test]
fn two_players_get_their_odds_in_each_seat() {
    run("match random perfect", "").succeeds().prints_only(
        "                                              Against random moves
  # Player    Score Verdict       Mistakes    wins   draws   loses
  1 perfect   97.8% unbeatable           0   95.6%    4.4%    0.0%
  2 random     2.2% beatable          3191   43.7%   12.7%   43.7%

Score: the share of games won against the others, with a draw as a half.
Mistakes: the positions in which it may give away a win or a draw.

random against perfect:
Moving first, it wins 0.0%, draws 8.4% and loses 91.6%.
Moving second, it wins 0.0%, draws 0.5% and loses 99.5%.
",
    );
}

#[test]
fn games_follow_the_usual_seeded_rule_on_both_sides() {
    let script = run(
        "match careless corner --games 50 --seed 18446744073709551600",
        "",
    )
    .succeeds()
    .stdout;
    let mut expected = Vec::new();
    for seed in (0..50).map(|game| 18_446_744_073_709_551_600_u64.wrapping_add(game)) {
        expected.push(format!("{seed} human"));
        let mut position = Position::new(Mark::O);
        for strategy in [Strategy::Careless, Strategy::Corner].iter().cycle() {
            let Some(cell) = Seed::new(seed).pick(position, strategy.candidates(position)) else {
                break;
            };
            position = position.play(cell).unwrap();
            expected.push(position.to_string());
        }
    }
    let brief = |it: &Value| match it["event"].as_str()? {
        "start" => Some(format!(
            "{} {}",
            it["seed"].as_str()?,
            it["opponent"].as_str()?
        )),
        "move" => Some(it["board"].as_str()?.to_owned()),
        _ => None,
    };
    let events = run("replay --strict --format json -", script)
        .succeeds()
        .json();
    assert_eq!(
        events.iter().filter_map(brief).collect::<Vec<_>>(),
        expected
    );
    run("match easy hard --games 1", "").prints("new seed=0 ");
}

#[test]
fn bad_usage_names_its_cause() {
    for (args, cause) in [
        ("classic", "needs two players"),
        ("classic corner random --games 1", "exactly two"),
        ("classic corner --seed 1", "--games"),
        (
            "classic corner --games 1 --format json",
            "cannot be used with",
        ),
        ("classic corner --jobs 0", "invalid value"),
        ("classic cornr", "'corner'"),
    ] {
        run(&format!("match {args}"), "")
            .exits(2)
            .prints_only("")
            .warns(cause);
    }
}

#[cfg(unix)]
mod programs {
    use super::*;
    use crate::run::{Dialogue, Folder, Run, command, expect_signals, send_signal, shell};
    use crate::sh_bot::{FIRST_FREE, PRELUDE, WITH_CHILD};

    const ANY_FREE: &str = "while read board; do look; echo move $cells; done";

    fn with_bots(bots: &[(&str, &str)]) -> Folder {
        let folder = Folder::new();
        for (name, bot) in bots {
            folder.write(name, format!("{PRELUDE}{bot}"));
        }
        folder
    }

    #[test]
    fn a_program_meets_the_others_with_the_marks_that_it_knows() {
        let folder = with_bots(&[("any", ANY_FREE)]);
        for flags in ["--format json", "--games 30"] {
            let built_in = run(&format!("match {flags} classic random"), "").succeeds();
            let line = format!(
                "marubatsu match {flags} --trust-replies --protocol x-starts classic 'sh any'"
            );
            let ending = |it: Run| {
                it.stdout
                    .replace("sh any", "random")
                    .lines()
                    .skip(2)
                    .collect::<String>()
            };
            assert_eq!(ending(folder.shell(&line).succeeds()), ending(built_in));
        }
    }

    #[test]
    fn faulty_players_come_last_and_change_no_score() {
        let folder = with_bots(&[("crash", "echo oops >&2; exit 3"), ("locked", "")]);
        let with = |flags| {
            folder
                .shell(&format!(
                    "marubatsu match {flags} 'sh crash' corner locked classic"
                ))
                .exits(1)
        };
        let (result, without) = (
            with("--format json").json(),
            run("match --format json corner classic", "").json(),
        );
        assert_eq!([&result[..2], &result[4..]].concat(), without);
        for (player, cause) in result[2..4].iter().zip(["exit status: 3", "cannot start"]) {
            assert_eq!(
                [&player["rank"], &player["score"], &player["verdict"]],
                [&json!(null), &json!(null), &json!("faulty")]
            );
            assert!(player["message"].as_str().unwrap().contains(cause));
        }
        with("")
            .prints("  - sh crash       - faulty\n")
            .prints("| oops")
            .prints("locked:\n  cannot start");
        let alone = folder.shell("marubatsu match locked classic").exits(1);
        alone.prints("  1 classic       - beatable");
        folder
            .shell("marubatsu match classic 'sh crash' --games 1")
            .exits(1)
            .prints_only("")
            .warns("oops");
    }

    #[test]
    fn only_json_tells_a_fault_on_standard_error() {
        let folder = with_bots(&[("crash", "exit 3")]);
        let with = |flags| folder.shell(&format!("marubatsu match {flags} 'sh crash' corner"));
        with("--format json")
            .exits(1)
            .warns("sh crash: Asked about");
        assert_eq!(with("").exits(1).stderr, "");
    }

    #[test]
    fn a_player_that_is_named_twice_is_audited_once_in_each_seat() {
        let folder = with_bots(&[("bot", &format!("echo >> starts; {FIRST_FREE}"))]);
        let with = |flags| folder.shell(&format!("marubatsu match {flags} 'sh bot' 'sh bot'"));
        with("--samples 1")
            .succeeds()
            .prints("Moving first, it wins ~100.0%");
        // One such audit starts two processes.
        assert_eq!(folder.read("starts"), "\n\n");
        with("--games 1")
            .succeeds()
            .prints("\n0 0\n1 0\n2 0\n0 1\n1 1\n2 1\n0 2\n");
    }

    #[test]
    fn names_are_whole_in_a_pipe_and_sampled_figures_are_marked() {
        let names: Vec<_> = (0..30)
            .map(|it| {
                format!("submissions/autumn-term/student-number-{it:02}/project-0/tictactoe.sh")
            })
            .collect();
        let mut bots: Vec<_> = names
            .iter()
            .map(|name| (name.as_str(), FIRST_FREE))
            .collect();
        bots[7].1 = "echo $0$0 >&2";
        let players: Vec<_> = names.iter().map(|name| format!("'sh {name}'")).collect();
        let table = with_bots(&bots)
            .shell(&format!(
                "marubatsu match --samples 1 perfect {}",
                players.join(" ")
            ))
            .exits(1)
            .stdout;
        assert!(names.iter().all(|name| table.contains(name)), "{table}");
        let marks = |name: &str| {
            table
                .lines()
                .find(|line| line.contains(name))
                .unwrap()
                .matches('~')
                .count()
        };
        assert_eq!([marks("perfect"), marks("-07/"), marks("-29/")], [1, 0, 5]);
    }

    #[test]
    fn programs_are_questioned_side_by_side() {
        // Neither answers until the other has started.
        let meet = format!("touch $1; until [ -e $2 ]; do sleep 0.1; done; {FIRST_FREE}");
        let line = "marubatsu match --jobs 2 --timeout 600 'sh meet a b' 'sh meet b a'";
        with_bots(&[("meet", &meet)]).shell(line).succeeds();
    }

    #[test]
    fn programs_that_run_the_same_file_take_turns() {
        let bot = format!("mkdir lock || exit 1; {FIRST_FREE}; sleep 0.2; rmdir lock");
        let folder = with_bots(&[("bot", &bot)]);
        for players in [
            "'sh bot a' 'sh ./bot b' hard",
            "--games 1 'sh bot' 'sh bot'",
        ] {
            let line = format!("marubatsu match --samples 1 {players}");
            folder.shell(&line).succeeds();
        }
    }

    #[test]
    fn a_fault_after_a_restart_beside_other_programs_suggests_one_job() {
        let once = format!("mkdir ran$1 || exit 1; {FIRST_FREE}");
        let folder = with_bots(&[("once", &once)]);
        let report = |jobs| {
            let line = format!("rm -rf ran?; marubatsu match {jobs} 'sh once a' 'sh once b'");
            folder.shell(&line).exits(1).stdout
        };
        assert!(report("--jobs 2").contains("use --jobs 1"));
        assert!(!report("").contains("--jobs"));
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        expect_signals();
        let folder = with_bots(&[("bot", &format!("{WITH_CHILD} wait"))]);
        folder.shell("mkfifo alive").succeeds();
        let watcher = Dialogue::start(folder.enter(shell("cat alive; echo gone")));
        let mut command = folder.enter(command("match --jobs 2"));
        command.args(["sh bot 1", "sh bot 2", "sh bot 3"]);
        let mut running = Dialogue::start(command);
        assert_eq!([watcher.line(), watcher.line()], ["up", "up"]);
        send_signal("INT", &running.child);
        assert_eq!(
            (running.wait().code(), watcher.line().as_str()),
            (Some(130), "gone")
        );
    }
}
