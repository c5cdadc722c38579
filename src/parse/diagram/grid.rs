//! A board drawn over several lines.

use super::BoardError;
use super::symbols::{self, Symbol};
use super::tokens;
use crate::engine::board::Marks;

/// The names that rows and columns are given.
const LABELS: [&str; 4] = ["012", "123", "321", "abc"];

/// No drawing has more rows, so further ones need only be counted.
const MOST_ROWS: usize = 10;

/// A line that can belong to a grid.
pub enum Part {
    Rule,
    Row(Row),
}

pub struct Row {
    cells: Vec<String>,
    has_bars: bool,
    /// It is three characters, and the middle one is a space that might only part the other two.
    has_gap: bool,
}

impl Part {
    /// `line` as a part of a grid. A flawed row counts, so that its grid is refused only once.
    pub fn read(line: &str) -> Option<Self> {
        let spaced = tokens::with_spaces(line, 3);
        let has_gap = spaced.as_ref().is_some_and(|cells| cells[1] == " ");
        let cells = spaced.or_else(|| tokens::cells(line).ok())?;
        let cells = cells.iter().map(|cell| cell.trim().to_owned()).collect();
        let row = Row {
            cells,
            has_bars: line.contains('|'),
            has_gap,
        };

        let known = row
            .cells
            .iter()
            .filter_map(|cell| Symbol::read(cell))
            .count();
        let is_like_a_row =
            row.cells.len() <= 5 && known * 2 > row.cells.len() && !line.contains('/');
        if is_rule(line) && (known, row.cells.len()) != (3, 3) || row.cells == ["x", "0", "1", "2"]
        {
            Some(Self::Rule)
        } else {
            let is_short = row.cells.len() < 9;
            (is_like_a_row || row.has_bars && is_short || row.is_heading())
                .then_some(Self::Row(row))
        }
    }

    /// Whether this is a rule or has the cells of a row.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Rule => true,
            Self::Row(row) => row.cells.len() == 3,
        }
    }

    pub fn opens_grid(&self) -> bool {
        matches!(self, Self::Row(row) if row.is_visible())
    }
}

/// Our own drawing names its axis beside the top rule.
fn is_rule(line: &str) -> bool {
    let line = line.trim().trim_start_matches("y +");
    line.contains(['-', '_', '=', '+']) && line.chars().all(|c| "-_=+|: ".contains(c))
}

impl Row {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// A spreadsheet's empty row, `,,`, is nothing by itself.
    fn is_visible(&self) -> bool {
        self.has_bars || !self.is_blank()
    }

    fn is_drawn_with(&self, stroke: char) -> bool {
        self.cells
            .iter()
            .all(|cell| !cell.is_empty() && cell.chars().all(|c| c == stroke))
    }

    fn is_stroke(&self) -> bool {
        self.is_drawn_with('-') || self.is_drawn_with('_')
    }

    fn is_heading(&self) -> bool {
        LABELS.contains(&self.cells.concat().as_str())
    }
}

#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    dropped_rows: usize,
    has_rule: bool,
}

impl FromIterator<Part> for Grid {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let mut grid = Self::default();
        parts.into_iter().for_each(|part| grid.push(part));
        grid
    }
}

impl Grid {
    pub fn push(&mut self, part: Part) {
        match part {
            Part::Rule => self.has_rule = true,
            Part::Row(_) if self.rows.len() == MOST_ROWS => self.dropped_rows += 1,
            Part::Row(row) => self.rows.push(row),
        }
    }

    pub fn is_open(&self) -> bool {
        self.rows.iter().any(Row::is_visible)
    }

    /// The marks, or `None` if these lines were only empty rows of a table.
    pub fn finish(self) -> Option<Result<Marks, BoardError>> {
        let is_empty_board = self.rows.len() == 3 && self.is_open();
        let is_nothing = !self.has_rule && !is_empty_board && self.rows.iter().all(Row::is_blank);
        (!is_nothing).then(|| self.marks())
    }

    fn marks(&self) -> Result<Marks, BoardError> {
        let rows = self.three_rows()?;
        let labels: String = rows
            .iter()
            .filter_map(|row| row.cells.first())
            .cloned()
            .collect();
        let is_labelled = rows[0].cells.len() == 4 && LABELS.contains(&labels.as_str());
        let label = usize::from(is_labelled);
        if rows.iter().any(|row| row.cells.len() != label + 3) || rows.iter().all(|row| row.has_gap)
        {
            return Err(BoardError::Ragged);
        }
        symbols::marks(&rows.map(|row| &row.cells[label..]).concat())
    }

    /// The rows that hold cells, without those that turn out to be decoration.
    fn three_rows(&self) -> Result<[&Row; 3], BoardError> {
        let is_padding = |row: &Row| row.has_bars && (row.is_blank() || row.is_stroke());
        let has_dashes = self.rows.iter().any(|row| row.is_drawn_with('-'));
        let has_spaces = self
            .rows
            .iter()
            .any(|row| row.cells.contains(&String::new()));
        match &self.rows[..] {
            // Where spaces are the free cells, `-|-|-` is a rule.
            [_, _, _] if has_dashes && has_spaces => Err(BoardError::Rows(2)),
            [a, b, c] => Ok([a, b, c]),
            [heading, a, b, c] if heading.is_heading() && a.cells.len() == 4 => Ok([a, b, c]),
            [a, rule, b, other, c] if rule.is_stroke() && other.cells == rule.cells => {
                Ok([a, b, c])
            }
            rows @ [_, a, _, _, b, _, _, c, _]
                if rows
                    .chunks(3)
                    .all(|it| is_padding(&it[0]) && is_padding(&it[2])) =>
            {
                Ok([a, b, c])
            }
            rows => Err(BoardError::Rows(rows.len() + self.dropped_rows)),
        }
    }
}
