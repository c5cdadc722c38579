//! How often an audit is right about a bot that picks at random. The benchmark's binary is the bot.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;
use std::{io, thread};

use marubatsu::{Cell, Mark, Outcome, Position};

use crate::bots::{best, bot_line, search};
use crate::commands::Programs;
use crate::measure::{at_least, at_most};

/// It takes 5 ms for an answer, and loses one time in three in a single position.
const RARE_SLIP: &str = "rare-slip";
/// It picks its answer to the centre when it starts, and half of the picks lose.
const PICK_AT_START: &str = "pick-at-start";
/// It moves at random one time in `EXPLORES_ONE_IN`.
const EXPLORER: &str = "explorer";

const EXPLORES_ONE_IN: u32 = 20;

pub const NAMES: [&str; 3] = [RARE_SLIP, PICK_AT_START, EXPLORER];

fn below(limit: usize) -> usize {
    RandomState::new().hash_one(()) as usize % limit
}

fn any(position: Position) -> Cell {
    let free = position.legal_moves();
    free.get(below(free.len())).unwrap()
}

pub fn answer(name: &str) -> io::Result<()> {
    let [centre, corners] = [".../.O./...", "O../.X./..O"].map(|board| board.parse().unwrap());
    let pick = any(centre);
    // This keeps a core about as busy as the start of a bot in Python does.
    search(Position::new(Mark::X), 50);
    for line in io::stdin().lines() {
        let position: Position = format!("{} x", line?).parse().unwrap();
        if name == RARE_SLIP {
            thread::sleep(Duration::from_millis(5));
        }
        let cell = match name {
            RARE_SLIP if position == corners => any(position),
            PICK_AT_START if position == centre => pick,
            EXPLORER if below(EXPLORES_ONE_IN as usize) == 0 => any(position),
            _ => best(position),
        };
        println!("move {cell}");
    }
    Ok(())
}

/// The explorer's exact chance of beating random moves.
fn explorer_wins(position: Position) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Won(Mark::X));
    }
    let after = |cell| explorer_wins(position.play(cell).unwrap());
    let free = position.legal_moves();
    let at_random = free.iter().map(after).sum::<f64>() / free.len() as f64;
    let share = f64::from(EXPLORES_ONE_IN).recip();
    match position.turn() {
        Mark::O => at_random,
        Mark::X => share * at_random + (1.0 - share) * after(best(position)),
    }
}

/// The value of `"win"` in a line of JSON.
fn win_in(line: &str) -> f64 {
    let (_, rest) = line.split_once(r#""win":""#).unwrap();
    let (wins, games) = rest.split('"').next().unwrap().split_once('/').unwrap();
    wins.parse::<f64>().unwrap() / games.parse::<f64>().unwrap()
}

impl Programs {
    pub fn sampling(&self) -> io::Result<()> {
        for (name, jobs) in [
            (PICK_AT_START, "1"),
            (PICK_AT_START, "10"),
            (RARE_SLIP, "10"),
        ] {
            println!("100 audits of {name}, with --jobs {jobs}");
            let table = self.audit_often(name, 100, &["--format", "csv", "--jobs", jobs])?;
            at_least(
                "graded beatable",
                table.matches(",beatable,").count() as f64,
                95.0,
            );
        }
        for (seat, first) in [("second", Mark::O), ("first", Mark::X)] {
            let exact = explorer_wins(Position::new(first));
            println!("20 audits of {EXPLORER}, which wins {exact:.3} moving {seat}");
            let seats = self.audit_often(EXPLORER, 20, &["--format", "json", "--seat", seat])?;
            let errors = seats.lines().map(|line| (win_in(line) - exact).abs());
            at_most(
                "the largest error, points",
                errors.fold(0.0, f64::max) * 100.0,
                3.0,
            );
        }
        Ok(())
    }

    fn audit_often(&self, name: &str, times: usize, flags: &[&str]) -> io::Result<String> {
        let mut audit = self.marubatsu();
        audit
            .arg("audit")
            .args(flags)
            .args(vec![bot_line(name)?; times]);
        Ok(String::from_utf8_lossy(&audit.output()?.stdout).into_owned())
    }
}
