//! The chances of a win, a draw and a loss.

use super::Choices;
use crate::engine::board::{Mark, Memo, Outcome, Position};
use crate::engine::chance::Chance;

/// How a player's games end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    win: Chance,
    draw: Chance,
    loss: Chance,
}

impl Odds {
    /// The chance that the player wins.
    #[must_use]
    pub const fn win(self) -> Chance {
        self.win
    }

    /// The chance of a draw.
    #[must_use]
    pub const fn draw(self) -> Chance {
        self.draw
    }

    /// The chance that the player loses.
    #[must_use]
    pub const fn loss(self) -> Chance {
        self.loss
    }

    /// The same games, as the other side sees them.
    pub(crate) const fn reversed(self) -> Self {
        let (win, loss) = (self.loss, self.win);
        Self { win, loss, ..self }
    }

    /// The odds of `mark` from `start`, when each side moves as `choices` says.
    pub(crate) fn of(mark: Mark, start: Position, choices: impl Fn(Position) -> Choices) -> Self {
        Self::in_position(mark, start, &choices, &Memo::new())
    }

    fn in_position(
        mark: Mark,
        position: Position,
        choices: &impl Fn(Position) -> Choices,
        known: &Memo<Self>,
    ) -> Self {
        if let Some(outcome) = position.outcome() {
            return Self {
                win: Chance::certain_if(outcome == Outcome::Won(mark)),
                draw: Chance::certain_if(outcome == Outcome::Draw),
                loss: Chance::certain_if(outcome == Outcome::Won(mark.other())),
            };
        }
        known.get_or(position, || {
            let after =
                |cell| Self::in_position(mark, position.play_unchecked(cell), choices, known);
            let next: Vec<_> = choices(position)
                .iter()
                .map(|(weight, cell)| (weight, after(cell)))
                .collect();
            Self::mean(&next)
        })
    }

    /// The odds before one of several things happens, each with its weight and its odds.
    pub(crate) fn mean(parts: &[(u64, Self)]) -> Self {
        let mean = |result: fn(Self) -> Chance| {
            Chance::weighted_mean(parts.iter().map(|&(weight, odds)| (weight, result(odds))))
        };
        let [mut win, mut draw, mut loss] = [Self::win, Self::draw, Self::loss].map(mean);
        // The rounding error is added to a result that is possible anyway, so the sum stays 1.
        if draw != Chance::NEVER {
            draw = win.neither(loss);
        } else if win != Chance::NEVER {
            win = draw.neither(loss);
        } else {
            loss = win.neither(draw);
        }
        Self { win, draw, loss }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_keeps_the_sum_and_makes_no_impossible_result_possible() {
        let certain = |result| {
            let [win, draw, loss] = [0, 1, 2].map(|it| Chance::certain_if(it == result));
            Odds { win, draw, loss }
        };
        for (rare, common, never) in [(0, 1, 2), (0, 2, 1), (1, 2, 0)] {
            // No chance can be divided by eleven without a remainder.
            let Odds { win, draw, loss } = Odds::mean(&[(1, certain(rare)), (10, certain(common))]);
            assert_eq!([win, draw, loss][never], Chance::NEVER);
            assert_eq!(win.neither(draw), loss);
        }
    }
}
