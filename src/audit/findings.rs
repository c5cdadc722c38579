//! The outcome of a whole audit: who was audited, in which seats, and with what verdict.

use std::fmt;

use derive_more::Display;
use serde::Serialize;

use super::Report;
use crate::board::{Cell, Position};
use crate::opponent::Strategy;
use crate::policy::Seat;
use crate::quote::Escaped;

pub enum Subject {
    BuiltIn(Strategy),
    Program {
        command_line: String,
        /// Its candidates are the answers that were seen, so there may be more.
        sampled: bool,
    },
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

/// Where and how a program broke the protocol.
pub struct Fault {
    pub seat: Seat,
    pub position: Position,
    pub moves: Vec<Cell>,
    pub cause: String,
    /// The last lines of its standard output.
    pub stdout: Vec<String>,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

pub struct Findings {
    pub subject: Subject,
    pub reports: Vec<Report>,
    /// A fault ends the audit, so no later seat has a report.
    pub fault: Option<Fault>,
}

impl Findings {
    pub const fn is_sampled(&self) -> bool {
        matches!(self.subject, Subject::Program { sampled: true, .. })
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

    /// The seat and the moves of the shortest loss of all.
    pub fn shortest_loss(&self) -> Option<(Seat, &[Cell])> {
        let losses = self
            .reports
            .iter()
            .filter_map(|it| Some((it.seat(), it.shortest_loss()?)));
        losses.min_by_key(|(_, moves)| moves.len())
    }
}

/// Where the fault happened, its cause, and what the program printed last.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.moves.iter().map(ToString::to_string).collect();
        let way = if moves.is_empty() {
            "the start of the game".to_owned()
        } else {
            format!(
                "after {}; {} started",
                moves.join(", "),
                self.seat.starter()
            )
        };
        write!(f, "Asked about {} ({way}),\n{}", self.position, self.cause)?;
        for (stream, lines) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !lines.is_empty() {
                write!(f, "\nThe end of its {stream}:")?;
            }
            for line in lines {
                write!(f, "\n  | {}", Escaped(line))?;
            }
        }
        Ok(())
    }
}
