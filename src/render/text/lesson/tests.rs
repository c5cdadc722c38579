//! Reads every lesson as a learner would, and checks each claim against a minimax of its own.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::engine::board::{Cell, CellSet, Mark, Outcome, Position};
use crate::engine::game::{Maker, Ply};
use crate::engine::solver::Value;
use crate::render::Palette;

const WINDOW: Layout = Layout {
    palette: Palette::Plain,
    window: Some(80),
};

/// The result of every position under best play.
struct Minimax(HashMap<Position, Outcome>);

impl Minimax {
    fn new() -> Self {
        let all: Vec<_> = all_positions().collect();
        let mut known = Self(HashMap::new());
        for &position in all.iter().rev() {
            let results = position.legal_moves().iter();
            let results = results.map(|cell| known.0[&position.play(cell).unwrap()]);
            let best = results.max_by_key(|&result| value(result, position.turn()));
            known
                .0
                .insert(position, position.outcome().or(best).unwrap());
        }
        known
    }

    fn value(&self, position: Position, mark: Mark) -> Value {
        value(self.0[&position], mark)
    }

    /// The moves that keep the value of the side to move.
    fn right_moves(&self, position: Position) -> CellSet {
        let keeps = |&cell: &Cell| self.0[&position.play(cell).unwrap()] == self.0[&position];
        position.legal_moves().iter().filter(keeps).collect()
    }
}

fn all_positions() -> impl Iterator<Item = Position> {
    Position::all(Mark::O).chain(Position::all(Mark::X))
}

fn value(result: Outcome, mark: Mark) -> Value {
    match result {
        Outcome::Won(winner) if winner == mark => Value::Win,
        Outcome::Won(_) => Value::Loss,
        Outcome::Draw => Value::Draw,
    }
}

/// The free cells with which `mark` would have three in a line.
fn makes_three(position: Position, mark: Mark) -> CellSet {
    let completes = |&cell: &Cell| {
        let held = position.marks(mark) | cell.into();
        let tests: [&dyn Fn(Cell) -> bool; 4] = [
            &|other| other.x() == cell.x(),
            &|other| other.y() == cell.y(),
            &|other| other.x() == other.y(),
            &|other| other.x() + other.y() == 2,
        ];
        (tests.iter()).any(|is_in| held.iter().filter(|&other| is_in(other)).count() == 3)
    };
    position.legal_moves().iter().filter(completes).collect()
}

fn ply(before: Position, cell: Cell) -> Ply {
    Ply {
        before,
        cell,
        maker: Maker::You,
    }
}

/// The cells that hold `sign` in the drawing of a lesson.
fn marked(shown: &str, sign: char) -> CellSet {
    let rows: Vec<&str> = shown.lines().collect();
    let holds = |cell: &Cell| {
        rows[2 + 2 * usize::from(cell.y())][4 + 4 * usize::from(cell.x())..].starts_with(sign)
    };
    CellSet::ALL.iter().filter(holds).collect()
}

struct Learner<'a> {
    minimax: &'a Minimax,
    unread: &'a str,
    /// The phrases that have been met, to show that each was checked.
    phrases: &'a mut BTreeSet<&'static str>,
}

