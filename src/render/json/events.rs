//! The events of a series.

use std::io::{self, Write};

use serde::Serialize;

use super::{Pair, Text, pairs, result_name, write_line};
use crate::board::{IllegalMove, Mark, Position};
use crate::coach::Mistake;
use crate::dice::Seed;
use crate::opponent::{Opponent, Reason};
use crate::script::LineNumber;
use crate::series::{Event, Refusal, View};
use crate::solver::Value;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Object<'a> {
    Start {
        game: u64,
        /// A string, because JavaScript and jq round large numbers.
        seed: Text<Seed>,
        opponent: Text<Opponent>,
        first: Text<Mark>,
    },
    Move {
        mark: Text<Mark>,
        x: u8,
        y: u8,
        board: Text<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
    },
    Refused {
        line: u64,
        why: &'static str,
    },
    Error {
        line: u64,
        message: &'a str,
    },
    Undo {
        board: Text<Position>,
    },
    Hint {
        x: u8,
        y: u8,
        value: Text<Value>,
        reason: &'static str,
    },
    Review {
        mistakes: Vec<MistakeObject>,
    },
    Board {
        board: Text<Position>,
        turn: Option<Text<Mark>>,
    },
    Note {
        message: &'a str,
    },
    End {
        game: u64,
        result: &'static str,
        board: Text<Position>,
    },
}

#[derive(Serialize)]
struct MistakeObject {
    ply: usize,
    mark: Text<Mark>,
    x: u8,
    y: u8,
    from: Text<Value>,
    to: Text<Value>,
    better: Vec<Pair>,
}

impl From<Mistake> for MistakeObject {
    fn from(mistake: Mistake) -> Self {
        Self {
            ply: mistake.move_number(),
            mark: Text(mistake.mark()),
            x: mistake.cell.x(),
            y: mistake.cell.y(),
            from: Text(mistake.from),
            to: Text(mistake.to),
            better: pairs(mistake.better.iter()),
        }
    }
}

pub fn event(out: &mut impl Write, event: &Event, line: LineNumber) -> io::Result<()> {
    let object = match event {
        Event::Start(game, settings) => Object::Start {
            game: game.get(),
            seed: Text(settings.seed),
            opponent: Text(settings.opponent),
            first: Text(settings.first),
        },
        Event::Move(ply) => Object::Move {
            mark: Text(ply.mark()),
            x: ply.cell.x(),
            y: ply.cell.y(),
            board: Text(ply.after()),
            reason: ply.reason().map(reason_name),
        },
        // Each move has already shown its board.
        Event::TurnDone(_) => return Ok(()),
        Event::Refused(refusal) => Object::Refused {
            line: line.get(),
            why: refusal_name(*refusal),
        },
        Event::Undo(_, view) => Object::Undo {
            board: Text(view.position),
        },
        Event::Hint(hint) => Object::Hint {
            x: hint.cell.x(),
            y: hint.cell.y(),
            value: Text(hint.value),
            reason: reason_name(hint.reason),
        },
        Event::Review(mistakes) => Object::Review {
            mistakes: mistakes.iter().copied().map(MistakeObject::from).collect(),
        },
        Event::Board(View { position, .. }) => Object::Board {
            board: Text(*position),
            turn: position
                .outcome()
                .is_none()
                .then_some(Text(position.turn())),
        },
        Event::End(ending) => Object::End {
            game: ending.game.get(),
            result: ending.position.outcome().map_or("unfinished", result_name),
            board: Text(ending.position),
        },
    };
    write_line(out, &object)
}

pub fn note(out: &mut impl Write, message: &str) -> io::Result<()> {
    write_line(out, &Object::Note { message })
}

pub fn bad_line(out: &mut impl Write, line: LineNumber, message: &str) -> io::Result<()> {
    let line = line.get();
    write_line(out, &Object::Error { line, message })
}

const fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::Opening => "opening",
        Reason::Random => "random",
        Reason::Wins => "wins",
        Reason::Blocks => "blocks",
        Reason::Forks => "forks",
        Reason::StopsFork => "stops-fork",
        Reason::ForcesWin => "forces-win",
        Reason::Holds => "holds",
        Reason::Lost => "lost",
    }
}

const fn refusal_name(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Illegal(IllegalMove::Taken(_)) => "taken",
        Refusal::Illegal(IllegalMove::GameOver) => "game-over",
        Refusal::NothingToUndo => "nothing-to-undo",
    }
}
