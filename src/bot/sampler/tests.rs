//! The bots here only claim to take time, so no test depends on the machine's speed.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::audit::Report;
use crate::engine::board::{Cell, Mark};
use crate::engine::opponent::Strategy;

const EMPTY: Position = Position::new(Mark::X);

/// What a bot knows when it is asked.
#[derive(Clone, Copy)]
struct Question {
    position: Position,
    /// The number of its process, from 0.
    process: usize,
    /// How many questions this process has had before.
    earlier: usize,
    /// How many of those were about this position.
    repeats: usize,
}

struct Fake<F> {
    choose: F,
    cost: fn(Position) -> Duration,
    exit: Exit,
    process: usize,
    earlier: usize,
    /// The process that got each question about a position.
    asked: HashMap<Position, Vec<usize>>,
}

impl<F: FnMut(Question) -> Cell> Subject for Fake<F> {
    type Error = Infallible;

    fn ask(&mut self, position: Position) -> Result<(CellSet, Duration), Infallible> {
        let asked = self.asked.entry(position).or_default();
        let cell = (self.choose)(Question {
            position,
            process: self.process,
            earlier: self.earlier,
            repeats: asked.iter().filter(|&&it| it == self.process).count(),
        });
        asked.push(self.process);
        self.earlier += 1;
        Ok((cell.into(), (self.cost)(position)))
    }

    fn end_process(&mut self) -> Exit {
        (self.process, self.earlier) = (self.process + 1, 0);
        self.exit
    }
}

struct Audit {
    policies: [Policy; 2],
    evidence: Evidence,
    asked: HashMap<Position, Vec<usize>>,
    processes: usize,
    fewer_processes: Option<u32>,
    time: Duration,
    /// The time for asking about each position once.
    pass: Duration,
}

fn audit(
    sampling: Sampling,
    cost: fn(Position) -> Duration,
    choose: impl FnMut(Question) -> Cell,
) -> Audit {
    audit_exiting(Exit::InTime, sampling, cost, choose)
}

/// Audits a bot, and checks the floor that every audit must keep.
fn audit_exiting(
    exit: Exit,
    sampling: Sampling,
    cost: fn(Position) -> Duration,
    choose: impl FnMut(Question) -> Cell,
) -> Audit {
    let mut policies = Seat::BOTH.map(|seat| Policy::new(seat, Mark::X));
    let mut sampler = Sampler::new(sampling);
    let mut bot = Fake {
        choose,
        cost,
        exit,
        process: 0,
        earlier: 0,
        asked: HashMap::new(),
    };
    let Ok(()) = sampler.learn(&mut policies, &mut bot);
    for position in policies.iter().flat_map(Policy::positions) {
        let processes = &bot.asked[position];
        assert!(position.legal_moves().len() == 1 || processes.first() != processes.last());
    }
    let times = bot.asked.iter();
    let times = times.flat_map(|(&position, asked)| asked.iter().map(move |_| cost(position)));
    Audit {
        policies,
        evidence: sampler.evidence(),
        processes: bot.process + 1,
        fewer_processes: sampler.fewer_processes(),
        time: times.sum(),
        pass: bot.asked.keys().copied().map(cost).sum(),
        asked: bot.asked,
    }
}

fn best(position: Position) -> Cell {
    Strategy::Perfect.candidates(position).first().unwrap()
}

fn any(position: Position, rng: &mut ChaCha8Rng) -> Cell {
    let free = position.legal_moves();
    free.iter().nth(rng.random_range(..free.len())).unwrap()
}

/// Plain minimax tries every order of the free cells.
fn minimax(position: Position) -> Duration {
    (1..=position.legal_moves().len()).fold(Duration::from_micros(30), |time, it| {
        time * u32::try_from(it).unwrap()
    })
}

fn second(_: Position) -> Duration {
    Duration::from_secs(1)
}

fn instant(_: Position) -> Duration {
    Duration::ZERO
}

fn samples(count: u32) -> Sampling {
    Sampling::Fixed(count.try_into().unwrap())
}

/// It plays the best move, but opens in the centre where `is_odd` says so.
fn odd_opening(is_odd: fn(Question) -> bool) -> impl FnMut(Question) -> Cell {
    move |question| match question.position {
        EMPTY if is_odd(question) => Cell::CENTRE,
        position => best(position),
    }
}

#[test]
fn a_steady_bot_costs_two_passes_and_the_spare_time() {
    let costs = [minimax, second, |_| Duration::from_millis(1)];
    for sampling in [Sampling::Adaptive, Sampling::Trusting] {
        for cost in costs {
            let audit = audit(sampling, cost, |question| best(question.position));
            assert_ne!(audit.evidence, Evidence::Varied);
            assert!(audit.time <= audit.pass * 2 + SPARE_TIME);
        }
    }
}

