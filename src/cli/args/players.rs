//! The arguments that name players, and say how to talk to those that are programs.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use super::OutputArgs;
use super::values::{player, seconds, seed};
use crate::bot::{Player, Program, Protocol, Sampling};
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;
use crate::parse::script::OpponentName;
use crate::parse::script::help::opponents;
use crate::system::error::Error;

const PROGRAMS: &str = "  FILE             a bot; .py, .js and .java run in python3, node and java
  'CMD ARG...'     a bot's command line, which is run without a shell";

const PROTOCOLS: &str = r#"  lines            reads lines such as O../.../... and prints "move x y", as X
  x-starts         the same, but X always starts: it is O when it moves second
  cs50             a Python module whose minimax(board) returns (row, column)
  hackerrank       runs once a move: reads mark and rows, prints "row column""#;

/// What `--help` says of players, after these `built_in` ones.
pub fn help(built_in: impl Iterator<Item = Opponent>) -> String {
    format!(
        "{}\n{PROGRAMS}\n\nProtocols:\n{PROTOCOLS}",
        opponents(built_in)
    )
}

#[derive(clap::Args)]
#[command(after_help = help(Opponent::strategies()))]
pub struct MatchArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    bot: BotArgs,
    #[command(flatten)]
    pub sampling: SamplingArgs,
    /// Print N games between two players as a script; the first is O and starts
    #[arg(long, value_name = "N", conflicts_with = "format")]
    pub games: Option<NonZeroUsize>,
    /// The seed of the first of those games [default: 0]
    #[arg(long, value_name = "S", requires = "games", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Two or more: built-in opponents, bots' files, or quoted command lines
    #[arg(value_name = "PLAYER", required = true, num_args = 1.., value_parser = player())]
    players: Vec<(String, Player)>,
}

impl MatchArgs {
    /// Each with its name as it was given.
    pub fn players(&self) -> Vec<(String, Player)> {
        let players = self.players.iter().cloned();
        players
            .map(|(name, player)| (name, self.bot.configure(player)))
            .collect()
    }
}

#[derive(clap::Args)]
pub struct BotArgs {
    /// How to talk to a program [default: lines, or cs50 for such a module]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    protocol: Option<Protocol>,
    /// How long a program may take for one reply [default: 10, for cs50 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl BotArgs {
    pub(super) fn given(&self) -> Option<&'static str> {
        self.protocol
            .map(|_| "--protocol")
            .or(self.timeout.map(|_| "--timeout"))
    }

    /// The program that plays `opponent`, if there is one, with these flags applied.
    pub(super) fn program_for(
        &self,
        opponent: OpponentName,
        program: Option<Program>,
    ) -> Result<Option<Program>, Error> {
        if program.is_none() {
            refuse(self.given(), opponent)?;
        }
        Ok(program.map(|it| it.configured(self.protocol, self.timeout)))
    }

    pub(super) fn configure(&self, player: Player) -> Player {
        match player {
            Player::Program(it) => Player::Program(it.configured(self.protocol, self.timeout)),
            Player::BuiltIn(_) => player,
        }
    }
}

#[derive(clap::Args)]
pub struct SamplingArgs {
    /// Ask a program until N answers in a row bring nothing new [default: 10 if it varies, else as time allows]
    #[arg(long, value_name = "N")]
    samples: Option<NonZeroU32>,
    /// Take each reply to list all that the program might play
    #[arg(long, conflicts_with = "samples")]
    trust_replies: bool,
    /// How many programs to question at once [default: the number of cores, but one for each file]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl SamplingArgs {
    pub const fn mode(&self) -> Sampling {
        match self.samples {
            Some(repeats) => Sampling::Fixed(repeats),
            None if self.trust_replies => Sampling::Trusting,
            None => Sampling::Adaptive,
        }
    }

    pub(super) fn given(&self) -> Option<&'static str> {
        self.samples
            .map(|_| "--samples")
            .or(self.trust_replies.then_some("--trust-replies"))
    }
}

pub(super) fn refuse(flag: Option<&str>, player: impl std::fmt::Display) -> Result<(), Error> {
    flag.map_or(Ok(()), |flag| {
        Err(Error::Invalid(format!(
            "{flag} cannot be used with {player}, which is no program"
        )))
    })
}
