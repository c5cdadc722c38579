//! An audit for a student: the verdict, the game that beats the player, then its mistakes.

use std::io::{self, Write};

use super::Palette;
use super::grid::{self, Frame, Label};
use super::words::{any_of, counted};
use crate::audit::{Example, Fault, Findings, Flaw, Report, Subject, Verdict};
use crate::chance::Chance;
use crate::game::Ply;
use crate::quote::Escaped;
use crate::series::View;
use crate::solver::Value;

pub fn findings(out: &mut impl Write, findings: &Findings, palette: Palette) -> io::Result<()> {
    verdict(out, findings)?;
    for report in &findings.reports {
        let (seat, verdict) = (report.seat(), verdict_name(findings.verdict_on(report)));
        writeln!(out, "\n== Moving {seat}, as X: {verdict} ==\n")?;
        shortest_loss(out, report, palette)?;
        for flaw in Flaw::ALL {
            if let Some(example) = report.example(flaw) {
                mistake(out, flaw, example, palette)?;
            }
        }
        figures(out, report)?;
    }
    if let Some(fault) = &findings.fault {
        writeln!(out, "\n== Moving {}, as X: faulty ==\n", fault.seat)?;
        grid::board(out, fault.position.into(), palette)?;
        writeln!(out, "{}", fault_message(fault))?;
    }
    Ok(())
}

pub fn fault_message(fault: &Fault) -> String {
    let moves: Vec<String> = fault.moves.iter().map(ToString::to_string).collect();
    let way = if moves.is_empty() {
        "the start of the game".to_owned()
    } else {
        format!(
            "after {}; {} started",
            moves.join(", "),
            fault.seat.starter()
        )
    };
    let mut lines = vec![
        format!("Asked about {} ({way}),", fault.position),
        fault.cause.clone(),
    ];
    for (stream, tail) in [("stdout", &fault.stdout), ("stderr", &fault.stderr)] {
        if !tail.is_empty() {
            lines.push(format!("The end of its {stream}:"));
            lines.extend(tail.iter().map(|line| format!("  | {}", Escaped(line))));
        }
    }
    lines.join("\n")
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
            let moves = findings.worst_loss().and_then(Report::shortest_loss);
            let plies = moves.unwrap_or_default().len();
            format!("can lose a game of {plies} moves")
        }
        Verdict::Faulty => "did not answer as it should, so the audit stopped".to_owned(),
    };
    writeln!(
        out,
        "{}: {} {meaning}.",
        verdict_name(verdict).to_uppercase(),
        Escaped(name)
    )?;
    if findings.is_sampled() && !findings.reports.is_empty() {
        writeln!(
            out,
            "Its answers were sampled: it may have moves that never came up."
        )?;
        writeln!(
            out,
            "If each reply lists all that it might play, add --trust-replies."
        )?;
    }
    Ok(())
}

const fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unbeatable => "unbeatable",
        Verdict::NoLossFound => "no loss found",
        Verdict::Beatable => "beatable",
        Verdict::Faulty => "faulty",
    }
}

fn shortest_loss(out: &mut impl Write, report: &Report, palette: Palette) -> io::Result<()> {
    let after = |ply: Ply| View {
        position: ply.after(),
        last_move: Some(ply.cell),
    };
    let views: Vec<View> = report.losing_game().map(after).collect();
    if !views.is_empty() {
        writeln!(out, "Its shortest loss, move by move:")?;
        grid::filmstrip(out, &views, palette)?;
        writeln!(out)?;
    }
    Ok(())
}

fn mistake(out: &mut impl Write, flaw: Flaw, example: Example, palette: Palette) -> io::Result<()> {
    let Example {
        position,
        wrong,
        right,
        from,
        to,
    } = example;
    let kind = match flaw {
        Flaw::MissedWin => "A missed win",
        Flaw::MissedBlock => "A missed block",
        Flaw::Blunder => "A blunder",
    };
    write!(out, "{kind}: it may play {wrong} (?)")?;
    if to < from {
        write!(out, ", turning a {from} into a {to}")?;
    }
    writeln!(out, ".\nThe right move (*) is {}.", any_of(right))?;
    let sign = |text: &'static str, value| Label {
        text: text.into(),
        style: palette.value(value),
    };
    Frame::NARROW.draw(out, |cell| match cell {
        _ if cell == wrong => sign("?", Value::Loss),
        _ if right.contains(cell) => sign("*", Value::Win),
        _ => Label::mark(position.into(), cell, palette),
    })?;
    writeln!(out)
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
