//! The board in a row of a table.

use super::header::{BoardHeader, is_numbered, plain_value};
use super::names::{self, Role, TURNS};
use crate::engine::board::{Mark, Marks};
use crate::parse::diagram::{self, Board, BoardError, Line, Reading, Symbol};
use crate::parse::table::{Header, Row, RowError, Table};
use crate::parse::words::CSV_SEPARATORS;

pub struct BoardRow<'a> {
    pub table: &'a Table<BoardHeader>,
    pub row: Row<'a>,
    /// The value of each field, as a cell is read.
    values: Vec<String>,
}

impl<'a> BoardRow<'a> {
    pub fn cut(table: &'a Table<BoardHeader>, text: &'a str) -> Self {
        let row = table.cut(text);
        let values = row.fields.iter().map(plain_value).collect();
        Self { table, row, values }
    }

    /// Whether this is a row at all, and no list, empty row or board in some other form.
    pub fn is_row(&self) -> bool {
        let is_list = diagram::opens_list(&self.row.fields[0].typed) && self.symbols() < 9;
        self.values.len() >= 9 && !is_list && self.values.iter().any(|value| !value.is_empty())
    }

    /// Whether this is a whole row whatever its other columns hold, which could pass for names.
    pub fn is_certain(&self) -> bool {
        let picked = self.row.pick(&self.table.header.cells_and_turns());
        picked.is_some() && self.is_row() && self.symbols() >= 5 && !is_numbered(&self.values)
    }

    /// Whether one of its first fields is a number, as a free cell may be.
    pub fn shows_numbers(&self) -> bool {
        let mut symbols = self.values.iter().take(9).map(|value| Symbol::read(value));
        symbols.any(|symbol| matches!(symbol, Some(Symbol::Number(_))))
    }

    pub fn read(&self, line: &Line) -> Reading {
        let header = &self.table.header;
        let board = self.board().map_err(|error| self.explained(error, line));
        let is_open = board.as_ref().is_ok_and(|board| board.leaves_turn_open());
        let is_filled = |&column: &usize| self.values.get(column).is_some_and(|it| !it.is_empty());
        let mut turns = TURNS.into_iter().flat_map(|role| header.columns_of(role));
        let ignored = turns.find(is_filled).filter(|_| is_open);
        Reading {
            ignored_column: ignored.map(|column| header.titles[column].clone()),
            ..Reading::new(line, board)
        }
    }

    fn board(&self) -> Result<Board, BoardError> {
        let (header, row, count) = (&self.table.header, &self.row, self.values.len());
        let columns = header.cells.as_ref().map_err(Clone::clone)?;
        let cells = self.values_in(columns).ok_or(BoardError::Fields(count))?;
        if row.is_ambiguous(&header.cells_and_turns(), |it| self.position_in(it)) {
            return Err(RowError::Surplus.into());
        }
        let marks = diagram::marks(&cells)?;
        if let Some(other) = self.rival(marks) {
            return Err(BoardError::CellColumns(marks, other));
        }
        let side = self.side(marks)?;
        let board = Board { marks, side };
        let next = columns.iter().max().expect("there are nine") + 1;
        let name = |names: &[String]| names.get(next).cloned().unwrap_or_default();
        if self.mark_in(next).is_some()
            && board.leaves_turn_open()
            && names::role(&name(&header.names)) != Some(Role::Label)
        {
            return Err(BoardError::MayBeTurn(name(&header.titles)));
        }
        Ok(board)
    }

    /// Only the cells can be the cause, since the other columns may hold anything.
    fn explained(&self, error: BoardError, line: &Line) -> BoardError {
        let fields = self.row.pick(self.table.header.columns());
        let typed: Vec<&str> = fields.iter().flatten().map(|it| &*it.typed).collect();
        let cells = Line::new(line.number, &typed.join(","));
        match error {
            // Colour codes have separators of their own.
            BoardError::Fields(_) | BoardError::Row(_) if line.has_colour => BoardError::Colour,
            BoardError::Symbol(_) if cells.has_colour => BoardError::Colour,
            BoardError::Symbol(_) | BoardError::Number | BoardError::Codes => {
                error.explained(&[&cells])
            }
            _ => error,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &String> {
        let columns = self.table.header.columns().iter();
        columns.filter_map(|&column| self.values.get(column))
    }

    /// How many of the cells can be read.
    fn symbols(&self) -> usize {
        self.cells().filter_map(|value| Symbol::read(value)).count()
    }

    /// A value that is not O or X says nothing about the side.
    fn side(&self, marks: Marks) -> Result<Option<Mark>, BoardError> {
        for role in TURNS {
            let columns = self.table.header.columns_of(role);
            let mut named = columns.filter_map(|column| self.mark_in(column));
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
        let is_remark = |&column: &usize| {
            let field = self.row.fields.get(column);
            field.is_some_and(|it| it.value().is_empty() && (spells_out || it.may_start_comment))
        };
        (self.table.header.rivals.iter())
            .filter(|columns| !columns.iter().any(is_remark))
            .filter_map(|columns| Some(self.position_in(columns)?.0))
            .find(|&other| other != marks)
    }

    /// The position in nine `columns`, and the sides that any further ones name if it leaves that open.
    fn position_in(&self, columns: &[usize]) -> Option<(Marks, Vec<Mark>)> {
        let values = self.values_in(columns)?;
        let marks = diagram::marks(values.get(..9)?).ok()?;
        marks.arrange(None).ok()?;
        let is_open = Board::from(marks).leaves_turn_open();
        let sides = columns[9..].iter().filter_map(|&it| self.mark_in(it));
        Some((marks, sides.filter(|_| is_open).collect()))
    }

    /// `None` if the row is too short.
    fn values_in(&self, columns: &[usize]) -> Option<Vec<String>> {
        let values = columns.iter().map(|&column| self.values.get(column));
        values.map(Option::<&String>::cloned).collect()
    }

    fn mark_in(&self, column: usize) -> Option<Mark> {
        match Symbol::read(self.values.get(column)?)? {
            Symbol::Mark(mark) => Some(mark),
            Symbol::Free | Symbol::Number(_) => None,
        }
    }
}

pub fn is_row_of_csv(text: &str) -> bool {
    text.matches(CSV_SEPARATORS).count() >= 8 && !diagram::opens_list(text)
}
