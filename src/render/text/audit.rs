//! An audit for a student: the verdict, what spoils games, each seat, and then smaller slips.

use std::io::{self, Write};

use super::comparison::comparison;
use super::filmstrip::filmstrip;
use super::words::{counted, percent};
use super::{Layout, grid, mistakes, wrong_functions};
use crate::audit::{Entrant, Evidence, Fault, Findings, Grade, Notation, Report, Verdict};
use crate::engine::coach::Flaw;
use crate::engine::opponent::Strategy;
use crate::quote::Escaped;

/// The report on one player. With a `model`, how it differs from that takes the place of the seats.
pub fn audit(
    out: &mut impl Write,
    entrant: &Entrant,
    model: Option<Strategy>,
    layout: Layout,
) -> io::Result<()> {
    let name = Escaped(&entrant.name).to_string();
    let findings = match &entrant.findings {
        Ok(findings) => findings,
        Err(cause) => return writeln!(out, "FAULTY: {cause}.\nGrade: {}.", Grade::Faulty),
    };
    if let Some(model) = model {
        comparison(out, &name, findings, model, layout)?;
    }
    verdict(out, &name, findings)?;
    grade(out, findings)?;
    wrong_functions::causes(out, &findings.wrong_functions)?;
    match findings.grade() {
        _ if model.is_some() => {}
        Grade::Optimal => summary(out, findings)?,
        _ => seats(out, findings, layout)?,
    }
    if let Some(it) = &findings.fault {
        fault(out, it, layout)?;
    }
    wrong_functions::slips(out, &findings.wrong_functions)?;
    notes(out, findings)
}

fn verdict(out: &mut impl Write, name: &str, findings: &Findings) -> io::Result<()> {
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
        (Verdict::Unbeatable, None) => format!("cannot lose {seats}"),
        (_, None) => format!("lost no game {seats}"),
    };
    let wins = match findings.grade() {
        Grade::Optimal => ", and gives away no win",
        Grade::NeverLoses => ", but gives away wins",
        Grade::Beatable | Grade::Faulty => "",
    };
    let verdict = verdict.to_string().to_uppercase();
    writeln!(out, "{verdict}: {name} {meaning}{wins}.")
}

fn grade(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let basis = match findings.evidence {
        _ if findings.fault.is_some() => "",
        Evidence::Complete => ", from every possible game",
        Evidence::Steady => ", from sampled answers, which never varied",
        Evidence::Varied => {
            ", from sampled answers, which varied.\n\
             It may have moves that never came up, and its odds are estimates"
        }
    };
    writeln!(out, "Grade: {}{basis}.", findings.grade())
}

/// Correct work needs only a line for each seat.
fn summary(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    if findings.wrong_functions.iter().any(|wrong| !wrong.is_slip) {
        writeln!(out)?;
    }
    for report in &findings.reports {
        writeln!(
            out,
            "Moving {}, as {}: no blunder in {}; wins {}{} against random.",
            report.seat(),
            report.mark(),
            counted(report.positions(), "position"),
            about(findings.evidence),
            percent(report.vs_random().win())
        )?;
    }
    Ok(())
}

fn seats(out: &mut impl Write, findings: &Findings, layout: Layout) -> io::Result<()> {
    let notation = findings.notation;
    if notation != Notation::ColumnFirst && !findings.reports.is_empty() {
        writeln!(
            out,
            "\nMoves are given as it gives them: the row (y), then the column (x)."
        )?;
    }
    for report in &findings.reports {
        let (seat, mark, grade) = (report.seat(), report.mark(), Grade::of(report));
        writeln!(out, "\n== Moving {seat}, as {mark}: {grade} ==\n")?;
        if let Some(moves) = report.shortest_loss() {
            writeln!(out, "Its shortest loss, move by move:")?;
            filmstrip(out, seat.starter(mark), moves, notation, layout)?;
        }
        for &example in report.examples() {
            mistakes::example(out, example, notation, layout.palette)?;
        }
        figures(out, report, findings.evidence)?;
    }
    Ok(())
}

fn fault(out: &mut impl Write, fault: &Fault, layout: Layout) -> io::Result<()> {
    let (seat, mark) = (fault.seat(), fault.position.turn());
    if fault.was_asked {
        writeln!(out, "\n== Moving {seat}, as {mark}: faulty ==")?;
    }
    writeln!(out)?;
    if let Some(moves) = &fault.loss {
        writeln!(out, "A loss that was found before the fault:")?;
        filmstrip(out, seat.starter(mark), moves, fault.notation, layout)?;
    }
    if fault.was_asked {
        grid::board(out, fault.position.into(), layout.palette)?;
    }
    writeln!(out, "{fault}")
}

/// The notes come last, where they stay on the screen.
fn notes(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let is_brief = findings.grade() == Grade::Optimal && findings.wrong_functions.is_empty();
    if !findings.notes.is_empty() && !is_brief {
        writeln!(out)?;
    }
    for note in &findings.notes {
        writeln!(out, "{note}")?;
    }
    // A student's report goes without, since the flags are the teacher's.
    let could_be_proved = findings.verdict() == Verdict::NoLossFound
        && findings.evidence == Evidence::Steady
        && findings.notation != Notation::Cs50;
    if could_be_proved {
        writeln!(
            out,
            "If each reply lists all that it might play, use --trust-replies (not --samples)."
        )?;
    }
    Ok(())
}

fn about(evidence: Evidence) -> &'static str {
    match evidence {
        Evidence::Varied => "about ",
        Evidence::Complete | Evidence::Steady => "",
    }
}

fn figures(out: &mut impl Write, report: &Report, evidence: Evidence) -> io::Result<()> {
    let percent = |chance| format!("{}{}", about(evidence), percent(chance));
    writeln!(
        out,
        "In {}: {} not taken at once, {}, {}.",
        counted(report.positions(), "position"),
        counted(report.count(Flaw::MissedWin), "win"),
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
