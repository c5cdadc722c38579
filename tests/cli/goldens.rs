use std::fs;
use std::path::{Path, PathBuf};

use crate::run::{ROOT, Run, command, files_in, run};

/// The stems of the fixtures with this extension.
fn stems(extension: &str) -> Vec<PathBuf> {
    let mut paths = files_in(&Path::new(ROOT).join("fixtures"));
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    assert!(!paths.is_empty());
    paths.iter().map(|path| path.with_extension("")).collect()
}

fn read(stem: &Path, extension: &str) -> String {
    fs::read_to_string(stem.with_extension(extension)).unwrap()
}

#[test]
fn every_script_has_a_golden_and_every_golden_a_script() {
    assert_eq!(stems("moves"), stems("golden"));
}

#[test]
fn the_fixtures_pass_check() {
    let summary = format!("{} passed, 0 failed\n", stems("moves").len());
    Run::of(command("check fixtures").current_dir(ROOT), "")
        .prints_only(&summary)
        .succeeds();
}

#[test]
fn replay_and_a_pipe_both_give_the_golden() {
    for stem in stems("moves") {
        let (script, golden) = (read(&stem, "moves"), read(&stem, "golden"));
        Run::of(command("replay").arg(stem.with_extension("moves")), "")
            .prints_only(&golden)
            .succeeds();

        // `play` starts before it reads, so it takes the opening settings as flags.
        let mut lines = script
            .lines()
            .filter(|line| !line.starts_with('#'))
            .peekable();
        let opening = lines
            .next_if(|line| line.starts_with("new"))
            .unwrap_or("new");
        let flags = opening.replace(' ', " --").replace("new", "play");
        let seed = if flags.contains("seed") {
            ""
        } else {
            "--seed 0"
        };
        let rest = lines.collect::<Vec<_>>().join("\n");
        run(&format!("{flags} {seed}"), rest)
            .prints_only(&golden)
            .succeeds();
    }
}

#[test]
fn transcripts_are_plain_ascii_without_trailing_spaces() {
    let help = run("replay -", "help").stdout;
    let goldens = stems("golden")
        .into_iter()
        .map(|stem| read(&stem, "golden"));
    for text in goldens.chain([help]) {
        assert!(text.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
        assert!(!text.contains(" \n"));
    }
}
