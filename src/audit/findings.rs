//! The outcome of a whole audit: who was audited, in which seats, and with what verdict.

use derive_more::Display;
use serde::Serialize;

use super::{Comparison, Fault, Notation, Report, WrongFunction};
use crate::audit::policy::{Policy, Seat};
use crate::engine::board::{Cell, Mark};
use crate::engine::coach::Flaw;
use crate::engine::opponent::Strategy;

/// How far the answers that were seen can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Each answer lists all that the player might do.
    Complete,
    /// The player gave the same answer whenever it was asked again.
    Steady,
    /// The answers differed, so the figures are estimates.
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

/// A player's grade, which depends on no other, from the best to the worst.
/// JSON and CSV show these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display(rename_all = "kebab-case")]
pub enum Grade {
    /// The player makes no blunder.
    Optimal,
    NeverLoses,
    Beatable,
    Faulty,
}

impl Grade {
    pub fn of(report: &Report) -> Self {
        match (report.shortest_loss(), report.count(Flaw::Blunder)) {
            (Some(_), _) => Self::Beatable,
            (None, 1..) => Self::NeverLoses,
            (None, 0) => Self::Optimal,
        }
    }
}

/// Something about the audit itself that its reader should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Note {
    #[display("It defines initial_state and minimax, so it was run with --protocol cs50.")]
    TakenForCs50,
    #[display("A reply differed when asked again, so the replies were not trusted.")]
    Distrusted,
    #[display("It fails only moving second. If it assumes X starts, use --protocol x-starts.")]
    MayAssumeXStarts,
    #[display("It looks like a module for the CS50 AI course. If so, use --protocol cs50.")]
    MayBeCs50,
    #[display("It was still running. If it only needs longer to start, raise --timeout.")]
    MayStartSlowly,
    #[display(
        "It never replied. A bot is sent a line such as O../.X./..O for each position,\n\
         and must answer each with a line \"move x y\", such as \"move 1 2\"."
    )]
    NeverReplied,
    #[display(
        "If it was written for HackerRank, use --protocol hackerrank; for the CS50 AI course, --protocol cs50."
    )]
    MayUseOtherProtocol,
    #[display("To wrap a function of your own, see the adapters in docs/audit.md.")]
    MayNeedAdapter,
    #[display(
        "It answered every position moving second. If it never starts, audit it with --seat second."
    )]
    MayOnlyMoveSecond,
    #[display("It shared the machine with other programs. A lower --jobs may give it more time.")]
    Busy,
    #[display(
        "It failed after a restart while other programs ran.\nIf they share files, use --jobs 1."
    )]
    MayShareFiles,
    #[display("Its other functions could not all be checked: the module stopped or hung.")]
    Unchecked,
    #[display(
        "Time ran out: minimax was tried on {tried} of the {all} boards that its games never reach."
    )]
    OutOfTime { tried: usize, all: usize },
}

pub struct Findings {
    /// The name of its protocol, unless that is the usual one.
    pub protocol: Option<String>,
    pub notation: Notation,
    pub evidence: Evidence,
    pub notes: Vec<Note>,
    pub reports: Vec<Report>,
    /// One for each report and then, after a fault, what was learned in its seat.
    pub policies: Vec<Policy>,
    /// A fault ends the audit, so no later seat has a report.
    pub fault: Option<Fault>,
    /// The functions that spoil games come first, each after those that it calls. No wrong
    /// function changes a grade.
    pub wrong_functions: Vec<WrongFunction>,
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

    /// The worst grade in any seat.
    pub fn grade(&self) -> Grade {
        let fault = self.fault.iter().map(|_| Grade::Faulty);
        let grades = self.reports.iter().map(Grade::of).chain(fault);
        grades.fold(Grade::Optimal, Grade::max)
    }

    /// The number of positions with a blunder, in all seats.
    pub fn blunders(&self) -> usize {
        self.reports.iter().map(|it| it.count(Flaw::Blunder)).sum()
    }

    /// The number of positions, in all seats, with a move that `model` never plays.
    pub fn differences(&self, model: Strategy) -> usize {
        let in_seat = |policy| Comparison::of(policy, model).differences();
        self.policies.iter().map(in_seat).sum()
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
            .map(|it| (it.seat(), it.position.turn(), it.loss.as_deref()));
        let losses = reported
            .chain(beside_fault)
            .filter_map(|(seat, mark, loss)| Some((seat, mark, loss?)));
        losses.min_by_key(|(.., moves)| moves.len())
    }
}
