//! Learning all that a player does, whether it is built in or a program.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use super::sampler::Sampler;
use super::{Bot, BotError, Player, Program, Protocol, Sampling};
use crate::audit::policy::{Policy, Seat};
use crate::audit::{Evidence, Fault, Findings, Note, Report};
use crate::engine::board::Mark;
use crate::engine::opponent::Strategy;
use crate::system::error::Error;

/// Questions that serve only a piece of advice do not wait longer than this.
const ADVICE_TIMEOUT: Duration = Duration::from_secs(10);

/// Audits `player`, and calls `on_position` whenever a program is asked about a new position.
pub fn audit(
    player: &Player,
    seats: &[Seat],
    sampling: Sampling,
    on_position: &impl Fn(),
) -> Result<Findings, Error> {
    match player {
        Player::BuiltIn(strategy) => Ok(built_in(*strategy, seats)),
        Player::Program(it) => program(it, seats, sampling, on_position),
    }
}

fn built_in(strategy: Strategy, seats: &[Seat]) -> Findings {
    let mut policies: Vec<Policy> = seats
        .iter()
        .map(|&seat| Policy::new(seat, Mark::X))
        .collect();
    for policy in &mut policies {
        let Ok(()) =
            policy.learn::<Infallible>(|position| Ok(strategy.candidates(position).into()));
    }
    Findings {
        name: strategy.to_string(),
        protocol: None,
        evidence: Evidence::Complete,
        notes: Vec::new(),
        reports: policies.iter().map(Report::of).collect(),
        policies,
        fault: None,
    }
}

fn program(
    program: &Program,
    seats: &[Seat],
    sampling: Sampling,
    on_position: &impl Fn(),
) -> Result<Findings, Error> {
    let mut sampler = Sampler::new(Bot::start(program.clone())?, sampling);
    let mut policies = Vec::new();
    let (cause, fault) = learn(&mut sampler, seats, &mut policies, on_position)
        .err()
        .unzip();

    let reports: Vec<Report> = policies.iter().map(Report::of).collect();
    let is_sound = |seat| {
        reports
            .iter()
            .any(|it| it.seat() == seat && it.shortest_loss().is_none())
    };
    let may_assume_x_starts = program.protocol == Protocol::Lines
        && seats.len() > 1
        && match (&cause, &fault) {
            // A program that does not speak the protocol would fail in any seat.
            (Some(BotError::Silent(_) | BotError::NoReply(_)), _) => false,
            (_, Some(fault)) => {
                fault.seat == Seat::Second && is_sound_first(program, sampling, on_position)
            }
            (_, None) => is_sound(Seat::First) && !is_sound(Seat::Second),
        };
    let evidence = sampler.evidence();
    let notes = [
        (Note::TakenForCs50, program.is_detected),
        (
            Note::Distrusted,
            sampling == Sampling::Trusting && evidence == Evidence::Varied,
        ),
        (Note::MayAssumeXStarts, may_assume_x_starts),
    ];
    Ok(Findings {
        name: program.name.clone(),
        protocol: (program.protocol != Protocol::Lines).then(|| program.protocol.to_string()),
        evidence,
        notes: notes
            .into_iter()
            .filter_map(|(note, applies)| applies.then_some(note))
            .collect(),
        reports,
        policies,
        fault: fault.map(|it| *it),
    })
}

/// Adds a policy for each seat, up to the first fault.
fn learn(
    sampler: &mut Sampler,
    seats: &[Seat],
    policies: &mut Vec<Policy>,
    on_position: &impl Fn(),
) -> Result<(), (BotError, Box<Fault>)> {
    let mut pending: VecDeque<Seat> = seats.iter().copied().collect();
    while let Some(seat) = pending.pop_front() {
        let (evidence, mark) = (sampler.evidence(), sampler.bot.program.protocol.mark(seat));
        let earlier = policies.extract_if(.., |it| it.seat() == seat).next();
        let mut policy = Policy::new(seat, mark);
        if let Err(cause) = sampler.learn(&mut policy, on_position) {
            let position = sampler.latest.expect("it has been asked");
            let moves = policy.shortest_game(|it| it == position);
            let fault = Fault {
                loss: policy.shortest_loss().or_else(|| earlier?.shortest_loss()),
                ..sampler.bot.fault(&cause, seat, position, moves)
            };
            return Err((cause, Box::new(fault)));
        }
        policies.push(policy);
        if sampler.evidence() != evidence {
            // Its answers vary after all, so the positions so far were not asked about often enough.
            pending = seats.iter().copied().collect();
        }
    }
    Ok(())
}

/// Asks a fresh process, since a fault in the second seat has ended the audit.
fn is_sound_first(program: &Program, sampling: Sampling, on_position: &impl Fn()) -> bool {
    let timeout = program.timeout.min(ADVICE_TIMEOUT);
    Bot::start(Program {
        timeout,
        ..program.clone()
    })
    .is_ok_and(|bot| {
        let (mut sampler, mut policies) = (Sampler::new(bot, sampling), Vec::new());
        learn(&mut sampler, &[Seat::First], &mut policies, on_position).is_ok()
            && policies
                .iter()
                .all(|policy| policy.shortest_loss().is_none())
    })
}
