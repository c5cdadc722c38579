//! `match`: a ranking of several players, or games between two.

use std::io::Write;
use std::iter;

use super::args::MatchArgs;
use crate::audit::Entrant;
use crate::audit::policy::Seat;
use crate::audit::tournament::{Duel, Tournament};
use crate::bot::{self, Job};
use crate::engine::board::Mark;
use crate::engine::game::Settings;
use crate::engine::opponent::Opponent;
use crate::parse::script::{Changes, Command};
use crate::quote::Escaped;
use crate::render::Format;
use crate::system::error::{Error, Status};
use crate::system::output::{self, Output};
use crate::system::terminal;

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
                checks_functions: false,
            });
        }
    }
    let results = bot::audit_all(&jobs, args.sampling.jobs, args.sampling.mode(), |_, _| {})?;

    let entrants: Vec<&Entrant> = order.into_iter().map(|index| &results[index]).collect();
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

/// Tells what the table would have shown below it.
fn warn_about(entrant: &Entrant) {
    let notes = entrant.notes().iter().map(ToString::to_string);
    for remark in entrant.fault().into_iter().chain(notes) {
        terminal::warn(format_args!("{}: {remark}", Escaped(&entrant.name)));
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
