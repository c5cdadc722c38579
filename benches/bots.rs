//! Audits and matches of programs. The benchmark's own binary is the bot.

use std::env;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use marubatsu::{Cell, Mark, Position, Seat, Strategy};

use crate::commands::{Programs, peak_megabytes, run};
use crate::measure::{at_least, at_most, race, show};

/// The argument that makes this binary a bot.
pub const AS_BOT: &str = "as-bot";

pub fn best(position: Position) -> Cell {
    Strategy::Perfect.candidates(position).first().unwrap()
}

/// The name of the bot that opens at random. Under any other name it never varies.
const RANDOM_OPENING: &str = "random-opening";

/// Does the work of plain minimax this many `times`.
pub fn search(position: Position, times: usize) {
    fn games(position: Position) -> usize {
        let moves = position.legal_moves().iter();
        moves
            .map(|cell| games(position.play(cell).unwrap()))
            .sum::<usize>()
            .max(1)
    }
    (0..times).for_each(|_| _ = black_box(games(black_box(position))));
}

/// Searches 300 times over, to be about as slow as Python.
pub fn answer_slowly(name: &str) -> io::Result<()> {
    for line in io::stdin().lines() {
        let position: Position = format!("{} x", line?).parse().unwrap();
        if name == RANDOM_OPENING && position == Position::new(Mark::X) {
            let index = usize::try_from(RandomState::new().hash_one(()) % 9).unwrap();
            println!("move {}", position.legal_moves().iter().nth(index).unwrap());
        } else {
            search(position, 300);
            println!("move {}", best(position));
        }
    }
    Ok(())
}

pub fn bot_line(name: impl Display) -> io::Result<String> {
    Ok(format!(
        "'{}' {AS_BOT} {name}",
        env::current_exe()?.display()
    ))
}

impl Programs {
    pub fn slow_bots(&self) -> io::Result<()> {
        self.slow_bot("steady")?;
        self.slow_bot(RANDOM_OPENING)
    }

    fn slow_bot(&self, name: &str) -> io::Result<()> {
        let mut questions = String::new();
        for seat in [Seat::Second, Seat::First] {
            let ask = |position: Position| {
                questions += &format!("{position}\n");
                if name == RANDOM_OPENING && position == Position::new(Mark::X) {
                    position.legal_moves()
                } else {
                    best(position).into()
                }
            };
            marubatsu::audit(seat, ask).unwrap();
        }
        let mut bot = Command::new(env::current_exe()?);
        bot.args([AS_BOT, name])
            .stdin(Stdio::piped())
            .stdout(Stdio::null());
        let mut one_pass = || {
            let mut child = bot.spawn().unwrap();
            child
                .stdin
                .take()
                .unwrap()
                .write_all(questions.as_bytes())
                .unwrap();
            child.wait().unwrap();
        };
        let line = bot_line(name)?;
        let mut audit = || run(self.marubatsu().args(["audit", &line]));

        println!("A slow bot: {name}");
        let [pass, audited] = race(5, [&mut one_pass, &mut audit]);
        show("each position once", pass);
        show("audit", audited);
        let limit = pass.as_secs_f64() * 2.5 + 4.0;
        at_most("audit, seconds", audited.as_secs_f64(), limit);
        Ok(())
    }

    pub fn matches(&self) -> io::Result<()> {
        println!("A match of all built-in opponents");
        let names = Strategy::ALL.iter().map(ToString::to_string);
        let (mut all, mut audit) = (self.marubatsu(), self.marubatsu());
        all.arg("match").args(names);
        audit.args(["audit", "random"]).stdout(Stdio::null());
        let [matched, audited] = race(
            101,
            [&mut || run(&mut all), &mut || {
                assert_eq!(audit.status().unwrap().code(), Some(1))
            }],
        );
        show("match", matched);
        show("audit random", audited);
        at_most("times as long", matched.div_duration_f64(audited), 5.0);

        println!("A match of eight busy bots");
        let bots: Vec<String> = (0..8).map(bot_line).collect::<Result<_, _>>()?;
        let with_jobs = |jobs| {
            run(self
                .marubatsu()
                .args(["match", "--samples", "1", "--jobs", jobs])
                .args(&bots))
        };
        let [one, two] = race(3, [&mut || with_jobs("1"), &mut || with_jobs("2")]);
        show("--jobs 1", one);
        show("--jobs 2", two);
        at_least("times as fast", one.div_duration_f64(two), 1.7);

        println!("A million games of classic against random");
        let mut games = self.marubatsu();
        games.args(["match", "classic", "random", "--games", "1000000"]);
        let [time] = race(5, [&mut || run(&mut games)]);
        show("match --games", time);
        // Linux shows the peak only while the process lives, so more games are asked for than read.
        let mut endless = self.marubatsu();
        endless.args(["match", "classic", "random", "--games", "2000000"]);
        let mut child = endless.stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut starts = lines.filter(|line| line.as_ref().unwrap().starts_with("new"));
        for (name, games) in [("a thousand", 1_000), ("a million", 999_000)] {
            starts.nth(games);
            if let Some(peak) = peak_megabytes(&child) {
                at_most(&format!("peak memory after {name}, MB"), peak, 8.0);
            }
        }
        child.kill()?;
        child.wait().map(drop)
    }
}
