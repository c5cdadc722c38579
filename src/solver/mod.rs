//! Exact values and best moves, worked out when they are first asked for.

mod value;

use std::cell::RefCell;
use std::cmp::Ordering;

pub use value::{Evaluation, Value};

use crate::board::{Cell, CellSet, Memo, Outcome, Position};
use crate::chance::Chance;

/// What `position` is worth to the side to move.
///
/// ```
/// use marubatsu::{Value, solve};
///
/// let evaluation = solve("OX./.../...".parse()?);
/// assert_eq!((evaluation.value(), evaluation.plies()), (Value::Win, 5));
/// # Ok::<(), marubatsu::PositionError>(())
/// ```
#[must_use]
pub fn solve(position: Position) -> Evaluation {
    solution(position).evaluation
}

/// Each legal move in reading order, with what it is worth to the side that makes it.
pub fn solve_moves(position: Position) -> impl Iterator<Item = (Cell, Evaluation)> {
    let moves = position.legal_moves().iter();
    moves.map(move |cell| (cell, solve_move(position, cell)))
}

/// What a legal move is worth to the side that makes it.
pub fn solve_move(position: Position, cell: Cell) -> Evaluation {
    solve(position.play_unchecked(cell)).for_last_mover()
}

/// The fastest wins, the slowest losses, or the draws that set the best traps.
pub fn best_moves(position: Position) -> CellSet {
    solution(position).best_moves
}

/// The moves after which the side to move is no worse off than now.
pub fn sound_moves(position: Position) -> CellSet {
    let value = solve(position).value();
    solve_moves(position)
        .filter_map(|(cell, evaluation)| (evaluation.value() == value).then_some(cell))
        .collect()
}

#[derive(Clone, Copy)]
struct Solution {
    evaluation: Evaluation,
    best_moves: CellSet,
    /// The chance that the side to move wins with best moves against random ones.
    mover_wins: Chance,
    /// The same for the other side. Both are `NEVER` for a side that is lost, which sets no traps.
    waiter_wins: Chance,
}

fn solution(position: Position) -> Solution {
    thread_local! {
        static SOLVED: RefCell<Memo<Solution>> = RefCell::new(Memo::new());
    }
    SOLVED.with_borrow_mut(|solved| search(position, solved))
}

fn search(position: Position, solved: &mut Memo<Solution>) -> Solution {
    if let Some(solution) = at_a_glance(position).or_else(|| solved.get(position)) {
        return solution;
    }
    let mut best = (Evaluation::LOST, Chance::NEVER);
    let mut best_moves = CellSet::EMPTY;
    let waiter_wins = Chance::mean(position.legal_moves().iter().map(|cell| {
        let next = search(position.play_unchecked(cell), solved);
        let merit = (next.evaluation.for_last_mover(), next.waiter_wins);
        match merit.cmp(&best) {
            Ordering::Greater => (best, best_moves) = (merit, cell.into()),
            Ordering::Equal => best_moves |= cell.into(),
            Ordering::Less => {}
        }
        next.mover_wins
    }));
    let (evaluation, mover_wins) = best;
    let solution = Solution {
        evaluation,
        best_moves,
        mover_wins,
        waiter_wins: match evaluation.value() {
            Value::Win => Chance::NEVER,
            Value::Draw | Value::Loss => waiter_wins,
        },
    };
    solved.insert(position, solution);
    solution
}

/// The solution where the game is over or can be won at once, which spares most of the search.
fn at_a_glance(position: Position) -> Option<Solution> {
    let wins = position.wins();
    let evaluation = match position.outcome() {
        Some(Outcome::Won(_)) => Evaluation::LOST,
        Some(Outcome::Draw) => Evaluation::DRAWN,
        None if wins.is_empty() => return None,
        None => Evaluation::LOST.for_last_mover(),
    };
    Some(Solution {
        evaluation,
        best_moves: wins,
        mover_wins: Chance::certain_if(evaluation.value() == Value::Win),
        waiter_wins: Chance::certain_if(evaluation.value() == Value::Loss),
    })
}
