//! The bots here only claim to take time, so no test depends on the machine's speed.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::audit::Report;
use crate::engine::board::{Cell, Mark};
use crate::engine::opponent::Strategy;

const EMPTY: Position = Position::new(Mark::X);

struct Audit {
    policies: [Policy; 2],
    evidence: Evidence,
    asked: HashMap<Position, u32>,
    /// Its time, as a multiple of that for asking about each position once.
    passes: f64,
}

/// Audits a bot that is also told how often it has been asked about that position before.
fn audit(
    sampling: Sampling,
    cost: impl Fn(Position) -> Duration,
    mut bot: impl FnMut(Position, u32) -> Cell,
) -> Audit {
    let mut policies = Seat::BOTH.map(|seat| Policy::new(seat, Mark::X));
    let (mut sampler, mut asked) = (Sampler::new(sampling), HashMap::new());
    let Ok(()) = sampler.learn::<Infallible>(&mut policies, &mut |position| {
        let count = asked.entry(position).or_default();
        *count += 1;
        Ok((bot(position, *count - 1).into(), cost(position)))
    });
    let once: Duration = asked.keys().copied().map(&cost).sum();
    let total: Duration = asked.iter().map(|(&it, &count)| cost(it) * count).sum();
    Audit {
        policies,
        evidence: sampler.evidence(),
        asked,
        passes: total.div_duration_f64(once),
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

#[test]
fn a_steady_bot_costs_little_more_than_one_pass() {
    for cost in [minimax, second] {
        let audit = audit(Sampling::Adaptive, cost, |position, _| best(position));
        assert_eq!(audit.evidence, Evidence::Steady);
        assert!((1.0..=1.6).contains(&audit.passes), "{}", audit.passes);
    }
}

#[test]
fn a_slow_opening_is_repeated_only_for_a_proof() {
    for (sampling, times) in [(Sampling::Adaptive, 1), (Sampling::Trusting, 2)] {
        let audit = audit(sampling, minimax, |position, _| best(position));
        assert_eq!(audit.asked[&EMPTY], times);
    }
}

#[test]
fn a_random_opening_is_sampled_only_there() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cost = |it| {
        if it == EMPTY {
            Duration::ZERO
        } else {
            minimax(it)
        }
    };
    let audit = audit(Sampling::Adaptive, cost, |position, _| match position {
        EMPTY => any(position, &mut rng),
        _ => best(position),
    });
    assert_eq!(audit.evidence, Evidence::Varied);
    assert!(audit.policies[1].moves(EMPTY).len() >= 7);
    assert!(audit.passes <= 1.6, "{}", audit.passes);
}

#[test]
fn an_opening_that_varies_late_is_still_noticed() {
    for sampling in [Sampling::Adaptive, Sampling::Trusting] {
        let audit = audit(sampling, second, |position, earlier| match position {
            EMPTY if earlier < REPEATS => Cell::CENTRE,
            _ => best(position),
        });
        assert_eq!(audit.policies[1].moves(EMPTY).len(), 2);
    }
}

#[test]
fn variation_after_the_opening_has_both_seats_sampled_in_full() {
    let audit = audit(Sampling::Adaptive, second, |position, earlier| {
        let varies = position.taken().len() == 2 && earlier > 0;
        position.legal_moves().iter().nth(varies.into()).unwrap()
    });
    assert!(audit.asked.values().all(|&count| count > REPEATS));
}

#[test]
fn a_rare_random_move_gets_its_true_weight() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let sampled = audit(Sampling::Adaptive, minimax, |position, _| {
        if rng.random_ratio(1, 20) {
            any(position, &mut rng)
        } else {
            best(position)
        }
    });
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
