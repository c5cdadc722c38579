//! `--format json`, and driving the game over pipes.

use crate::run::{Dialogue, LOSS, command, run};

#[test]
fn every_event_has_its_exact_form() {
    let input = format!(
        "undo\n1 1\nundo\nhint\n{LOSS}review\nboard\n2 2\nnew first=pc\n1 1\nboard\n9\n0 0"
    );
    let expected = r#"{"event":"start","game":1,"seed":"42","opponent":"classic","first":"O"}
{"event":"refused","line":1,"why":"nothing-to-undo"}
{"event":"move","mark":"O","x":1,"y":1,"board":".../.O./..."}
{"event":"move","mark":"X","x":0,"y":0,"board":"X../.O./...","reason":"opening"}
{"event":"undo","board":".../.../..."}
{"event":"hint","x":0,"y":0,"value":"draw","reason":"holds"}
{"event":"move","mark":"O","x":0,"y":0,"board":"O../.../..."}
{"event":"move","mark":"X","x":1,"y":1,"board":"O../.X./...","reason":"opening"}
{"event":"move","mark":"O","x":1,"y":0,"board":"OO./.X./..."}
{"event":"move","mark":"X","x":2,"y":0,"board":"OOX/.X./...","reason":"blocks"}
{"event":"move","mark":"O","x":0,"y":1,"board":"OOX/OX./..."}
{"event":"move","mark":"X","x":0,"y":2,"board":"OOX/OX./X..","reason":"wins"}
{"event":"end","game":1,"result":"X","board":"OOX/OX./X.."}
{"event":"review","mistakes":[{"ply":5,"mark":"O","x":0,"y":1,"from":"draw","to":"loss","better":[[0,2]],"cause":"missed-block"}]}
{"event":"board","board":"OOX/OX./X..","turn":null}
{"event":"refused","line":10,"why":"game-over"}
{"event":"start","game":2,"seed":"43","opponent":"classic","first":"X"}
{"event":"move","mark":"X","x":1,"y":1,"board":".../.X./...","reason":"opening"}
{"event":"refused","line":12,"why":"taken"}
{"event":"board","board":".../.X./...","turn":"O"}
{"event":"error","line":14,"message":"\"9\" is a single number"#;
    let played = run("--seed 42 --format json --color always", input).exits(2);
    assert_eq!(&played.stdout[..expected.len()], expected);
    assert_eq!(played.events("move").last().unwrap()["reason"], "random");
    assert_eq!(played.events("end")[1]["result"], "unfinished");
    played.warns("<stdin>:14: \"9\" is a single number");
}

#[test]
fn help_is_a_note() {
    let notes = run("--format json", "help").succeeds().events("note");
    assert!(notes[0]["message"].as_str().unwrap().contains("undo"));
}

#[test]
fn quiet_leaves_only_the_ends() {
    let end = "{\"event\":\"end\",\"game\":1,\"result\":\"X\",\"board\":\"OOX/OX./X..\"}\n";
    run(
        "--quiet --format json",
        format!("help\nhint\noops\n{LOSS}0 0"),
    )
    .prints_only(end);
}

#[test]
fn a_program_gets_each_answer_even_with_half_a_line_sent() {
    let mut game = Dialogue::start(command("--seed 42 --format json"));
    assert_eq!(game.object()["event"], "start");
    game.send("0 0\n1");
    assert_eq!(game.object()["board"], "O../.../...");
    assert_eq!(game.object()["board"], "O../.X./...");
    game.send(" 1\r");
    assert_eq!(game.object()["why"], "taken");
    game.send("\nundo\n# still typ");
    assert_eq!(game.object()["event"], "undo");
    game.send("ing\nq\n");
    assert_eq!(game.object()["result"], "unfinished");
    assert!(game.wait().success());
}
