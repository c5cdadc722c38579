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
use crate::parse::table::{Field, Row, Separator, Table, is_single_spaced, spans};
use crate::parse::words::{is_blank, is_number};

pub struct SpacedRow<'a> {
    table: &'a Table<MoveHeader>,
    /// The fields of the row up to a lone `#`, and where each that is a word stands in the line.
    fields: &'a [Field<'a>],
    spans: Vec<Range<usize>>,
    /// The fields between single spaces, as a CSV writer means them, if that gives each column one.
    csv: Option<Vec<Field<'a>>>,
}

impl<'a> SpacedRow<'a> {
    /// `None` if counting the fields of `row` leaves no doubt.
    pub fn new(table: &'a Table<MoveHeader>, row: &'a Row) -> Option<Self> {
        if table.separator != Separator::Space || is_regular(table, row) {
            return None;
        }
        let comment = row.fields.iter().position(|field| field.typed == "#");
        let fields = &row.fields[..comment.unwrap_or(row.fields.len())];
        let is_empty = |column| Label::at(fields, column) == Label::Empty;
        let words = match fields {
            [words @ .., last] if last.may_start_comment && is_empty(words.len()) => words,
            _ => fields,
        };
        let csv = Separator::Space.cut(row.line.trim_start_matches(is_blank));
        let is_csv = csv.len() == table.width && csv.iter().all(|field| field.typed != "#");
        Some(Self {
            table,
            fields,
            spans: spans(row.line, words),
            csv: (is_csv && !csv[1].is_empty()).then_some(csv),
        })
    }

    pub const fn word_count(&self) -> usize {
        self.spans.len()
    }

    /// The word that is counted into `column`.
    fn word(&self, column: usize) -> Option<Label<'a>> {
        (column < self.word_count()).then(|| Label::at(self.fields, column))
    }

    /// What is in `column`, unless that would be a guess.
    pub fn label(&self, column: usize) -> Option<Label<'_>> {
        let word = self.word(column);
        // `Game` is only the first word of a value, even if an empty note makes the count fit.
        if word.as_ref().and_then(Label::text).is_some_and(names_game) {
            return None;
        }
        let is_typical_label = |label: &Label| self.is_typical(label, column);
        // A word that is empty, such as `NA`, or is a ditto mark was written to fill its column.
        let fills = |word: &Label| word.text().is_none() || is_typical_label(word);
        let is_typical = word.as_ref().is_some_and(fills);
        let is_aligned = self.is_aligned(column);
        if let Some(field) = self.csv.as_ref().map(|fields| Label::at(fields, column))
            && (Some(&field) == word.as_ref()
                || is_typical_label(&field)
                || !(is_typical || is_aligned))
        {
            return Some(field);
        }
        let is_even = self.is_even_up_to(column);
        let mut skipped = (0..column).filter(|&other| self.may_be_note(other));
        let is_sure = match self.word_count().cmp(&self.table.width) {
            Ordering::Equal => is_typical || is_aligned || is_even,
            Ordering::Greater => {
                is_typical && (is_aligned || is_even) && column + 1 < self.table.width
            }
            Ordering::Less if word.is_some() => {
                is_typical && (is_aligned || is_even && skipped.next().is_none())
            }
            Ordering::Less => {
                let mut words = skipped.filter_map(|other| self.word(other));
                is_even && !words.any(|word| is_typical_label(&word))
            }
        };
        is_sure.then(|| word.unwrap_or(Label::Empty))
    }

    /// Whether a mark could be the value of `column`, and is not surely that of another.
    pub fn may_have_mark_in(&self, column: usize) -> bool {
        // Only a note before it can shift a value.
        let may_shift = (0..column).any(|other| self.may_be_note(other));
        let is_placed =
            |place| self.table.header.may_hold_mover(place) && self.label(place).is_some();
        (0..self.word_count()).any(|place| {
            self.has_mark(place) && (place == column || may_shift) && !is_placed(place)
        })
    }

    fn has_mark(&self, column: usize) -> bool {
        self.word(column).is_some_and(|word| word.mark().is_some())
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
        !(header.columns.contains(&column)
            || header.game_columns.contains(&column)
            || self.has_mark(column) && header.may_hold_mover(column))
    }

    /// Whether the word that is counted into `column` starts or ends where the name of that does.
    fn is_aligned(&self, column: usize) -> bool {
        let (word, name) = (self.spans.get(column), self.table.name_spans.get(column));
        (word.zip(name))
            .is_some_and(|(word, name)| word.start == name.start || word.end == name.end)
    }

    /// Whether no gap up to `column` is wider than that in the move, so that none hides a field.
    fn is_even_up_to(&self, column: usize) -> bool {
        let pairs = self.spans.array_windows().take(column);
        let mut gaps = pairs.map(|[left, right]| right.start - left.end);
        let first = gaps.next();
        gaps.all(|gap| Some(gap) <= first)
    }
}

/// Whether single spaces give each column a word, and none that is read could start as `Game 7` does.
fn is_regular(table: &Table<MoveHeader>, Row { line, fields, .. }: &Row) -> bool {
    let sides = table.header.side_columns.iter().map(|side| &side.index);
    let mut read = sides.chain(&table.header.game_columns);
    let is_word = |field: &Field| !field.typed.is_empty() && !field.may_start_comment;
    let is_full =
        fields.len() == table.width && fields.iter().all(is_word) && !fields[1].is_empty();
    is_full
        && !table.is_framed
        && is_single_spaced(line)
        && !read.any(|&it| names_game(&fields[it].text))
}
