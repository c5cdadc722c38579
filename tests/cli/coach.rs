//! Hints and the PC's reasons, in every position.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;

use marubatsu::{Cell, Mark, Position, Strategy, Value, solve, solve_moves};
use serde_json::Value as Json;

use crate::run::run;

fn cell_of(event: &Json) -> Cell {
    let [x, y] = ["x", "y"].map(|key| u8::try_from(event[key].as_u64().unwrap()).unwrap());
    Cell::new(x, y).unwrap()
}

/// The cells where `mark` would have a line, found from the coordinates alone.
fn winning_cells(own: &[Cell], free: &[Cell]) -> Vec<Cell> {
    let in_line = |a: Cell, b: Cell, c: Cell| {
        let along = |axis: fn(Cell) -> u8, to| i32::from(axis(to)) - i32::from(axis(a));
        along(Cell::x, b) * along(Cell::y, c) == along(Cell::x, c) * along(Cell::y, b)
    };
    let completes = |&c: &Cell| {
        own.iter()
            .any(|&a| own.iter().any(|&b| a != b && in_line(a, b, c)))
    };
    free.iter().copied().filter(completes).collect()
}

/// The winning cells of `mark`, if it also held `extra`.
fn threats(position: Position, mark: Mark, extra: Option<Cell>) -> Vec<Cell> {
    let own: Vec<_> = position.marks(mark).iter().chain(extra).collect();
    let free: Vec<_> = position
        .legal_moves()
        .iter()
        .filter(|&cell| Some(cell) != extra)
        .collect();
    winning_cells(&own, &free)
}

fn is_true(reason: &str, position: Position, cell: Cell) -> bool {
    let (mover, other) = (position.turn(), position.turn().other());
    let value = solve_moves(position)
        .find(|&(it, _)| it == cell)
        .unwrap()
        .1
        .value();
    let is_fork = |mark, cell| threats(position, mark, Some(cell)).len() > 1;
    let fork_looms = position
        .legal_moves()
        .iter()
        .any(|cell| is_fork(other, cell));
    match reason {
        "wins" => threats(position, mover, None).contains(&cell),
        "blocks" => threats(position, other, None).contains(&cell),
        "forks" => value == Value::Win && is_fork(mover, cell),
        "forces-win" => value == Value::Win && !is_fork(mover, cell),
        "stops-fork" => value == Value::Draw && fork_looms,
        "holds" => value == Value::Draw && !fork_looms,
        "lost" => solve(position).value() == Value::Loss,
        _ => false,
    }
}

/// Writes lines that ask for a hint in each unfinished position once, and lists those positions.
fn tour(
    position: Position,
    script: &mut String,
    seen: &mut HashSet<Position>,
    asked: &mut Vec<Position>,
) {
    if position.outcome().is_none() && seen.insert(position) {
        script.push_str("hint\n");
        asked.push(position);
        for cell in position.legal_moves() {
            writeln!(script, "{cell}").unwrap();
            tour(position.play(cell).unwrap(), script, seen, asked);
            script.push_str("undo\n");
        }
    }
}

#[test]
fn every_position_has_a_hint_with_a_true_reason() {
    for first in [Mark::O, Mark::X] {
        let (mut script, mut asked) = (format!("new opponent=human first={first}\n"), Vec::new());
        tour(
            Position::new(first),
            &mut script,
            &mut HashSet::new(),
            &mut asked,
        );
        let hints = run("replay --format json -", script)
            .succeeds()
            .events("hint");
        assert_eq!((hints.len(), asked.len()), (4_520, 4_520));

        let mut reasons = BTreeSet::new();
        for (hint, position) in hints.iter().zip(asked) {
            let (cell, reason) = (cell_of(hint), hint["reason"].as_str().unwrap());
            let value = solve(position).value();
            let block = threats(position, position.turn().other(), None)
                .first()
                .copied();
            let best = Strategy::Perfect.candidates(position).first();
            assert_eq!(
                Some(cell),
                block.filter(|_| value == Value::Loss).or(best),
                "{position:?}"
            );
            assert_eq!(hint["value"], value.to_string());
            assert!(is_true(reason, position, cell), "{position:?}: {hint}");
            reasons.insert(reason);
        }
        assert_eq!(reasons.len(), 7, "{reasons:?}");
    }
}

#[test]
fn the_pc_gives_only_true_reasons() {
    for name in ["random", "careless", "corner", "classic", "perfect"] {
        let mut script = format!("new opponent={name}\n");
        for game in 0..400_usize {
            for step in 0..9 {
                let index = (game + step * [1, 2, 4, 5, 7, 8][game / 9 % 6]) % 9;
                writeln!(script, "{} {}", index % 3, index / 3).unwrap();
            }
            writeln!(script, "new first={}", ["o", "x"][game % 2]).unwrap();
        }

        let mut position = Position::new(Mark::O);
        for event in run("replay --format json -", script).succeeds().json() {
            if let Some(first) = event["first"].as_str() {
                position = format!("......... {first}").parse().unwrap();
            } else if event["event"] == "move" {
                let cell = cell_of(&event);
                let does = |reason| is_true(reason, position, cell);
                let honest = match event["reason"].as_str() {
                    None => position.turn() == Mark::O,
                    Some(reason) if name == "random" => reason == "random",
                    Some(reason) if position.marks(Mark::X).is_empty() => reason == "opening",
                    Some("random") => name != "perfect" && !does("wins") && !does("blocks"),
                    Some(reason) => does(reason),
                };
                assert!(honest, "{name} in {position:?}: {event}");
                position = position.play(cell).unwrap();
            }
        }
    }
}

#[test]
fn a_review_names_the_mistakes_of_both_sides() {
    run("--opponent human", "0 0\n1 0\n2 0\n2 1\nreview").prints(
        "Move 2: X's 1 0 turned a draw into a loss; 1 1 would have held.
Move 3: O's 2 0 turned a win into a draw; 0 1, 1 1 or 0 2 would have won.
Move 4: X's 2 1 turned a draw into a loss; 1 1 would have held.
",
    );
}

#[test]
fn every_mistake_has_a_true_cause() {
    let (mut script, mut made) = (String::from("new human\n"), Vec::new());
    for position in Position::all(Mark::O) {
        for (cell, evaluation) in solve_moves(position) {
            if evaluation.value() < solve(position).value() {
                writeln!(script, "new position={position}\n{cell}\nreview").unwrap();
                made.push((position, cell, evaluation.value()));
            }
        }
    }
    let reviews = run("replay --format json -", script)
        .succeeds()
        .events("review");
    assert_eq!(reviews.len(), made.len());
    let mut causes = BTreeSet::new();
    for (review, (position, cell, left)) in reviews.iter().zip(made) {
        let could_win = !threats(position, position.turn(), None).is_empty();
        let next = position.play(cell).unwrap();
        let cause = match (could_win, threats(next, next.turn(), None).len(), left) {
            (true, ..) => "missed-win",
            (false, 1.., _) => "missed-block",
            (false, 0, Value::Loss) => "allowed-fork",
            (false, 0, _) => "missed-fork",
        };
        assert_eq!(review["mistakes"][0]["cause"], cause, "{position:?} {cell}");
        causes.insert(cause);
    }
    assert_eq!(causes.len(), 4);
}
