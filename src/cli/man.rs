//! The manual page, made from the arguments. It is one page for all commands.

use std::io::{self, Write};

use clap::builder::PossibleValue;
use clap::{Arg, Command, CommandFactory};
use textwrap::{Options, WordSplitter};

use super::args::Args;

/// The day on which the arguments last changed.
const DATE: &str = "2026-12-25";

pub fn man_page(out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    command.build();
    let version = command.get_version().unwrap_or_default();
    writeln!(
        out,
        ".TH MARUBATSU 1 {DATE} \"marubatsu {version}\"\n.SH NAME"
    )?;
    prose(out, &format!("marubatsu - {}", about(&command)))?;

    writeln!(out, ".SH SYNOPSIS")?;
    for (index, task) in [&command]
        .into_iter()
        .chain(command.get_subcommands())
        .enumerate()
    {
        if index > 0 {
            writeln!(out, ".br")?;
        }
        synopsis(out, task)?;
    }
    writeln!(out, ".SH OPTIONS")?;
    arguments(out, &command)?;
    writeln!(out, ".SH COMMANDS")?;
    for task in command.get_subcommands() {
        writeln!(out, ".SS {}", task.get_name())?;
        prose(out, &about(task))?;
        arguments(out, task)?;
    }

    let sections = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    for (title, table) in sections.split("\n\n").filter_map(|it| it.split_once(":\n")) {
        writeln!(
            out,
            ".SH \"{}\"\n.nf\n{}\n.fi",
            title.to_uppercase(),
            escaped(table)
        )?;
    }
    Ok(())
}

fn about(command: &Command) -> String {
    command
        .get_about()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn synopsis(out: &mut impl Write, command: &Command) -> io::Result<()> {
    writeln!(
        out,
        ".B {}",
        command.get_bin_name().unwrap_or(command.get_name())
    )?;
    for arg in own_arguments(command) {
        let usage = escaped(&arg.to_string());
        match (arg.is_positional(), arg.is_last_set()) {
            (true, true) => writeln!(out, "[\\-\\- {usage}]")?,
            (true, false) => writeln!(out, "{usage}")?,
            (false, _) => writeln!(out, "[{}]", usage.replace(' ', "\\ "))?,
        }
    }
    Ok(())
}

fn arguments(out: &mut impl Write, command: &Command) -> io::Result<()> {
    for arg in own_arguments(command) {
        let short = arg
            .get_short()
            .map(|it| format!("-{it}, "))
            .unwrap_or_default();
        writeln!(out, ".TP\n.B {}", escaped(&format!("{short}{arg}")))?;
        let mut text = arg
            .get_help()
            .map(ToString::to_string)
            .into_iter()
            .collect::<Vec<_>>();
        if arg.get_action().takes_values() {
            let values = arg.get_possible_values();
            let names: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
            text.extend((!names.is_empty()).then(|| format!("[values: {}]", names.join(", "))));
            text.extend(
                arg.get_default_values()
                    .iter()
                    .map(|it| format!("[default: {}]", it.display())),
            );
        }
        prose(out, &text.join(" "))?;
    }
    Ok(())
}

/// Every command takes `--help`, so only the first lists it.
fn own_arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    command
        .get_arguments()
        .filter(|arg| arg.get_id() != "help" || command.has_subcommands())
}

/// Linters want short lines, and a line that starts with a dot would be a request.
fn prose(out: &mut impl Write, text: &str) -> io::Result<()> {
    let options = Options::new(70).word_splitter(WordSplitter::NoHyphenation);
    for line in textwrap::wrap(&escaped(text), options) {
        let guard = if line.starts_with('.') { r"\&" } else { "" };
        writeln!(out, "{guard}{line}")?;
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\e")
        .replace('-', r"\-")
        .replace('\'', r"\(aq")
}
