//! Stage 4 for a row of a table: the header says which columns hold which cells.

use std::collections::HashSet;

use super::cells::{self, Symbol};
use super::line::{Line, as_typed};
use super::{Board, BoardError, one_line};
use crate::engine::board::{Mark, Marks};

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
const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// The column of each cell, in reading order.
type Order = Result<Vec<usize>, BoardError>;

/// A row and a column, from 0 or from 1.
type Place = (usize, usize);

pub struct Header {
    line: Line,
    names: Vec<String>,
    cells: Order,
    /// Where the names do not say which columns are the cells, the other nine that could be.
    rivals: Vec<Vec<usize>>,
    /// Whether the names give no places and no digits, so that reading order is assumed.
    pub is_assumed: bool,
}

impl Header {
    pub fn read(line: &Line) -> Option<Self> {
        let columns = cells::columns(&line.text);
        if !(has_nine_names(&columns) || is_numbered(&columns)) || cells::has_brackets(&line.text) {
            return None;
        }
        let plain = |name: &&str| name.replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = columns.iter().map(plain).collect();
        let by_name = by_place(&names).or_else(|| by_number(&names, in_digits));
        let is_assumed = by_name.is_none();
        let (cells, rivals) = match by_name.or_else(|| by_number(&names, in_number_words)) {
            Some(order) => (order, Vec::new()),
            None => by_elimination(&names),
        };
        Some(Self {
            line: line.clone(),
            names,
            cells,
            rivals,
            is_assumed,
        })
    }

    /// Its line, if that is also the empty board with numbered cells, as `0,1,...,8,draw` is.
    pub fn as_board(&self) -> Option<&Line> {
        let has_known_name = self
            .names
            .iter()
            .any(|name| !name.is_empty() && is_known(name));
        (!has_known_name && one_line::read(&self.line.text).is_ok()).then_some(&self.line)
    }

    pub fn has_names_of(&self, other: &Self) -> bool {
        self.names == other.names
    }

    /// The board in a line below this header, which need not be a row of its table.
    pub fn board(&self, line: &Line) -> Result<Board, BoardError> {
        let fields = cells::columns(&line.text);
        if fields.len() < 9 || cells::has_brackets(fields[0]) {
            return one_line::read(&line.text);
        }
        let columns = self.cells.as_ref().map_err(Clone::clone)?;
        let last = *columns.iter().max().expect("there are nine");
        let is_too_long = fields.len() > self.names.len();
        if is_too_long && columns.iter().copied().eq(0..9) && self.turns().next().is_none() {
            // The header says nothing of the extra fields, nor at which end they are.
            return one_line::read(&line.text);
        } else if is_too_long || fields.len() <= last {
            return Err(BoardError::Fields(fields.len()));
        }
        let marks = marks_in(&fields, columns)?;
        if let Some(other) = self.rival(&fields, marks) {
            return Err(BoardError::CellColumns(marks, other));
        }
        let side = self.side(&fields, marks)?;
        let board = Board { marks, side };
        let has_mark_after = fields
            .get(last + 1)
            .is_some_and(|field| field.parse::<Mark>().is_ok());
        if has_mark_after && board.leaves_turn_open() && !LABEL.contains(&&*self.names[last + 1]) {
            let name = cells::columns(&self.line.text)[last + 1];
            let name = as_typed(&self.line.typed, name).unwrap_or_default();
            return Err(BoardError::MayBeTurn(name));
        }
        Ok(board)
    }

