//! An audit, as one object per seat.

use std::io::{self, Write};

use serde::Serialize;

use super::{Pair, Text, pairs, write_line};
use crate::audit::{Findings, Report, Verdict};
use crate::board::Position;
use crate::chance::Chance;
use crate::coach::Flaw;
use crate::policy::Seat;

#[derive(Serialize)]
struct Object<Details> {
    seat: Text<Seat>,
    verdict: &'static str,
    sampled: bool,
    #[serde(flatten)]
    details: Details,
}

impl<Details> Object<Details> {
    const fn new(findings: &Findings, seat: Seat, verdict: Verdict, details: Details) -> Self {
        Self {
            seat: Text(seat),
            verdict: match verdict {
                Verdict::Unbeatable => "unbeatable",
                Verdict::NoLossFound => "no-loss-found",
                Verdict::Beatable => "beatable",
                Verdict::Faulty => "faulty",
            },
            sampled: findings.is_sampled(),
            details,
        }
    }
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
struct OddsObject {
    win: Text<Chance>,
    draw: Text<Chance>,
    loss: Text<Chance>,
}

#[derive(Serialize)]
struct FaultDetails {
    position: Text<Position>,
    message: String,
}

impl From<&Report> for Figures {
    fn from(report: &Report) -> Self {
        let odds = report.vs_random();
        Self {
            positions: report.positions(),
            missed_wins: report.count(Flaw::MissedWin),
            missed_blocks: report.count(Flaw::MissedBlock),
            blunders: report.count(Flaw::Blunder),
            max_loss: Text(report.max_loss()),
            vs_random: OddsObject {
                win: Text(odds.win()),
                draw: Text(odds.draw()),
                loss: Text(odds.loss()),
            },
            shortest_loss: report
                .shortest_loss()
                .map(|moves| pairs(moves.iter().copied())),
        }
    }
}

pub fn findings(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    for report in &findings.reports {
        let verdict = findings.verdict_on(report);
        write_line(
            out,
            &Object::new(findings, report.seat(), verdict, Figures::from(report)),
        )?;
    }
    if let Some(fault) = &findings.fault {
        let details = FaultDetails {
            position: Text(fault.position),
            message: fault.to_string(),
        };
        write_line(
            out,
            &Object::new(findings, fault.seat, Verdict::Faulty, details),
        )?;
    }
    Ok(())
}
