//! Parsers for the values of arguments. They live here to keep clap out of the exported types.

use std::time::Duration;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::audit::policy::Seat;
use crate::bot::{Player, Program};
use crate::engine::board::Mark;
use crate::engine::dice::Seed;
use crate::engine::opponent::{Opponent, Strategy};
use crate::parse::script::{OpponentName, side_named};

pub fn seed(text: &str) -> Result<Seed, String> {
    text.parse()
        .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|it| !it.is_zero())
        .ok_or("expected a number of seconds above 0")
}

/// A player, and its name as it was given.
pub fn player() -> impl TypedValueParser<Value = (String, Player)> {
    OsStringValueParser::new().try_map(|text| {
        let name = text.display().to_string();
        let player = match name.parse() {
            Ok(strategy) => Ok(Player::BuiltIn(strategy)),
            Err(_) => Program::named(&text, &player_names()).map(Player::Program),
        };
        player.map(|player| (name, player))
    })
}

/// Who plays `X`, and the program if that is a bot.
pub fn opponent() -> impl TypedValueParser<Value = (OpponentName, Option<Program>)> {
    OsStringValueParser::new().try_map(|text| match Opponent::named(&text.to_string_lossy()) {
        Some(opponent) => Ok((OpponentName::BuiltIn(opponent), None)),
        None => Program::named(&text, &opponent_names()).map(|it| (OpponentName::Bot, Some(it))),
    })
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    one_of(player_names(), |name| name.parse().ok())
}

pub fn player_names() -> Vec<&'static str> {
    Opponent::strategies().flat_map(Opponent::names).collect()
}

pub fn opponent_names() -> Vec<&'static str> {
    Opponent::all_names().collect()
}

pub fn sides() -> impl TypedValueParser<Value = Mark> {
    let names =
        [("you", "o"), ("pc", "x")].map(|(name, mark)| PossibleValue::new(name).alias(mark));
    one_of(names, side_named)
}

pub fn marks() -> impl TypedValueParser<Value = Mark> {
    let names =
        [("o", "you"), ("x", "pc")].map(|(mark, name)| PossibleValue::new(mark).alias(name));
    one_of(names, side_named)
}

/// A board may start with dashes, so clap takes a mistyped flag for one.
pub fn board(text: &str) -> Result<String, &'static str> {
    let is_in_no_board = |c: char| c.is_ascii_alphabetic() && !"oxbOXB".contains(c);
    if text.starts_with('-') && text.contains(is_in_no_board) && !text.contains(',') {
        return Err("there is no such flag");
    }
    Ok(text.to_owned())
}

pub fn seats() -> impl TypedValueParser<Value = Seat> {
    let seats = [Seat::First, Seat::Second];
    one_of(seats.map(Seat::name), move |name| {
        seats
            .into_iter()
            .find(|seat| seat.name().eq_ignore_ascii_case(name))
    })
}

/// Listing the names puts them into the help, the error messages and the completions.
fn one_of<T: Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = impl Into<PossibleValue>>,
    look_up: impl Fn(&str) -> Option<T> + Clone + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| look_up(&name).ok_or("unknown name"))
}
