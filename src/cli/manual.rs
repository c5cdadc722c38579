//! Shell completions and the manual page, both made from the arguments.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::args::{Args, EXAMPLES, EXIT_STATUS};

pub fn completions(out: &mut impl Write, shell: Shell) -> io::Result<()> {
    let mut command = Args::command().bin_name("marubatsu");
    command.build();
    // Some of the generators panic on a failed write, so they get a writer that cannot fail.
    let mut script = Vec::new();
    shell.try_generate(&command, &mut script)?;
    out.write_all(&script)
}

/// One page for everything: by default, each command would refer to a page of its own.
pub fn man_page(out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for task in command.get_subcommands() {
        let page = Man::new(task.clone());
        let mut sections = Vec::new();
        page.render_synopsis_section(&mut sections)?;
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        writeln!(out, ".SS {}", task.get_name())?;
        for line in String::from_utf8_lossy(&sections).lines() {
            let line = if line.starts_with(".SH") { ".PP" } else { line };
            writeln!(out, "{line}")?;
        }
    }

    for (title, text) in [("EXAMPLES", EXAMPLES), ("EXIT STATUS", EXIT_STATUS)] {
        let text = text
            .replace('\\', r"\e")
            .replace('-', r"\-")
            .replace('\'', r"\(aq");
        writeln!(out, ".SH \"{title}\"\n.nf\n{text}\n.fi")?;
    }
    Ok(())
}
