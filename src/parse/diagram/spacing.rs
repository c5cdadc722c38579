//! Stage 4: the nine cells of a grid, read with one spacing for all three rows.

use std::array;

use super::decoration::Body;
use super::row::{Row, are_labels};
use super::tokens;

/// The texts of the cells in each row.
pub type Cells = [Vec<String>; 3];

/// Every reading that gives three cells in each row.
pub fn readings(body: Body, is_quoted_tightly: bool) -> Vec<Cells> {
    let texts = body.rows.map(Row::text);
    let mut readings = if texts.into_iter().any(tokens::has_delimiters) {
        between_delimiters(texts)
    } else {
        // The space after `>` may be a cell, and is one if some line of the grid goes without.
        let mut readings = between_spaces(body, |row| row.line.with_space_after_quote());
        if !is_quoted_tightly {
            readings.extend(between_spaces(body, |row| row.text().to_owned()));
        }
        readings
    };
    readings.retain(|rows| rows.iter().all(|cells| cells.len() == 3));
    readings
}

fn between_delimiters(texts: [&str; 3]) -> Vec<Cells> {
    let is_framed = texts.iter().all(|it| tokens::framed(it).is_some());
    let rows = texts.map(|text| {
        if text.contains('|') && !is_framed {
            tokens::between_bars(text)
        } else {
            tokens::cells(text).expect("a row has cells")
        }
    });
    let firsts = rows
        .each_ref()
        .map(|cells| cells.first().map_or("", |it| it.trim_start()));
    if !have_labels(firsts) {
        return vec![rows];
    }
    // A label stands apart from the cells, as in `1|x|o|x`, or with the first, as in `1 x|o|x`.
    let apart = array::from_fn(|y| match firsts[y].trim_end().len() {
        1 => rows[y][1..].to_vec(),
        _ => Vec::new(),
    });
    let with_first = array::from_fn(|y| match &rows[y][..] {
        [_, b, c, border @ ..]
            if firsts[y].len() > b.len().max(2) && border.concat().is_empty() =>
        {
            vec![firsts[y][1..].to_owned(), b.clone(), c.clone()]
        }
        _ => Vec::new(),
    });
    vec![apart, with_first]
}

fn between_spaces(body: Body, text_of: fn(&Row) -> String) -> Vec<Cells> {
    let mut texts = body.rows.map(text_of);
    let mut margin = 0;
    if have_labels(texts.each_ref().map(|it| it.trim_start())) {
        for text in &mut texts {
            let label = text.len() - text.trim_start().len();
            text.replace_range(label..=label, " ");
            margin = margin.max(label + 2);
        }
    }

    let visible = texts
        .each_ref()
        .map(|it| tokens::cells(it).unwrap_or_default());
    if visible.iter().all(|cells| cells.len() == 3) {
        return vec![visible];
    }
    let rows = texts.map(|text| text.chars().collect::<Vec<_>>());
    let under_heading = body.heading.and_then(|it| Columns::under(&text_of(it)));
    match under_heading
        .filter(|it| it.0[0] >= margin)
        .and_then(|it| it.read(&rows))
    {
        Some(cells) => vec![cells],
        None => Columns::possible(&rows, margin)
            .filter_map(|it| it.read(&rows))
            .collect(),
    }
}

/// Whether each row starts with its label, as a word of its own.
fn have_labels(rows: [&str; 3]) -> bool {
    let labels = rows.map(|row| row.split(' ').next().unwrap_or_default());
    labels.iter().all(|it| it.len() == 1) && are_labels(&labels.concat())
}

/// Where in a line its three cells are, when a free cell is a space.
#[derive(Clone, Copy)]
struct Columns([usize; 3]);

impl Columns {
    fn under(heading: &str) -> Option<Self> {
        let characters = heading.chars().enumerate();
        let labels: Vec<usize> = characters.filter(|it| it.1 != ' ').map(|it| it.0).collect();
        labels.last_chunk().copied().map(Self)
    }

    /// Cells side by side or one space apart, at any indent from `margin` on.
    fn possible(rows: &[Vec<char>; 3], margin: usize) -> impl Iterator<Item = Self> {
        // Spaces at the end show that a row has not been trimmed, and so where the grid ends.
        let untrimmed = || {
            rows.iter()
                .filter(|it| it.last() == Some(&' '))
                .map(Vec::len)
        };
        let are_all = |width| rows.iter().all(|row| row.len() == width);
        let fills_lines = are_all(3) || are_all(5) && untrimmed().next().is_some();
        let indents = rows
            .iter()
            .filter_map(|row| row.iter().position(|&c| c != ' '));
        let deepest = if fills_lines && margin == 0 {
            0
        } else {
            indents.min().unwrap_or(margin)
        };
        (margin.max(deepest.saturating_sub(4))..=deepest)
            .flat_map(|at| [Self([at, at + 1, at + 2]), Self([at, at + 2, at + 4])])
            .filter(move |it| untrimmed().all(|width| it.ends_at(width)))
    }

    /// Cells that are one space apart may each be followed by one.
    const fn ends_at(self, width: usize) -> bool {
        let [_, middle, last] = self.0;
        last < width && width <= last + (last - middle)
    }

    /// The cells, unless something stands between them or may be missing.
    fn read(self, rows: &[Vec<char>; 3]) -> Option<Cells> {
        let has_only_marks = |row: &Vec<char>| row.iter().all(|c| "ox ".contains(*c));
        let may_be_trimmed = rows.iter().all(has_only_marks);
        let cells = |row: &Vec<char>| self.0.map(|it| row.get(it).copied().unwrap_or(' '));
        let fits = |row: &Vec<char>| {
            let mut others = row.iter().enumerate().filter(|it| !self.0.contains(&it.0));
            let has_blanks = cells(row).contains(&' ');
            let may_have_blanks = may_be_trimmed || has_only_marks(row) && row.len() > self.0[2];
            others.all(|it| *it.1 == ' ') && (may_have_blanks || !has_blanks)
        };
        let texts = rows
            .each_ref()
            .map(|row| cells(row).map(String::from).into());
        rows.iter().all(fits).then_some(texts)
    }
}