#[test]
fn a_quick_bot_gets_ten_processes_and_a_slow_one_two() {
    for (cost, processes) in [(instant as fn(_) -> _, 10), (second, 2)] {
        let audit = audit(Sampling::Adaptive, cost, |question| best(question.position));
        assert_eq!((audit.processes, audit.fewer_processes), (processes, None));
    }
}

#[test]
fn a_steady_bot_that_ends_late_gets_two_processes_and_all_its_repeats() {
    for sampling in [Sampling::Adaptive, Sampling::Trusting] {
        let audit = audit_exiting(Exit::Late, sampling, instant, |it| best(it.position));
        assert_eq!((audit.processes, audit.fewer_processes), (2, Some(2)));
        assert_eq!(audit.asked[&EMPTY].len(), 1 + 20);
    }
}

#[test]
fn a_late_end_spares_no_process_under_samples_or_where_answers_vary() {
    let steady: fn(Question) -> bool = |_| false;
    for (sampling, is_odd) in [
        (samples(SAMPLES_FOR_ALL_PROCESSES), steady),
        (Sampling::Adaptive, |it| it.process == 1),
        (Sampling::Adaptive, |it| it.repeats == 10),
    ] {
        let audit = audit_exiting(Exit::Late, sampling, instant, odd_opening(is_odd));
        assert!(audit.processes >= 10 && audit.fewer_processes.is_none());
    }
}

#[test]
fn samples_asks_as_often_whatever_the_clock_says() {
    for cost in [instant, second] {
        let audit = audit(samples(6), cost, |question| best(question.position));
        assert_eq!(audit.asked[&EMPTY], [0, 1, 2, 3, 3, 3, 3]);
        let audit = self::audit(samples(1), cost, |question| best(question.position));
        assert_eq!(audit.asked[&EMPTY], [0, 1]);
    }
}

#[test]
fn a_new_answer_starts_the_count_again() {
    let audit = audit(samples(2), second, odd_opening(|it| it.repeats == 1));
    assert_eq!(audit.asked[&EMPTY], [0, 1, 1, 1, 1]);
}

#[test]
fn a_random_opening_is_sampled_only_there() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let audit = audit(Sampling::Adaptive, second, |question| {
        match question.position {
            EMPTY => any(EMPTY, &mut rng),
            position => best(position),
        }
    });
    assert_eq!(audit.evidence, Evidence::Varied);
    assert!(audit.policies[1].moves(EMPTY).len() >= 7);
    assert!(
        audit
            .asked
            .iter()
            .all(|(&position, asked)| position == EMPTY || asked.len() <= 2)
    );
}

#[test]
fn a_pick_at_the_start_is_sampled_in_ten_processes_however_slow() {
    let audit = audit(Sampling::Adaptive, second, |question| {
        match question.position {
            EMPTY => CellSet::ALL.get(question.process % 9).unwrap(),
            position => best(position),
        }
    });
    assert_eq!(audit.policies[1].moves(EMPTY), CellSet::ALL);
}

#[test]
fn a_quick_bot_that_varies_late_is_still_noticed() {
    let late: [fn(Question) -> bool; 2] = [|it| it.process == 9, |it| it.repeats == 10];
    for is_odd in late {
        let audit = audit(Sampling::Trusting, instant, odd_opening(is_odd));
        assert_eq!(audit.evidence, Evidence::Varied);
        assert_eq!(audit.policies[1].moves(EMPTY).len(), 2);
    }
}

#[test]
fn a_slow_bot_with_a_fixed_seed_is_noticed() {
    let audit = audit(Sampling::Adaptive, second, |question| {
        let best = Strategy::Perfect.candidates(question.position);
        best.get(question.earlier % best.len()).unwrap()
    });
    assert_eq!(audit.evidence, Evidence::Varied);
}

#[test]
fn variation_after_the_opening_has_both_seats_sampled_in_full() {
    let audit = audit(Sampling::Adaptive, second, |question| {
        let varies = question.position.taken().len() == 2 && question.process > 0;
        question.position.legal_moves().get(varies.into()).unwrap()
    });
    for (position, asked) in audit.asked {
        assert!(position.legal_moves().len() == 1 || asked.len() > 10);
    }
}

#[test]
fn a_rare_random_move_gets_its_true_weight() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let sampled = audit(
        Sampling::Adaptive,
        minimax,
        |Question { position, .. }| {
            if rng.random_ratio(1, 20) {
                any(position, &mut rng)
            } else {
                best(position)
            }
        },
    );
    for sampled in sampled.policies {
        let mut exact = Policy::new(sampled.seat(), Mark::X);
        let Ok(()) = exact.learn::<Infallible>(|position| {
            let mut choices = Choices::from(position.legal_moves());
            (0..19).for_each(|_| choices.add(best(position).into()));
            Ok(choices)
        });
        let [a, b] = [sampled, exact].map(|it| f64::from(Report::of(&it).vs_random().win()));
        assert!((a - b).abs() < 0.03, "{a} {b}");
    }
}
