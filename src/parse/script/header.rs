//! The header row of a table of moves, such as `step,row,col,note`.

use std::rc::Rc;

use derive_more::Display;

use super::bad_line::SyntaxError;
use super::games::names_game;
use super::movers::SideColumn;
use super::{Axes, Command, plain};
use crate::parse::table::{Field, Header, Separator, Table};
use crate::parse::words::{Words, is_number, without_comment};
use crate::quote::Quoted;

/// Names for x and y that go together.
const AXES: [[&str; 2]; 4] = [["x", "y"], ["column", "row"], ["col", "row"], ["c", "r"]];

/// What a header says about the moves below it.
#[derive(PartialEq, Eq)]
pub struct MoveHeader {
    pub axes: Axes,
    /// The columns of a move's two numbers, from the left.
    pub columns: [usize; 2],
    pub all_columns: Vec<Column>,
    /// The first column that may hold a note, since it is for neither the move nor the game.
    pub first_note: Option<usize>,
    /// The columns that tell the games apart.
    pub game_columns: Vec<usize>,
    /// The columns that say who moved, or may.
    pub side_columns: Vec<Rc<SideColumn>>,
    /// Whether `1,2` is the move that it is in any script, and no short row, as under `,x,y`.
    pub may_omit_index: bool,
}

/// A column's index, and how a message names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Display)]
#[display("{_1}")]
pub struct Column(usize, Rc<str>);

impl MoveHeader {
    pub fn starts_with_move(&self) -> bool {
        self.columns == [0, 1]
    }

    pub fn may_hold_mover(&self, index: usize) -> bool {
        let mut columns = self.side_columns.iter();
        columns.any(|column| column.index == index && column.may_hold_mover())
    }
}

impl Header for MoveHeader {
    fn from_names(fields: &[Field]) -> Option<Self> {
        let names: Vec<String> = fields.iter().map(|field| words(&field.typed)).collect();
        let (x, y) = find_axes(&names)?;
        let columns @ [_, second] = [x.min(y), x.max(y)];
        // A remark after the header may mention a player.
        let remark = (second..fields.len()).find(|&it| fields[it].typed.trim_end().contains(" # "));
        let last = remark.unwrap_or(fields.len() - 1);
        // Only in the last name does a `#` start a comment.
        let is_game = |&column: &usize| match &fields[column] {
            field if column == last => names_game(field.value()),
            field => names_game(&field.text),
        };
        let name = |index: usize| without_comment(fields[index].value()).trim();
        let title = |index| match name(index) {
            "" => format!("the unnamed column {}", index + 1),
            name => format!("the column {}", Quoted::new(name)),
        };
        let column = |index| Column(index, title(index).into());
        let side_column = |index| SideColumn::new(index, name(index)).map(Rc::new);
        Some(Self {
            axes: if x < y {
                Axes::ColumnFirst
            } else {
                Axes::RowFirst
            },
            columns,
            all_columns: (0..fields.len()).map(column).collect(),
            first_note: (0..=last).find(|column| !columns.contains(column) && !is_game(column)),
            game_columns: (0..=last).filter(is_game).collect(),
            side_columns: (0..=last).filter_map(side_column).collect(),
            may_omit_index: x < y && (0..y).all(|column| column == x || names[column].is_empty()),
        })
    }

    fn columns(&self) -> &[usize] {
        &self.columns
    }

    fn is_whole(text: &str) -> bool {
        match plain::read(text, Axes::default()) {
            Ok(command) => command.is_some_and(|it| !matches!(it, Command::Save(Some(_)))),
            Err(cause) => matches!(cause, SyntaxError::OffBoard | SyntaxError::CountsFromOne(_)),
        }
    }
}

/// The table that `line` is the header of. `None` unless it names both axes.
pub fn table_below(line: &str) -> Option<Result<Table<MoveHeader>, SyntaxError>> {
    let in_words = Table::<MoveHeader>::new(&words(line), Separator::Space);
    // Once the axes are named, a separator that only the comment has does not count.
    let text = in_words.as_ref().map_or(line, |_| without_comment(line));
    let cut = |separator| match separator {
        Separator::Space => in_words.as_ref().and_then(|_| Table::new(text, separator)),
        _ if separator.count_in(text) > 0 => Table::new(line, separator),
        _ => None,
    };
    let table = Separator::ALL.into_iter().find_map(cut).or(in_words)?;
    let sides = &table.header.side_columns;
    Some(
        if let Some(column) = sides.first()
            && !sides.iter().any(|column| column.may_hold_mover())
        {
            Err(SyntaxError::UnclearColumn(column.name.clone()))
        } else if table.separator == Separator::Space && !table.header.starts_with_move() {
            Err(SyntaxError::OtherColumns)
        } else {
            Ok(table)
        },
    )
}

/// Whether `line` has the shape of a header, with several names, whatever those are.
pub fn has_names(line: &str) -> bool {
    let fields = line.split(|c| Separator::of(c).is_some_and(|it| it != Separator::Space));
    fields.filter(|field| !Words::new(field).is_empty()).count() > 1
}

/// The columns of x and y. In `row,x,y`, the names that go together win. Beside a number, as in
/// `x=1 y=2`, they are no header.
fn find_axes(names: &[String]) -> Option<(usize, usize)> {
    let places = |pairs: &[[&str; 2]]| {
        let place = |axis: usize| {
            let is_axis = |name: &String| pairs.iter().any(|pair| pair[axis] == name);
            names.iter().position(is_axis)
        };
        place(0).zip(place(1))
    };
    let together = AXES.chunks(1).filter_map(places);
    let found = together.min_by_key(|&(x, y)| x.max(y)).or(places(&AXES));
    found.filter(|_| !names.iter().any(|name| is_number(name)))
}

fn words(text: &str) -> String {
    Words::new(text).iter().collect::<Vec<_>>().join(" ")
}
