//! The arguments of `audit`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, ValueEnum};

use super::TextArgs;
use super::players::{BotArgs, SamplingArgs, help, refuse};
use super::values::{player, seats, strategy};
use crate::audit::policy::Seat;
use crate::bot::{Job, Player, Program};
use crate::engine::opponent::{Opponent, Strategy};
use crate::render::Format;
use crate::system::error::Error;

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("subject").args(["players", "program"]).required(true),
    override_usage = "marubatsu audit [OPTIONS] <PLAYER>...
       marubatsu audit [OPTIONS] -- <PROGRAM> [ARG]...",
    after_help = help(Opponent::strategies()),
)]
pub struct AuditArgs {
    /// Text for people, one JSON object a line, or a table of grades
    #[arg(long, default_value = "text", ignore_case = true)]
    format: FormatName,
    #[command(flatten)]
    text: TextArgs,
    /// Audit one seat only [default: both]
    #[arg(long, ignore_case = true, value_parser = seats())]
    seat: Option<Seat>,
    /// Look for moves that this built-in opponent never plays
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = strategy(), hide_possible_values = true)]
    pub like: Option<Strategy>,
    /// Write one player's shortest loss as a script; FILE may be a loss that it saved before
    #[arg(long, value_name = "FILE")]
    pub save_loss: Option<PathBuf>,
    /// Write each player's report to a text file in DIR
    #[arg(long, value_name = "DIR")]
    pub save_reports: Option<PathBuf>,
    #[command(flatten)]
    bot: BotArgs,
    #[command(flatten)]
    pub sampling: SamplingArgs,
    /// Built-in opponents, bots' files, or quoted command lines
    #[arg(value_name = "PLAYER", value_parser = player())]
    players: Vec<(String, Player)>,
    /// A program and its arguments
    #[arg(last = true)]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy)]
pub enum AuditFormat {
    Reports(Format),
    /// Only the table.
    Csv,
}

impl AuditArgs {
    pub fn format(&self) -> AuditFormat {
        match self.format {
            FormatName::Text => AuditFormat::Reports(self.text.format()),
            FormatName::Json => AuditFormat::Reports(Format::Json),
            FormatName::Csv => AuditFormat::Csv,
        }
    }

    pub fn jobs(&self) -> Result<Vec<Job>, Error> {
        let mut players = self.players.clone();
        if players.is_empty() {
            let program = Program::from_words(&self.program);
            players.push((program.name.clone(), Player::Program(program)));
        }
        if !players.iter().any(|(_, player)| player.is_program()) {
            refuse(self.bot.given().or(self.sampling.given()), &players[0].0)?;
        }
        if self.save_loss.is_some() && players.len() > 1 {
            return Err(Error::Invalid(
                "--save-loss takes one player; for several, use --save-reports".to_owned(),
            ));
        }
        let job = |(name, player)| Job {
            name,
            player: self.bot.configure(player),
            seats: Seat::only_or_both(self.seat),
            checks_functions: true,
        };
        Ok(players.into_iter().map(job).collect())
    }
}
