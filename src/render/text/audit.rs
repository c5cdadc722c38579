//! An audit for a student: the verdict, the game that beats the player, then its mistakes.

use std::io::{self, Write};

use super::words::counted;
use super::{Layout, grid, mistakes};
use crate::audit::{Findings, Report, Subject, Verdict};
use crate::board::{Cell, Position};
use crate::chance::Chance;
use crate::coach::Flaw;
use crate::quote::Escaped;
use crate::series::View;

const SAMPLED: &str = "\
Its answers were sampled: it may have moves that never came up.
If each reply lists all that it might play, add --trust-replies.";

pub fn findings(out: &mut impl Write, findings: &Findings, layout: Layout) -> io::Result<()> {
    let palette = layout.palette;
    verdict(out, findings)?;
    for report in &findings.reports {
        let (seat, verdict) = (report.seat(), findings.verdict_on(report));
        writeln!(out, "\n== Moving {seat}, as X: {verdict} ==\n")?;
        shortest_loss(out, report, layout)?;
        for &example in report.examples() {
            mistakes::example(out, example, palette)?;
        }
        figures(out, report)?;
    }
    if let Some(fault) = &findings.fault {
        writeln!(out, "\n== Moving {}, as X: faulty ==\n", fault.seat)?;
        grid::board(out, fault.position.into(), palette)?;
        writeln!(out, "{fault}")?;
    }
    Ok(())
}

fn verdict(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let name = match &findings.subject {
        Subject::BuiltIn(strategy) => strategy.name(),
        Subject::Program { command_line, .. } => command_line,
    };
    let seats = match &findings.reports[..] {
        [only] => format!("moving {}", only.seat()),
        _ => "in either seat".to_owned(),
    };
    let verdict = findings.verdict();
    let meaning = match verdict {
        Verdict::Unbeatable => format!("cannot lose {seats}, as every possible game proves"),
        Verdict::NoLossFound => format!("lost no game {seats} with the moves seen"),
        Verdict::Beatable => {
            let (_, moves) = findings.shortest_loss().expect("it is beatable");
            format!("can lose a game of {} moves", moves.len())
        }
        Verdict::Faulty => "did not answer as it should, so the audit stopped".to_owned(),
    };
    let verdict = verdict.to_string().to_uppercase();
    writeln!(out, "{verdict}: {} {meaning}.", Escaped(name))?;
    if findings.is_sampled() && !findings.reports.is_empty() {
        writeln!(out, "{SAMPLED}")?;
    }
    Ok(())
}

fn shortest_loss(out: &mut impl Write, report: &Report, layout: Layout) -> io::Result<()> {
    let mut position = Position::new(report.seat().starter());
    let after = |&cell: &Cell| {
        position = position.play_unchecked(cell);
        View {
            position,
            last_move: Some(cell),
        }
    };
    let views: Vec<View> = report
        .shortest_loss()
        .into_iter()
        .flatten()
        .map(after)
        .collect();
    if !views.is_empty() {
        writeln!(out, "Its shortest loss, move by move:")?;
        grid::filmstrip(out, &views, layout)?;
        writeln!(out)?;
    }
    Ok(())
}

fn figures(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(
        out,
        "In {}: {}, {}, {}.",
        counted(report.positions(), "position"),
        counted(report.count(Flaw::MissedWin), "missed win"),
        counted(report.count(Flaw::MissedBlock), "missed block"),
        counted(report.count(Flaw::Blunder), "blunder"),
    )?;
    writeln!(
        out,
        "Against the best counter-play it loses {}.",
        percent(report.max_loss())
    )?;
    let odds = report.vs_random();
    let [win, draw, loss] = [odds.win(), odds.draw(), odds.loss()].map(percent);
    writeln!(
        out,
        "Against random moves it wins {win}, draws {draw} and loses {loss}."
    )
}

fn percent(chance: Chance) -> String {
    let per_mille = chance.per_mille();
    format!("{}.{}%", per_mille / 10, per_mille % 10)
}
