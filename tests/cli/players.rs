//! The ways to name a player, and the protocols. Scripts in `sh` stand in for the interpreters.

use crate::run::{BINARY, Folder};
use crate::sh_bot::{FIRST_FREE, PRELUDE, assert_has, audit, audit_in, fault, perfect};

/// A folder whose `bin` has a `python3`, a `node` and a `java` that note their arguments and run `bot`.
fn with_interpreters(bot: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "interpreter",
        format!("#!/bin/sh\necho ${{0##*/}} \"$@\" > ran\n{PRELUDE}{bot}"),
    );
    let copy = "mkdir bin; for name in python3 node java; do cp interpreter bin/$name; done; chmod +x bin/*";
    folder.shell(copy).succeeds();
    folder
}

#[test]
fn a_file_runs_in_its_interpreter_or_directly() {
    let folder = with_interpreters(FIRST_FREE);
    folder
        .shell("touch 'my bot.py' bot.JS Bot.java; cp bin/node mine")
        .succeeds();
    for (player, ran) in [
        ("'my bot.py'", "python3 ./my bot.py\n"),
        (r#""'my bot.py'""#, "python3 ./my bot.py\n"),
        ("bot.JS", "node ./bot.JS\n"),
        ("Bot.java", "java ./Bot.java\n"),
        ("mine", "mine\n"),
        (r#"'java "a b" $HOME;x'"#, "java a b $HOME;x\n"),
    ] {
        let line = format!("PATH=bin:$PATH marubatsu audit --seat first --trust-replies {player}");
        folder.shell(&line).exits(1).prints("BEATABLE");
        assert_eq!(folder.read("ran"), ran);
    }
}

#[test]
fn a_player_that_cannot_be_run_gets_its_cause() {
    let folder = Folder::new();
    folder.write("bot.js", "");
    folder.write("class/draft", "#!/bin/sh\r\n");
    folder
        .shell("cp class/draft class/dos; chmod +x class/dos")
        .succeeds();
    for (player, cause) in [
        ("clasic", "nearest name is 'classic'"),
        ("bot.py", "no built-in player and no file"),
        ("class", "it is a folder"),
        ("\"sh 'bot\"", "quote that is not closed"),
        ("bot.js", "cannot start bot.js: node was not found"),
        ("class/dos", "/bin/sh\\r was not found"),
        (
            "perfect --protocol cs50",
            "--protocol cannot be used with perfect",
        ),
    ] {
        let line = format!("PATH=none '{BINARY}' audit {player}");
        folder.shell(&line).exits(2).prints_only("").warns(cause);
    }
}

#[test]
fn a_bot_that_takes_x_to_start_is_o_when_it_moves_second() {
    let bot = perfect() + "while read board; do best; echo move $x $y; done";
    let report = audit("--protocol x-starts --trust-replies", &bot).succeeds();
    report
        .prints("Moving second, as O: no blunder")
        .prints("Moving first, as X: no blunder");
    let json = audit("--protocol x-starts --format json", &bot).succeeds();
    json.prints(r#""protocol":"x-starts","mark":"O""#);
}

#[test]
fn only_a_bot_that_fails_just_moving_second_is_pointed_to_x_starts() {
    let crashes = perfect() + "while read board; do best; echo move $x $y; done";
    let loses = crashes.replace("exit 9", "look; x=$first y=");
    for (flags, bot, verdict, pointers) in [
        ("", &crashes[..], "FAULTY", 1),
        ("", &loses, "BEATABLE", 1),
        ("--seat second", &loses, "BEATABLE", 0),
        ("--seat second", &crashes, "FAULTY", 0),
        ("", FIRST_FREE, "BEATABLE", 0),
        ("", "exit", "FAULTY", 0),
    ] {
        let report = audit(&format!("--trust-replies {flags}"), bot)
            .exits(1)
            .prints(verdict);
        assert_eq!(
            report.stdout.matches("--protocol x-starts").count(),
            pointers
        );
    }
}

#[test]
fn reports_faults_and_saved_losses_show_the_marks_that_the_bot_saw() {
    let (folder, flags) = (
        Folder::new(),
        "--protocol x-starts --seat second --trust-replies",
    );
    let report = audit_in(&folder, &format!("{flags} --save-loss loss"), FIRST_FREE);
    report.prints("X:0 0   O:1 0   X:0 1");
    folder.run("replay -q loss", "").prints_only("X WINS!\n");
    assert_has(
        &fault(flags, "exit"),
        &["X../.../... (after 0 0; X started)"],
    );
}

#[test]
fn hackerrank_gives_each_move_a_process_and_reads_row_then_column() {
    let folder = Folder::new();
    let bot = perfect()
        + r#"read mark; read a; read b; read c; board=$(echo $a/$b/$c | tr _ .)
            echo $mark $a $b $c >> asked; best; echo depth 1 2; printf "$y $x""#;
    audit_in(&folder, "--protocol hackerrank --trust-replies", &bot)
        .succeeds()
        .prints("UNBEATABLE");
    assert!(folder.read("asked").starts_with("O X__ ___ ___\n"));
}

#[test]
fn hackerrank_faults_speak_of_rows_and_columns() {
    for (bot, cause) in [
        (
            "echo 0 2",
            "played 0 2, which is taken. A move is the row, then",
        ),
        ("printf '2 2\\n1 1\\n'", "more replies"),
        ("echo move 1 1", "a line such as \"1 2\""),
    ] {
        assert_has(&fault("--protocol hackerrank", bot), &[cause]);
    }
}

#[test]
fn a_cs50_module_is_known_by_its_two_functions() {
    let folder = with_interpreters(&(perfect() + "while read board; do best; echo $y $x; done"));
    folder.write(
        "ttt.py",
        "def initial_state():\r\n    pass\r\ndef minimax (board):\r\n    pass",
    );
    let audit = |flags| folder.shell(&format!("PATH=bin:$PATH marubatsu audit {flags} ttt.py"));
    audit("")
        .succeeds()
        .prints("NO LOSS FOUND")
        .prints("run with --protocol cs50");
    assert!(
        folder.read("ran").starts_with("python3 -B -c ")
            && folder.read("ran").ends_with(" ./ttt.py\n")
    );
    let table = folder.shell("PATH=bin:$PATH marubatsu match --samples 1 hard ttt.py");
    let table = table.succeeds().prints("were run with --protocol cs50");
    assert_eq!(table.stdout.matches("cs50").count(), 1);

    folder
        .shell(r#"printf '#!/bin/sh\necho "$@" > ran' > bin/python3"#)
        .succeeds();
    audit("")
        .exits(1)
        .prints(r#"minimax([["X", None, None], [None, None, None], [None, None, None]])"#);
    audit("--protocol lines").exits(1);
    assert_eq!(folder.read("ran"), "./ttt.py\n");
    for only in ["minimax", "initial_state"] {
        folder.write("ttt.py", format!("def {only}(): pass\ndef main(): pass"));
        audit("").exits(1);
        assert_eq!(folder.read("ran"), "./ttt.py\n");
    }
}

#[test]
fn a_python_that_is_too_old_is_no_fault_of_any_module() {
    let folder = with_interpreters("echo old python 3.5");
    folder.write("a.py", "");
    for task in [
        "audit a.py",
        "audit a.py a.py",
        "match a.py hard",
        "--first pc --opponent a.py",
    ] {
        let run = folder.shell(&format!("PATH=bin:$PATH marubatsu {task} --protocol cs50"));
        let run = run
            .exits(2)
            .warns("Python 3.6 or later, but this is Python 3.5");
        assert!(!run.stdout.to_lowercase().contains("faulty"));
    }
}

#[test]
fn a_first_attempt_that_fails_names_the_likely_mend() {
    let folder = with_interpreters("");
    folder.write(
        "whole.py",
        "def initial_state(): pass\ndef minimax(board): pass",
    );
    folder.write(
        "typo.py",
        "def initial_state(): pass\ndef minmax(board): pass",
    );
    folder.write("other.py", "def main(): pass");
    let second_only =
        "while read board; do look; [ $board = .../.../... ] && exit; echo move $first; done";
    folder.write("second", format!("{PRELUDE}{second_only}"));
    let mends = [
        "--protocol cs50",
        "--protocol hackerrank",
        "--seat second",
        "--jobs",
    ];
    for (args, likely) in [
        ("audit 'python3 whole.py'", 0..1),
        ("audit typo.py", 0..1),
        ("--first pc --opponent typo.py", 0..1),
        ("audit other.py", 0..2),
        ("audit --timeout 0.1 'sleep 600'", 0..2),
        ("audit --samples 1 'sh second'", 2..3),
    ] {
        let text = folder
            .shell(&format!("PATH=bin:$PATH marubatsu {args} 2>&1"))
            .exits(1)
            .stdout;
        let named: Vec<_> = mends.into_iter().filter(|it| text.contains(it)).collect();
        assert_eq!(named, mends[likely], "{args}");
    }
}

#[test]
fn only_a_timeout_in_a_busy_run_points_to_fewer_jobs() {
    for (jobs, pointers) in [(1, 0), (3, 2)] {
        let line =
            format!("marubatsu audit --jobs {jobs} --timeout 0.1 'sleep 600' 'sleep 601' hard");
        let text = Folder::new().shell(&line).exits(1).stdout;
        assert_eq!(text.matches("lower --jobs").count(), pointers);
    }
}

#[test]
fn moves_are_told_row_first_to_a_bot_that_gives_them_so() {
    let first_free = "look; set -- $first; echo $2 $1";
    let folder = with_interpreters(&format!("while read board; do {first_free}; done"));
    folder.write("ttt.py", "");
    folder
        .shell("PATH=bin:$PATH marubatsu audit --protocol cs50 --seat second ttt.py")
        .prints("X:(0,0) O:(0,1) X:(1,0)")
        .prints(
            "it may play (0, 1) (?), turning a draw into a loss.\nThe right move (*) is (1, 1).",
        )
        .prints(
            r#"The call: minimax([["X", None, None], [None, None, None], [None, None, None]])"#,
        );
    let bot =
        format!("read mark; read a; read b; read c; board=$(echo $a/$b/$c | tr _ .); {first_free}");
    audit("--protocol hackerrank --seat second --trust-replies", &bot)
        .prints("X:0 0   O:0 1   X:1 0");
}

#[test]
fn a_program_that_ends_with_an_error_gets_that_and_no_advice_on_protocols() {
    let report = audit("", "echo 'SyntaxError: invalid syntax' >&2; exit 1");
    let text = report.exits(1).prints("| SyntaxError").stdout;
    assert!(!text.contains("--protocol") && !text.contains("line after line"));
}
