//! Stage 5: a line to the texts of its cells, and those to marks.

use std::mem;

use super::BoardError;
use crate::engine::board::{Mark, Marks};
use crate::parse::words::CSV_SEPARATORS;

pub const QUOTES: [char; 2] = ['"', '\''];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub fn has_brackets(text: &str) -> bool {
    text.contains(OPENING)
}

/// Whether anything but spaces stands around or between the cells.
pub fn has_delimiters(text: &str) -> bool {
    text.contains(CSV_SEPARATORS)
        || text.contains(QUOTES)
        || text.contains('|')
        || has_brackets(text)
}

/// Whether there is a tab before the first thing that shows.
pub fn starts_with_tab(text: &str) -> bool {
    text.trim_start_matches(' ').starts_with('\t')
}

/// Whether tabs divide `text` into as many fields as a whole board has.
pub fn has_nine_tab_fields(text: &str) -> bool {
    text.split('\t').count() >= 9
}

/// Whether `text` starts as a list does, perhaps in a statement such as `board = [`.
pub fn opens_list(text: &str) -> bool {
    let starts = |text: &str| text.trim_start().starts_with(OPENING);
    starts(text) || text.split_once('=').is_some_and(|(_, list)| starts(list))
}

/// Whether a list goes on in the next line.
pub fn has_open_bracket(text: &str) -> bool {
    text.matches(OPENING).count() > text.matches(CLOSING).count()
}

/// The cells in `text`, which may be a row, a whole board, or neither.
pub fn split(text: &str) -> Result<Vec<String>, BoardError> {
    if text.contains('|') {
        return Ok(framed([text]).map_or_else(|| between_bars(text), |[cells]| cells));
    }
    let groups = groups(text);
    let words = groups.concat();
    if groups.iter().any(|group| group.len() != groups[0].len()) {
        return Err(BoardError::Ragged);
    }
    Ok(match &words[..] {
        [word] if word.contains('/') && text.contains(QUOTES) => return between_slashes(word),
        _ if text.contains('/') => return between_slashes(text),
        [word] => characters(word),
        [_, _, _] if words.iter().all(|word| word.chars().count() == 3) => {
            characters(&words.concat())
        }
        _ => words,
    })
}

/// The cells of a `text` such as `ox  x    `, in which each space is a free one.
pub fn with_spaces(text: &str, count: usize) -> Option<Vec<String>> {
    (text.len() == count && text.chars().all(|c| "ox ".contains(c))).then(|| characters(text))
}

fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

fn between_slashes(text: &str) -> Result<Vec<String>, BoardError> {
    let row =
        |row| with_spaces(row, 3).or_else(|| split(row).ok().filter(|cells| cells.len() == 3));
    let rows: Option<Vec<_>> = text.split('/').map(row).collect();
    Ok(rows.ok_or(BoardError::Ragged)?.concat())
}

/// Where there are bars at both ends, what stands before the first, if anything, is a label.
pub fn between_bars(text: &str) -> Vec<String> {
    let mut pieces: Vec<&str> = text.trim_end().split('|').collect();
    if let ([before, .., ""], 5 | 6 | 11) = (&pieces[..], pieces.len()) {
        pieces.drain(..usize::from(before.trim().is_empty()));
        pieces.pop();
    }
    pieces.into_iter().map(String::from).collect()
}

/// What stands between the only two bars of `text`, if nothing shows outside them.
pub fn inside_bars(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    (!inside.contains('|')).then_some(inside)
}

/// The cells of rows in a frame, such as `| x   o |`: at its centre, and one step to each side.
pub fn framed<const N: usize>(texts: [&str; N]) -> Option<[Vec<String>; N]> {
    let rows = texts.map(|text| characters(inside_bars(text).unwrap_or_default()));
    let centre = rows[0].len() / 2;
    if centre == 0 || rows.iter().any(|row| row.len() != 2 * centre + 1) {
        return None;
    }
    let is_shown = |at: usize| rows.iter().any(|row| row[at] != " ");
    let mut steps = (1..=centre).filter(|step| is_shown(centre - step) || is_shown(centre + step));
    let step = steps.next().unwrap_or(1);
    let cells = |row: Vec<String>| [centre - step, centre, centre + step].map(|at| row[at].clone());
    (steps.count() == 0).then(|| rows.map(cells).map(Vec::from))
}

/// The words of `text` without their quotes, grouped by the brackets around them.
fn groups(text: &str) -> Vec<Vec<String>> {
    let spaces_separate = !text.contains(CSV_SEPARATORS);
    let (mut groups, mut words) = (Vec::new(), Vec::new());
    // The word so far, and the latest character outside quotes that is no space.
    let (mut word, mut previous) = (None::<String>, ' ');
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        if QUOTES.contains(&c) {
            word.get_or_insert_default()
                .extend(characters.by_ref().take_while(|&next| next != c));
        } else if CSV_SEPARATORS.contains(&c) {
            let follows_group = CLOSING.contains(&previous);
            words.extend(word.take().or_else(|| (!follows_group).then(String::new)));
        } else if CLOSING.contains(&c) {
            // A free cell shows as nothing at all in `[ ]` and in `[x, o,  ]`.
            let is_due = OPENING.contains(&previous)
                || words.len() % 3 == 2
                    && CSV_SEPARATORS.contains(&previous)
                    && !text.contains(QUOTES);
            words.extend(word.take().or_else(|| is_due.then(String::new)));
            groups.push(mem::take(&mut words));
        } else if c.is_whitespace() {
            words.extend(word.take_if(|_| spaces_separate));
            continue;
        } else if !OPENING.contains(&c) {
            word.get_or_insert_default().push(c);
        }
        previous = c;
    }
    let is_due = CSV_SEPARATORS.contains(&previous) && !has_brackets(text);
    words.extend(word.or_else(|| is_due.then(String::new)));
    groups.push(words);
    groups.retain(|group| !group.is_empty());
    groups
}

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
        let text = without_padding(text);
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

/// Underscores may also draw the line below a mark, as in `_x_`.
fn without_padding(text: &str) -> &str {
    text.trim().trim_matches('_')
}

/// The marks in nine `cells`.
pub fn marks(cells: &[String]) -> Result<Marks, BoardError> {
    let read = |text: &String| {
        Symbol::read(text).ok_or_else(|| BoardError::Symbol(text.trim().to_owned()))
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
    if symbols
        .iter()
        .any(|symbol| matches!(symbol, Symbol::Number(_)))
        && !NUMBERINGS.iter().any(fits)
    {
        let is_code = |symbol: &Symbol| matches!(symbol, Symbol::Number(-1..=2) | Symbol::Free);
        return Err(if symbols.iter().all(is_code) {
            BoardError::Codes
        } else {
            BoardError::Number
        });
    }
    // Some data sets name their players X and B.
    let texts = cells.iter().map(|text| without_padding(text));
    let mut free = texts.filter(|text| FREE.contains(text));
    if free.clone().any(|text| text == "b") && free.any(|text| text != "b") {
        return Err(BoardError::LetterB);
    }
    Ok(Marks::from(symbols.map(|symbol| match symbol {
        Symbol::Mark(mark) => Some(mark),
        Symbol::Free | Symbol::Number(_) => None,
    })))
}
