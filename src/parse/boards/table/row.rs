//! A line below a header: its fields, and the board that they hold.

use super::header::{self, Header};
use super::names::{self, Role};
use crate::engine::board::{Mark, Marks};
use crate::parse::columns::{Columns, Separator};
use crate::parse::diagram::{self, Board, BoardError, Line, Reading, Symbol};

pub struct Row<'a> {
    header: &'a Header,
    line: &'a Line,
    /// The value of each field, as a cell is read.
    values: Vec<String>,
    /// The same for messages.
    typed: Vec<String>,
    pub has_open_quote: bool,
    /// Whether a quote ends that has not begun in this line.
    pub has_closing_quote: bool,
}

impl<'a> Row<'a> {
    /// The fields of `line`, which was written as `text`. A row that was typed by hand may have
    /// another separator than its header, or quotes that CSV does not know.
    pub fn cut(header: &'a Header, text: &str, line: &'a Line) -> Self {
        let width = header.names.len();
        let cut = |text: &str, separator| {
            let columns = Columns::cut(text, separator);
            Self::of(
                header,
                line,
                &columns.without_comment(width, |column| header.has_cell_in(column)),
            )
        };
        let row = cut(text, header.separator);
        if (9..=width).contains(&row.values.len()) {
            return row;
        }
        let by_hand = Separator::OF_CSV
            .map(|separator| cut(&without_quoted(separator, &line.text), separator));
        let rows = [row].into_iter().chain(by_hand);
        rows.min_by_key(|row| (row.values.len() < 9, row.values.len() > width))
            .expect("there is the first")
    }

    fn of(header: &'a Header, line: &'a Line, columns: &Columns) -> Self {
        let typed = columns.fields.iter().map(|field| field.typed);
        Self {
            header,
            line,
            values: columns.fields.iter().map(header::plain_value).collect(),
            typed: typed.clone().map(str::to_owned).collect(),
            has_open_quote: columns.has_open_quote,
            has_closing_quote: typed
                .clone()
                .any(|field| field.contains('"') && !field.starts_with('"')),
        }
    }

    /// Whether this is a row at all, and no list, empty row or board in some other form.
    pub fn is_row(&self) -> bool {
        let is_list = diagram::opens_list(&self.typed[0]) && self.symbols() < 9;
        let has_room =
            self.values.len() >= 9 || self.has_open_quote && !diagram::is_board(&self.line.text);
        has_room && !is_list && self.values.iter().any(|value| !value.is_empty())
    }

    /// Whether this is a row whatever its other columns hold, which could pass for a header's names.
    pub fn is_certain(&self) -> bool {
        let fits = (9..=self.header.names.len()).contains(&self.values.len());
        self.is_row() && fits && self.symbols() >= 5 && !header::is_numbered(&self.values)
    }

    /// Whether this is a board on its own, whose free cells show their numbers.
    pub fn shows_numbers(&self) -> bool {
        let mut symbols = self.values.iter().take(9).map(|value| Symbol::read(value));
        symbols.any(|symbol| matches!(symbol, Some(Symbol::Number(_))))
            && diagram::is_board(&self.line.text)
    }

    pub fn read(&self) -> Reading {
        let is_in_order = self.cells().eq(0..9);
        let mut reading = if is_in_order && self.values.len() > self.header.names.len() {
            // The header says nothing of the extra fields, nor at which end they are.
            Reading::of_line(self.line)
        } else {
            Reading::new(
                self.line,
                self.board().map_err(|error| self.explained(error)),
            )
        };
        if reading
            .board
            .as_ref()
            .is_ok_and(|board| board.leaves_turn_open())
        {
            let ignored = self.turns().find(|&column| {
                self.values
                    .get(column)
                    .is_some_and(|value| !value.is_empty())
            });
            reading.ignored_column = ignored.map(|column| self.header.titles[column].clone());
        }
        reading
    }

