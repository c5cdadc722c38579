//! Plays every possible game against one player, and reports exactly what it does.

mod comparison;
mod entrant;
mod fault;
mod findings;
mod notation;
pub mod policy;
mod report;
pub mod tournament;
mod wrong_function;

use thiserror::Error;

pub use comparison::{Comparison, Difference};
pub use entrant::Entrant;
pub use fault::{Fault, Kill};
pub use findings::{Evidence, Findings, Grade, Note, Verdict};
pub use notation::Notation;
pub use report::Report;
pub use wrong_function::WrongFunction;

use crate::engine::board::{CellSet, Mark, Position};
use policy::{Policy, Seat};

/// Audits `player`, which is `X` and answers each position with every move that it might play.
///
/// The player is asked once per position, and never after the end of a game.
///
/// ```
/// use marubatsu::{Seat, Strategy, audit};
///
/// let report = audit(Seat::Second, |position| Strategy::Classic.candidates(position))?;
/// assert_eq!(report.max_loss().to_string(), "2/3");
/// # Ok::<(), marubatsu::BadCandidates>(())
/// ```
///
/// # Errors
///
/// If the player names no move, or a taken cell.
pub fn audit(
    seat: Seat,
    mut player: impl FnMut(Position) -> CellSet,
) -> Result<Report, BadCandidates> {
    let mut policy = Policy::new(seat, Mark::X);
    policy.learn(|position| {
        let candidates = player(position);
        if candidates.is_empty() || !(candidates & position.taken()).is_empty() {
            return Err(BadCandidates {
                position,
                candidates,
            });
        }
        Ok(candidates.into())
    })?;
    Ok(Report::of(&policy))
}

/// An audited player named no move, or a taken cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("in {position} the player must name one or more free cells, but named {candidates:?}")]
pub struct BadCandidates {
    position: Position,
    candidates: CellSet,
}

impl BadCandidates {
    /// The position that it was asked about.
    #[must_use]
    pub const fn position(&self) -> Position {
        self.position
    }
}
