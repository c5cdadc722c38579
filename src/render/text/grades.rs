//! The table that ends an audit of several players.

use std::io::{self, Write};
use std::iter;

use textwrap::core::display_width;

use super::words::SAMPLED;
use crate::audit::{Entrant, Findings, Note};
use crate::engine::opponent::Strategy;
use crate::quote::Escaped;

pub fn grades(
    out: &mut impl Write,
    entrants: &[Entrant],
    model: Option<Strategy>,
) -> io::Result<()> {
    let counted = model.map_or("Blunders", |_| "Differences");
    let heading = ["Player", "Grade", counted, "Loses in", "Wrong functions"].map(str::to_owned);
    let rows: Vec<_> = iter::once(heading)
        .chain(entrants.iter().map(|it| row(it, model)))
        .collect();
    let width = |column: usize| {
        let widths = rows.iter().map(|row| display_width(&row[column]));
        widths.max().expect("there is a heading")
    };
    let [names, grades, counts, losses] = [0, 1, 2, 3].map(width);
    for [name, grade, count, loss, functions] in &rows {
        let padding = " ".repeat(names - display_width(name));
        let line = format!(
            "{name}{padding}  {grade:grades$}  {count:>counts$}  {loss:>losses$}  {functions}"
        );
        writeln!(out, "{}", line.trim_end())?;
    }

    let mut faultless = entrants.iter().filter_map(Entrant::faultless);
    if faultless.any(Findings::is_sampled) {
        writeln!(out, "\n{SAMPLED}")?;
    }
    for entrant in entrants {
        if let Some(cause) = entrant.cause() {
            writeln!(out, "\n{}:\n  {cause}", Escaped(&entrant.name))?;
        }
    }
    Ok(())
}

fn row(entrant: &Entrant, model: Option<Strategy>) -> [String; 5] {
    let is_sampled = entrant.faultless().is_some_and(Findings::is_sampled);
    let count = |it: &Findings| model.map_or(it.blunders(), |model| it.differences(model));
    let mut functions = entrant.wrong_functions();
    let is_gap = |note: &Note| matches!(note, Note::Unchecked | Note::OutOfTime { .. });
    if entrant.notes().iter().any(is_gap) {
        functions.push("(not all checked)");
    }
    [
        Escaped(&entrant.name).to_string(),
        format!("{}{}", entrant.grade(), if is_sampled { " ~" } else { "" }),
        entrant
            .faultless()
            .map_or("-".to_owned(), |it| count(it).to_string()),
        entrant
            .loss_length()
            .map_or("-".to_owned(), |it| format!("{it} moves")),
        Escaped(&functions.join(" ")).to_string(),
    ]
}
