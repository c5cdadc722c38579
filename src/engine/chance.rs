//! Exact probabilities.

use std::fmt;

/// An exact probability. It prints as a fraction in lowest terms, or as `0` or `1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u64);

impl Chance {
    /// Probability 0.
    pub const NEVER: Self = Self(0);
    /// Probability 1.
    // A move with k free cells divides a chance by at most k. This is the product of lcm(1..=k)
    // for each k, so no division in a game leaves a remainder, and chances compare as integers.
    pub const CERTAIN: Self = Self(2520 * 840 * 420 * 60 * 60 * 12 * 6 * 2);

    /// The numerator and the denominator, in lowest terms.
    #[must_use]
    pub const fn fraction(self) -> (u64, u64) {
        let divisor = gcd(self.0, Self::CERTAIN.0);
        (self.0 / divisor, Self::CERTAIN.0 / divisor)
    }

    pub(crate) const fn certain_if(condition: bool) -> Self {
        if condition {
            Self::CERTAIN
        } else {
            Self::NEVER
        }
    }

    /// The chance before one move, given the chance after each of its equally likely choices.
    pub(crate) fn mean(choices: impl IntoIterator<Item = Self>) -> Self {
        Self::weighted_mean(choices.into_iter().map(|chance| (1, chance)))
    }

    /// The same for choices with weights. Unless those are all equal, it may be rounded down.
    pub(crate) fn weighted_mean(choices: impl IntoIterator<Item = (u64, Self)>) -> Self {
        let (mut sum, mut total) = (0, 0);
        for (weight, chance) in choices {
            sum += u128::from(weight) * u128::from(chance.0);
            total += u128::from(weight);
        }
        let mean = sum.checked_div(total).expect("an open game has a move");
        Self(
            mean.try_into()
                .expect("a mean is no greater than its parts"),
        )
    }

    /// The chance of the opposite.
    pub(crate) const fn complement(self) -> Self {
        self.neither(Self::NEVER)
    }

    /// The chance of neither of two mutually exclusive results.
    pub(crate) const fn neither(self, other: Self) -> Self {
        Self(Self::CERTAIN.0 - self.0 - other.0)
    }

    /// The nearest number of tenths of a percent, but 0 and 1000 only when they are exact.
    pub(crate) fn per_mille(self) -> u64 {
        let nearest = (self.0 * 1000 + Self::CERTAIN.0 / 2) / Self::CERTAIN.0;
        match self {
            Self::NEVER | Self::CERTAIN => nearest,
            _ => nearest.clamp(1, 999),
        }
    }
}

const fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl From<Chance> for f64 {
    #[expect(clippy::cast_precision_loss, reason = "both numbers are below 2^53")]
    fn from(chance: Chance) -> Self {
        chance.0 as Self / Chance::CERTAIN.0 as Self
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            (whole, 1) => write!(f, "{whole}"),
            (numerator, denominator) => write!(f, "{numerator}/{denominator}"),
        }
    }
}

impl fmt::Debug for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chance({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_in(choices: usize, chance: Chance) -> Chance {
        Chance::mean((0..choices).map(|choice| if choice == 0 { chance } else { Chance::NEVER }))
    }

    #[test]
    fn no_sequence_of_choices_leaves_a_remainder() {
        fn divide(chance: Chance, denominator: u64, free_cells: usize) {
            assert_eq!(chance.fraction(), (1, denominator));
            for choices in 1..=free_cells {
                let denominator = denominator * choices as u64;
                divide(one_in(choices, chance), denominator, free_cells - 1);
            }
        }
        divide(Chance::CERTAIN, 1, 9);
    }

    #[test]
    fn rounding_never_turns_unlikely_into_impossible() {
        assert_eq!(Chance::NEVER.per_mille(), 0);
        assert_eq!(Chance(1).per_mille(), 1);
        assert_eq!(one_in(3, Chance::CERTAIN).per_mille(), 333);
        assert_eq!(one_in(6, Chance::CERTAIN).per_mille(), 167);
        assert_eq!(Chance(Chance::CERTAIN.0 - 1).per_mille(), 999);
        assert_eq!(Chance::CERTAIN.per_mille(), 1000);
    }
}