    /// The columns that name the side to move.
    fn turns(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&column| TURN.contains(&self.names[column].as_str()))
    }

    fn side(&self, fields: &[&str], marks: Marks) -> Result<Option<Mark>, BoardError> {
        let mut side = None;
        for &field in self.turns().filter_map(|column| fields.get(column)) {
            match Symbol::read(field) {
                Some(Symbol::Mark(mark)) if side == Some(mark.other()) => {
                    return Err(BoardError::TwoTurns);
                }
                Some(Symbol::Mark(mark)) => side = Some(mark),
                Some(Symbol::Free) => {}
                // A number may count the moves. That is harmless where the marks settle the turn.
                Some(Symbol::Number(_)) if !Board::from(marks).leaves_turn_open() => {}
                _ => return Err(BoardError::Turn(field.to_owned())),
            }
        }
        Ok(side)
    }

    /// Another position that the row would be, if other columns were its cells.
    fn rival(&self, fields: &[&str], marks: Marks) -> Option<Marks> {
        // An empty remark is no free cell in a row that spells its free cells out.
        let spells_out = !fields[..9].contains(&"");
        let is_cell = |&column: &usize| {
            fields
                .get(column)
                .is_some_and(|field| !(spells_out && field.is_empty()))
        };
        let rivals = self
            .rivals
            .iter()
            .filter(|columns| columns.iter().all(is_cell));
        rivals
            .flat_map(|columns| marks_in(fields, columns))
            .find(|&other| other != marks && other.arrange(None).is_ok())
    }
}

/// Whether `line` is a row of a table, and no board whose free cells show their numbers.
pub fn needs_header(line: &Line) -> bool {
    let fields = cells::columns(&line.text);
    let is_number = |field: &&str| matches!(Symbol::read(field), Some(Symbol::Number(_)));
    let shows_numbers =
        |nine: &[&str; 9]| nine.iter().any(is_number) && one_line::read(&line.text).is_ok();
    fields
        .first_chunk()
        .is_some_and(|nine| !shows_numbers(nine))
        && !cells::has_brackets(fields[0])
        && !has_nine_names(&fields)
}

fn marks_in(fields: &[&str], columns: &[usize]) -> Result<Marks, BoardError> {
    let texts: Vec<String> = columns
        .iter()
        .map(|&column| fields[column].to_owned())
        .collect();
    cells::marks(&texts)
}

fn is_name(column: &str) -> bool {
    column.len() > 1 && Symbol::read(column).is_none()
}

/// Whether the line starts with nine different names that are not like cells, perhaps after an index.
fn has_nine_names(columns: &[&str]) -> bool {
    let nine = columns[usize::from(!is_name(columns[0]))..].first_chunk::<9>();
    nine.is_some_and(|nine| {
        nine.iter().all(|column| is_name(column)) && HashSet::from(*nine).len() == 9
    })
}

/// Whether nine columns are numbered, as pandas does it, and any others have names.
fn is_numbered(columns: &[&str]) -> bool {
    let counts =
        |nine: &[&str]| matches!(&*nine.join(","), "0,1,2,3,4,5,6,7,8" | "1,2,3,4,5,6,7,8,9");
    columns.windows(9).position(counts).is_some_and(|start| {
        let mut others = columns[..start].iter().chain(columns.get(start + 9));
        others.all(|&column| is_name(column) || matches!(column, "" | "9"))
    })
}

fn is_known(name: &str) -> bool {
    INDEX.contains(&name) || TURN.contains(&name) || LABEL.contains(&name)
}

/// The order of names that each say where their cell is. `None` if these are no such names.
fn by_place(names: &[String]) -> Option<Order> {
    let bare = |name: &String| in_words(name).or_else(|| in_coordinates(name, |a, b| a == b));
    let prefixed = |name: &String| in_coordinates(name, |letters, axis| letters.ends_with(axis));
    let with_affixes = |(start, nine)| {
        order_of_places((start..).zip(without_affixes(nine).into_iter().map(in_words)))
    };
    order_of_places(names.iter().map(bare).enumerate())
        .or_else(|| order_of_places(names.iter().map(prefixed).enumerate()))
        .or_else(|| names.windows(9).enumerate().find_map(with_affixes))
}

/// The order of `columns`, each of which comes with its place if its name gives one.
fn order_of_places(columns: impl Iterator<Item = (usize, Option<Place>)>) -> Option<Order> {
    let mut places: Vec<_> = columns
        .filter_map(|(column, place)| Some((place?, column)))
        .collect();
    let is_in_order = places.is_sorted();
    places.sort_unstable();
    places.dedup_by_key(|&mut (place, _)| place);
    match places.len() {
        9 => Some(Ok(places.iter().map(|&(_, column)| column).collect())),
        count @ 5.. if count > 9 || !is_in_order => Some(Err(BoardError::ColumnOrder)),
        _ => None,
    }
}

