//! The transcript. Users keep goldens of it, so no byte may change.

use std::io::{self, Write};

use super::lesson::lesson;
use super::words::Side;
use super::{Layout, analysis, grid, mistakes};
use crate::engine::board::{IllegalMove, Mark, Outcome};
use crate::engine::coach::Hint;
use crate::engine::game::{Ply, Settings};
use crate::engine::opponent::{Opponent, Reason};
use crate::engine::solver::Value;
use crate::parse::script::OpponentName;
use crate::series::{Ending, Event, GameNumber, Refusal, Score};

pub fn event(
    out: &mut impl Write,
    event: &Event,
    opponent: OpponentName,
    layout: Layout,
) -> io::Result<()> {
    let palette = layout.palette;
    match event {
        Event::Start(game, settings, _) => header(out, *game, *settings, opponent),
        Event::Turn(turn) => {
            turn.plies().try_for_each(|ply| play(out, ply, opponent))?;
            turn.view
                .map_or(Ok(()), |view| grid::board(out, view, palette))
        }
        Event::Board(view) => grid::board(out, *view, palette),
        Event::Refused(refusal) => {
            let advice = match refusal {
                Refusal::Illegal(IllegalMove::Taken(_)) => " Pick a free cell.",
                Refusal::Illegal(IllegalMove::GameOver) => " Type new for another.",
                Refusal::NothingToUndo | Refusal::NoMistake => "",
            };
            writeln!(out, "Refused: {refusal}.{advice}")
        }
        Event::Undo(cell, view) => {
            let player = Side::of(view.position.turn(), opponent);
            writeln!(out, "\n{} back {cell}.", player.does("take"))?;
            grid::board(out, *view, palette)
        }
        Event::Retry(cell, view) => {
            let player = Side::of(view.position.turn(), opponent);
            writeln!(out, "\n{} to just before {cell}.", player.does("return"))?;
            grid::board(out, *view, palette)
        }
        Event::Hint(advice) => hint(out, *advice, opponent),
        Event::Review(lessons) if lessons.is_empty() => {
            writeln!(out, "No mistakes: no move gave away a win or a draw.")
        }
        Event::Review(lessons) => lessons.iter().try_for_each(|each| match layout.window {
            Some(_) => write!(out, "\n{}", lesson(each, opponent, layout)),
            None => mistakes::line(out, each.mistake, opponent),
        }),
        Event::Expected(expectation) => writeln!(out, "As expected: {expectation}"),
        Event::Analysis(values) => analysis(out, values, palette),
        Event::Scores(scores) => scores.iter().try_for_each(|&(opponent, against)| {
            writeln!(out, "Against {opponent}: {}.", score(against, opponent))
        }),
        Event::End(ending) => {
            result(out, ending)?;
            if ending.game == GameNumber::FIRST {
                Ok(())
            } else if layout.window.is_some() {
                // A total over all opponents would mix the PC's wins with those of a human X.
                let score = score(ending.score_against, opponent);
                writeln!(out, "Score: {score} (against {opponent}).")
            } else {
                writeln!(out, "Score: {}.", score(ending.score, opponent))
            }
        }
    }
}

const RESULTS: [&str; 6] = [
    "You WIN!",
    "You LOSE!",
    "O WINS!",
    "X WINS!",
    "DRAW",
    "UNFINISHED",
];

pub fn result(out: &mut impl Write, ending: &Ending) -> io::Result<()> {
    let [you_win, you_lose, o_wins, x_wins, draw, unfinished] = RESULTS;
    let line = match ending.position.outcome() {
        Some(Outcome::Won(winner)) => match Side::of(winner, ending.opponent) {
            Side::You => you_win,
            Side::Pc => you_lose,
            Side::Human(Mark::O) => o_wins,
            Side::Human(Mark::X) => x_wins,
        },
        Some(Outcome::Draw) => draw,
        None => unfinished,
    };
    out.write_all(line.as_bytes())?;
    out.write_all(b"\n")
}

pub fn is_result_line(line: &str) -> bool {
    RESULTS.contains(&line)
}

/// The seed, the opponent and the starter that `line` names, if a transcript can start with it.
pub fn settings_in_header(line: &str) -> Option<(Settings, OpponentName)> {
    let (seed, _) = line.split_once(", seed ")?.1.split_once('.')?;
    let seed = seed.parse().ok()?;
    let names = Opponent::all().map(OpponentName::BuiltIn);
    let mut candidates = names.chain([OpponentName::Bot]).flat_map(|name| {
        [Mark::O, Mark::X].map(|first| (Settings::new(seed, name.in_engine(), first), name))
    });
    candidates.find(|&(settings, name)| {
        let mut text = Vec::new();
        header(&mut text, GameNumber::FIRST, settings, name)
            .expect("writing to memory cannot fail");
        text.strip_suffix(b"\n") == Some(line.as_bytes())
    })
}

fn header(
    out: &mut impl Write,
    game: GameNumber,
    settings: Settings,
    opponent: OpponentName,
) -> io::Result<()> {
    let seed = settings.seed;
    let you = match opponent {
        OpponentName::HUMAN => "human",
        _ => "you",
    };
    let starts = Side::of(settings.start().turn(), opponent).does("start");
    writeln!(
        out,
        "Game {game}: {you} (O) against {opponent} (X), seed {seed}. {starts}."
    )?;
    match settings.position {
        Some(position) => writeln!(out, "Starting position: {position}"),
        None => Ok(()),
    }
}

fn play(out: &mut impl Write, ply: Ply, opponent: OpponentName) -> io::Result<()> {
    let (plays, cell) = (Side::of(ply.mark(), opponent).does("play"), ply.cell);
    match ply.reason() {
        Some(reason) => writeln!(out, "{plays} {cell} ({}).", explain(reason)),
        None if ply.is_yours() => writeln!(out, "\n{plays} {cell}."),
        None => writeln!(out, "{plays} {cell}."),
    }
}

fn hint(out: &mut impl Write, hint: Hint, opponent: OpponentName) -> io::Result<()> {
    let wins = |mark| format!("{} can force a win", Side::of(mark, opponent).name());
    let prospect = match hint.value {
        Value::Win => wins(hint.mark),
        Value::Draw => "best play draws".to_owned(),
        Value::Loss => wins(hint.mark.other()),
    };
    writeln!(
        out,
        "Hint: play {} ({}). From here, {prospect}.",
        hint.cell,
        explain(hint.reason)
    )
}

fn score(score: Score, opponent: OpponentName) -> String {
    let [o, x] = [Mark::O, Mark::X].map(|mark| Side::of(mark, opponent).name());
    let (o_wins, x_wins, draws) = (score.o_wins, score.x_wins, score.draws);
    format!("{o} {o_wins}, {x} {x_wins}, drawn {draws}")
}

const fn explain(reason: Reason) -> &'static str {
    match reason {
        Reason::Opening => "opening move",
        Reason::Random => "no plan",
        Reason::Wins => "makes three in a line",
        Reason::Blocks => "blocks a line",
        Reason::Forks => "makes two threats at once",
        Reason::StopsFork => "heads off a double threat",
        Reason::ForcesWin => "leads to a sure win",
        Reason::Holds => "stays safe",
        Reason::Lost => "holds out longest",
    }
}
