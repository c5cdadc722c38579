//! What to tell of a golden's [`Origin`], and of the ways to make its test pass.

use std::path::Path;

use super::origin::{Origin, Pair};
use super::run::{Reproduction, Run};
use super::suite::golden_of;
use crate::cli::script::commands_in;
use crate::parse::script::Command;
use crate::quote::path_name;

/// Each text is whole lines, or nothing if the diff says all that is known.
pub struct Advice {
    pub cause: String,
    pub way_to_keep_game: String,
    pub way_to_bless: String,
    /// What to know before blessing, if that is allowed.
    pub before_blessing: Option<String>,
}

impl Advice {
    pub fn new(pair: &Pair, origin: &Origin, check: Run) -> Self {
        let (script, edit) = (pair.script, pair.edit(check));
        let (golden, name) = (path_name(&golden_of(script)), path_name(script));
        let cause = match origin {
            Origin::Format(flag) => Some(format!(
                "{golden} was made with {flag}, but check compares the full text transcript."
            )),
            Origin::Bot => Some(format!(
                "{golden} was made against a bot, which a script cannot start."
            )),
            Origin::Flags(run, reproduction) => Some(format!(
                "{golden} was made with flags, as far as check can tell: {run} prints it{}.",
                match reproduction {
                    Reproduction::Whole(_) => "",
                    Reproduction::UpToStop(_) => " up to a bad line",
                }
            )),
            Origin::Other => edit.map(|_| format!("{golden} does not start as {name} does.")),
        };
        let way_to_keep_game = match (edit, origin) {
            (Some(edit), _) => Some(edit.advice(script)),
            (None, Origin::Format(_)) => (!has_seed(script))
                .then(|| format!("check replays with no flags, so a seed goes in {name}.")),
            (None, Origin::Bot) => Some(
                "To test the golden's game, play it again with --record NAME.moves, \
                 and check that script."
                    .to_owned(),
            ),
            (None, Origin::Flags(_, Reproduction::UpToStop(stop))) => Some(format!("{stop}.")),
            (None, Origin::Flags(..)) => Some(format!(
                "check replays with no flags, and found no line for {name} with which it passes."
            )),
            (None, Origin::Other) => None,
        };
        let may_bless = origin.may_be_blessed();
        let way_to_bless =
            (!may_bless).then(|| format!("To test the game that {name} sets up, delete {golden}."));
        let change = pair.change().map(|[old, new]| {
            format!("{golden}: blessing would change its first game from {old} to {new}.")
        });
        Self {
            cause: line(cause),
            way_to_keep_game: line(way_to_keep_game),
            way_to_bless: line(way_to_bless),
            before_blessing: may_bless.then(|| line(change)),
        }
    }
}

fn line(text: Option<String>) -> String {
    text.map(|text| text + "\n").unwrap_or_default()
}

fn has_seed(script: &Path) -> bool {
    let names_seed = |(_, command)| matches!(command, Command::New(new) if new.seed.is_some());
    commands_in(script).is_ok_and(|mut commands| commands.any(names_seed))
}
