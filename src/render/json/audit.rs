//! An audit, as one object per seat.

use std::io::{self, Write};
use std::ops::Not;

use serde::Serialize;

use super::{Pair, Text, pairs, write_line};
use crate::audit::policy::{Odds, Seat};
use crate::audit::{Evidence, Findings, Report, Verdict};
use crate::engine::board::{Mark, Position};
use crate::engine::chance::Chance;
use crate::engine::coach::Flaw;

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
    details: Details,
}

#[derive(Serialize)]
struct ProtocolKeys<'a> {
    protocol: &'a str,
    mark: Text<Mark>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Figures(Figures),
    Fault {
        position: Text<Position>,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        shortest_loss: Option<Vec<Pair>>,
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

pub(super) fn seats(findings: &Findings) -> Vec<SeatObject<'_>> {
    let object = |seat, mark, verdict, details| SeatObject {
        seat: Text(seat),
        verdict,
        sampled: findings.is_sampled(),
        varied: findings.evidence == Evidence::Varied,
        protocol: findings.protocol.as_deref().map(|protocol| ProtocolKeys {
            protocol,
            mark: Text(mark),
        }),
        details,
    };
    let reports = findings.reports.iter().map(|report| {
        let (verdict, details) = (findings.verdict_on(report), Details::Figures(report.into()));
        object(report.seat(), report.mark(), verdict, details)
    });
    let fault = findings.fault.iter().map(|fault| {
        let details = Details::Fault {
            position: Text(fault.position),
            message: fault.to_string(),
            shortest_loss: fault.loss.as_deref().map(pairs),
        };
        object(fault.seat, fault.position.turn(), Verdict::Faulty, details)
    });
    reports.chain(fault).collect()
}

pub fn findings(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    seats(findings)
        .iter()
        .try_for_each(|seat| write_line(out, seat))
}
