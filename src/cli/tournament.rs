//! `match`: a ranking of several players, or games between two.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{iter, thread};

use super::args::MatchArgs;
use crate::audit::Findings;
use crate::audit::policy::Seat;
use crate::audit::tournament::{Duel, Entrant, Tournament};
use crate::bot::{self, Player, Sampling};
use crate::engine::board::Mark;
use crate::engine::game::Settings;
use crate::engine::opponent::Opponent;
use crate::parse::script::{Changes, Command};
use crate::quote::Escaped;
use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::output::{self, Output};
use crate::system::terminal;

/// One player to be audited in some seats.
struct Job {
    name: String,
    player: Player,
    seats: &'static [Seat],
    /// The findings, or why it could not start.
    result: OnceLock<Result<Findings, String>>,
}

impl Job {
    fn entrant(&self) -> Entrant<'_> {
        let result = self.result.get().expect("all jobs have been run");
        Entrant {
            name: &self.name,
            findings: result.as_ref().map_err(String::as_str),
        }
    }
}

pub fn tournament(args: &MatchArgs) -> Result<Status, Error> {
    let players = args.players();
    let seats: &[&[Seat]] = match (args.games, players.len()) {
        (_, 1) => {
            return Err(Error::Invalid(
                "a match needs two players; name one twice to have it meet itself".to_owned(),
            ));
        }
        (None, _) => &[&Seat::BOTH],
        (Some(_), 2) => &[&[Seat::First], &[Seat::Second]],
        (Some(_), _) => {
            return Err(Error::Invalid(
                "--games needs exactly two players".to_owned(),
            ));
        }
    };
    // A player that is named twice is audited once, so that it meets its exact self.
    let (mut jobs, mut order) = (Vec::<Job>::new(), Vec::new());
    for ((name, player), &seats) in players.into_iter().zip(seats.iter().cycle()) {
        let known = jobs
            .iter()
            .position(|job| job.name == name && job.seats == seats);
        order.push(known.unwrap_or(jobs.len()));
        if known.is_none() {
            jobs.push(Job {
                name,
                player,
                seats,
                result: OnceLock::new(),
            });
        }
    }
    run(&jobs, args.jobs, args.sampling.mode());

    let entrants: Vec<Entrant> = order
        .into_iter()
        .map(|index| jobs[index].entrant())
        .collect();
    let status = match entrants.iter().find_map(|entrant| entrant.fault()) {
        Some(_) => Status::CheckFailed,
        None => Status::Success,
    };
    let format = args.output.format();
    if args.games.is_some() || format == Format::Json {
        entrants.iter().copied().for_each(warn_about);
    }
    if let Some(games) = args.games {
        if let Some(duel) = Duel::between(entrants[0], entrants[1]) {
            let first = Settings::new(args.seed.unwrap_or_default(), Opponent::Human, Mark::O);
            print_games(duel, first, games.get())?;
        }
    } else {
        output::print(format, |out| {
            format.tournament(out, &Tournament::of(entrants))
        })?;
    }
    Ok(status)
}

/// Runs the jobs side by side, by default on all cores.
fn run(jobs: &[Job], at_once: Option<NonZeroUsize>, sampling: Sampling) {
    let at_once = at_once.or_else(|| thread::available_parallelism().ok());
    let workers = at_once.map_or(1, NonZeroUsize::get).min(jobs.len());
    let (taken, asked) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let on_position = || _ = asked.fetch_add(1, Relaxed);
    let work = || {
        while let Some(job) = jobs.get(taken.fetch_add(1, Relaxed)) {
            let examine = || bot::audit(&job.player, job.seats, sampling, &on_position);
            job.result
                .get_or_init(|| examine().map_err(|error| error.to_string()));
        }
    };
    let progress = || {
        let done = jobs.iter().filter(|job| job.result.get().is_some()).count();
        format!(
            "{done} of {} done, position {}",
            jobs.len(),
            asked.load(Relaxed)
        )
    };
    terminal::with_progress(progress, || {
        thread::scope(|scope| {
            for _ in 1..workers {
                // If the system gives no more threads, the others do this one's share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    });
}

/// Tells what the table would have shown below it.
fn warn_about(entrant: Entrant) {
    let notes = entrant
        .findings
        .iter()
        .flat_map(|it| &it.notes)
        .map(ToString::to_string);
    for remark in entrant.fault().into_iter().chain(notes) {
        terminal::warn(format_args!("{}: {remark}", Escaped(entrant.name)));
    }
}

fn print_games(duel: Duel, first: Settings, count: usize) -> Result<(), Error> {
    let games = iter::successors(Some(first), |settings| Some(settings.next()));
    let (mut out, mut previous) = (Output::stdout(Format::PLAIN), None);
    for settings in games.take(count) {
        // Each game names its seed, so that it can be found again.
        let new = Command::New(Changes::between(previous.replace(settings), settings));
        let mut lines = iter::once(new).chain(duel.moves(settings.seed).map(Command::Move));
        out.add(|out| lines.try_for_each(|line| writeln!(out, "{line}")));
        if out.is_full() {
            out.send()?;
        }
        if out.is_closed() {
            break;
        }
    }
    out.send()
}
