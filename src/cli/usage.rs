//! A command line that clap has refused, and the one that was probably meant.
//!
//! A command is offered only after clap has accepted it.

use std::ffi::OsString;
use std::iter;
use std::path::Path;

use clap::{CommandFactory, Parser};

use super::args::{Args, Task};
use super::script::commands_in;
use crate::bot::Program;
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;
use crate::parse::script::{Command, OpponentName};
use crate::quote::{Escaped, command_line};
use crate::system::error::Error;
use crate::system::files;

/// The flags that a script's `new` line can stand for.
const SETTINGS: [&str; 3] = ["--seed", "--opponent", "--first"];

/// The error to show for these `arguments`: clap's `usage`, unless more can be said.
pub fn explain(usage: clap::Error, arguments: &[OsString]) -> Error {
    let words: Option<Vec<&str>> = arguments.iter().map(|word| word.to_str()).collect();
    let Some(words) = words else {
        return Error::Usage(usage);
    };
    let (words, bot) = with_bots_joined(&words);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut line = Line::sort(&words);
    let is_late = line.command.is_some_and(|command| command != words[0]);
    let unflagged = line.add_flags();
    if let Some(advice) = line.advice() {
        return Error::Invalid(advice);
    }
    let cause = match (&bot, unflagged, line.command) {
        (Some(bot), ..) => format!("{} must be in quotes", Escaped(bot)),
        (_, Some((flag, value)), _) => format!("{value} needs {flag} before it"),
        (.., Some(command)) if is_late => format!("{command} must come before its flags"),
        _ => return Error::Usage(usage),
    };
    match line.parse() {
        Ok(_) => Error::Invalid(format!("{cause}.\nRun: {}", line.to_paste())),
        // What clap now refuses may be an argument of the bot.
        Err(other) if bot.is_some() && other.use_stderr() => Error::Invalid(format!(
            "{cause}, with any arguments of its own.\n{}",
            Error::Usage(other)
        )),
        // With the command in its place, clap can name what else is wrong.
        Err(other) if is_late && other.use_stderr() => Error::Usage(other),
        Err(_) => Error::Usage(usage),
    }
}

/// The `words` with each bot's command line as one, and the first such line. Nothing is run on this
/// guess, since two words are two players.
fn with_bots_joined(words: &[&str]) -> (Vec<String>, Option<String>) {
    let takes_players = matches!(Line::sort(words).command, Some("audit" | "match"));
    let mut rest = words;
    let (mut joined, mut first) = (Vec::<String>::new(), None);
    while let [word, later @ ..] = rest
        && *word != "--"
    {
        let (flag, value) = match word.strip_prefix("--opponent=") {
            Some(value) => ("--opponent=", value),
            None => ("", *word),
        };
        let is_player = match joined.last() {
            Some(before) if takes_value(before) => before == "--opponent",
            _ => takes_players || !flag.is_empty(),
        };
        let count = arguments_of_bot(value, later).filter(|_| is_player);
        let (arguments, after) = later.split_at(count.unwrap_or(0));
        let bot = count.map(|_| Program::line_of(&[&[value], arguments].concat()));
        joined.push(format!("{flag}{}", bot.as_deref().unwrap_or(value)));
        (first, rest) = (first.or(bot), after);
    }
    joined.extend(rest.iter().map(ToString::to_string));
    (joined, first)
}

/// If `word` is an installed program and no player, how many `later` words are its flags and its file.
fn arguments_of_bot(word: &str, later: &[&str]) -> Option<usize> {
    let is_ours =
        Opponent::named(word).is_some() || Args::command().find_subcommand(word).is_some();
    let is_program = !is_ours && !Path::new(word).exists() && which::which(word).is_ok();
    // Our own flags have two dashes, but for `-q`.
    let is_its_flag =
        |word: &&&str| word.starts_with('-') && !word.starts_with("--") && **word != "-q";
    let flags = later.iter().take_while(is_its_flag).count();
    (is_program && Path::new(later.get(flags)?).is_file()).then_some(flags + 1)
}

fn takes_value(word: &str) -> bool {
    let root = Args::command();
    let commands = iter::once(&root).chain(root.get_subcommands());
    let mut names = commands
        .flat_map(clap::Command::get_opts)
        .filter_map(clap::Arg::get_long);
    names.any(|name| word.strip_prefix("--") == Some(name))
}

