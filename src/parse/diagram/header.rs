//! Stage 4 for a row of a table: the header says which columns hold which cells.

use std::collections::HashSet;

use super::cells::{self, Symbol};
use super::line::Line;
use super::{Board, BoardError, one_line};
use crate::quote::Quoted;

/// Names of columns, in lower case and without punctuation.
const INDEX: [&str; 8] = ["", "unnamed0", "id", "index", "idx", "row", "no", "game"];
const TURN: [&str; 9] = [
    "turn",
    "side",
    "player",
    "next",
    "tomove",
    "toplay",
    "sidetomove",
    "nextplayer",
    "currentplayer",
];
const LABEL: [&str; 7] = [
    "winner", "won", "class", "label", "result", "outcome", "target",
];

pub struct Header {
    names: Vec<String>,
    /// The column of each cell, in reading order.
    cells: Result<Vec<usize>, BoardError>,
    /// Whether the names say nothing about the order, so that reading order is assumed.
    pub is_assumed: bool,
}

impl Header {
    /// A header has nine or more different names that are not like cells, perhaps after an index.
    pub fn read(line: &Line) -> Option<Self> {
        let line = line.text.as_str();
        let columns = cells::columns(line);
        let is_name = |it: &&str| it.len() > 1 && Symbol::read(it).is_none();
        let nine = columns
            .get(usize::from(!is_name(&columns[0]))..)?
            .get(..9)?;
        // Without names of their own, pandas numbers the columns.
        let is_numbered = columns[0].is_empty() && nine.join(",") == "0,1,2,3,4,5,6,7,8";
        let are_names = nine.iter().all(is_name) && HashSet::<_>::from_iter(nine).len() == 9;
        if !(are_names || is_numbered) || cells::has_brackets(line) {
            return None;
        }
        let plain = |name: &&str| name.replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = columns.iter().map(plain).collect();
        let by_name = by_place(&names).or_else(|| by_number(&names));
        let start = usize::from(names.len() > 9 && INDEX.contains(&names[0].as_str()));
        Some(Self {
            is_assumed: by_name.is_none(),
            cells: by_name.unwrap_or_else(|| Ok((start..start + 9).collect())),
            names,
        })
    }

    /// The board in a line below this header, which need not be a row of its table.
    pub fn board(&self, line: &Line) -> Result<Board, BoardError> {
        let line = line.text.as_str();
        let fields = cells::columns(line);
        if fields.len() < 9 || cells::has_brackets(fields[0]) {
            return one_line::read(line);
        }
        let columns = self.cells.as_ref().map_err(Clone::clone)?;
        let last = *columns.iter().max().expect("there are nine");
        if fields.len() > self.names.len() && columns.iter().copied().eq(0..9) {
            // The header says nothing of the extra fields, nor at which end they are.
            return one_line::read(line);
        } else if fields.len() > self.names.len() || fields.len() <= last {
            return Err(BoardError::Fields(fields.len()));
        }
        let cells: Vec<String> = columns.iter().map(|&it| fields[it].to_owned()).collect();
        let marks = cells::marks(&cells)?;
        let mark_in = |column: usize| fields.get(column)?.parse().ok();
        let turn = self.names.iter().position(|it| TURN.contains(&it.as_str()));
        let board = Board {
            marks,
            side: turn.and_then(mark_in),
        };
        match mark_in(last + 1).map(|_| self.names[last + 1].as_str()) {
            Some(name) if board.leaves_turn_open() && !LABEL.contains(&name) => {
                Err(BoardError::MayBeTurn(Quoted::new(name)))
            }
            _ => Ok(board),
        }
    }
}

/// The order of names that each say where their cell is. `None` if these are no such names.
fn by_place(names: &[String]) -> Option<Result<Vec<usize>, BoardError>> {
    let place = |(column, name): (usize, &String)| {
        Some((in_words(name).or_else(|| in_coordinates(name))?, column))
    };
    let mut places: Vec<_> = names.iter().enumerate().filter_map(place).collect();
    let is_in_order = places.is_sorted();
    places.sort_unstable();
    places.dedup_by_key(|it| it.0);
    match places.len() {
        9 => Some(Ok(places.iter().map(|it| it.1).collect())),
        5.. if !is_in_order => Some(Err(BoardError::ColumnOrder)),
        _ => None,
    }
}

/// The row and the column that a name such as `tl`, `topleft` or `centresquare` stands for.
fn in_words(name: &str) -> Option<(usize, usize)> {
    if let [row, column] = name.chars().collect::<Vec<_>>()[..] {
        let middle_as_m = |c| if c == 'c' { 'm' } else { c };
        return "tmb"
            .find(middle_as_m(row))
            .zip("lmr".find(middle_as_m(column)));
    }
    let (mut rest, mut row, mut column) = (name.strip_suffix("square").unwrap_or(name), 1, 1);
    loop {
        let words = [
            "top", "upper", "bottom", "lower", "left", "right", "middle", "mid", "center", "centre",
        ];
        let word = words.into_iter().find(|&it| rest.starts_with(it))?;
        match word {
            "top" | "upper" => row = 0,
            "bottom" | "lower" => row = 2,
            "left" => column = 0,
            "right" => column = 2,
            _ => {}
        }
        rest = &rest[word.len()..];
        if rest.is_empty() {
            return Some((row, column));
        }
    }
}

/// The row and the column in a name such as `r0c2`, `row1col3` or `x2y0`.
fn in_coordinates(name: &str) -> Option<(usize, usize)> {
    let parts: Vec<&str> = name.split_inclusive(|c: char| c.is_ascii_digit()).collect();
    let axis = |names: &[&str]| {
        let mut pairs = parts
            .iter()
            .flat_map(|part| names.iter().map(move |it| (part, it)));
        pairs.find_map(|(part, name)| part.strip_prefix(name)?.parse().ok())
    };
    axis(&["r", "row", "y"]).zip(axis(&["c", "col", "column", "x"]))
}

/// Names such as `V1` or `a3` give only an order, which must then be a usual one for reading.
fn by_number(names: &[String]) -> Option<Result<Vec<usize>, BoardError>> {
    let split = |name: &String| {
        let (digits, letters): (String, String) = name.chars().partition(char::is_ascii_digit);
        let number: u32 = digits.parse().ok()?;
        (!INDEX.contains(&name.as_str())).then_some((letters, number))
    };
    let nine = |names: &[String]| names.iter().map(split).collect::<Option<Vec<_>>>();
    let mut windows = names.windows(9).enumerate();
    let (start, names) = windows.find_map(|(start, names)| Some((start, nine(names)?)))?;
    let is_usual = names.is_sorted()
        || names.is_sorted_by_key(|(letters, number)| (*number, letters.clone()))
        || names.iter().map(|it| it.1).eq([3, 3, 3, 2, 2, 2, 1, 1, 1]) && names[..3].is_sorted();
    Some(
        is_usual
            .then(|| (start..start + 9).collect())
            .ok_or(BoardError::ColumnOrder),
    )
}
