//! Learning all that a player does, whether it is built in or a program.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::sampler::{Exit, SAMPLES_FOR_ALL_PROCESSES, Sampler, Subject};
use super::{Bot, BotError, Life, POLL, Player, Program, Protocol, Sampling, advice, course};
use crate::audit::policy::{Policy, Seat};
use crate::audit::{Evidence, Fault, Findings, Notation, Note, Report};
use crate::engine::board::{CellSet, Mark, Position};
use crate::engine::opponent::Strategy;
use crate::quote::Escaped;
use crate::system::error::Error;
use crate::system::terminal;

pub struct Auditor<'a> {
    pub sampling: Sampling,
    /// Whether other programs are being audited at the same time.
    pub is_busy: bool,
    pub checks_functions: bool,
    /// Called whenever a program is asked about a new position.
    pub on_position: &'a dyn Fn(),
}

impl Auditor<'_> {
    pub fn audit(&self, player: &Player, seats: &[Seat]) -> Result<Findings, Error> {
        match player {
            Player::BuiltIn(strategy) => Ok(built_in(*strategy, seats)),
            Player::Program(program) => self.program(program, seats),
        }
    }

    fn program(&self, program: &Program, seats: &[Seat]) -> Result<Findings, Error> {
        let start = Instant::now();
        let (mut bot, mut sampler) = (Bot::start(program.clone())?, Sampler::new(self.sampling));
        let empty_policy = |&seat| Policy::new(seat, program.protocol.mark(seat));
        let mut policies: Vec<Policy> = seats.iter().map(empty_policy).collect();
        let (mut cause, mut fault, mut whole) = (None, None, policies.len());
        // A fault ends its own seat and any later one. An earlier seat still gets its due rounds.
        while whole > 0
            && let Err(error) = bot.learn(&mut sampler, &mut policies[..whole], self.on_position)
        {
            let error = cause.insert(error.into_fault()?);
            fault = Some(bot.end_audit(error, &mut policies));
            whole = policies.len() - 1;
        }
        if let Some(processes) = sampler.fewer_processes().filter(|_| whole > 0) {
            self.tell_of_fewer(processes, program);
        }

        let mut findings = Findings {
            protocol: (program.protocol != Protocol::Lines).then(|| program.protocol.to_string()),
            notation: program.protocol.notation(),
            evidence: sampler.evidence(),
            notes: Vec::new(),
            reports: policies[..whole].iter().map(Report::of).collect(),
            policies,
            fault,
            wrong_functions: Vec::new(),
        };
        let is_distrusted = self.sampling == Sampling::Trusting && findings.is_sampled();
        let has_timed_out = cause.as_ref().is_some_and(BotError::is_timeout);
        let was_restarted = findings
            .fault
            .as_ref()
            .is_some_and(|fault| fault.was_restarted);
        let on_evidence = [
            program.is_detected.then_some(Note::TakenForCs50),
            is_distrusted.then_some(Note::Distrusted),
        ];
        let advice = advice::after_audit(&mut bot, cause.as_ref(), &findings, seats, self.sampling);
        let on_jobs = [
            (self.is_busy && has_timed_out).then_some(Note::Busy),
            (self.is_busy && was_restarted).then_some(Note::MayShareFiles),
        ];
        findings.notes.extend(on_evidence.into_iter().flatten());
        findings.notes.extend(advice);
        findings.notes.extend(on_jobs.into_iter().flatten());
        if program.protocol == Protocol::Cs50 && self.checks_functions {
            course::check(&mut bot, start.elapsed(), &mut findings)?;
        }
        Ok(findings)
    }

    fn tell_of_fewer(&self, processes: u32, program: &Program) {
        let instead = match self.sampling {
            Sampling::Trusting => " in place of --trust-replies",
            Sampling::Adaptive | Sampling::Fixed(_) => "",
        };
        terminal::warn(format_args!(
            "{} did not end in time, so fewer of its processes were sampled: only {processes}. \
             That can miss a choice that it makes when it starts. \
             To sample more, use --samples {SAMPLES_FOR_ALL_PROCESSES}{instead}.",
            Escaped(&program.name)
        ));
    }
}

fn built_in(strategy: Strategy, seats: &[Seat]) -> Findings {
    let policy = |&seat| {
        let mut policy = Policy::new(seat, Mark::X);
        let Ok(()) = policy.learn::<Infallible>(|it| Ok(strategy.candidates(it).into()));
        policy
    };
    let policies: Vec<Policy> = seats.iter().map(policy).collect();
    Findings {
        protocol: None,
        notation: Notation::ColumnFirst,
        evidence: Evidence::Complete,
        notes: Vec::new(),
        reports: policies.iter().map(Report::of).collect(),
        policies,
        fault: None,
        wrong_functions: Vec::new(),
    }
}

/// A bot as the sampler sees it.
struct Interview<'a> {
    bot: &'a mut Bot,
    seen: HashSet<Position>,
    on_position: &'a dyn Fn(),
}

impl Subject for Interview<'_> {
    type Error = BotError;

    fn ask(&mut self, position: Position) -> Result<(CellSet, Duration), BotError> {
        if self.seen.insert(position) {
            (self.on_position)();
        }
        let start = Instant::now();
        let cells = self.bot.ask(position)?;
        match self.bot.dialogue.straggler() {
            // Only a one-move program has ended by now. Such a wait for each move would take hours.
            Some(straggler) => Err(BotError::Stayed(straggler, self.bot.program.exit_time)),
            None => Ok((cells, start.elapsed())),
        }
    }

    fn end_process(&mut self) -> Exit {
        self.bot.end_process();
        match self.bot.dialogue.straggler() {
            // A one-move program is started for each question, so no process can be spared.
            Some(_) if self.bot.program.protocol != Protocol::Hackerrank => Exit::Late,
            _ => Exit::InTime,
        }
    }
}

impl Bot {
    /// Fills the policies, up to the first fault.
    pub(super) fn learn(
        &mut self,
        sampler: &mut Sampler,
        policies: &mut [Policy],
        on_position: &dyn Fn(),
    ) -> Result<(), BotError> {
        let mut interview = Interview {
            bot: self,
            seen: HashSet::new(),
            on_position,
        };
        sampler.learn(policies, &mut interview)?;
        if self.life == Life::Ended {
            // Whatever that process printed has been judged already.
            return Ok(());
        }
        self.dialogue.expect_silence(POLL)
    }

    /// Describes the fault, and drops the policies after that of its seat.
    fn end_audit(&mut self, cause: &BotError, policies: &mut Vec<Policy>) -> Fault {
        let position = self.latest();
        let seat = Seat::to_move(position);
        let index = policies.iter().position(|it| it.seat() == seat);
        let index = index.expect("it was asked in one of its seats");
        policies.truncate(index + 1);
        let policy = &mut policies[index];
        let fault = self.fault(cause, policy.shortest_game(|it| it == position));
        if matches!(cause, BotError::Surplus) {
            // Its replies may have been out of step with the questions, so they prove nothing.
            *policy = Policy::new(seat, policy.mark());
        }
        Fault {
            loss: policy.shortest_loss(),
            ..fault
        }
    }
}
