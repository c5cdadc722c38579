//! Moves that were kept in a table: its header row, and the columns that each row is read from.

use super::bad_line::SyntaxError;
use super::{Axes, Command, Keyword, OpponentName, plain};
use crate::parse::table::{Field, Header, Quoting, Row, RowError, Separator, Table};
use crate::parse::words::{Words, folded, is_number, is_separator, without_comment};

/// Names for x and y that go together.
const AXES: [[&str; 2]; 4] = [["x", "y"], ["column", "row"], ["col", "row"], ["c", "r"]];

/// Words in the name of a column that says who moved.
const WHO_MOVED: [&str; 10] = [
    "player", "side", "mark", "turn", "who", "symbol", "piece", "token", "mover", "手番",
];

/// What a header says about the moves below it.
#[derive(Clone, Copy)]
pub struct MoveHeader {
    pub axes: Axes,
    /// The columns of a move's two numbers, from the left.
    columns: [usize; 2],
    names_side: bool,
    /// Whether `1,2` is the move that it is in any script, and no short row, as under `,x,y`.
    may_omit_index: bool,
}

impl Header for MoveHeader {
    fn from_names(fields: &[Field]) -> Option<Self> {
        let names: Vec<String> = fields.iter().map(|field| words(&field.typed)).collect();
        let (x, y) = find_axes(&names)?;
        let columns @ [_, second] = [x.min(y), x.max(y)];
        // A remark after the header may mention a player.
        let remark = (second..fields.len()).find(|&it| fields[it].typed.trim_end().contains(" # "));
        let text = names[..=remark.unwrap_or(fields.len() - 1)].join(" ");
        let names_side = |word| WHO_MOVED.contains(&word) || word.starts_with("player");
        Some(Self {
            axes: if x < y {
                Axes::ColumnFirst
            } else {
                Axes::RowFirst
            },
            columns,
            names_side: text.split(|c: char| !c.is_alphabetic()).any(names_side),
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
    let text = in_words.map_or(line, |_| without_comment(line));
    let cut = |separator| match separator {
        Separator::Space => in_words.and_then(|_| Table::new(text, separator).or(in_words)),
        _ if separator.count_in(text) > 0 => Table::new(line, separator),
        _ => None,
    };
    let table = Separator::ALL.into_iter().find_map(cut)?;
    Some(if table.header.names_side {
        Err(SyntaxError::NamesSide)
    } else if table.separator == Separator::Space && !table.starts_with_move() {
        Err(SyntaxError::OtherColumns)
    } else {
        Ok(table)
    })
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

impl Table<MoveHeader> {
    pub fn starts_with_move(&self) -> bool {
        self.header.columns == [0, 1]
    }

    /// A row with `texts` in the columns of a move, and nothing in the others.
    pub fn row_with(&self, texts: [&str; 2]) -> String {
        let mut fields = vec![""; self.width];
        for (column, text) in self.header.columns.into_iter().zip(texts) {
            fields[column] = text;
        }
        let frame = if self.is_framed { "|" } else { "" };
        frame.to_owned() + &fields.join(&self.separator.as_char().to_string())
    }

    /// `None` if `line` says nothing.
    pub fn read(&mut self, line: &str) -> Result<Option<Command>, SyntaxError> {
        if self.width <= 2 + usize::from(self.is_framed) {
            return plain::read(line, self.header.axes);
        }
        let row = self.cut(line);
        let text = self.pick(line, &row);
        let command = text.and_then(|text| plain::read(&text, self.header.axes));
        match self.follow_quotes(line, command.is_ok() || self.has_numbers(&row)) {
            Quoting::No => command,
            Quoting::First => Err(SyntaxError::Row(RowError::OpenQuote)),
            Quoting::Further => Ok(None),
        }
    }

    /// Whether `line`, which says nothing, could have been a row.
    pub fn may_be_row(mut self, line: &str) -> bool {
        self.uncommented(line).is_some_and(|text| {
            self.has_numbers(&self.cut(&text)) || self.read(&text).is_ok_and(|it| it.is_some())
        })
    }

    /// The part of `line` that is a move or a command, without the other columns of its `row`.
    fn pick(&self, line: &str, row: &Row) -> Result<String, SyntaxError> {
        let (start, columns @ [first, second]) = (&row.fields[0], self.header.columns);
        let Some(&[a, b]) = row.pick(&columns).as_deref() else {
            return self.plain_line(line, start);
        };
        // The separators may be a command's own, as in `new, seed=1, hard`.
        let has_settings = first > 0 && is_setting(&row.fields[1]) && !is_number(b.value());
        if command_in(start).is_some() && (self.separator == Separator::Space || has_settings) {
            return Ok(line.to_owned());
        }
        let move_in = |pair: &[&Field]| match plain::read(&joined(pair.to_vec()), self.header.axes)
        {
            Ok(Some(Command::Move(cell))) => Some(cell),
            _ => None,
        };
        let settings = row.fields[second + 1..]
            .iter()
            .take_while(|it| is_setting(it));
        match [a, b] {
            _ if row.is_ambiguous(&columns, move_in) => Err(SyntaxError::Row(RowError::Surplus)),
            // A spreadsheet pads a plain line with empty columns.
            _ if is_empty(a) && is_empty(b) && !is_number(start.value()) => Ok(joined([start])),
            [a, b] | [b, a] if is_number(a.value()) && is_empty(b) => Err(SyntaxError::EmptyColumn),
            _ if matches!(command_in(a), Some(Command::New(_))) && !is_empty(b) => {
                Ok(joined([a, b].into_iter().chain(settings)))
            }
            _ => Ok(joined([a, b])),
        }
    }

    /// A `line` without the columns of a move, unless its `start` shows that it is meant as a row.
    fn plain_line(&self, line: &str, start: &Field) -> Result<String, SyntaxError> {
        let has_digit = folded(start.value()).starts_with(|c: char| c.is_ascii_digit());
        let is_cut = without_comment(line).contains(self.separator.as_char());
        if has_digit && is_cut && !self.header.may_omit_index {
            Err(SyntaxError::EmptyColumn)
        } else if has_digit && !is_cut && Words::new(line).iter().count() > 2 {
            Err(SyntaxError::Row(RowError::Separator))
        } else {
            Ok(line.to_owned())
        }
    }

    fn has_numbers(&self, row: &Row) -> bool {
        let pair = row.pick(&self.header.columns);
        pair.is_some_and(|pair| pair.iter().all(|field| is_number(field.value())))
    }
}

fn words(text: &str) -> String {
    Words::new(text).iter().collect::<Vec<_>>().join(" ")
}

fn joined<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    let texts: Vec<&str> = fields.into_iter().map(|field| &*field.typed).collect();
    texts.join(",")
}

fn is_empty(field: &Field) -> bool {
    field.value().chars().all(is_separator)
}

/// The command that `field` starts with, before any arguments.
fn command_in(field: &Field) -> Option<&'static Command> {
    Keyword::named(Words::new(&field.typed).iter().next()?).map(|keyword| &keyword.command)
}

/// A mistyped setting counts too, so that it is refused and not dropped as a note.
fn is_setting(field: &Field) -> bool {
    let text = folded(field.value());
    text.contains('=') || OpponentName::read(&text).is_some()
}
