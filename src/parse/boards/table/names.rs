//! What the names in a header say about their columns.

use crate::engine::board::Cell;
use crate::parse::diagram::BoardError;

/// Names of columns, in lower case and without punctuation.
const INDEX: [&str; 8] = ["", "unnamed0", "id", "index", "idx", "row", "no", "game"];
const TO_MOVE: [&str; 5] = ["turn", "tomove", "toplay", "sidetomove", "currentplayer"];
/// Beside one of those, these may well mean another player.
const MAYBE_TO_MOVE: [&str; 4] = ["side", "player", "next", "nextplayer"];
const LABEL: [&str; 14] = [
    "winner", "won", "class", "label", "result", "outcome", "target", "score", "value", "note",
    "notes", "comment", "remarks", "memo",
];
const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// The column of each cell, in reading order.
pub type Order = Result<Vec<usize>, BoardError>;

/// A row and a column, from 0 or from 1.
type Place = (usize, usize);

/// What a column holds, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Index,
    ToMove,
    MaybeToMove,
    Label,
}

/// The roles that may name the side to move, the surer first.
pub const TURNS: [Role; 2] = [Role::ToMove, Role::MaybeToMove];

pub fn role(name: &str) -> Option<Role> {
    let roles = [
        (&INDEX[..], Role::Index),
        (&TO_MOVE, Role::ToMove),
        (&MAYBE_TO_MOVE, Role::MaybeToMove),
        (&LABEL, Role::Label),
    ];
    roles
        .into_iter()
        .find_map(|(names, role)| names.contains(&name).then_some(role))
}

/// The order of names that each say where their cell is. `None` if these are no such names.
pub fn by_place(names: &[String]) -> Option<Order> {
    let order = |style: Style| order_of_places(names.iter().map(|name| style(name)).enumerate());
    let with_affixes = |(start, nine)| {
        order_of_places((start..).zip(without_affixes(nine).into_iter().map(in_any_style)))
    };
    // Beside nine names in one style, a name in another, such as `left`, is no cell.
    let in_one_style = STYLES.into_iter().filter_map(|style| order(style)?.ok());
    let first = in_one_style.min_by_key(|columns| columns.iter().min().copied());
    first
        .map(Ok)
        .or_else(|| order(in_any_style))
        .or_else(|| order(|name| in_coordinates(name, |letters, axis| letters.ends_with(axis))))
        .or_else(|| names.windows(9).enumerate().find_map(with_affixes))
}

/// One way to name a place.
type Style = fn(&str) -> Option<Place>;

const STYLES: [Style; 3] = [
    in_initials,
    |name| cell_named(name).map(|cell| (cell.y().into(), cell.x().into())),
    |name| in_coordinates(name, |letters, axis| letters == axis),
];

fn in_any_style(name: &str) -> Option<Place> {
    STYLES.into_iter().find_map(|style| style(name))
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

/// The place that a name such as `tl` stands for.
fn in_initials(name: &str) -> Option<Place> {
    let middle_as_m = |c| if c == 'c' { 'm' } else { c };
    let [row, column] = name.chars().map(middle_as_m).collect::<Vec<_>>()[..] else {
        return None;
    };
    "tmb".find(row).zip("lmr".find(column))
}

/// The cell that a name such as `topleft` or `centresquare` stands for.
pub fn cell_named(name: &str) -> Option<Cell> {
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
            return Cell::new(column, row);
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

pub fn in_digits(name: &str) -> Option<Numbered> {
    let (digits, letters): (String, String) = name.chars().partition(char::is_ascii_digit);
    Some((letters, digits.parse().ok()?))
}

pub fn in_number_words(name: &str) -> Option<Numbered> {
    let mut numbers = NUMBERS.iter().enumerate();
    numbers.find_map(|(number, word)| Some((name.strip_suffix(word)?.to_owned(), number)))
}

/// Names such as `V1` or `a3` give only an order, which must then be a usual one for reading.
pub fn by_number(names: &[String], split: fn(&str) -> Option<Numbered>) -> Option<Order> {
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
pub fn by_elimination(names: &[String]) -> (Order, Vec<Vec<usize>>) {
    let unknown: Vec<usize> = (0..names.len())
        .filter(|&column| role(&names[column]).is_none())
        .collect();
    let mut windows = unknown.windows(9).map(<[usize]>::to_vec);
    (
        windows.next().ok_or(BoardError::ColumnOrder),
        windows.collect(),
    )
}
