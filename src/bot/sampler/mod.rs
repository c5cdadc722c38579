//! How often to ask a program about each position.
//!
//! Each position is asked about once. Spot checks then look for variation, for up to a third of
//! the time of that pass, and wherever answers turn out to vary they are sampled in full.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::time::Duration;

use crate::audit::Evidence;
use crate::audit::policy::{Choices, Policy, Seat};
use crate::engine::board::{CellSet, Position};

/// How many answers in a row must bring nothing new, unless `--samples` says otherwise.
const REPEATS: u32 = 10;

/// How many positions after the openings get spot checks when the replies are trusted.
const TRUSTED_CHECKS: usize = 16;

/// However quick a program is, the spot checks of one seat may take this long.
const SPARE_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sampling {
    /// With few spot checks, since each reply is said to be complete.
    Trusting,
    /// With as many spot checks as there is time for.
    Adaptive,
    /// Until this many answers in a row bring nothing new.
    Fixed(NonZeroU32),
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
#[derive(Clone, Copy, Default)]
struct Answers {
    choices: Choices,
    last: CellSet,
    /// How many of the latest answers brought nothing new.
    repeats: u32,
    /// How long the latest one took.
    time: Duration,
}

/// Gets a program's answer to one question, and how long that took.
type Ask<'a, E> = dyn FnMut(Position) -> Result<(CellSet, Duration), E> + 'a;

pub struct Sampler {
    sampling: Sampling,
    answers: HashMap<Position, Answers>,
    varied: HashSet<Stage>,
}

impl Sampler {
    pub fn new(sampling: Sampling) -> Self {
        Self {
            sampling,
            answers: HashMap::new(),
            varied: HashSet::new(),
        }
    }

    pub fn evidence(&self) -> Evidence {
        match self.sampling {
            _ if !self.varied.is_empty() => Evidence::Varied,
            Sampling::Trusting => Evidence::Complete,
            Sampling::Adaptive | Sampling::Fixed(_) => Evidence::Steady,
        }
    }

    /// Fills each of `policies` with the answers that `ask` gives.
    pub fn learn<E>(&mut self, policies: &mut [Policy], ask: &mut Ask<E>) -> Result<(), E> {
        for policy in policies.iter_mut() {
            loop {
                let known = self.varied.len();
                self.fill(policy, ask)?;
                self.look_for_variation(policy.positions(), ask)?;
                if self.varied.len() == known {
                    break;
                }
            }
        }
        // After variation in a later seat, an earlier one has not been sampled enough.
        policies.iter_mut().try_for_each(|it| self.fill(it, ask))
    }

    fn fill<E>(&mut self, policy: &mut Policy, ask: &mut Ask<E>) -> Result<(), E> {
        policy.learn(|position| {
            loop {
                match self.answers.get(&position) {
                    Some(it) if it.repeats >= self.repeats_needed(position) => break Ok(it.choices),
                    _ => self.ask(position, ask)?,
                };
            }
        })
    }

    fn repeats_needed(&self, position: Position) -> u32 {
        match self.sampling {
            Sampling::Fixed(repeats) => repeats.get(),
            _ if self.varied.contains(&Stage::Later) => REPEATS,
            _ if self.varied.contains(&Stage::of(position)) => REPEATS,
            _ => 0,
        }
    }

    fn look_for_variation<E>(&mut self, positions: &[Position], ask: &mut Ask<E>) -> Result<(), E> {
        let pass: Duration = positions.iter().map(|it| self.answers[it].time).sum();
        let (budget, known) = (SPARE_TIME.max(pass / 3), self.varied.len());
        let (openings, mut later): (Vec<_>, Vec<_>) = positions
            .iter()
            .filter(|position| position.legal_moves().len() > 1)
            .partition(|&&position| Stage::of(position) != Stage::Later);
        match self.sampling {
            Sampling::Fixed(_) => return Ok(()),
            Sampling::Adaptive => {}
            Sampling::Trusting => {
                // However slow the program is, no proof rests on a single opening.
                self.ask(openings[0], ask)?;
                later.sort_by_key(|position: &Position| position.taken().len());
                later.truncate(TRUSTED_CHECKS);
            }
        }
        let unused = self.spot_check(openings, budget / 2, ask)?;
        // New openings bring new positions, so the later ones are checked once those are known.
        if self.varied.len() == known {
            self.spot_check(later, budget / 2 + unused, ask)?;
        }
        Ok(())
    }

    /// Asks again, the quickest answers first, until one differs. Returns the time that is left.
    fn spot_check<E>(
        &mut self,
        mut positions: Vec<Position>,
        mut time_left: Duration,
        ask: &mut Ask<E>,
    ) -> Result<Duration, E> {
        positions.sort_by_key(|position| self.answers[position].time);
        let known = self.varied.len();
        for &position in (0..REPEATS).flat_map(|_| &positions) {
            let Answers { repeats, time, .. } = self.answers[&position];
            if self.varied.len() == known && repeats < REPEATS && time < time_left {
                time_left = time_left.saturating_sub(self.ask(position, ask)?);
            }
        }
        Ok(time_left)
    }

    /// Returns how long the answer took.
    fn ask<E>(&mut self, position: Position, ask: &mut Ask<E>) -> Result<Duration, E> {
        let (cells, time) = ask(position)?;
        let is_first_question = self.answers.is_empty();
        let answers = self.answers.entry(position).or_default();
        if !answers.last.is_empty() && cells != answers.last {
            self.varied.insert(Stage::of(position));
        }
        let is_new = !(cells - answers.choices.cells()).is_empty();
        answers.repeats = if is_new { 0 } else { answers.repeats + 1 };
        answers.choices.add(cells);
        answers.last = cells;
        // The first answer includes the start of the program, so it is not known to be slow.
        answers.time = if is_first_question {
            Duration::ZERO
        } else {
            time
        };
        Ok(time)
    }
}

#[cfg(test)]
mod tests;
