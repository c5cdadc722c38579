//! Limits, unusable files, and output that goes nowhere.

use std::io::{self, Write};

use crate::run::{FORK, Folder, ROOT, Run, command, run};

const READERS: [&str; 3] = ["play", "replay -", "analyze"];

/// Each task that prints, with its status, which is the same when nobody is listening.
const WRITERS: [(&str, i32); 14] = [
    ("play", 0),
    ("replay fixtures/fork.moves", 0),
    ("analyze X........", 0),
    ("completions bash", 0),
    ("man", 0),
    ("match classic corner --games 99999999", 0),
    ("match classic corner", 0),
    ("--help", 0),
    ("replay --strict fixtures/fork.moves", 0),
    ("replay --strict fixtures/refused.moves", 1),
    ("check fixtures", 0),
    ("check --strict fixtures", 1),
    ("audit perfect", 0),
    ("audit classic", 1),
];

#[test]
fn a_huge_line_ends_the_run() {
    let line = vec![b'#'; 50_000_000];
    for args in READERS {
        run(args, &line)
            .exits(2)
            .warns("<stdin>:1: the line is too long");
    }
}

#[test]
fn binary_data_ends_the_run() {
    for args in READERS {
        run(args, b"\n\x7fELF\x02\x01\x01\0\n0 0\n")
            .exits(2)
            .warns("<stdin>:2: found a NUL byte");
    }
    run("replay -", b"0 0\n\0").exits(2).prints("You play 0 0.");
    run("replay -", b"\x89PNG\r\n")
        .exits(2)
        .warns("<stdin>:1: ")
        .warns("not UTF-8");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = Folder::new();
    folder.write("games/one.moves", FORK);
    // Permissions do not stop root, but a path through a file is unreadable for everyone.
    for path in ["missing.moves", "games", "games/one.moves/inside"] {
        for task in ["replay", "--resume"] {
            let failed = folder
                .run(&format!("{task} {path}"), "")
                .exits(2)
                .prints_only("");
            failed
                .warns(&format!("marubatsu: cannot read {path}: "))
                .warns("os error");
        }
    }
}

fn closed_pipe() -> io::PipeWriter {
    let (reader, mut writer) = io::pipe().unwrap();
    drop(reader);
    // A process that another test is just starting can hold the reader a moment longer.
    while writer.write(b".").is_ok() {}
    writer
}

#[test]
fn a_closed_pipe_changes_no_status() {
    for (args, status) in WRITERS {
        let cut =
            Run::with_stdout(command(args).current_dir(ROOT), FORK, closed_pipe()).exits(status);
        assert!(!cut.stderr.contains("output"), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for (args, _) in WRITERS {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        Run::with_stdout(command(args).current_dir(ROOT), FORK, full)
            .exits(2)
            .warns("No space left");
    }
}

#[cfg(unix)]
#[test]
fn endless_input_ends_with_its_reader_or_its_first_nul() {
    let folder = Folder::new();
    folder
        .run("replay /dev/zero", "")
        .exits(2)
        .warns("/dev/zero:1: found a NUL byte");
    let endless = "yes board | { marubatsu; echo $? > status; } | head -n 1";
    folder.shell(endless).prints("Game 1");
    assert_eq!(folder.read("status"), "0\n");
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_130() {
    crate::run::expect_signals();
    let mut game = crate::run::Dialogue::start(command("play"));
    assert!(game.line().starts_with("Game 1"));
    crate::run::send_signal("INT", &game.child);
    assert_eq!(game.wait().code(), Some(130));
}

/// A script whose transcript is far more than a pipe holds.
#[cfg(unix)]
fn many_games() -> String {
    format!("{}new\n", crate::run::LOSS).repeat(2000)
}

/// The status and the messages of `line`, which is run into `head -n 1`.
#[cfg(unix)]
fn into_head(folder: &Folder, line: &str) -> Run {
    folder.shell(&format!(
        "{{ {line}; echo $? > status; }} | head -n 1; exit $(cat status)"
    ))
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_hides_no_failure() {
    let (folder, games) = (Folder::new(), many_games());
    folder.write("false", format!("{games}expect win"));
    folder.write("bad", format!("banana\n{games}"));
    folder.write("boards", "X........\n".repeat(2000) + "banana");
    into_head(&folder, "marubatsu replay false")
        .exits(1)
        .warns("expected win");
    into_head(&folder, "marubatsu < false")
        .exits(1)
        .warns("expected win");
    into_head(&folder, "marubatsu < bad")
        .exits(2)
        .warns("banana");
    into_head(&folder, "{ echo banana; yes board; } | marubatsu").exits(2);
    into_head(&folder, "yes board | marubatsu --strict")
        .exits(2)
        .warns("not checked");
    into_head(&folder, "marubatsu analyze < boards")
        .exits(2)
        .warns("banana");
    into_head(&folder, "yes X........ | marubatsu analyze").succeeds();
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_costs_no_record_unless_the_input_is_endless() {
    let (folder, games) = (Folder::new(), many_games());
    folder.write("long", &games);
    into_head(&folder, "marubatsu --seed 0 --record a < long").succeeds();
    into_head(&folder, "marubatsu --resume long --record b < /dev/null").succeeds();
    let whole = format!("new seed=0 opponent=classic first=you\n{games}");
    assert!(folder.read("a") == whole && folder.read("b") == whole);
    into_head(&folder, "yes board | marubatsu --record c")
        .exits(2)
        .warns("c lacks the rest");
}

/// The status and the messages of `marubatsu`, which reads `input` and writes to a closed pipe.
#[cfg(unix)]
fn unheard(folder: &Folder, input: &str, flags: &str) -> Run {
    let line = format!("{input} | {{ marubatsu {flags}; echo $? > status; }}; exit $(cat status)");
    Run::with_stdout(
        &mut folder.enter(crate::run::shell(&line)),
        "",
        closed_pipe(),
    )
}

#[cfg(unix)]
#[test]
fn a_record_is_said_to_lack_only_what_was_left_unread() {
    let folder = Folder::new();
    folder.write("bot", "read board; sleep 0.7; echo move 0 0; read board");
    unheard(&folder, "echo 1 1", "--opponent 'sh bot' --record whole").succeeds();
    assert!(folder.read("whole").ends_with("\n1 1\n0 0\n"));
    let silent = "{ echo 1 1; until [ -e over ]; do sleep 0.1; done; }";
    unheard(&folder, silent, "--record open; echo $? > over")
        .warns("open lacks anything that is sent later");
    assert_eq!(folder.read("over"), "2\n");
}