impl Learner<'_> {
    fn sees(&mut self, phrase: &'static str) -> bool {
        let rest = self.unread.strip_prefix(phrase);
        self.phrases.extend(rest.and(Some(phrase)));
        rest.inspect(|rest| self.unread = rest).is_some()
    }

    #[track_caller]
    fn reads(&mut self, text: &str) {
        let rest = self.unread.strip_prefix(text);
        self.unread = rest.unwrap_or_else(|| panic!("expected {text:?} at {:?}", self.unread));
    }

    fn cell(&mut self) -> Cell {
        let (cell, rest) = self.unread.split_at(3);
        self.unread = rest;
        cell.parse().unwrap()
    }

    /// Checks the lesson on the first of `plies`, and returns how many of them it has told.
    fn lesson(&mut self, plies: &[Ply], starred: CellSet) -> usize {
        let (position, mark) = (plies[0].before, plies[0].mark());
        let [from, to] = [position, plies[0].after()].map(|it| self.minimax.value(it, mark));
        let (cell, other) = (plies[0].cell, mark.other());
        self.reads(&format!(
            "Here {mark} played {cell} (?), turning a {from} into a {to}.\n"
        ));
        let mut told = 1;
        if self.sees("A missed win: ") {
            assert!(!starred.is_empty() && starred == makes_three(position, mark));
            self.reads(&format!("{mark} could make three in a line.\n"));
            self.reads(&format!("{} (*) wins at once.", listed(starred, "or")));
            return told;
        } else if self.sees("A missed block: ") {
            assert_eq!(starred, makes_three(position, other));
            self.reads(&format!("{other} had two in a line"));
        } else if self.sees("A missed fork: ") {
            self.could_fork(position, mark);
        } else {
            self.reads("A fork allowed: ");
            told += self.attack(plies[0].after(), &plies[1..]);
        }
        assert_eq!(starred, self.minimax.right_moves(position));
        if !self.sees(".\nAny cell marked * is right.") {
            let cells = listed(starred, "or");
            self.reads(&format!(".\nThe right move (*) is {cells}."));
        }
        told
    }

    fn attack(&mut self, start: Position, plies: &[Ply]) -> usize {
        let attacker = start.turn();
        if plies.is_empty() {
            assert!(self.sees("there is no answer yet, but "));
            self.could_fork(start, attacker);
            return 0;
        }
        self.reads(&format!("{attacker} answered {}", plies[0].cell));
        let mut told = 1;
        while !self.unread.starts_with(", which") && (self.sees(", ") || self.sees(" and ")) {
            self.reads(&format!(
                "{} played {}",
                plies[told].mark(),
                plies[told].cell
            ));
            told += 1;
        }
        let last = plies[told - 1];
        if self.sees(", which threatened ") {
            self.threats(last.after(), attacker);
        } else if self.sees(", which let the win slip. Instead, ") {
            assert!(self.minimax.value(last.after(), attacker) < Value::Win);
            self.could_fork(last.before, attacker);
        } else if self.sees(", which was no block. Even with ") {
            assert!(!makes_three(last.before, attacker).contains(last.cell));
            assert!(self.unread.starts_with("the block"));
            let next = self.defence(last.before);
            self.reads(" instead, ");
            self.could_fork(next, attacker);
        } else {
            assert_eq!(told, plies.len());
            let next = if self.sees(". Now ") {
                last.after()
            } else {
                assert!(self.sees(". After "));
                let next = self.defence(last.after());
                self.reads(", ");
                next
            };
            self.could_fork(next, attacker);
        }
        told
    }

    fn could_fork(&mut self, mut position: Position, attacker: Mark) {
        self.reads(&format!("{attacker} could "));
        loop {
            assert_eq!(position.turn(), attacker);
            self.reads("play ");
            position = position.play(self.cell()).unwrap();
            if self.sees(", which threatens ") {
                return self.threats(position, attacker);
            }
            assert_eq!(self.minimax.value(position, attacker), Value::Win);
            self.reads(" and, after ");
            position = self.defence(position);
            self.reads(", ");
        }
    }

    /// Returns the position after the defence.
    fn defence(&mut self, position: Position) -> Position {
        let is_block = self.sees("the block at ");
        assert!(is_block || self.sees("a reply such as "));
        let cell = self.cell();
        let threats = makes_three(position, position.turn().other());
        assert_eq!(threats, is_block.then_some(cell).into_iter().collect());
        position.play(cell).unwrap()
    }

    fn threats(&mut self, position: Position, attacker: Mark) {
        let threats = makes_three(position, attacker);
        assert!(threats.len() > 1 && position.turn() != attacker);
        assert_eq!(self.minimax.value(position, attacker), Value::Win);
        self.reads(&format!("{} at once", listed(threats, "and")));
    }
}

/// Checks the lesson on the first of `plies`, and on each way to go on that it could tell of.
fn check(plies: &[Ply], minimax: &Minimax, phrases: &mut BTreeSet<&'static str>) {
    let found = Lesson::on_first(plies).unwrap();
    let shown = lesson(&found, OpponentName::default(), WINDOW);
    assert_eq!(shown.lines().count(), 8, "it outgrows its board:\n{shown}");
    assert_eq!(marked(&shown, '?'), plies[0].cell.into());
    let mut learner = Learner {
        minimax,
        unread: &explanation(&found, OpponentName::HUMAN),
        phrases,
    };
    let told = learner.lesson(plies, marked(&shown, '*'));
    assert_eq!(learner.unread, "");
    if told == plies.len() {
        let position = plies[told - 1].after();
        for cell in position.legal_moves() {
            check(&[plies, &[ply(position, cell)]].concat(), minimax, phrases);
        }
    }
}

#[test]
fn each_sentence_is_true_of_every_mistake_and_of_whatever_followed_it() {
    let (minimax, mut phrases) = (Minimax::new(), BTreeSet::new());
    for position in all_positions() {
        let right = minimax.right_moves(position);
        for cell in position.legal_moves() {
            let plies = [ply(position, cell)];
            if right.contains(cell) {
                assert_eq!(Lesson::on_first(&plies), None);
            } else {
                check(&plies, &minimax, &mut phrases);
            }
        }
    }
    assert_eq!(phrases.len(), 15, "{phrases:#?}");
}
