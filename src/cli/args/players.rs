//! The arguments that name players, and say how to talk to those that are programs.

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, ValueHint};

use super::OutputArgs;
use super::values::{player, seats, seconds};
use crate::cli::bot::{Player, Program, Protocol, Sampling};
use crate::cli::error::Error;
use crate::policy::Seat;

pub const PLAYERS: &str =
    "  NAME         random, careless (easy), corner, classic (normal), perfect (hard)
  FILE         .py, .js and .java run in python3, node and java; others directly
  'CMD ARG'    a command line, split as a shell would but run without one";

pub const PROTOCOLS: &str = r#"  lines        reads lines such as O../.../... and prints "move x y"; it is X
  x-starts     the same, but X always starts: it is O when it moves second
  cs50         a Python module whose minimax(board) returns (row, column)
  hackerrank   a process for each move reads its mark and three rows, prints r c"#;

fn help() -> String {
    format!("Players:\n{PLAYERS}\n\nProtocols:\n{PROTOCOLS}")
}

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("subject").args(["player", "program"]).required(true),
    override_usage = "marubatsu audit [OPTIONS] <PLAYER>
       marubatsu audit [OPTIONS] -- <PROGRAM> [ARG]...",
    after_help = help(),
)]
pub struct AuditArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    /// Audit one seat only [default: both]
    #[arg(long, ignore_case = true, value_parser = seats())]
    pub seat: Option<Seat>,
    /// Write the shortest loss as a script, replacing FILE
    #[arg(long, value_name = "FILE")]
    pub save_loss: Option<PathBuf>,
    #[command(flatten)]
    bot: BotArgs,
    #[command(flatten)]
    pub sampling: SamplingArgs,
    /// A built-in opponent, a bot's file, or a quoted command line
    #[arg(value_parser = player(), value_hint = ValueHint::FilePath)]
    player: Option<(String, Player)>,
    /// A program and its arguments
    #[arg(last = true)]
    program: Vec<OsString>,
}

impl AuditArgs {
    pub fn player(&self) -> Result<Player, Error> {
        let player = match &self.player {
            Some((_, player)) => player.clone(),
            None => Player::Program(Program::from_words(&self.program)),
        };
        if let Player::BuiltIn(strategy) = player {
            refuse(self.bot.given().or(self.sampling.given()), strategy)?;
        }
        Ok(self.bot.configure(player))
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
    fn given(&self) -> Option<&'static str> {
        self.protocol
            .map(|_| "--protocol")
            .or(self.timeout.map(|_| "--timeout"))
    }

    fn configure(&self, player: Player) -> Player {
        match player {
            Player::Program(it) => Player::Program(it.configured(self.protocol, self.timeout)),
            Player::BuiltIn(_) => player,
        }
    }
}

#[derive(clap::Args)]
pub struct SamplingArgs {
    /// Ask a program until N answers in a row bring nothing new [default: 10, fewer while it never varies]
    #[arg(long, value_name = "N")]
    samples: Option<NonZeroU32>,
    /// Take each reply to list all that the program might play
    #[arg(long, conflicts_with = "samples")]
    trust_replies: bool,
}

impl SamplingArgs {
    pub const fn mode(&self) -> Sampling {
        match self.samples {
            Some(repeats) => Sampling::Fixed(repeats),
            None if self.trust_replies => Sampling::Trusting,
            None => Sampling::Adaptive,
        }
    }

    fn given(&self) -> Option<&'static str> {
        self.samples
            .map(|_| "--samples")
            .or(self.trust_replies.then_some("--trust-replies"))
    }
}

fn refuse(flag: Option<&str>, player: impl std::fmt::Display) -> Result<(), Error> {
    flag.map_or(Ok(()), |flag| {
        Err(Error::Invalid(format!(
            "{flag} cannot be used with {player}, which is no program"
        )))
    })
}
