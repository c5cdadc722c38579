//! Stage 2: what part of a grid a line may be. Only the whole grid settles what it is.

use super::caption;
use super::cells::{self, Symbol};
use super::line::Line;
use crate::parse::words::CSV_SEPARATORS;

/// The names that rows and columns are given.
const LABELS: [&str; 4] = ["012", "123", "321", "abc"];

pub struct GridLine {
    pub line: Line,
    pub kind: Kind,
    /// Its cells as far as the line alone shows them, without spaces.
    cells: Vec<String>,
    /// Set if it is a *full* row: three symbols, with nothing but blank space around them.
    symbols: Option<[Placed; 3]>,
}

/// A character, and the column in which a terminal shows it.
type Placed = (char, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It cannot be three cells, as `---+---+---` cannot.
    Rule,
    /// Only spaces, or `,,`: three free cells, or else a blank line.
    Invisible,
    Visible,
}

impl GridLine {
    /// Gives back a line that can be no part of a grid. A flawed row counts as one, so that its
    /// grid is refused only once.
    pub fn new(line: Line, is_below_labels: bool) -> Result<Self, Line> {
        let text = line.text.as_str();
        let symbols = three_symbols(text);
        let cells: Vec<String> = match symbols {
            Some(symbols) => symbols.map(|(symbol, _)| symbol.into()).into(),
            None if let Ok(cells) = cells::split(text) => {
                cells.iter().map(|cell| cell.trim().to_owned()).collect()
            }
            None => return Err(line),
        };
        let known = cells.iter().filter_map(|cell| Symbol::read(cell)).count();
        let has_outline = text.contains('|') || cells::has_brackets(text);

        let is_rule = is_drawn_as_rule(text) && (known, cells.len()) != (3, 3);
        let is_invisible = !has_outline && cells.iter().all(String::is_empty);
        let is_mostly_symbols =
            cells.len() <= 5 && known * 2 > cells.len() && !caption::is_no_row(text);
        let is_between_bars = text.matches('|').count() >= 2 && cells.len() < 9;
        let kind = if is_rule || cells == ["x", "0", "1", "2"] {
            Kind::Rule
        } else if is_invisible && !text.is_empty() && matches!(cells.len(), 0 | 3) {
            Kind::Invisible
        } else if is_mostly_symbols && !is_invisible && !text.contains('/')
            || is_between_bars
            || are_labels(&cells.concat())
            || is_below_labels && is_label_and_cells(text)
        {
            Kind::Visible
        } else {
            return Err(line);
        };
        Ok(Self {
            line,
            kind,
            cells,
            symbols,
        })
    }

    pub fn text(&self) -> &str {
        &self.line.text
    }

    /// Whether a line that is a whole board could be part of a grid all the same:
    /// a rule, three cells, or a row of marks and spaces that is indented by four.
    pub fn is_plausible(&self) -> bool {
        let indented = self.text().strip_prefix("    ").map(str::as_bytes);
        self.kind == Kind::Rule
            || self.cells.len() == 3
            || matches!(indented, Some([_, b' ', _, b' ', _]))
    }

    /// Whether this rule fits below a full `row`, so that the row may be no board of its own.
    pub fn underlines(&self, row: &Self) -> bool {
        let [rule, width] = [self, row].map(|line| line.text().trim_end().len());
        row.symbols.is_some() && (width..=width + 2).contains(&rule)
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// Whether this labels the columns, perhaps after a corner such as `y\x`.
    pub fn is_column_labels(&self) -> bool {
        match &self.cells[..] {
            [_, labels @ ..] if labels.len() == 3 => are_labels(&labels.concat()),
            cells => are_labels(&cells.concat()),
        }
    }

    /// Whether this is like `-|-|-`, which may be a rule or three free cells.
    pub fn is_drawn_with(&self, stroke: char) -> bool {
        let is_stroke = |cell: &String| !cell.is_empty() && cell.chars().all(|c| c == stroke);
        self.kind == Kind::Visible && self.cells.iter().all(is_stroke)
    }

    /// Whether this invisible line is how a grid with `other` would show a row of free cells.
    pub fn is_empty_twin_of(&self, other: &Self) -> bool {
        if cells::has_delimiters(self.text()) {
            other.text().contains(CSV_SEPARATORS)
        } else {
            other.text().replace(['o', 'x'], " ") == self.text()
        }
    }

    /// The first cell that is no symbol, and no label either.
    pub fn unknown_symbol(&self) -> Option<&String> {
        let is_label = |cell: &str| cell.starts_with(['a', 'b', 'c']) && cell.len() == 1;
        let mut cells = self.cells.iter();
        cells.find(|word| Symbol::read(word).is_none() && !is_label(word))
    }
}

/// The cells of three full rows whose symbols stand in the same columns, unless the first are labels.
pub fn lined_up(rows: [&GridLine; 3]) -> Option<[Vec<String>; 3]> {
    let symbols = [rows[0].symbols?, rows[1].symbols?, rows[2].symbols?];
    let [top, middle, bottom] = symbols.map(|row| row.map(|(_, column)| column));
    let firsts: String = symbols.iter().map(|row| row[0].0).collect();
    (top == middle && middle == bottom && !are_labels(&firsts))
        .then(|| rows.map(|row| row.cells.clone()))
}

fn three_symbols(text: &str) -> Option<[Placed; 3]> {
    const TAB_STOP: usize = 8;
    let columns = text.chars().scan(0, |next, c| {
        let column = *next;
        *next += if c == '\t' {
            TAB_STOP - column % TAB_STOP
        } else {
            1
        };
        Some((c, column))
    });
    let mut shown = columns.filter(|(c, _)| !c.is_whitespace());
    let three = [shown.next()?, shown.next()?, shown.next()?];
    let is_symbol = |&(c, _): &Placed| Symbol::read(&c.to_string()).is_some();
    (shown.next().is_none() && three.iter().all(is_symbol) && !cells::has_nine_tab_fields(text))
        .then_some(three)
}

pub fn are_labels(text: &str) -> bool {
    LABELS.contains(&text)
}

/// Our own grid names its axis beside the top rule.
fn is_drawn_as_rule(text: &str) -> bool {
    let text = text.trim().trim_start_matches("y +");
    text.contains(['-', '_', '=', '+']) && text.chars().all(|c| "-_=+|: ".contains(c))
}

/// With blank free cells, as in `a   x`, the label may be most of the row.
fn is_label_and_cells(text: &str) -> bool {
    let cells = text
        .trim_start()
        .strip_prefix(['0', '1', '2', '3', 'a', 'b', 'c']);
    cells.is_some_and(|rest| rest.chars().all(|c| "ox._- ".contains(c)))
}
