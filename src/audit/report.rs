//! The figures of one player in one seat.

use crate::audit::policy::{Odds, Policy, Seat};
use crate::engine::board::{Cell, Mark, Memo, Position};
use crate::engine::chance::Chance;
use crate::engine::coach::{Flaw, Mistake};

/// The exact figures of one player in one seat. Its candidates count as equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    seat: Seat,
    mark: Mark,
    positions: usize,
    counts: [usize; Flaw::ALL.len()],
    examples: Vec<Mistake>,
    max_loss: Chance,
    vs_random: Odds,
    shortest_loss: Option<Vec<Cell>>,
}

impl Report {
    pub(crate) fn of(policy: &Policy) -> Self {
        let mistakes = Flaw::ALL.map(|flaw| {
            let find = |&position| Mistake::find(flaw, position, policy.moves(position));
            policy
                .positions()
                .iter()
                .filter_map(find)
                .collect::<Vec<_>>()
        });
        // The best mistake to learn from costs something, and is made on a nearly empty board.
        let example = |all: &Vec<Mistake>| {
            let costly = all.iter().copied().filter(|it| it.to < it.from);
            costly.min_by_key(|it| it.move_number())
        };
        let mut examples: Vec<Mistake> = Vec::new();
        for example in mistakes.iter().filter_map(example) {
            if examples.iter().all(|it| it.position != example.position) {
                examples.push(example);
            }
        }
        Self {
            seat: policy.seat(),
            mark: policy.mark(),
            positions: policy.positions().len(),
            counts: mistakes.each_ref().map(Vec::len),
            examples,
            max_loss: max_loss(policy, policy.start(), &Memo::new()),
            vs_random: Odds::of(policy.mark(), policy.start(), |it| policy.choices(it)),
            shortest_loss: policy.shortest_loss(),
        }
    }

    /// The seat that was audited.
    #[must_use]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The number of distinct positions in which the player had to move.
    #[must_use]
    pub const fn positions(&self) -> usize {
        self.positions
    }

    /// The number of those positions in which some candidate move has this `flaw`.
    #[must_use]
    pub const fn count(&self, flaw: Flaw) -> usize {
        self.counts[flaw as usize]
    }

    /// The player's chance of losing to the best counter-play.
    #[must_use]
    pub const fn max_loss(&self) -> Chance {
        self.max_loss
    }

    /// The player's odds against an opponent who picks any free cell.
    #[must_use]
    pub const fn vs_random(&self) -> Odds {
        self.vs_random
    }

    /// Both sides' moves in the shortest game that it can lose; of several, the first in reading
    /// order. `None` means that it is unbeatable.
    #[must_use]
    pub fn shortest_loss(&self) -> Option<&[Cell]> {
        self.shortest_loss.as_deref()
    }

    pub(crate) const fn mark(&self) -> Mark {
        self.mark
    }

    /// One mistake of each kind that costs it a win or a draw.
    pub(crate) fn examples(&self) -> &[Mistake] {
        &self.examples
    }
}

/// The player's chance of losing from `position`, when the other side makes that greatest.
fn max_loss(policy: &Policy, position: Position, known: &Memo<Chance>) -> Chance {
    if position.outcome().is_some() {
        return Chance::certain_if(policy.is_lost(position));
    }
    known.get_or(position, || {
        let after = |cell| max_loss(policy, position.play_unchecked(cell), known);
        let choices = policy.choices(position).iter();
        if position.turn() == policy.mark() {
            Chance::weighted_mean(choices.map(|(weight, cell)| (weight, after(cell))))
        } else {
            choices
                .map(|(_, cell)| after(cell))
                .fold(Chance::NEVER, Chance::max)
        }
    })
}