    fn board(&self) -> Result<Board, BoardError> {
        let columns = self.header.cells.as_ref().map_err(Clone::clone)?;
        let last = *columns.iter().max().expect("there are nine");
        let count = self.values.len();
        if self.has_open_quote && self.turns().chain([last]).any(|column| column >= count) {
            return Err(BoardError::OpenQuote);
        } else if count > self.header.names.len() || count <= last {
            return Err(BoardError::Fields(count));
        }
        let marks = self.marks_in(columns)?;
        if let Some(other) = self.rival(marks) {
            return Err(BoardError::CellColumns(marks, other));
        }
        let board = Board {
            marks,
            side: self.side(marks)?,
        };
        let next = last + 1;
        if self.mark_in(next).is_some()
            && board.leaves_turn_open()
            && names::role(&self.header.names[next]) != Some(Role::Label)
        {
            return Err(BoardError::MayBeTurn(self.header.titles[next].clone()));
        }
        Ok(board)
    }

    /// Only the cells can be the cause, since the other columns may hold anything.
    fn explained(&self, error: BoardError) -> BoardError {
        let cells = self.cells().filter_map(|column| self.typed.get(column));
        let cells = Line::new(
            self.line.number,
            &cells.cloned().collect::<Vec<_>>().join(","),
        );
        match error {
            // Colour codes have separators of their own.
            BoardError::Fields(_) if self.line.has_colour => BoardError::Colour,
            BoardError::Symbol(_) if cells.has_colour => BoardError::Colour,
            BoardError::Symbol(_) | BoardError::Number | BoardError::Codes => {
                error.explained(&[&cells])
            }
            _ => error,
        }
    }

    /// The columns of the cells, if the header gives them.
    fn cells(&self) -> impl Iterator<Item = usize> {
        self.header.cells.iter().flatten().copied()
    }

    /// How many of the cells can be read.
    fn symbols(&self) -> usize {
        let cells = self.cells().filter_map(|column| self.values.get(column));
        cells.filter_map(|value| Symbol::read(value)).count()
    }

    /// The columns that may name the side to move.
    fn turns(&self) -> impl Iterator<Item = usize> {
        self.header
            .columns_of(Role::ToMove)
            .chain(self.header.columns_of(Role::MaybeToMove))
    }

    fn mark_in(&self, column: usize) -> Option<Mark> {
        match Symbol::read(self.values.get(column)?)? {
            Symbol::Mark(mark) => Some(mark),
            Symbol::Free | Symbol::Number(_) => None,
        }
    }

    fn marks_in(&self, columns: &[usize]) -> Result<Marks, BoardError> {
        let texts: Vec<String> = columns
            .iter()
            .map(|&column| self.values[column].clone())
            .collect();
        diagram::marks(&texts)
    }

    /// A value that is not O or X says nothing about the side.
    fn side(&self, marks: Marks) -> Result<Option<Mark>, BoardError> {
        for role in [Role::ToMove, Role::MaybeToMove] {
            let mut named = self
                .header
                .columns_of(role)
                .filter_map(|column| self.mark_in(column));
            match named.next() {
                Some(side) if named.all(|other| other == side) => return Ok(Some(side)),
                Some(_) if Board::from(marks).leaves_turn_open() => {
                    return Err(BoardError::TwoTurns);
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Another position that the row would be, if other columns were its cells.
    fn rival(&self, marks: Marks) -> Option<Marks> {
        // An empty remark is no free cell in a row that spells its free cells out.
        let spells_out = !self.values[..9].iter().any(String::is_empty);
        let is_cell = |&column: &usize| {
            let field = self.values.get(column).zip(self.typed.get(column));
            field.is_some_and(|(value, typed)| {
                !(value.is_empty() && (spells_out || typed.contains('#')))
            })
        };
        let rivals = self.header.rivals.iter();
        rivals
            .filter(|columns| columns.iter().all(is_cell))
            .flat_map(|columns| self.marks_in(columns))
            .find(|&other| other != marks && other.arrange(None).is_ok())
    }
}

/// `text` without each `separator` that is between quotes, even in mid-field as in `said "no, no"`.
fn without_quoted(separator: Separator, text: &str) -> String {
    let mut is_quoted = false;
    let mut text = text.to_owned();
    text.retain(|c| {
        is_quoted ^= c == '"';
        !is_quoted || c != separator.as_char()
    });
    text
}