/// The arguments, sorted by their part.
#[derive(Clone, Default)]
struct Line<'a> {
    command: Option<&'a str>,
    /// Each flag, with its value if that is a word of its own.
    flags: Vec<Vec<&'a str>>,
    operands: Vec<&'a str>,
    /// `--` and all that follows it.
    rest: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn sort(words: &[&'a str]) -> Self {
        let root = Args::command();
        let (mut line, mut words) = (Self::default(), words.iter().copied());
        while let Some(word) = words.next() {
            let is_first = line.command.is_none() && line.operands.is_empty();
            if word == "--" {
                line.rest = iter::once(word).chain(&mut words).collect();
            } else if word.starts_with('-') && word != "-" {
                let value = takes_value(word).then(|| words.next()).flatten();
                line.flags.push(iter::once(word).chain(value).collect());
            } else if is_first && root.find_subcommand(word).is_some() {
                line.command = Some(word);
            } else {
                line.operands.push(word);
            }
        }
        line
    }

    /// Gives a bare seed or opponent its flag, and returns the first such pair.
    fn add_flags(&mut self) -> Option<(&'static str, &'a str)> {
        if !matches!(self.command, None | Some("play" | "replay")) {
            return None;
        }
        let mut added = Vec::new();
        self.operands.retain(|&word| {
            let flag = flag_for(word);
            added.extend(flag.map(|flag| (flag, word)));
            flag.is_none()
        });
        self.flags
            .extend(added.iter().map(|&(flag, value)| vec![flag, value]));
        added.first().copied()
    }

    /// What to do instead, if the command cannot take what it was given in any order.
    fn advice(&self) -> Option<String> {
        match (self.command, &self.operands[..]) {
            (None, [file, ..]) => self.on_file(&format!("{} is no command.", Escaped(file))),
            (Some("play"), [file, ..]) => self.on_file(&format!(
                "play takes no file, but {} was given.",
                Escaped(file)
            )),
            (Some("replay"), [_, second, ..])
                if Path::new(second).is_file() || is_named_as_script(second) =>
            {
                Some(format!(
                    "replay takes one file, but {} is a second.\n\
                 marubatsu check takes many, and compares each transcript with its golden.",
                    Escaped(second)
                ))
            }
            (Some("check"), _) => self.on_settings(),
            (Some(command @ ("audit" | "match")), _) => self.on_person(command),
            _ => None,
        }
    }

    /// Offers each command that opens the first operand, and that takes these flags.
    fn on_file(&self, cause: &str) -> Option<String> {
        let file = self.operands[0];
        let after_flag = |flag| Self {
            command: None,
            flags: [self.flags.clone(), vec![vec![flag, file]]].concat(),
            ..Self::default()
        };
        let after_command = |command| Self {
            command: Some(command),
            ..self.clone()
        };
        let offers = if is_named_as_script(file) || starts_as_script(file) {
            [
                ("go on with a saved game", after_flag("--resume")),
                ("watch it", after_command("replay")),
            ]
        } else if Program::can_run(Path::new(file)) {
            [
                ("play against a bot", after_flag("--opponent")),
                ("see if it can be beaten", after_command("audit")),
            ]
        } else {
            return None;
        };
        let accepted = offers.iter().filter(|(_, line)| line.parse().is_ok());
        let lines: Vec<String> = accepted
            .map(|(aim, line)| format!("To {aim}: {}", line.to_paste()))
            .collect();
        (!lines.is_empty()).then(|| format!("{cause}\n{}", lines.join("\n")))
    }

    /// Turns the settings that `check` was given into a line for the script.
    fn on_settings(&self) -> Option<String> {
        let name = |flag: &[&'a str]| flag[0].split_once('=').map_or(flag[0], |(name, _)| name);
        let mut play = Self::default();
        let is_setting = |flag: &&Vec<&'a str>| SETTINGS.contains(&name(flag));
        play.flags
            .extend(self.flags.iter().filter(is_setting).cloned());
        let flag = name(play.flags.first()?);
        let Task::Play(args) = play.parse().ok()? else {
            return None;
        };
        let changes = args.run.changes();
        (changes.opponent != Some(OpponentName::Bot)).then(|| {
            format!(
                "check takes no {flag}, since that goes in the script.\n\
                 Start it with this line, or add to the new that starts it: {}",
                Command::New(changes)
            )
        })
    }

    /// Offers a game to someone who has named a person as a player.
    fn on_person(&self, command: &str) -> Option<String> {
        let is_person = |word: &&str| {
            Opponent::named(word) == Some(Opponent::Human) && !Path::new(word).exists()
        };
        let (people, others): (Vec<&str>, Vec<&str>) =
            self.operands.iter().copied().partition(is_person);
        let person = people.first()?;
        let play = Self {
            flags: Vec::from_iter(others.first().map(|&other| vec!["--opponent", other])),
            ..Self::default()
        };
        let cause = format!("{command} takes built-in players and bots, but {person} is a person.");
        Some(match play.parse() {
            Ok(_) => format!("{cause}\nTo play yourself: {}", play.to_paste()),
            Err(_) => cause,
        })
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        let flags = self.flags.iter().flatten();
        let words = self.command.iter().chain(flags).chain(&self.operands);
        words.chain(&self.rest).copied()
    }

    fn parse(&self) -> Result<Task, clap::Error> {
        Args::try_parse_from(iter::once("marubatsu").chain(self.words())).map(Args::task)
    }

    fn to_paste(&self) -> String {
        command_line(self.words())
    }
}

fn flag_for(word: &str) -> Option<&'static str> {
    if Path::new(word).is_file() {
        None
    } else if word.parse::<Seed>().is_ok() {
        Some("--seed")
    } else {
        Opponent::named(word).map(|_| "--opponent")
    }
}

fn is_named_as_script(word: &str) -> bool {
    files::has_extension(Path::new(word), "moves")
}

/// A later line may be bad, which `replay` is the one to tell.
fn starts_as_script(word: &str) -> bool {
    let path = Path::new(word);
    path.is_file() && commands_in(path).is_ok_and(|mut commands| commands.next().is_some())
}
