//! Arguments, help, colour, completions and the manual page.

use crate::run::{FORK, Run, command, run};

#[test]
fn help_shows_examples_and_exit_codes() {
    run("--help", "")
        .succeeds()
        .prints("perfect, hard    never loses")
        .prints("Examples:")
        .prints("marubatsu replay")
        .prints("130  Ctrl-C");
    run("--version", "")
        .succeeds()
        .prints(env!("CARGO_PKG_VERSION"));
}

#[test]
fn bad_usage_names_its_cause() {
    for (args, cause) in [
        ("--seed -1", "whole number"),
        ("--opponent clasic", "nearest name is 'classic'"),
        ("--opponent gone.py", "no file; the names are random, "),
        ("--first me", "you, pc"),
        ("--resume game --seed 1", "cannot be used with"),
        ("--resume game --opponent human", "cannot be used with"),
        ("--resume game --first pc", "cannot be used with"),
        ("--timeout 1", "cannot be used with classic"),
        ("replay", "<FILE>"),
        (
            "replay a.moves b.moves",
            "replay takes one file, but b.moves",
        ),
        ("replay -q a.moves --seed 1 b.moves", "check takes many"),
        ("play a.moves", "play takes no file"),
        ("--seed 1 a.moves", "a.moves is no command"),
        ("man a.moves", "unexpected argument 'a.moves'"),
        ("check", "<PATH>"),
        ("audit", "required"),
        ("audit human", "human is a person"),
        ("audit classic -- true", "cannot be used with"),
        ("audit classic --samples 3", "cannot be used with"),
        (
            "audit --samples 3 --trust-replies -- true",
            "cannot be used with",
        ),
        ("audit --samples 0 -- true", "invalid value"),
        ("audit --timeout 0 -- true", "above 0"),
        ("audit --timeout inf -- true", "above 0"),
    ] {
        run(args, "").exits(2).prints_only("").warns(cause);
    }
}

#[test]
fn colour_picks_out_the_marks_the_last_move_and_the_winning_line() {
    let coloured = run("--seed 42 --color always", FORK);
    let [o, x] = ["\x1b[36mO\x1b[0m", "\x1b[35mX\x1b[0m"];
    let [last, winning] = ["\x1b[1m\x1b[4m", "\x1b[7m"];
    coloured
        .prints(&format!("0 | {o} |   | {last}{x} |"))
        .prints(&format!(
            "2 | {winning}{o} | {winning}{o} | {last}{winning}{o} |"
        ));
    run("analyze --color always OO./XX./...", "")
        .prints("| \x1b[32mwin 1\x1b[0m  |")
        .prints("\x1b[31mloss 2");
}

#[test]
fn no_environment_variable_puts_colour_into_a_pipe() {
    for (args, status) in [
        ("--seed 42", 0),
        ("--help", 0),
        ("--bogus", 2),
        ("audit classic", 1),
    ] {
        let forced = [
            ("CLICOLOR_FORCE", "1"),
            ("FORCE_COLOR", "1"),
            ("TERM", "xterm-256color"),
        ];
        let Run { stdout, stderr, .. } = Run::of(command(args).envs(forced), FORK).exits(status);
        assert!(!(stdout + &stderr).contains('\x1b'));
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        run(&format!("completions {shell}"), "")
            .succeeds()
            .prints("replay")
            .prints("trust-replies");
    }
}

/// `.ci/run` tries them in real shells.
#[test]
fn the_gaps_in_the_generated_completions_are_mended() {
    run("completions bash", "")
        .prints("careless")
        .prints("[[ $prev == = ]]")
        .prints("compgen -X");
    run("completions fish", "")
        .prints("or return 0")
        .prints("-F -a \"random")
        .prints("match' -a 'random");
    run("completions zsh", "")
        .prints(r#" -A "-*" "#)
        .prints("hard)' \\\n'--save-loss")
        .prints("hard human; _files}")
        .prints("hard; _files}");
}

#[test]
fn the_manual_is_one_complete_page() {
    let page = run("man", "")
        .succeeds()
        .prints(".TH MARUBATSU 1")
        .prints(".SS audit");
    page.prints(r"\-\-trust\-replies")
        .prints(r"\-\-seed\fR \fI<N>")
        .prints(r"[OPTIONS] \-\- <PROGRAM>")
        .prints("EXIT STATUS")
        .prints("marubatsu replay game.moves")
        .prints(r"printf \*(Aq0 0\\n");
}
