//! The outcome of a whole audit: who was audited, in which seats, and with what verdict.

use super::{Report, Seat};
use crate::board::{Cell, Mark, Position};
use crate::dice::Seed;
use crate::game::{Changes, Game, Settings};
use crate::opponent::{Opponent, Strategy};
use crate::script::Command;

pub enum Subject {
    BuiltIn(Strategy),
    Program {
        command_line: String,
        /// Its candidates are the answers that were seen, so there may be more.
        sampled: bool,
    },
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Unbeatable,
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

    /// The report with the shortest loss of all.
    pub fn worst_loss(&self) -> Option<&Report> {
        let losses = self
            .reports
            .iter()
            .filter(|report| report.shortest_loss().is_some());
        losses.min_by_key(|report| report.shortest_loss().map(<[Cell]>::len))
    }

    /// A script in which the shortest loss happens.
    pub fn loss_script(&self) -> Option<Vec<Command>> {
        let report = self.worst_loss()?;
        let opponent = match self.subject {
            Subject::BuiltIn(strategy) => Opponent::Pc(strategy),
            Subject::Program { .. } => Opponent::Human,
        };
        let typed: Vec<Cell> = report
            .losing_game()
            .filter(|ply| opponent == Opponent::Human || ply.mark() == Mark::O)
            .map(|ply| ply.cell)
            .collect();
        let loses_so = |&settings: &Settings| {
            let mut game = Game::new(settings);
            typed.iter().all(|&cell| game.play(cell).is_ok())
                && game.moves().eq(report.losing_game().map(|ply| ply.cell))
        };
        // Any given game comes up for about one seed in 945, or more often.
        let settings = (0..=u64::MAX)
            .map(|seed| Settings::new(Seed::new(seed), opponent, report.seat().starter()))
            .find(loses_so)?;
        let new = Command::New(Changes::between(None, settings));
        Some(
            [new]
                .into_iter()
                .chain(typed.into_iter().map(Command::Move))
                .collect(),
        )
    }
}
