//! An audit for a student: the verdict, the game that beats the player, then its mistakes.

use std::io::{self, Write};

use super::words::{counted, percent};
use super::{Layout, grid, mistakes};
use crate::audit::{Evidence, Findings, Report, Verdict};
use crate::engine::board::{Cell, Mark, Position};
use crate::engine::coach::Flaw;
use crate::quote::Escaped;
use crate::series::View;

const STEADY: &str = "\
Its answers were sampled: it may have moves that never came up.
They never varied. If each lists all that it might play, add --trust-replies.";

const VARIED: &str = "\
Its answers varied and were sampled: it may have moves that never came up.
Each move counts as often as it came, so the odds are estimates.";

pub fn findings(out: &mut impl Write, findings: &Findings, layout: Layout) -> io::Result<()> {
    verdict(out, findings)?;
    for report in &findings.reports {
        let (seat, mark, verdict) = (report.seat(), report.mark(), findings.verdict_on(report));
        writeln!(out, "\n== Moving {seat}, as {mark}: {verdict} ==\n")?;
        if let Some(moves) = report.shortest_loss() {
            writeln!(out, "Its shortest loss, move by move:")?;
            game(out, seat.starter(mark), moves, layout)?;
        }
        for &example in report.examples() {
            mistakes::example(out, example, layout.palette)?;
        }
        figures(out, report, findings.evidence)?;
    }
    if let Some(fault) = &findings.fault {
        let (seat, mark) = (fault.seat, fault.position.turn());
        writeln!(out, "\n== Moving {seat}, as {mark}: faulty ==\n")?;
        if let Some(moves) = &fault.loss {
            writeln!(out, "A loss that was found before the fault:")?;
            game(out, seat.starter(mark), moves, layout)?;
        }
        grid::board(out, fault.position.into(), layout.palette)?;
        writeln!(out, "{fault}")?;
    }
    Ok(())
}

fn verdict(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let seats = match &findings.reports[..] {
        [only] => format!("moving {}", only.seat()),
        _ => "in either seat".to_owned(),
    };
    let loss = findings.shortest_loss();
    let loss = loss.map(|(.., moves)| format!("can lose a game of {} moves", moves.len()));
    let verdict = findings.verdict();
    let meaning = match (verdict, loss) {
        (Verdict::Faulty, None) => "did not answer as it should, so the audit stopped".to_owned(),
        (Verdict::Faulty, Some(loss)) => format!("{loss}, and did not answer as it should"),
        (_, Some(loss)) => loss,
        (Verdict::Unbeatable, None) => {
            format!("cannot lose {seats}, as every possible game proves")
        }
        (_, None) => format!("lost no game {seats} with the moves seen"),
    };
    let verdict = verdict.to_string().to_uppercase();
    writeln!(out, "{verdict}: {} {meaning}.", Escaped(&findings.name))?;
    for note in &findings.notes {
        writeln!(out, "{note}")?;
    }
    match findings.evidence {
        _ if findings.reports.is_empty() => Ok(()),
        Evidence::Complete => Ok(()),
        Evidence::Steady => writeln!(out, "{STEADY}"),
        Evidence::Varied => writeln!(out, "{VARIED}"),
    }
}

fn game(out: &mut impl Write, starter: Mark, moves: &[Cell], layout: Layout) -> io::Result<()> {
    let mut position = Position::new(starter);
    let after = |&cell: &Cell| {
        position = position.play_unchecked(cell);
        View {
            position,
            last_move: Some(cell),
        }
    };
    let views: Vec<View> = moves.iter().map(after).collect();
    grid::filmstrip(out, &views, layout)?;
    writeln!(out)
}

fn figures(out: &mut impl Write, report: &Report, evidence: Evidence) -> io::Result<()> {
    let about = if evidence == Evidence::Varied {
        "about "
    } else {
        ""
    };
    let percent = |chance| format!("{about}{}", percent(chance));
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
