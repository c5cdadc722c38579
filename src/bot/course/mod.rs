//! Trying the rules of the CS50 AI course on a module, once its games have been audited.

mod functions;
mod other_boards;

use std::time::Duration;

use super::Bot;
use crate::audit::Findings;
use crate::system::error::Error;

/// What the other boards may take, beyond the time for one pass over those of the games.
const SPARE_TIME: Duration = Duration::from_secs(5);

/// Adds the module's wrong functions to the `findings` of its games, which took `time`.
pub(super) fn check(bot: &mut Bot, time: Duration, findings: &mut Findings) -> Result<(), Error> {
    if findings.fault.is_none() && findings.blunders() == 0 {
        // The games have made at least two passes.
        other_boards::ask(bot, time / 2 + SPARE_TIME, findings)?;
    }
    bot.end_process();
    functions::check(bot, findings)?;
    let wrong = &mut findings.wrong_functions;
    // `minimax` calls the others, so it comes after them.
    wrong.sort_by_key(|function| (function.is_slip, function.name == "minimax"));
    Ok(())
}
