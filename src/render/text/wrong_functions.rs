//! The wrong functions of a CS50 module, each with a call to paste.

use std::io::{self, Write};

use super::words::listed;
use crate::audit::WrongFunction;
use crate::quote::Escaped;

/// The functions that spoil games.
pub fn causes(out: &mut impl Write, all: &[WrongFunction]) -> io::Result<()> {
    let causes = all.iter().filter(|wrong| !wrong.is_slip);
    section(out, "Wrong functions: mend the first one first", causes)
}

/// The functions that break only a smaller rule.
pub fn slips(out: &mut impl Write, all: &[WrongFunction]) -> io::Result<()> {
    let slips = all.iter().filter(|wrong| wrong.is_slip);
    section(out, "Smaller slips against the course's rules", slips)
}

fn section<'a>(
    out: &mut impl Write,
    heading: &str,
    functions: impl Iterator<Item = &'a WrongFunction>,
) -> io::Result<()> {
    for (index, wrong) in functions.enumerate() {
        if index == 0 {
            writeln!(out, "\n== {heading} ==")?;
        }
        writeln!(
            out,
            "\n{} {}:",
            Escaped(&wrong.name),
            Escaped(&wrong.summary)
        )?;
        writeln!(out, "  {}", Escaped(&wrong.call))?;
        writeln!(out, "  It {}.", Escaped(&wrong.outcome))?;
        writeln!(out, "  {}.", Escaped(&wrong.right))?;
        if !wrong.causes.is_empty() {
            let causes = listed(wrong.causes.iter().map(|name| Escaped(name)), "and");
            writeln!(out, "  It calls {causes}, which may be the only cause.")?;
        }
    }
    Ok(())
}
