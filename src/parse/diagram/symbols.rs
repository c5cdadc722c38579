//! What the text of a cell stands for.

use super::BoardError;
use crate::engine::board::{Mark, Marks};
use crate::quote::Quoted;

const FREE: [&str; 8] = ["", ".", "-", "b", "none", "null", "undefined", "empty"];

/// How programs number the cells: from 0, from 1, and as a keypad does.
const NUMBERINGS: [[i8; 9]; 3] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
    [7, 8, 9, 4, 5, 6, 1, 2, 3],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Mark(Mark),
    Free,
    Number(i8),
}

impl Symbol {
    pub fn read(text: &str) -> Option<Self> {
        // Underscores may also draw the line below a mark, as in `_x_`.
        let text = text.trim().trim_matches('_');
        if FREE.contains(&text) {
            Some(Self::Free)
        } else if let Ok(mark) = text.parse() {
            Some(Self::Mark(mark))
        } else {
            let whole = text.trim_end_matches(".0").trim_end_matches('.');
            whole.parse().ok().map(Self::Number)
        }
    }
}

/// The marks in nine `cells`.
pub fn marks(cells: &[String]) -> Result<Marks, BoardError> {
    let read = |text: &String| {
        Symbol::read(text).ok_or_else(|| BoardError::Symbol(Quoted::new(text.trim())))
    };
    let symbols: Vec<Symbol> = cells.iter().map(read).collect::<Result<_, _>>()?;
    let symbols: [Symbol; 9] = symbols.try_into().or(Err(BoardError::Cells(cells.len())))?;

    // Beside other free cells, a number is more likely a zero for an O, or a row's index.
    let fits = |numbering: &[i8; 9]| {
        let mut pairs = symbols.iter().zip(numbering);
        pairs.all(|(&symbol, &own)| {
            matches!(symbol, Symbol::Mark(_)) || symbol == Symbol::Number(own)
        })
    };
    if symbols.iter().any(|it| matches!(it, Symbol::Number(_))) && !NUMBERINGS.iter().any(fits) {
        let is_code = |it: &Symbol| matches!(it, Symbol::Number(-1..=2) | Symbol::Free);
        return Err(if symbols.iter().all(is_code) {
            BoardError::Codes
        } else {
            BoardError::Number
        });
    }
    Ok(Marks::from(symbols.map(|symbol| match symbol {
        Symbol::Mark(mark) => Some(mark),
        Symbol::Free | Symbol::Number(_) => None,
    })))
}
