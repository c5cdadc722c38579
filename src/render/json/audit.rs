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
    verdict: Verdict,
    sampled: bool,
    #[serde(flatten)]
    details: Details,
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
    let sampled = findings.is_sampled();
    for report in &findings.reports {
        let object = Object {
            seat: Text(report.seat()),
            verdict: findings.verdict_on(report),
            sampled,
            details: Figures::from(report),
        };
        write_line(out, &object)?;
    }
    if let Some(fault) = &findings.fault {
        let details = FaultDetails {
            position: Text(fault.position),
            message: fault.to_string(),
        };
        let object = Object {
            seat: Text(fault.seat),
            verdict: Verdict::Faulty,
            sampled,
            details,
        };
        write_line(out, &object)?;
    }
    Ok(())
}
