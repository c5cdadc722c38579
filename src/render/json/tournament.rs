//! A match, as one object for each player and one for each pairing.

use std::io::{self, Write};

use serde::Serialize;

use super::audit::{self, OddsObject, SeatObject};
use super::write_line;
use crate::audit::Verdict;
use crate::audit::tournament::Tournament;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Object<'a> {
    Player {
        player: &'a str,
        rank: Option<usize>,
        score: Option<f64>,
        verdict: Verdict,
        seats: Vec<SeatObject<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        message: Option<String>,
    },
    Pairing {
        first: &'a str,
        second: &'a str,
        #[serde(flatten)]
        odds: OddsObject,
    },
}

pub fn tournament(out: &mut impl Write, tournament: &Tournament) -> io::Result<()> {
    let players = tournament.standings.iter().map(|standing| {
        let entrant = tournament.entrants[standing.entrant];
        Object::Player {
            player: &entrant.name,
            rank: standing.rank,
            score: standing.score.map(f64::from),
            verdict: entrant.verdict(),
            seats: match entrant.findings {
                Ok(_) => audit::seats(entrant, None),
                Err(_) => Vec::new(),
            },
            message: entrant.fault(),
        }
    });
    let pairings = tournament.pairings.iter().map(|pairing| Object::Pairing {
        first: &tournament.entrants[pairing.first].name,
        second: &tournament.entrants[pairing.second].name,
        odds: pairing.odds.into(),
    });
    players
        .chain(pairings)
        .try_for_each(|object| write_line(out, &object))
}
