//! The manual page, made from the arguments. It is one page for all commands.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::args::Args;

pub fn man_page(out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).title("MARUBATSU");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for task in command.get_subcommands() {
        writeln!(out, ".SS {}", task.get_name())?;
        let page = Man::new(task.clone());
        for render in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            let mut section = Vec::new();
            render(&page, &mut section)?;
            // The section's own heading would end the list of commands.
            for line in String::from_utf8_lossy(&section).lines() {
                writeln!(
                    out,
                    "{}",
                    if line.starts_with(".SH") { ".PP" } else { line }
                )?;
            }
        }
    }

    let after_help = command
        .get_after_help()
        .expect("it lists the examples")
        .to_string();
    let mut tables = Roff::new();
    for (title, table) in after_help
        .split("\n\n")
        .filter_map(|it| it.split_once(":\n"))
    {
        tables.control("SH", [title.to_uppercase().as_str()]);
        tables
            .control("nf", [])
            .text([roman(table)])
            .control("fi", []);
    }
    tables.to_writer(out)
}
