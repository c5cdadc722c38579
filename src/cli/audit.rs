//! `audit`: a built-in opponent, or someone's program.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::args::AuditArgs;
use super::bot::{Bot, Cause};
use super::error::{Error, Status};
use super::{files, output, terminal};
use crate::audit::{self, Findings, Report, Subject, Verdict};
use crate::board::{Cell, CellSet, Position};
use crate::dice::Seed;
use crate::game::{Changes, Game, Settings};
use crate::opponent::{Opponent, Strategy};
use crate::policy::{Policy, Seat};
use crate::quote::path_name;
use crate::script::{Command, Dialect};

/// The second seat leads: it is the PC's usual one, and some programs know no other.
const SEATS: [Seat; 2] = [Seat::Second, Seat::First];

pub fn audit(args: &AuditArgs) -> Result<Status, Error> {
    let seats = args.seat.as_ref().map_or(&SEATS[..], std::slice::from_ref);
    let findings = if let Some(strategy) = args.opponent {
        audit_built_in(strategy, seats)
    } else {
        let asked = AtomicUsize::new(0);
        let progress = || format!("Auditing: position {}", asked.load(Relaxed));
        terminal::with_progress(progress, || audit_program(args, seats, &asked))?
    };

    // An audit may have taken hours, so a failure of either write must not cost the other.
    let format = args.output.format();
    let printed = output::print_as(format, |out| format.findings(out, &findings));
    if let Some(path) = &args.save_loss {
        save_loss(&findings, path)?;
    }
    printed?;
    match findings.verdict() {
        Verdict::Unbeatable | Verdict::NoLossFound => Ok(Status::Success),
        Verdict::Beatable | Verdict::Faulty => Ok(Status::CheckFailed),
    }
}

fn audit_built_in(strategy: Strategy, seats: &[Seat]) -> Findings {
    let report = |&seat| {
        audit::audit(seat, |position| strategy.candidates(position))
            .expect("a strategy names only free cells")
    };
    Findings {
        subject: Subject::BuiltIn(strategy),
        reports: seats.iter().map(report).collect(),
        fault: None,
    }
}

fn audit_program(args: &AuditArgs, seats: &[Seat], asked: &AtomicUsize) -> Result<Findings, Error> {
    let command_line = args.program.join(OsStr::new(" "));
    let command_line = Path::new(&command_line);
    let mut bot =
        Bot::start(&args.program, args.timeout).map_err(Error::cannot("start", command_line))?;
    let mut findings = Findings {
        subject: Subject::Program {
            command_line: command_line.display().to_string(),
            sampled: !args.trust_replies,
        },
        reports: Vec::new(),
        fault: None,
    };
    let repeats = if args.trust_replies {
        0
    } else {
        args.samples.get()
    };
    for &seat in seats {
        let mut policy = Policy::new(seat);
        let mut latest = policy.start();
        let learned = policy.learn(|position| {
            latest = position;
            asked.fetch_add(1, Relaxed);
            sample(&mut bot, position, repeats)
        });
        if let Err(cause) = learned.and_then(|()| bot.finish()) {
            findings.fault = Some(bot.into_fault(&policy, latest, &cause));
            break;
        }
        findings.reports.push(Report::of(&policy));
    }
    Ok(findings)
}

/// Asks until `repeats` answers in a row bring nothing new.
fn sample(bot: &mut Bot, position: Position, repeats: u32) -> Result<CellSet, Cause> {
    let (mut seen, mut in_a_row) = (bot.ask(position)?, 0);
    while in_a_row < repeats {
        let new = bot.ask(position)? - seen;
        in_a_row = if new.is_empty() { in_a_row + 1 } else { 0 };
        seen |= new;
    }
    Ok(seen)
}

fn save_loss(findings: &Findings, path: &Path) -> Result<(), Error> {
    let name = path_name(path);
    let Some((seat, moves)) = findings.shortest_loss() else {
        terminal::warn(format_args!(
            "There is no loss to save, so {name} was not written."
        ));
        return Ok(());
    };
    let mut script = b"# The shortest game that the audited player, X, can lose.\n".to_vec();
    let opponent = match findings.subject {
        Subject::BuiltIn(strategy) => Opponent::Pc(strategy),
        Subject::Program { .. } => Opponent::Human,
    };
    let game = game_with(moves, opponent, seat);
    let new = Command::New(Changes::between(None, game.settings()));
    let yours = game.plies().iter().filter(|ply| ply.is_yours());
    for command in [new]
        .into_iter()
        .chain(yours.map(|ply| Command::Move(ply.cell)))
    {
        Dialect::default().write_line(&command, &mut script);
    }
    files::replace(path, |out| out.write_all(&script)).map_err(Error::cannot("write", path))?;
    terminal::tip(format_args!(
        "\nThe shortest loss is in {name}, ready for marubatsu replay."
    ));
    Ok(())
}

/// The game with these `moves`, under the first seed that makes `opponent` play its share of them.
fn game_with(moves: &[Cell], opponent: Opponent, seat: Seat) -> Game {
    let play = |seed| {
        let mut game = Game::new(Settings::new(Seed::new(seed), opponent, seat.starter()));
        while let Some(&cell) = moves.get(game.plies().len()) {
            game.play(cell).ok()?;
        }
        game.moves().eq(moves.iter().copied()).then_some(game)
    };
    (0..=u64::MAX)
        .find_map(play)
        .expect("any game comes up for one seed in 945, or more often")
}
