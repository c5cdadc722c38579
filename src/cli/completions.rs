//! Completion scripts: those of `clap_complete`, with their known gaps mended.

use std::io::{self, Write};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::{Generator, Shell};

use super::args::{Args, opponent_names, player_names};

pub fn completions(out: &mut impl Write, shell: Shell) -> io::Result<()> {
    let mut command = Args::command()
        .bin_name("marubatsu")
        .mut_args(with_hints)
        .mut_subcommands(|task| task.mut_args(with_hints));
    command.build();
    // Some of the generators panic on a failed write, so they get a writer that cannot fail.
    let mut script = Vec::new();
    shell.try_generate(&command, &mut script)?;
    let script = String::from_utf8_lossy(&script);
    let script = match shell {
        Shell::Bash => mend_bash(&script),
        Shell::Fish => mend_fish(&script, &command),
        Shell::Zsh => mend_zsh(&script),
        _ => script.into_owned(),
    };
    out.write_all(script.as_bytes())
}

/// A player may be any text, so its parser cannot list the built-in names.
fn with_hints(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "opponent" => arg.value_parser(PossibleValuesParser::new(opponent_names())),
        "players" => arg.value_parser(PossibleValuesParser::new(player_names())),
        // Only with this hint does bash keep a name with spaces whole.
        _ if arg.get_value_hint() == ValueHint::AnyPath => arg.value_hint(ValueHint::FilePath),
        _ => arg,
    }
}

/// Bash splits `--flag=value` in three, and offers files only where the script offers nothing.
fn mend_bash(script: &str) -> String {
    const PREVIOUS_WORD: &str = r#"prev="$3""#;
    const SET_UP: &str = r#"prev="$3"
    [[ $prev == = ]] && prev=${COMP_WORDS[COMP_CWORD-2]}
    local hidden='-*'
    [[ $cur == -* ]] && hidden="#;
    script.replace(PREVIOUS_WORD, SET_UP).replace(
        r#"compgen -W "${opts}""#,
        r#"compgen -X "$hidden" -W "${opts}""#,
    )
}

/// The script gives up at a flag whose value is still missing, completes an opponent only as a
/// name, and knows no positional arguments.
fn mend_fish(script: &str, command: &Command) -> String {
    let with_files = |line: &str| {
        if line.contains(" -l opponent ") {
            line.replace(" -f -a ", " -F -a ")
        } else {
            line.to_owned()
        }
    };
    let script = script.replace(
        "2>/dev/null\n    or return\n",
        "2>/dev/null\n    or return 0\n",
    );
    let mut lines: Vec<String> = script.split_inclusive('\n').map(with_files).collect();
    for task in command.get_subcommands() {
        let values: Vec<PossibleValue> = task
            .get_positionals()
            .flat_map(Arg::get_possible_values)
            .collect();
        let names: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
        if !names.is_empty() {
            let (task, names) = (task.get_name(), names.join(" "));
            lines.push(format!(
                "complete -c marubatsu -n '__fish_marubatsu_using_subcommand {task}' -a '{names}'\n"
            ));
        }
    }
    lines.concat()
}

/// The script completes no flag after a list of arguments, and a player only as a name. It also
/// lets the flags of the top level take those of a command.
fn mend_zsh(script: &str) -> String {
    const CALL: &str = r#"_arguments "${_arguments_options[@]}""#;
    let with_files = |line: &str| {
        let is_player = line.contains(":PLAYER:(") || line.contains(":players -- ");
        if is_player
            && let Some((start, list)) = line.rsplit_once(":(")
            && let Some((names, end)) = list.split_once(')')
        {
            format!("{start}:{{compadd {names}; _files}}{end}")
        } else {
            line.to_owned()
        }
    };
    // zsh allows one list of arguments, and the words after `--` would be a second.
    let lines = script
        .split_inclusive('\n')
        .filter(|line| !line.contains(":program -- "));
    let script: String = lines.map(with_files).collect();
    script
        .replace("\n'*::", "\n'*:")
        .replacen(CALL, &format!(r#"{CALL} -A "-*""#), 1)
}
