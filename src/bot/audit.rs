//! Learning all that a player does, whether it is built in or a program.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::sampler::Sampler;
use super::{Bot, BotError, POLL, Player, Program, Protocol, Sampling};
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
    let (mut bot, mut sampler) = (Bot::start(program.clone())?, Sampler::new(sampling));
    let mut policies = empty_policies(program, seats);
    let cause = learn(&mut bot, &mut sampler, &mut policies, on_position).err();
    let cause = cause.map(BotError::blamed).transpose()?;
    let fault = cause.as_ref().map(|cause| {
        let position = bot.latest();
        let index = seats.iter().position(|&it| it == Seat::to_move(position));
        let partial = policies.split_off(index.expect("it was asked in one of its seats"));
        Fault {
            loss: partial[0].shortest_loss(),
            ..bot.fault(cause, partial[0].shortest_game(|it| it == position))
        }
    });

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
        fault,
    })
}

fn empty_policies(program: &Program, seats: &[Seat]) -> Vec<Policy> {
    let policy = |&seat| Policy::new(seat, program.protocol.mark(seat));
    seats.iter().map(policy).collect()
}

/// Fills the policies, up to the first fault.
fn learn(
    bot: &mut Bot,
    sampler: &mut Sampler,
    policies: &mut [Policy],
    on_position: &impl Fn(),
) -> Result<(), BotError> {
    let mut seen = HashSet::new();
    sampler.learn(policies, &mut |position| {
        if seen.insert(position) {
            on_position();
        }
        let start = Instant::now();
        Ok((bot.ask(position)?, start.elapsed()))
    })?;
    bot.expect_silence(POLL)
}

/// Asks a fresh process, since a fault in the second seat has ended the audit.
fn is_sound_first(program: &Program, sampling: Sampling, on_position: &impl Fn()) -> bool {
    let timeout = program.timeout.min(ADVICE_TIMEOUT);
    Bot::start(Program {
        timeout,
        ..program.clone()
    })
    .is_ok_and(|mut bot| {
        let mut policies = empty_policies(program, &[Seat::First]);
        learn(
            &mut bot,
            &mut Sampler::new(sampling),
            &mut policies,
            on_position,
        )
        .is_ok()
            && policies[0].shortest_loss().is_none()
    })
}
