//! The events of a series.

use std::io::{self, Write};

use serde::Serialize;

use super::{AnalysisObject, Pair, Text, pairs, result_name, write_line};
use crate::engine::board::{IllegalMove, Mark, Position};
use crate::engine::coach::{Cause, Mistake};
use crate::engine::dice::Seed;
use crate::engine::game::Ply;
use crate::engine::opponent::Reason;
use crate::engine::solver::Value;
use crate::parse::lines::LineNumber;
use crate::parse::script::{Expectation, OpponentName};
use crate::series::{Event, GameNumber, Refusal, Score, View};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Object<'a> {
    Start {
        game: GameNumber,
        /// A string, because JavaScript and jq round large numbers.
        seed: Text<Seed>,
        opponent: Text<OpponentName>,
        first: Text<Mark>,
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<Text<Position>>,
    },
    Move {
        mark: Text<Mark>,
        x: u8,
        y: u8,
        board: Text<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    },
    Refused {
        line: LineNumber,
        why: &'static str,
    },
    Error {
        line: LineNumber,
        message: &'a str,
    },
    Undo {
        board: Text<Position>,
    },
    Hint {
        x: u8,
        y: u8,
        value: Text<Value>,
        reason: Reason,
    },
    Review {
        mistakes: Vec<MistakeObject>,
    },
    Analyze(AnalysisObject),
    Score {
        scores: Vec<ScoreObject>,
    },
    Board {
        board: Text<Position>,
        turn: Option<Text<Mark>>,
    },
    Expect {
        expected: Text<Expectation>,
    },
    Note {
        message: &'a str,
    },
    End {
        game: GameNumber,
        result: &'static str,
        board: Text<Position>,
    },
}

/// The results are those of `O`.
#[derive(Serialize)]
struct ScoreObject {
    opponent: Text<OpponentName>,
    win: u64,
    draw: u64,
    loss: u64,
}

impl From<&(OpponentName, Score)> for ScoreObject {
    fn from(&(opponent, score): &(OpponentName, Score)) -> Self {
        Self {
            opponent: Text(opponent),
            win: score.o_wins,
            draw: score.draws,
            loss: score.x_wins,
        }
    }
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
    cause: Cause,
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
            better: pairs(&Vec::from_iter(mistake.better)),
            cause: mistake.cause(),
        }
    }
}

pub fn event(out: &mut impl Write, event: &Event, line: LineNumber) -> io::Result<()> {
    let object = match event {
        Event::Start(game, settings, opponent) => Object::Start {
            game: *game,
            seed: Text(settings.seed),
            opponent: Text(*opponent),
            first: Text(settings.start().turn()),
            position: settings.position.map(Text),
        },
        Event::Turn(turn) => return turn.plies().try_for_each(|it| write_line(out, &played(it))),
        Event::Refused(refusal) => Object::Refused {
            line,
            why: refusal_name(*refusal),
        },
        Event::Undo(_, view) | Event::Retry(_, view) => Object::Undo {
            board: Text(view.position),
        },
        Event::Hint(hint) => Object::Hint {
            x: hint.cell.x(),
            y: hint.cell.y(),
            value: Text(hint.value),
            reason: hint.reason,
        },
        Event::Review(lessons) => Object::Review {
            mistakes: lessons.iter().map(|lesson| lesson.mistake.into()).collect(),
        },
        Event::Expected(expectation) => Object::Expect {
            expected: Text(*expectation),
        },
        Event::Analysis(analysis) => Object::Analyze(analysis.into()),
        Event::Scores(scores) => Object::Score {
            scores: scores.iter().map(ScoreObject::from).collect(),
        },
        Event::Board(View { position, .. }) => Object::Board {
            board: Text(*position),
            turn: position
                .outcome()
                .is_none()
                .then_some(Text(position.turn())),
        },
        Event::End(ending) => Object::End {
            game: ending.game,
            result: ending.position.outcome().map_or("unfinished", result_name),
            board: Text(ending.position),
        },
    };
    write_line(out, &object)
}

fn played(ply: Ply) -> Object<'static> {
    Object::Move {
        mark: Text(ply.mark()),
        x: ply.cell.x(),
        y: ply.cell.y(),
        board: Text(ply.after()),
        reason: ply.reason(),
    }
}

pub fn note(out: &mut impl Write, message: &str) -> io::Result<()> {
    write_line(out, &Object::Note { message })
}

pub fn bad_line(out: &mut impl Write, line: LineNumber, message: &str) -> io::Result<()> {
    write_line(out, &Object::Error { line, message })
}

const fn refusal_name(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Illegal(IllegalMove::Taken(_)) => "taken",
        Refusal::Illegal(IllegalMove::GameOver) => "game-over",
        Refusal::NothingToUndo | Refusal::NoMistake => "nothing-to-undo",
    }
}
