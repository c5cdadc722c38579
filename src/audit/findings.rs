//! The outcome of a whole audit: who was audited, in which seats, and with what verdict.

use derive_more::Display;
use serde::Serialize;

use super::{Fault, Report};
use crate::audit::policy::{Policy, Seat};
use crate::engine::board::{Cell, Mark};

/// How far the answers that were seen can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Each answer lists all that the player might do.
    Complete,
    /// It gave the same answer whenever it was asked again.
    Steady,
    /// Its answers differed, so its figures are estimates.
    Varied,
}

/// From the best to the worst. JSON shows these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize)]
#[serde(rename_all = "kebab-case")]
#[display(rename_all = "lowercase")]
pub enum Verdict {
    Unbeatable,
    #[display("no loss found")]
    NoLossFound,
    Beatable,
    Faulty,
}

/// Something about the audit itself that its reader should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Note {
    #[display("It defines initial_state and minimax, so it was run with --protocol cs50.")]
    TakenForCs50,
    #[display("A reply differed when asked again, so the replies were not trusted.")]
    Distrusted,
    #[display("It fails only moving second. If it assumes X starts, add --protocol x-starts.")]
    MayAssumeXStarts,
}

pub struct Findings {
    pub name: String,
    /// The name of its protocol, unless that is the usual one.
    pub protocol: Option<String>,
    pub evidence: Evidence,
    pub notes: Vec<Note>,
    pub reports: Vec<Report>,
    /// What the reports were worked out from.
    pub policies: Vec<Policy>,
    /// A fault ends the audit, so no later seat has a report.
    pub fault: Option<Fault>,
}

impl Findings {
    pub fn is_sampled(&self) -> bool {
        self.evidence != Evidence::Complete
    }

    pub fn policy(&self, seat: Seat) -> Option<&Policy> {
        self.policies.iter().find(|it| it.seat() == seat)
    }

    pub fn verdict_on(&self, report: &Report) -> Verdict {
        match report.shortest_loss() {
            Some(_) => Verdict::Beatable,
            None if self.is_sampled() => Verdict::NoLossFound,
            None => Verdict::Unbeatable,
        }
    }

    /// The worst verdict in any seat.
    pub fn verdict(&self) -> Verdict {
        let seats = self.reports.iter().map(|report| self.verdict_on(report));
        let fault = self.fault.iter().map(|_| Verdict::Faulty);
        seats.chain(fault).fold(Verdict::Unbeatable, Verdict::max)
    }

    /// The shortest loss of all: the player's seat and mark, and both sides' moves.
    pub fn shortest_loss(&self) -> Option<(Seat, Mark, &[Cell])> {
        let reported = self
            .reports
            .iter()
            .map(|it| (it.seat(), it.mark(), it.shortest_loss()));
        let beside_fault = self
            .fault
            .iter()
            .map(|it| (it.seat, it.position.turn(), it.loss.as_deref()));
        let losses = reported
            .chain(beside_fault)
            .filter_map(|(seat, mark, loss)| Some((seat, mark, loss?)));
        losses.min_by_key(|(.., moves)| moves.len())
    }
}
