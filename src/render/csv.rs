//! The grades of a class, for a spreadsheet. Columns may be added at the end, but none may change.

use std::io::{self, Write};

use crate::audit::{Entrant, Findings};
use crate::engine::opponent::Strategy;
use crate::quote::Escaped;

const COLUMNS: [&str; 7] = [
    "player",
    "grade",
    "blunders",
    "shortest_loss",
    "wrong_functions",
    "seconds",
    "fault",
];

pub fn header(out: &mut impl Write, model: Option<Strategy>) -> io::Result<()> {
    record(out, COLUMNS.into_iter().chain(model.map(|_| "differences")))
}

pub fn row(out: &mut impl Write, entrant: &Entrant, model: Option<Strategy>) -> io::Result<()> {
    let number = |it: Option<usize>| it.map(|it| it.to_string()).unwrap_or_default();
    let fields = [
        text(&entrant.name),
        entrant.grade().to_string(),
        number(entrant.faultless().map(Findings::blunders)),
        number(entrant.loss_length()),
        text(&entrant.wrong_functions().join(" ")),
        format!("{:.2}", entrant.time.as_secs_f64()),
        text(&entrant.cause().unwrap_or_default()),
    ];
    let differences =
        model.map(|model| number(entrant.faultless().map(|it| it.differences(model))));
    record(out, fields.into_iter().chain(differences))
}

fn record(
    out: &mut impl Write,
    fields: impl IntoIterator<Item = impl AsRef<[u8]>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(fields)?;
    writer.flush()
}

/// An apostrophe keeps a spreadsheet from taking a field for a formula, a number or a date.
fn text(field: &str) -> String {
    let field = Escaped(field).to_string();
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = field.contains(|c: char| c.is_ascii_digit())
        && !field.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    if is_formula || is_number {
        format!("'{field}")
    } else {
        field
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
        for field in ["=1+1", " @SUM(A1)", "-a.py", "+b", "007", "1e5", "2026/1/2"] {
            assert_eq!(text(field), format!("'{field}"));
        }
        for field in ["", "e", "2026/007.py", "a=b", "まる"] {
            assert_eq!(text(field), field);
        }
        assert_eq!(text("\t=1"), r"\t=1");
    }
}
