//! The arguments. Their doc comments are the text of `--help` and of the manual page.

mod audit;
mod players;
mod values;

use std::path::PathBuf;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

pub use audit::{AuditArgs, AuditFormat};
pub use players::MatchArgs;
pub use values::{opponent_names, player_names};

use crate::bot::Program;
use crate::engine::board::Mark;
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;
use crate::parse::script::{Changes, OpponentName};
use crate::render::{Format, Verbosity};
use crate::system::error::Error;
use crate::system::terminal;
use players::{BotArgs, help};
use values::{board, marks, opponent, seed, sides};

const EXAMPLES: &str = r"  marubatsu                                     play at the prompt
  marubatsu --opponent perfect --first pc       try to hold a draw
  printf '0 0\n1 2\n' | marubatsu --seed 42     pipe moves in
  marubatsu --resume game.moves                 go on with a saved game
  marubatsu replay game.moves                   replay a saved game
  marubatsu analyze O../.X./..O                 see what each move is worth
  marubatsu audit bot.py                        find out if a bot can lose
  marubatsu audit class/*/tictactoe.py          grade a class
  marubatsu match classic a.py b.py             rank several players";

const EXIT_STATUS: &str = "  0    done, whoever won
  1    a check failed (expect, --strict, check, audit, a faulty bot)
  2    bad usage, bad input or an I/O error
  130  Ctrl-C";

/// Tic-tac-toe for the shell. You are O; a move is x y: column, then row, 0 to 2
#[derive(Parser)]
#[command(
    name = "marubatsu",
    version,
    args_conflicts_with_subcommands = true,
    after_help = format!("{}\n\nExamples:\n{EXAMPLES}\n\nExit status:\n{EXIT_STATUS}", help(Opponent::all())),
)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    pub fn task(self) -> Task {
        self.task.unwrap_or(Task::Play(self.play))
    }
}

#[derive(Subcommand)]
pub enum Task {
    /// Play at the prompt, or from a pipe (the default)
    #[command(after_help = help(Opponent::all()))]
    Play(PlayArgs),
    /// Replay a move script; flags override its settings
    #[command(after_help = help(Opponent::all()))]
    Replay(ReplayArgs),
    /// Compare the transcript of each NAME.moves with NAME.golden
    Check(CheckArgs),
    /// Show what each free cell of a position is worth
    Analyze(AnalyzeArgs),
    /// Grade players by playing every possible game against each
    Audit(AuditArgs),
    /// Rank players by their exact odds against each other
    Match(MatchArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load the script
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// Replay a script, then play on from there
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "opponent", "first"])]
    pub resume: Option<PathBuf>,
    /// Keep a script of the games up to date in FILE
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// The script, or - for standard input
    pub file: PathBuf,
}

#[derive(clap::Args)]
pub struct RunArgs {
    /// Fix the PC's picks [default: fresh for play, 0 for replay]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Who plays X: a name below, or a bot [default: classic]
    #[arg(long, value_name = "PLAYER", value_parser = opponent())]
    opponent: Option<(OpponentName, Option<Program>)>,
    #[command(flatten)]
    bot: BotArgs,
    /// Who starts; o and x mean the same [default: you]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = sides())]
    first: Option<Mark>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// Print only each game's result
    #[arg(short, long)]
    quiet: bool,
    /// Stop at the first refused line, bad line or unfinished game
    #[arg(long)]
    pub strict: bool,
}

impl RunArgs {
    /// The program that is to play `X`, if any.
    pub fn program(&self) -> Result<Option<Program>, Error> {
        let (opponent, program) = self.opponent.clone().unwrap_or_default();
        self.bot.program_for(opponent, program)
    }

    pub const fn verbosity(&self) -> Verbosity {
        if self.quiet {
            Verbosity::Results
        } else {
            Verbosity::Everything
        }
    }

    pub fn changes(&self) -> Changes {
        Changes {
            seed: self.seed,
            opponent: self.opponent.as_ref().map(|&(opponent, _)| opponent),
            first: self.first,
            position: None,
        }
    }
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Write the goldens that are missing or differ, except one that check traces to flags or a bot
    #[arg(long)]
    pub bless: bool,
    /// Replay as --strict does, and fail on a golden without a script
    #[arg(long)]
    pub strict: bool,
    /// Scripts, or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    /// Who started the game [default: o, where the marks do not tell]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = marks())]
    pub first: Option<Mark>,
    /// Analyze each of the 5,478 positions of that starter
    #[arg(long, conflicts_with = "position")]
    pub all: bool,
    /// A board such as O../.X./... [default: those on standard input]
    #[arg(allow_hyphen_values = true, value_parser = board)]
    pub position: Option<String>,
    /// The side to move, if both have as many marks
    #[arg(value_name = "o|x")]
    pub side: Option<String>,
}

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Text for people, or one JSON object a line
    #[arg(long, default_value = "text", ignore_case = true)]
    format: FormatName,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(clap::Args)]
struct TextArgs {
    /// When to colour the text
    #[arg(long, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,
}

impl TextArgs {
    fn format(&self) -> Format {
        Format::Text(terminal::layout(self.color))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Text,
    Json,
}

impl OutputArgs {
    pub fn format(&self) -> Format {
        match self.format {
            FormatName::Json => Format::Json,
            FormatName::Text => self.text.format(),
        }
    }
}
