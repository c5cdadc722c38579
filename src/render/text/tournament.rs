//! A match for a teacher: one table, and below it what does not fit in a row.

use std::io::{self, Write};

use textwrap::Options;
use textwrap::core::display_width;

use super::Layout;
use super::names::shortened;
use super::words::{SAMPLED, percent};
use crate::audit::policy::Odds;
use crate::audit::tournament::{Standing, Tournament};
use crate::audit::{Findings, Note, Report};
use crate::engine::chance::Chance;

const PAGE_WIDTH: usize = 80;
/// The width of the table without its names.
const OTHER_COLUMNS: usize = 59;
const NARROWEST_NAME: usize = 21;

const LEGEND: &str = "\
Score: the share of games won against the others, with a draw as a half.
Mistakes: the positions in which it may give away a win or a draw.";

pub fn tournament(out: &mut impl Write, tournament: &Tournament, layout: Layout) -> io::Result<()> {
    let names: Vec<&str> = tournament.entrants.iter().map(|it| &*it.name).collect();
    let room = layout
        .window
        .unwrap_or(usize::MAX)
        .saturating_sub(OTHER_COLUMNS);
    let names = shortened(&names, room.max(NARROWEST_NAME));
    table(out, tournament, &names)?;
    writeln!(out, "\n{LEGEND}")?;
    if tournament.is_sampled() {
        writeln!(out, "{SAMPLED}")?;
    }
    if let [first, second] = &tournament.pairings[..] {
        writeln!(
            out,
            "\n{} against {}:",
            names[first.first], names[first.second]
        )?;
        for (seat, odds) in [("first", first.odds), ("second", second.odds.reversed())] {
            let [win, draw, loss] = figures(odds, tournament.is_sampled());
            writeln!(
                out,
                "Moving {seat}, it wins {win}, draws {draw} and loses {loss}."
            )?;
        }
    }
    remarks(out, tournament, &names)
}

fn table(out: &mut impl Write, tournament: &Tournament, names: &[String]) -> io::Result<()> {
    let width = names
        .iter()
        .map(|it| display_width(it))
        .fold("Player".len(), usize::max);
    let line = |[rank, name, score, verdict, mistakes, win, draw, loss]: [&str; 8]| {
        let padding = " ".repeat(width - display_width(name));
        format!(
            "{rank:>3} {name}{padding} {score:>7} {verdict:<13} {mistakes:>8} {win:>7} {draw:>7} {loss:>7}"
        )
    };
    let heading = line([
        "#", "Player", "Score", "Verdict", "Mistakes", "wins", "draws", "loses",
    ]);
    writeln!(
        out,
        "{:>1$}\n{heading}",
        "Against random moves",
        heading.len()
    )?;
    for standing in &tournament.standings {
        let cells = row(tournament, standing, names);
        writeln!(
            out,
            "{}",
            line(cells.each_ref().map(String::as_str)).trim_end()
        )?;
    }
    Ok(())
}

fn row(tournament: &Tournament, standing: &Standing, names: &[String]) -> [String; 8] {
    let entrant = tournament.entrants[standing.entrant];
    let rank = standing
        .rank
        .map_or("-".to_owned(), |rank| rank.to_string());
    let score = standing
        .score
        .map_or("-".to_owned(), |it| figure(it, tournament.is_sampled()));
    let [mistakes, win, draw, loss] = entrant.faultless().map(audit_figures).unwrap_or_default();
    let (name, verdict) = (
        names[standing.entrant].clone(),
        entrant.verdict().to_string(),
    );
    [rank, name, score, verdict, mistakes, win, draw, loss]
}

/// The mistakes in both seats, and the mean odds against random moves.
fn audit_figures(findings: &Findings) -> [String; 4] {
    let (reports, mistakes) = (findings.reports.iter(), findings.blunders());
    let odds: Vec<_> = reports
        .map(Report::vs_random)
        .map(|odds| (1, odds))
        .collect();
    let [win, draw, loss] = figures(Odds::mean(&odds), findings.is_sampled());
    [
        format!("{}{mistakes}", sign(findings.is_sampled())),
        win,
        draw,
        loss,
    ]
}

fn figures(odds: Odds, is_sampled: bool) -> [String; 3] {
    [odds.win(), odds.draw(), odds.loss()].map(|chance| figure(chance, is_sampled))
}

fn figure(chance: Chance, is_sampled: bool) -> String {
    format!("{}{}", sign(is_sampled), percent(chance))
}

const fn sign(is_sampled: bool) -> &'static str {
    if is_sampled { "~" } else { "" }
}

/// The notes and the faults of each player.
fn remarks(out: &mut impl Write, tournament: &Tournament, names: &[String]) -> io::Result<()> {
    let mut cs50_modules = 0;
    for (entrant, name) in tournament.entrants.iter().zip(names) {
        let mut notes = entrant.notes().to_vec();
        cs50_modules += notes
            .extract_if(.., |note| *note == Note::TakenForCs50)
            .count();
        let remarks: Vec<String> = entrant
            .fault()
            .into_iter()
            .chain(notes.iter().map(Note::to_string))
            .collect();
        if !remarks.is_empty() {
            let page = Options::new(PAGE_WIDTH)
                .initial_indent("  ")
                .subsequent_indent("  ");
            writeln!(
                out,
                "\n{name}:\n{}",
                textwrap::fill(&remarks.join("\n"), page)
            )?;
        }
    }
    if cs50_modules > 0 {
        writeln!(
            out,
            "\nFiles that define initial_state and minimax were run with --protocol cs50."
        )?;
    }
    Ok(())
}
