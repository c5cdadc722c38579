//! Asking `minimax` about the boards that its own games never reach. It owes a best move there too.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::audit::policy::Policy;
use crate::audit::{Findings, Notation, Note, WrongFunction};
use crate::bot::protocol::BadReply;
use crate::bot::{Bot, BotError};
use crate::engine::board::{Mark, Position};
use crate::engine::coach::{Flaw, Mistake};
use crate::engine::solver::value_keeping_moves;
use crate::render::text::{counted, listed};
use crate::system::error::Error;

/// Asks about each such board once, for as long as `time` allows, and adds what it finds.
pub fn ask(bot: &mut Bot, time: Duration, findings: &mut Findings) -> Result<(), Error> {
    let (boards, start) = (unasked(&findings.policies), Instant::now());
    let (mut tried, mut wrong, mut has_stopped) = (0, Vec::new(), false);
    for &position in boards.iter().take_while(|_| start.elapsed() < time) {
        tried += 1;
        match bot.ask(position) {
            Ok(cells) => {
                let blunder = Mistake::find(Flaw::Blunder, position, cells);
                wrong.extend(blunder.map(|blunder| (position, gave_away(blunder))));
            }
            Err(error) => {
                wrong.push((position, failed(&error.into_fault()?)));
                has_stopped = true;
                break;
            }
        }
    }
    let count = if has_stopped {
        format!("at least {}", counted(wrong.len(), "board"))
    } else {
        format!("{} of {}", wrong.len(), counted(tried, "board"))
    };
    if let Some((position, outcome)) = wrong.into_iter().next() {
        let best = value_keeping_moves(position).iter();
        let best = listed(best.map(|cell| Notation::Cs50.cell(cell)), "or");
        findings.wrong_functions.push(WrongFunction {
            name: "minimax".to_owned(),
            summary: format!("is wrong on {count} that its own games never reach"),
            call: Notation::Cs50.call(position).expect("a module is called"),
            outcome,
            right: format!("The right answer is {best}"),
            is_slip: false,
            causes: Vec::new(),
        });
    }
    if tried < boards.len() && !has_stopped {
        let all = boards.len();
        findings.notes.push(Note::OutOfTime { tried, all });
    }
    Ok(())
}

/// The fullest come first, since they are the quickest to search and the easiest to follow.
fn unasked(policies: &[Policy]) -> Vec<Position> {
    let asked: HashSet<&Position> = policies.iter().flat_map(Policy::positions).collect();
    let open = Position::all(Mark::X).filter(|position| position.outcome().is_none());
    let mut boards: Vec<Position> = open.filter(|position| !asked.contains(position)).collect();
    boards.reverse();
    boards
}

fn gave_away(Mistake { cell, from, to, .. }: Mistake) -> String {
    let cell = Notation::Cs50.cell(cell);
    format!("returned {cell}, which turns a {from} into a {to}")
}

fn failed(error: &BotError) -> String {
    match error {
        BotError::Taken(cell) => format!("returned {}, which is taken", Notation::Cs50.cell(*cell)),
        BotError::BadReply(BadReply::OffBoard(pair)) => {
            format!("played {pair}, which is off the board")
        }
        BotError::BadReply(BadReply::Cs50(cause)) => {
            cause.trim_start_matches("minimax ").to_owned()
        }
        BotError::Slow(time) => format!("did not return within {time:?}"),
        _ => "stopped Python".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::audit::policy::Seat;
    use crate::engine::opponent::Strategy;

    #[test]
    fn each_open_board_is_in_the_games_or_among_the_others_and_the_fullest_come_first() {
        let mut policy = Policy::new(Seat::First, Mark::X);
        let Ok(()) = policy.learn::<Infallible>(|at| Ok(Strategy::Perfect.candidates(at).into()));
        let in_games = policy.positions().len();
        let others = unasked(&[policy]);
        assert_eq!(in_games + others.len(), 4520);
        assert!(others.is_sorted_by_key(|position| position.legal_moves().len()));
    }
}
