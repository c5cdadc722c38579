//! Every player against every other, as arithmetic over what their audits learned.

use std::cmp::Reverse;
use std::iter;

use crate::audit::policy::{Choices, Odds, Policy, Seat};
use crate::audit::{Entrant, Findings};
use crate::engine::board::{Cell, Mark, Position};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, Seed};

/// Two players, of whom the first is `O` and starts.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    first: &'a Policy,
    second: &'a Policy,
}

impl<'a> Duel<'a> {
    /// `None` if either is faulty.
    pub fn between(first: &'a Entrant, second: &'a Entrant) -> Option<Self> {
        Some(Self {
            first: first.faultless()?.policy(Seat::First)?,
            second: second.faultless()?.policy(Seat::Second)?,
        })
    }

    /// Both sides' moves under `seed`.
    pub fn moves(self, seed: Seed) -> impl Iterator<Item = Cell> {
        let (dice, mut position) = (Dice::new(seed), Position::new(Mark::O));
        iter::from_fn(move || {
            let cell = self.choices(position).pick(&dice, position)?;
            position = position.play_unchecked(cell);
            Some(cell)
        })
    }

    fn odds(self) -> Odds {
        Odds::of(Mark::O, Position::new(Mark::O), |position| {
            self.choices(position)
        })
    }

    /// Each policy is asked with the marks that its player knows.
    fn choices(self, position: Position) -> Choices {
        let policy = match position.turn() {
            Mark::O => self.first,
            Mark::X => self.second,
        };
        policy.choices(position.seen_as(policy.mark()))
    }
}

pub struct Tournament<'a> {
    /// In the order in which they were given. Standings and pairings refer to them by index.
    pub entrants: Vec<&'a Entrant>,
    /// The best first, and the faulty last.
    pub standings: Vec<Standing>,
    pub pairings: Vec<Pairing>,
}

pub struct Standing {
    pub entrant: usize,
    /// Equal scores share a rank, and a faulty player has none.
    pub rank: Option<usize>,
    /// The mean over its pairings, if it has any, with a draw as a half.
    pub score: Option<Chance>,
}

pub struct Pairing {
    pub first: usize,
    pub second: usize,
    /// The odds of the first player, who starts.
    pub odds: Odds,
}

impl<'a> Tournament<'a> {
    pub fn of(entrants: Vec<&'a Entrant>) -> Self {
        let indices = 0..entrants.len();
        let pairs = indices
            .clone()
            .flat_map(|a| indices.clone().map(move |b| (a, b)));
        let pairing = |(first, second): (usize, usize)| {
            let odds = Duel::between(entrants[first], entrants[second])?.odds();
            Some(Pairing {
                first,
                second,
                odds,
            })
        };
        let pairings: Vec<Pairing> = pairs.filter(|(a, b)| a != b).filter_map(pairing).collect();

        let scores: Vec<_> = indices
            .clone()
            .map(|entrant| score(entrant, &pairings))
            .collect();
        let standing = |entrant: usize| {
            let better = scores
                .iter()
                .filter(|&&other| other > scores[entrant])
                .count();
            Standing {
                entrant,
                rank: entrants[entrant].faultless().map(|_| better + 1),
                score: scores[entrant],
            }
        };
        let mut standings: Vec<Standing> = indices.clone().map(standing).collect();
        standings.sort_by_key(|it| (it.rank.is_none(), Reverse(it.score)));
        Self {
            entrants,
            standings,
            pairings,
        }
    }

    /// Whether the scores rest on sampled answers. One sampled player affects every score.
    pub fn is_sampled(&self) -> bool {
        self.entrants
            .iter()
            .filter_map(|it| it.faultless())
            .any(Findings::is_sampled)
    }
}

fn score(entrant: usize, pairings: &[Pairing]) -> Option<Chance> {
    let own_odds = pairings.iter().filter_map(|pairing| match entrant {
        _ if entrant == pairing.first => Some(pairing.odds),
        _ if entrant == pairing.second => Some(pairing.odds.reversed()),
        _ => None,
    });
    // The mean of P(win) and P(no loss) counts a win as 1 and a draw as 1/2.
    let halves: Vec<Chance> = own_odds
        .flat_map(|it| [it.win(), it.loss().complement()])
        .collect();
    (!halves.is_empty()).then(|| Chance::mean(halves))
}