/// The names without a start and an end that all of them have, such as `cell`.
fn without_affixes(names: &[String]) -> Vec<&str> {
    let mut rests: Vec<&str> = names.iter().map(String::as_str).collect();
    loop {
        let (first, last) = (rests[0].chars().next(), rests[0].chars().next_back());
        let without_first = rests.iter().map(|rest| rest.strip_prefix(first?));
        let without_last = rests.iter().map(|rest| rest.strip_suffix(last?));
        match without_first
            .collect::<Option<_>>()
            .or_else(|| without_last.collect())
        {
            Some(shorter) => rests = shorter,
            None => return rests,
        }
    }
}

/// The place that a name such as `tl`, `topleft` or `centresquare` stands for.
fn in_words(name: &str) -> Option<Place> {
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
        let word = words.into_iter().find(|&word| rest.starts_with(word))?;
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

/// The place in a name such as `r0c2`, `row1col3` or `x2y0`. `is_axis` compares the letters before
/// a digit with the name of an axis.
fn in_coordinates(name: &str, is_axis: fn(&str, &str) -> bool) -> Option<Place> {
    let axis = |axes: &[&str]| {
        name.split_inclusive(|c: char| c.is_ascii_digit())
            .find_map(|part| {
                let (letters, digit) = part.split_at_checked(part.len() - 1)?;
                digit
                    .parse()
                    .ok()
                    .filter(|_| axes.iter().any(|axis| is_axis(letters, axis)))
            })
    };
    axis(&["r", "row", "y"]).zip(axis(&["c", "col", "column", "x"]))
}

/// A name as its letters and its number.
type Numbered = (String, usize);

fn in_digits(name: &str) -> Option<Numbered> {
    let (digits, letters): (String, String) = name.chars().partition(char::is_ascii_digit);
    Some((letters, digits.parse().ok()?))
}

fn in_number_words(name: &str) -> Option<Numbered> {
    let mut numbers = NUMBERS.iter().enumerate();
    numbers.find_map(|(number, word)| Some((name.strip_suffix(word)?.to_owned(), number)))
}

/// Names such as `V1` or `a3` give only an order, which must then be a usual one for reading.
fn by_number(names: &[String], split: fn(&str) -> Option<Numbered>) -> Option<Order> {
    let split = |name: &String| split(name).filter(|_| !INDEX.contains(&name.as_str()));
    let nine = |names: &[String]| names.iter().map(split).collect::<Option<Vec<_>>>();
    let windows = names.windows(9).enumerate();
    // Beside `V1` to `V9`, a column such as `day1` is the odd one out.
    let odd_ones = |nine: &[Numbered]| {
        let is_odd = |name: &&Numbered| nine.iter().filter(|other| other.0 == name.0).count() == 1;
        nine.iter().filter(is_odd).count()
    };
    let (start, names) = windows
        .filter_map(|(start, names)| Some((start, nine(names)?)))
        .min_by_key(|(_, names)| odd_ones(names))?;
    let numbers = || names.iter().map(|&(_, number)| number);
    let is_usual = names.is_sorted()
        || names.is_sorted_by_key(|(letters, number)| (*number, letters.clone()))
        || numbers().eq([3, 3, 3, 2, 2, 2, 1, 1, 1]) && names[..3].is_sorted();
    Some(
        is_usual
            .then(|| (start..start + 9).collect())
            .ok_or(BoardError::ColumnOrder),
    )
}

/// The first nine columns whose names mean nothing else, and each later nine of those.
fn by_elimination(names: &[String]) -> (Order, Vec<Vec<usize>>) {
    let unknown: Vec<usize> = (0..names.len())
        .filter(|&column| !is_known(&names[column]))
        .collect();
    let mut windows = unknown.windows(9).map(<[usize]>::to_vec);
    (
        windows.next().ok_or(BoardError::ColumnOrder),
        windows.collect(),
    )
}
