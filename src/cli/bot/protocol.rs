//! A program's replies, picked out of whatever else it prints.

use crate::board::{Cell, CellSet};
use crate::quote::Quoted;

/// The cells that a reply names, or the first pair of numbers in it that is off the board.
pub type Reply = Result<CellSet, Quoted>;

/// The reply that `line` ends in, if any: `move`, then pairs of numbers.
pub fn reply_in(line: &[u8]) -> Option<Reply> {
    const KEYWORD: &[u8] = b"move";
    // A prompt without a line end may run straight into the keyword.
    let start = line
        .windows(KEYWORD.len())
        .rposition(|word| word.eq_ignore_ascii_case(KEYWORD))?;
    let rest = str::from_utf8(&line[start + KEYWORD.len()..]).ok()?;

    let is_separator = |c: char| c.is_whitespace() || c == ',';
    let fields = rest.strip_prefix(is_separator)?.split(is_separator);
    let numbers: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    match numbers.as_chunks() {
        (pairs @ [_, ..], []) if numbers.iter().all(|field| is_integer(field)) => {
            let cells = pairs
                .iter()
                .map(|[x, y]| cell(x, y).ok_or_else(|| Quoted::new(&format!("{x} {y}"))));
            Some(cells.collect())
        }
        _ => None,
    }
}

fn is_integer(field: &str) -> bool {
    let digits = field.strip_prefix('-').unwrap_or(field);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn cell(x: &str, y: &str) -> Option<Cell> {
    Cell::new(x.parse().ok()?, y.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_follow_anything_on_its_line() {
        for line in [
            &b"move 0 0 2 0 0 2 2 2"[..],
            b"Your move: MOVE 0,0, 2,0, 0,2, 2,2, 2,2\r",
            b"\xff\x1b[0mMove\t2 2 0 2 2 0 0 0 ",
        ] {
            assert_eq!(reply_in(line), Some(Ok(CellSet::CORNERS)));
        }
    }

    #[test]
    fn other_lines_are_not_replies() {
        for line in [
            "",
            "1 1",
            "move ",
            "move 1",
            "move 1 1 2",
            "move 1 1?",
            "move1 1",
            "move - -",
            "move x y",
        ] {
            assert_eq!(reply_in(line.as_bytes()), None, "{line}");
        }
    }

    #[test]
    fn numbers_off_the_board_are_a_reply_but_a_wrong_one() {
        for pair in ["3 1", "-1 -1", "1 256"] {
            let line = format!("move 0 0 {pair}");
            assert_eq!(reply_in(line.as_bytes()), Some(Err(Quoted::new(pair))));
        }
    }
}
