//! The wrong functions of a CS50 module, each with a call to paste.

use std::io::{self, Write};

use super::words::{counted, listed};
use crate::audit::WrongFunction;
use crate::quote::Escaped;

/// The functions that spoil games.
pub fn causes(out: &mut impl Write, all: &[WrongFunction]) -> io::Result<()> {
    let causes = all.iter().filter(|wrong| wrong.spoils_games);
    section(
        out,
        "Wrong functions: mend the first one first",
        causes,
        all,
    )
}

/// The functions that break only a smaller rule.
pub fn slips(out: &mut impl Write, all: &[WrongFunction]) -> io::Result<()> {
    let slips = all.iter().filter(|wrong| !wrong.spoils_games);
    section(out, "Smaller slips against the course's rules", slips, all)
}

fn section<'a>(
    out: &mut impl Write,
    heading: &str,
    functions: impl Iterator<Item = &'a WrongFunction>,
    all: &[WrongFunction],
) -> io::Result<()> {
    for (index, wrong) in functions.enumerate() {
        if index == 0 {
            writeln!(out, "\n== {heading} ==")?;
        }
        write!(out, "\n{} is wrong", Escaped(&wrong.name))?;
        if let Some(boards) = &wrong.boards {
            write!(
                out,
                " on {} of {}",
                boards.wrong,
                counted(boards.tried, "board")
            )?;
        }
        writeln!(out, ":\n  {}", Escaped(&wrong.call))?;
        writeln!(out, "  It {}.", Escaped(&wrong.outcome))?;
        writeln!(out, "  {}.", Escaped(&wrong.right))?;
        let earlier = all.iter().take_while(|other| other.name != wrong.name);
        let causes =
            earlier.filter(|other| other.spoils_games && wrong.calls.contains(&other.name));
        let causes = listed(causes.map(|cause| Escaped(&cause.name)), "and");
        if !causes.is_empty() {
            writeln!(out, "  It calls {causes}, which may be the only cause.")?;
        }
    }
    Ok(())
}
