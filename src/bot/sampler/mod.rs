//! How often to ask a program about each position.
//!
//! A program may pick at random in each answer, or once when it starts. So after a first pass over
//! all positions come further rounds: first each in a fresh process, then more in the last one.
//! [`Sampler::quota`] says how many of each a position gets. Whatever that says, a position with a
//! choice is asked about in two processes.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::audit::Evidence;
use crate::audit::policy::{Choices, Policy, Seat};
use crate::engine::board::{CellSet, Position};

/// Once the rounds after the first pass have taken this long, only needed ones are started.
const SPARE_TIME: Duration = Duration::from_secs(4);

/// How many processes are asked, unless they are slow or `--samples` says otherwise.
const PROCESSES: u32 = 10;
/// The `--samples` that asks as many.
pub const SAMPLES_FOR_ALL_PROCESSES: u32 = (PROCESSES - 1) * 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sampling {
    /// For as long as there is spare time, and in full where answers vary.
    Adaptive,
    /// The same, but replies that never vary are taken to be complete.
    Trusting,
    /// Until this many answers in a row bring nothing new, however long that takes.
    Fixed(NonZeroU32),
}

/// A program that can be questioned.
pub trait Subject {
    type Error;

    /// Its answer, and how long that took.
    fn ask(&mut self, position: Position) -> Result<(CellSet, Duration), Self::Error>;

    /// Ends its process, so that a fresh one answers the next question.
    fn end_process(&mut self) -> Exit;
}

/// How a process has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    InTime,
    /// It used up all its time to exit, as each further process may.
    Late,
}

/// When a position has been asked about enough.
struct Quota {
    /// The position is asked about in each process until this many have been started.
    processes: u32,
    /// Then it is asked about until this many answers in a row have brought nothing new.
    repeats: u32,
}

/// Many programs vary only in their first move, so that is sampled apart from the rest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Opening(Seat),
    Later,
}

impl Stage {
    fn of(position: Position) -> Self {
        match position.taken().len() {
            0 | 1 => Self::Opening(Seat::to_move(position)),
            _ => Self::Later,
        }
    }
}

/// What has been seen in one position.
struct Answers {
    choices: Choices,
    first: CellSet,
    /// The number of the process that gave the first answer.
    first_process: u32,
    has_second_process: bool,
    /// How many of the latest answers brought nothing new.
    repeats: u32,
}

/// The positions to ask about once more, seat by seat.
struct Round {
    is_fresh: bool,
    positions: Vec<Vec<Position>>,
}

pub struct Sampler {
    sampling: Sampling,
    answers: HashMap<Position, Answers>,
    varied: HashSet<Stage>,
    /// How many processes have been started.
    processes: u32,
    has_ended_late: bool,
    /// How long the rounds after the first pass have taken.
    spent: Duration,
    rng: ChaCha8Rng,
}

impl Sampler {
    pub fn new(sampling: Sampling) -> Self {
        Self {
            sampling,
            answers: HashMap::new(),
            varied: HashSet::new(),
            processes: 1,
            has_ended_late: false,
            spent: Duration::ZERO,
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    pub fn evidence(&self) -> Evidence {
        match self.sampling {
            _ if !self.varied.is_empty() => Evidence::Varied,
            Sampling::Trusting => Evidence::Complete,
            Sampling::Adaptive | Sampling::Fixed(_) => Evidence::Steady,
        }
    }

    /// How many processes were asked, if one that ended late is why there were no more.
    pub fn fewer_processes(&self) -> Option<u32> {
        (self.spares_processes() && self.processes < PROCESSES).then_some(self.processes)
    }

    /// Whether only the processes that every position needs are started.
    fn spares_processes(&self) -> bool {
        self.has_ended_late
            && self.varied.is_empty()
            && !matches!(self.sampling, Sampling::Fixed(_))
    }

    /// Fills each of `policies` with the answers of `bot`. After an error it can be called again.
    pub fn learn<S: Subject>(
        &mut self,
        policies: &mut [Policy],
        bot: &mut S,
    ) -> Result<(), S::Error> {
        self.explore(policies, bot)?;
        while let Some(round) = self.next_round(policies) {
            if round.is_fresh {
                self.has_ended_late |= bot.end_process() == Exit::Late;
                self.processes += 1;
            }
            for mut positions in round.positions {
                // A program with a fixed seed would give the same answers in the same order.
                positions.shuffle(&mut self.rng);
                for position in positions {
                    let time = self.ask(position, bot)?;
                    self.spent += time;
                }
            }
            let time = self.explore(policies, bot)?;
            self.spent += time;
        }
        Ok(())
    }

    fn next_round(&self, policies: &[Policy]) -> Option<Round> {
        let round = |is_fresh, is_due: &dyn Fn(Quota, &Answers) -> bool| {
            let due_in = |policy: &Policy| {
                let all = policy.positions().iter().copied();
                all.filter(|position| position.legal_moves().len() > 1)
                    .filter(|position| is_due(self.quota(*position), &self.answers[position]))
                    .collect::<Vec<_>>()
            };
            let positions: Vec<_> = policies.iter().map(due_in).collect();
            let is_needed = positions.iter().any(|due| !due.is_empty());
            is_needed.then_some(Round {
                is_fresh,
                positions,
            })
        };
        round(true, &|quota, _| self.processes < quota.processes)
            .or_else(|| round(false, &|quota, answers| answers.repeats < quota.repeats))
            .or_else(|| round(true, &|_, answers| !answers.has_second_process))
    }

    fn quota(&self, position: Position) -> Quota {
        let varies =
            self.varied.contains(&Stage::Later) || self.varied.contains(&Stage::of(position));
        let (processes, repeats) = match self.sampling {
            Sampling::Fixed(samples) => ((samples.get() / 2 + 1).max(2), samples.get()),
            _ if varies => (PROCESSES, 10),
            _ if self.spent >= SPARE_TIME => (0, 0),
            _ if self.spares_processes() => (0, 20),
            _ => (PROCESSES, 20),
        };
        Quota { processes, repeats }
    }

    /// Brings the policies up to date, and asks about each new position that they lead to.
    /// Returns how long the answers took.
    fn explore<S: Subject>(
        &mut self,
        policies: &mut [Policy],
        bot: &mut S,
    ) -> Result<Duration, S::Error> {
        let mut time = Duration::ZERO;
        for policy in policies {
            policy.learn(|position| {
                if !self.answers.contains_key(&position) {
                    time += self.ask(position, bot)?;
                }
                Ok(self.answers[&position].choices)
            })?;
        }
        Ok(time)
    }

    /// Returns how long the answer took.
    fn ask<S: Subject>(&mut self, position: Position, bot: &mut S) -> Result<Duration, S::Error> {
        let (cells, time) = bot.ask(position)?;
        let answers = self.answers.entry(position).or_insert(Answers {
            choices: Choices::default(),
            first: cells,
            first_process: self.processes,
            has_second_process: false,
            repeats: 0,
        });
        if cells != answers.first {
            self.varied.insert(Stage::of(position));
        }
        let is_new = !(cells - answers.choices.cells()).is_empty();
        answers.repeats = if is_new { 0 } else { answers.repeats + 1 };
        answers.has_second_process |= self.processes != answers.first_process;
        answers.choices.add(cells);
        Ok(time)
    }
}

#[cfg(test)]
mod tests;
