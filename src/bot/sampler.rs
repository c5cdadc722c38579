//! How often to ask a program about each position.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use super::{Bot, BotError};
use crate::audit::Evidence;
use crate::audit::policy::{Choices, Policy};
use crate::engine::board::{CellSet, Position};

/// How many answers in a row must bring nothing new, unless `--samples` says otherwise.
const REPEATS: u32 = 10;

/// How many of a seat's first positions are asked about again when the replies are trusted.
const SPOT_CHECKS: usize = 24;

/// Further questions to a steady program may take this long in each seat, or half a pass if that is
/// longer.
const SPARE_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sampling {
    /// Once in each position, until a spot check shows that the replies vary.
    Trusting,
    /// Twice, and more while that is quick, until the replies vary.
    Adaptive,
    /// Until this many answers in a row bring nothing new.
    Fixed(NonZeroU32),
}

pub(super) struct Sampler {
    pub bot: Bot,
    sampling: Sampling,
    answers: HashMap<Position, Answers>,
    has_varied: bool,
    /// The position of the latest question.
    pub latest: Option<Position>,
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

impl Sampler {
    pub fn new(bot: Bot, sampling: Sampling) -> Self {
        Self {
            bot,
            sampling,
            answers: HashMap::new(),
            has_varied: false,
            latest: None,
        }
    }

    pub const fn evidence(&self) -> Evidence {
        match self.sampling {
            _ if self.has_varied => Evidence::Varied,
            Sampling::Trusting => Evidence::Complete,
            Sampling::Adaptive | Sampling::Fixed(_) => Evidence::Steady,
        }
    }

    /// Fills `policy`, and calls `on_position` for each position that is new.
    pub fn learn(&mut self, policy: &mut Policy, on_position: &impl Fn()) -> Result<(), BotError> {
        policy.learn(|position| {
            let mut answers = if let Some(&known) = self.answers.get(&position) {
                known
            } else {
                on_position();
                self.ask(position)?
            };
            while answers.repeats < self.repeats_needed() {
                answers = self.ask(position)?;
            }
            Ok(answers.choices)
        })?;
        self.look_for_variation(policy.positions())?;
        self.bot.finish()
    }

    const fn repeats_needed(&self) -> u32 {
        match self.sampling {
            Sampling::Fixed(repeats) => repeats.get(),
            _ if self.has_varied => REPEATS,
            Sampling::Trusting => 0,
            Sampling::Adaptive => 1,
        }
    }

    /// Asks again while that is quick, the emptiest boards first: most bots vary there, if at all.
    fn look_for_variation(&mut self, positions: &[Position]) -> Result<(), BotError> {
        let pass: Duration = positions.iter().map(|it| self.answers[it].time).sum();
        let mut time_left = SPARE_TIME.max(pass / 2);
        let marks = |position: &Position| position.taken().len();
        let mut positions = positions.to_vec();
        positions.sort_by_key(marks);
        match self.sampling {
            Sampling::Fixed(_) => return Ok(()),
            Sampling::Adaptive => {}
            Sampling::Trusting => {
                // However slow the program is, no proof rests on a single opening.
                self.ask(positions[0])?;
                positions.truncate(SPOT_CHECKS);
            }
        }
        for level in positions.chunk_by(|a, b| marks(a) == marks(b)) {
            for &position in (0..REPEATS).flat_map(|_| level) {
                let answers = self.answers[&position];
                if !self.has_varied && answers.repeats < REPEATS && answers.time < time_left {
                    time_left = time_left.saturating_sub(self.ask(position)?.time);
                }
            }
        }
        Ok(())
    }

    fn ask(&mut self, position: Position) -> Result<Answers, BotError> {
        self.latest = Some(position);
        let start = Instant::now();
        let cells = self.bot.ask(position)?;
        let answers = self.answers.entry(position).or_default();
        let is_new = !(cells - answers.choices.cells()).is_empty();
        self.has_varied |= !answers.last.is_empty() && cells != answers.last;
        answers.repeats = if is_new { 0 } else { answers.repeats + 1 };
        answers.choices.add(cells);
        (answers.last, answers.time) = (cells, start.elapsed());
        Ok(*answers)
    }
}
