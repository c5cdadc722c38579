//! Moves that were kept in a table: its header row, and the errors of a spreadsheet.

use super::Axes;
use super::bad_line::SyntaxError;
use super::layout::Layout;
use crate::parse::columns::{Columns, Separator};
use crate::parse::fields::{Fields, is_separator, without_comment};

/// Names for x and y that go together.
const AXES: [[&str; 2]; 4] = [["x", "y"], ["column", "row"], ["col", "row"], ["c", "r"]];

/// Words in the name of a column that says who moved.
const WHO_MOVED: [&str; 10] = [
    "player", "side", "mark", "turn", "who", "symbol", "piece", "token", "mover", "手番",
];

/// What a header row says about the lines below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub axes: Axes,
    /// Whether the rows start with the move, and more may follow it.
    has_notes: bool,
    /// `None` if there are no other columns, or only space separates them.
    pub layout: Option<Layout>,
}

impl Header {
    /// `None` unless `line` names both axes. A `#` before those is part of a name.
    pub fn read(line: &str) -> Option<Result<Self, SyntaxError>> {
        let content = without_comment(line);
        Self::in_columns(content)
            .or_else(|| Self::in_first_words(content))
            .or_else(|| Self::in_columns(line))
    }

    /// A header with a column for each of x and y, and at least one more.
    fn in_columns(line: &str) -> Option<Result<Self, SyntaxError>> {
        Separator::ALL.into_iter().find_map(|separator| {
            let bars = ['|', '｜'];
            let mut layout = Layout {
                is_framed: line.trim().starts_with(bars) && line.trim().ends_with(bars),
                has_wide_separators: !line.contains(separator.as_char()),
                ..Layout::leading(separator)
            };
            let tidied = layout.tidied(line);
            let columns = Columns::cut(&tidied, separator).fields;
            let words = |text| Fields::new(text).iter().collect::<Vec<_>>().join(" ");
            let names: Vec<String> = columns.iter().map(|field| words(field.typed)).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();

            let (axes, places @ [first, second]) = find_axes(&names)?;
            layout.places = places;
            layout.width = names.len();
            layout.is_bare = (0..second).all(|column| column == first || names[column].is_empty());
            let has_notes = layout.is_leading();
            let header = Self {
                axes,
                has_notes,
                layout: Some(if has_notes {
                    Layout::leading(separator)
                } else {
                    layout
                }),
            };
            // What follows the last bar of a frame is no column.
            let has_more = names.len() > 2 + usize::from(layout.is_framed);
            has_more.then(|| without_player(&names).and(Ok(header)))
        })
    }

    /// A header that starts with x and y, whatever separates them.
    fn in_first_words(line: &str) -> Option<Result<Self, SyntaxError>> {
        let fields = Fields::new(line);
        let names: Vec<&str> = fields.iter().collect();
        let (axes, places) = find_axes(&names)?;
        let has_notes = names.len() > 2;
        let separator = line.chars().find_map(Separator::of).filter(|_| has_notes);
        Some(without_player(&names).and(match places {
            [0, 1] => Ok(Self {
                axes,
                has_notes,
                layout: separator.map(Layout::leading),
            }),
            _ => Err(SyntaxError::OtherColumns),
        }))
    }

    /// Whether `third`, which follows a move in the `picked` part of a row, begins its notes. The
    /// row need not have the header's separator.
    pub fn is_note(self, picked: &str, third: &str) -> bool {
        // Between mixed separators, a number may be part of the move, as in `1,0;2,0`.
        let mut separators = picked.chars().filter_map(Separator::of);
        let is_uniform = separators.next().is_none_or(|first| {
            self.layout.is_none_or(|layout| layout.separator != first)
                && separators.all(|other| other == first)
        });
        self.has_notes && (is_uniform || !third.starts_with(|c: char| c.is_ascii_digit()))
    }
}

/// The order of the axes among `names`, and their places from the left. In `row,x,y`, the names
/// that go together win. Beside a number, as in `x=1 y=2`, they are no header.
fn find_axes(names: &[&str]) -> Option<(Axes, [usize; 2])> {
    let places = |pairs: &[[&str; 2]]| {
        let place = |axis: usize| {
            let is_axis = |name: &&str| pairs.iter().any(|pair| pair[axis] == *name);
            names.iter().position(is_axis)
        };
        place(0).zip(place(1))
    };
    let together = AXES.chunks(1).filter_map(places);
    let (x, y) = together
        .min_by_key(|&(x, y)| x.max(y))
        .or_else(|| places(&AXES))?;
    let is_number = |name: &&str| name.starts_with(|c: char| c.is_ascii_digit());
    let axes = if x < y {
        Axes::ColumnFirst
    } else {
        Axes::RowFirst
    };
    (!names.iter().any(is_number)).then_some((axes, [x.min(y), x.max(y)]))
}

fn without_player(names: &[&str]) -> Result<(), SyntaxError> {
    let mut words = names
        .iter()
        .flat_map(|name| name.split(|c: char| !c.is_alphabetic()));
    if words.any(|word| WHO_MOVED.contains(&word) || word.starts_with("player")) {
        Err(SyntaxError::NamesSide)
    } else {
        Ok(())
    }
}

/// Whether a failed formula stands in place of a number. As a comment, it would drop a move unseen.
pub fn has_spreadsheet_error(line: &str) -> bool {
    let mut columns = line
        .split([',', ';', '\t'])
        .map(|it| it.trim_matches(is_separator));
    let (Some(first), Some(second)) = (columns.next(), columns.next()) else {
        return false;
    };
    let is_value = |it: &str| {
        is_error(it)
            || it
                .chars()
                .all(|c| c.is_ascii_digit() || c == '.' || c == '-')
    };
    is_error(first) && is_value(second) || is_error(second) && !first.is_empty() && is_value(first)
}

/// `#SPILL!`, `#NAME?`, `#N/A` and the like in any language, but not a word such as `#TODO`.
fn is_error(text: &str) -> bool {
    text.starts_with('#')
        && text.contains(char::is_uppercase)
        && !text.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (text.ends_with(['!', '?']) || text.contains(['/', '_']))
}
