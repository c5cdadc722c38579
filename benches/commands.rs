//! Whole processes, from start to exit.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use marubatsu::{Opponent, Strategy};

use crate::measure::{at_least, at_most, race, show, show_rate};
use crate::scripts;

const GAMES: usize = 1_000_000;

pub struct Programs {
    marubatsu: PathBuf,
    peer: PathBuf,
    empty: PathBuf,
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert!(status.success(), "{command:?}: {status}");
}

/// The most memory that a running process has used, on a system that tells.
pub fn peak_megabytes(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    Some(words.nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

impl Programs {
    pub fn marubatsu(&self) -> Command {
        Command::new(&self.marubatsu)
    }

    /// Installs marubatsu and its peer as a user would, and compiles a program that does nothing.
    pub fn build() -> io::Result<Self> {
        let install = |what: &[&str]| {
            let mut cargo = Command::new(env!("CARGO"));
            run(cargo
                .args(["install", "--quiet", "--root"])
                .arg(scratch(""))
                .args(what));
        };
        install(&[
            "--locked",
            "--path",
            concat!(env!("CARGO_MANIFEST_DIR"), "/.."),
        ]);
        install(&["tic_tac_toe_rust@0.4.0"]);
        let (source, empty) = (scratch("empty.rs"), scratch("bin/empty"));
        fs::write(&source, "fn main() {}")?;
        run(Command::new("rustc")
            .args(["-O", "-Cstrip=symbols", "-o"])
            .args([&empty, &source]));
        Ok(Self {
            marubatsu: scratch("bin/marubatsu"),
            peer: scratch("bin/tic_tac_toe_rust"),
            empty,
        })
    }

    pub fn one_game(&self) -> io::Result<()> {
        // Every cell once, in each program's notation: taken ones are refused, so the game ends.
        let (our_moves, peer_moves) = (scratch("ours.moves"), scratch("peer.moves"));
        fs::write(&our_moves, "0 0\n2 2\n1 0\n0 1\n0 2\n2 1\n1 2\n2 0\n1 1\n")?;
        fs::write(&peer_moves, "A1\nC3\nB1\nA2\nA3\nC2\nB3\nC1\nB2\n")?;
        let play = |program: &Path, args: &[&str], moves: &Path| {
            run(Command::new(program)
                .args(args)
                .stdin(File::open(moves).unwrap()));
        };

        println!("From process start to the end of a game against a perfect opponent");
        let [ours, peer, empty] = race(
            1001,
            [
                &mut || play(&self.marubatsu, &["--opponent", "perfect"], &our_moves),
                &mut || play(&self.peer, &["-2", "computer-minimax"], &peer_moves),
                &mut || play(&self.empty, &[], &our_moves),
            ],
        );
        show("marubatsu", ours);
        show("tic_tac_toe_rust 0.4.0", peer);
        show("an empty Rust program", empty);
        at_least(
            "times as fast as the peer",
            peer.div_duration_f64(ours),
            1.0,
        );
        at_most(
            "times as long as the empty program",
            ours.div_duration_f64(empty),
            2.0,
        );
        Ok(())
    }

    /// A program that waits for each answer, so that every line is written to the record by itself.
    pub fn recording(&self) -> io::Result<()> {
        const GAMES: usize = 2_000;
        let record = scratch("record.moves");
        let drive = |flags: &[&OsStr]| -> io::Result<()> {
            let _ = fs::remove_file(&record);
            let mut play = self.marubatsu();
            play.args(["--format", "json"]).args(flags);
            let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            for line in ["0 0", "1 0", "0 1", "new"].repeat(GAMES) {
                let question = format!("{line}\nboard\n");
                child
                    .stdin
                    .as_mut()
                    .unwrap()
                    .write_all(question.as_bytes())?;
                while !answers.next().unwrap()?.starts_with(r#"{"event":"board""#) {}
            }
            child.wait().map(drop)
        };
        println!("{GAMES} games, driven line by line");
        let [plain, recorded] = race(
            9,
            [&mut || drive(&[]).unwrap(), &mut || {
                drive(&["--record".as_ref(), record.as_ref()]).unwrap()
            }],
        );
        show("without a record", plain);
        show("with --record", recorded);
        at_most("times as long", recorded.div_duration_f64(plain), 3.0);
        Ok(())
    }

    pub fn audits(&self) -> io::Result<()> {
        println!("An audit of both seats, ms");
        for strategy in Strategy::ALL {
            let name = strategy.to_string();
            let mut audit = self.marubatsu();
            audit.args(["audit", &name]);
            let [time] = race(
                51,
                [&mut || assert!(!audit.output().unwrap().stdout.is_empty())],
            );
            at_most(&name, time.as_secs_f64() * 1e3, 20.0);
        }
        Ok(())
    }

    pub fn replays(&self) -> io::Result<()> {
        let (script, tenfold) = (scratch("million.moves"), scratch("ten-million.moves"));
        let replay = |flags: &[&str], script: &Path| {
            run(self.marubatsu().arg("replay").args(flags).arg(script));
        };
        for opponent in [Opponent::Pc(Strategy::Classic), Opponent::Human] {
            scripts::write(&script, opponent, GAMES)?;
            scripts::write(&tenfold, opponent, 10 * GAMES)?;
            let megabytes = fs::metadata(&script)?.len() / 1_000_000;
            println!("A million games against {opponent} ({megabytes} MB)");
            let [quiet, words, longer, text, json] = race(
                5,
                [
                    &mut || replay(&["-q"], &script),
                    &mut || run(Command::new("wc").arg("-w").arg(&script).env("LC_ALL", "C")),
                    &mut || replay(&["-q"], &tenfold),
                    &mut || replay(&[], &script),
                    &mut || replay(&["--format", "json"], &script),
                ],
            );
            show_rate("replay -q", quiet, GAMES);
            show_rate("replay", text, GAMES);
            show_rate("replay --format json", json, GAMES);
            show("LC_ALL=C wc -w", words);
            at_most(
                "replay -q, times as long as wc",
                quiet.div_duration_f64(words),
                5.0,
            );
            at_most(
                "ten times the games, times as long",
                longer.div_duration_f64(quiet),
                12.0,
            );
            if let Some(peak) = self.peak_of_replay(&script)? {
                at_most("peak memory, MB", peak, 8.0);
            }
        }
        fs::remove_file(tenfold)
    }

    pub fn logs(&self) -> io::Result<()> {
        let log = scratch("million.csv");
        for layout in scripts::LAYOUTS {
            scripts::write_log(&log, &layout, GAMES)?;
            println!("A million games in a log: {}", layout.name);
            let (mut replay, mut script) = (self.marubatsu(), Command::new("python3"));
            replay
                .args(["replay", "-q", "--opponent", "human"])
                .arg(&log);
            script
                .args(["-c", include_str!("results.py"), layout.separator])
                .arg(&log);
            assert!(replay.output()? == script.output()?, "the results differ");
            let [ours, python] = race(5, [&mut || run(&mut replay), &mut || run(&mut script)]);
            show_rate("replay -q", ours, GAMES);
            show_rate("Python's csv", python, GAMES);
            at_most(
                "replay -q, times as long as Python",
                ours.div_duration_f64(python),
                1.0,
            );
        }
        fs::remove_file(log)
    }

    /// Linux shows the peak only while the process lives, so its input is held open.
    fn peak_of_replay(&self, script: &Path) -> io::Result<Option<f64>> {
        let mut replay = self.marubatsu();
        replay
            .args(["replay", "-q", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null());
        let mut child = replay.spawn()?;
        io::copy(&mut File::open(script)?, child.stdin.as_mut().unwrap())?;
        let peak = peak_megabytes(&child);
        child.wait().and(Ok(peak))
    }
}
