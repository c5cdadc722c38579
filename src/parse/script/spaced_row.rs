//! Which word of a row with spaces is in which column.
//!
//! ```text
//! x y game note
//! 0 0 7    a good start
//! 1 0      good
//! ```
//!
//! Counting words is not enough, since an empty field leaves none and a value may have two. So the
//! count is believed only where something else agrees with it. Above, `7` has the shape of a game's
//! value and stands below its name, while `good` does neither.

use std::cmp::Ordering;
use std::ops::Range;

use super::games::names_game;
use super::header::MoveHeader;
use super::label::Label;
use crate::parse::table::{Row, Separator, Table, spans};
use crate::parse::words::{is_blank, is_number};

pub struct SpacedRow<'a> {
    table: &'a Table<MoveHeader>,
    /// The words of the row without its comment, and where each stands in the line.
    words: Vec<(Label, Range<usize>)>,
    /// The fields between single spaces, as a CSV writer means them, if that gives each column one.
    csv: Option<Vec<Label>>,
}

impl<'a> SpacedRow<'a> {
    /// The `row` is what `table` has cut `line` into.
    pub fn new(table: &'a Table<MoveHeader>, line: &str, row: &Row) -> Self {
        let comment = row.fields.iter().position(|field| field.typed == "#");
        let fields = &row.fields[..comment.unwrap_or(row.fields.len())];
        let mut labels = Label::all(fields);
        labels.pop_if(|last| *last == Label::Empty && fields[fields.len() - 1].may_start_comment());
        let csv = Separator::Space.cut(line.trim_start_matches(is_blank));
        let is_csv = csv.len() == table.width && csv.iter().all(|field| field.typed != "#");
        Self {
            table,
            words: labels.into_iter().zip(spans(line, fields)).collect(),
            csv: (is_csv && !csv[1].is_empty()).then(|| Label::all(&csv)),
        }
    }

    pub const fn word_count(&self) -> usize {
        self.words.len()
    }

    /// What is in `column`, unless that would be a guess.
    pub fn label(&self, column: usize) -> Option<&Label> {
        let word = self.words.get(column).map(|(label, _)| label);
        // `Game` is only the first word of a value, even if an empty note makes the count fit.
        if word.and_then(Label::text).is_some_and(names_game) {
            return None;
        }
        let is_typical_label = |label: &Label| self.is_typical(label, column);
        // A word that is empty, such as `NA`, or is a ditto mark was written to fill its column.
        let is_typical = word.is_some_and(|it| it.text().is_none() || is_typical_label(it));
        let is_aligned = self.is_aligned(column);
        if let Some(field) = self.csv.as_ref().map(|fields| &fields[column])
            && (Some(field) == word || is_typical_label(field) || !(is_typical || is_aligned))
        {
            return Some(field);
        }
        let is_even = self.is_even_up_to(column);
        let mut skipped = (0..column).filter(|&other| self.may_be_note(other));
        let is_sure = match self.words.len().cmp(&self.table.width) {
            Ordering::Equal => is_typical || is_aligned || is_even,
            Ordering::Greater => {
                is_typical && (is_aligned || is_even) && column + 1 < self.table.width
            }
            Ordering::Less if word.is_some() => {
                is_typical && (is_aligned || is_even && skipped.next().is_none())
            }
            Ordering::Less => {
                let mut words = skipped.filter_map(|other| self.words.get(other));
                is_even && !words.any(|(label, _)| is_typical_label(label))
            }
        };
        is_sure.then(|| word.unwrap_or(&Label::Empty))
    }

    /// Whether a mark could be the value of `column`, and is not surely that of another.
    pub fn may_have_mark_in(&self, column: usize) -> bool {
        // Only a note before it can shift a value.
        let may_shift = (0..column).any(|other| self.may_be_note(other));
        let is_placed =
            |place| self.table.header.may_hold_mover(place) && self.label(place).is_some();
        self.words.iter().enumerate().any(|(place, (label, _))| {
            label.mark().is_some() && (place == column || may_shift) && !is_placed(place)
        })
    }

    /// Whether `label` has a shape that suits `column`, and that the words of a note seldom have: a
    /// number such as `7` or `run_7` for a game, and else a mark.
    fn is_typical(&self, label: &Label, column: usize) -> bool {
        if self.table.header.game_columns.contains(&column) {
            let is_numbered =
                |text: &str| is_number(text.trim_start_matches(|c: char| !c.is_ascii_digit()));
            label.text().is_some_and(is_numbered)
        } else {
            label.mark().is_some()
        }
    }

    /// Whether `column` may have been left empty, so that its word belongs to a later one.
    fn may_be_note(&self, column: usize) -> bool {
        let header = &self.table.header;
        let has_mark = self
            .words
            .get(column)
            .is_some_and(|(label, _)| label.mark().is_some());
        !(header.columns.contains(&column)
            || header.game_columns.contains(&column)
            || has_mark && header.may_hold_mover(column))
    }

    /// Whether the word that is counted into `column` starts or ends where the name of that does.
    fn is_aligned(&self, column: usize) -> bool {
        let both = self
            .words
            .get(column)
            .zip(self.table.name_spans.get(column));
        both.is_some_and(|((_, word), name)| word.start == name.start || word.end == name.end)
    }

    /// Whether no gap up to `column` is wider than that in the move, so that none hides a field.
    fn is_even_up_to(&self, column: usize) -> bool {
        let pairs = self.words.array_windows().take(column);
        let mut gaps = pairs.map(|[(_, left), (_, right)]| right.start - left.end);
        let first = gaps.next();
        gaps.all(|gap| Some(gap) <= first)
    }
}
