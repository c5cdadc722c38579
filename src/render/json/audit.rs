//! An audit, as one object per seat.

use std::io::{self, Write};
use std::ops::Not;

use serde::Serialize;

use super::{Pair, Text, pairs, write_line};
use crate::audit::policy::{Odds, Policy, Seat};
use crate::audit::{Comparison, Entrant, Evidence, Grade, Report, Verdict};
use crate::engine::board::{Mark, Position};
use crate::engine::chance::Chance;
use crate::engine::coach::Flaw;
use crate::engine::opponent::Strategy;

#[derive(Serialize)]
pub(super) struct SeatObject<'a> {
    seat: Text<Seat>,
    verdict: Verdict,
    sampled: bool,
    #[serde(skip_serializing_if = "Not::not")]
    varied: bool,
    #[serde(flatten)]
    protocol: Option<ProtocolKeys<'a>>,
    #[serde(flatten)]
    details: Details<'a>,
    player: &'a str,
    grade: Text<Grade>,
    wrong_functions: Vec<&'a str>,
    #[serde(flatten)]
    comparison: Option<ComparisonKeys>,
}

#[derive(Serialize)]
struct ProtocolKeys<'a> {
    protocol: &'a str,
    mark: Text<Mark>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Figures(Figures),
    Fault {
        position: Option<Text<Position>>,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        shortest_loss: Option<Vec<Pair>>,
    },
    NotStarted {
        message: &'a str,
    },
}

#[derive(Serialize)]
struct Figures {
    positions: usize,
    missed_wins: usize,
    missed_blocks: usize,
    blunders: usize,
    max_loss: Text<Chance>,
    vs_random: OddsObject,
    shortest_loss: Option<Vec<Pair>>,
}

#[derive(Serialize)]
pub(super) struct OddsObject {
    win: Text<Chance>,
    draw: Text<Chance>,
    loss: Text<Chance>,
}

impl From<Odds> for OddsObject {
    fn from(odds: Odds) -> Self {
        Self {
            win: Text(odds.win()),
            draw: Text(odds.draw()),
            loss: Text(odds.loss()),
        }
    }
}

impl From<&Report> for Figures {
    fn from(report: &Report) -> Self {
        Self {
            positions: report.positions(),
            missed_wins: report.count(Flaw::MissedWin),
            missed_blocks: report.count(Flaw::MissedBlock),
            blunders: report.count(Flaw::Blunder),
            max_loss: Text(report.max_loss()),
            vs_random: report.vs_random().into(),
            shortest_loss: report.shortest_loss().map(pairs),
        }
    }
}

#[derive(Serialize)]
struct ComparisonKeys {
    differences: usize,
    first_difference: Option<Text<Position>>,
}

impl ComparisonKeys {
    fn of(policy: Option<&Policy>, model: Strategy) -> Self {
        let comparison = policy.map(|it| Comparison::of(it, model));
        Self {
            differences: comparison.map_or(0, Comparison::differences),
            first_difference: comparison
                .and_then(Comparison::first)
                .map(|it| Text(it.position)),
        }
    }
}

/// A player that could not start has one object, for the seat that it would have begun with.
pub(super) fn seats(entrant: &Entrant, model: Option<Strategy>) -> Vec<SeatObject<'_>> {
    let faulty = |seat, details| SeatObject {
        seat: Text(seat),
        verdict: Verdict::Faulty,
        sampled: false,
        varied: false,
        protocol: None,
        details,
        player: &entrant.name,
        grade: Text(Grade::Faulty),
        wrong_functions: entrant.wrong_functions(),
        comparison: model.map(|model| {
            let policy = entrant
                .findings
                .as_ref()
                .ok()
                .and_then(|it| it.policy(seat));
            ComparisonKeys::of(policy, model)
        }),
    };
    let findings = match &entrant.findings {
        Ok(findings) => findings,
        Err(message) => return vec![faulty(entrant.seats[0], Details::NotStarted { message })],
    };
    let started = |seat, mark, details| SeatObject {
        sampled: findings.is_sampled(),
        varied: findings.evidence == Evidence::Varied,
        protocol: findings.protocol.as_deref().map(|protocol| ProtocolKeys {
            protocol,
            mark: Text(mark),
        }),
        ..faulty(seat, details)
    };
    let reports = findings.reports.iter().map(|report| SeatObject {
        verdict: findings.verdict_on(report),
        grade: Text(Grade::of(report)),
        ..started(
            report.seat(),
            report.mark(),
            Details::Figures(report.into()),
        )
    });
    let fault = findings.fault.iter().map(|fault| {
        let details = Details::Fault {
            position: fault.was_asked.then_some(Text(fault.position)),
            message: fault.to_string(),
            shortest_loss: fault.loss.as_deref().map(pairs),
        };
        started(fault.seat(), fault.position.turn(), details)
    });
    reports.chain(fault).collect()
}

pub fn audit(out: &mut impl Write, entrant: &Entrant, model: Option<Strategy>) -> io::Result<()> {
    seats(entrant, model)
        .iter()
        .try_for_each(|seat| write_line(out, seat))
}
