//! Stage 4: the nine cells of a grid, read with one spacing for all three rows.

use super::columns::Columns;
use super::decoration::Body;
use super::line::Quote;
use super::row::{Row, are_labels};
use super::tokens;

/// The texts of the cells in each row.
pub type Cells = [Vec<String>; 3];

/// Every reading that gives three cells in each row.
pub fn readings(body: Body, quote: Quote) -> Vec<Cells> {
    let texts = body.rows.map(Row::text);
    let mut readings = if texts.into_iter().any(tokens::has_delimiters) {
        between_delimiters(texts)
    } else {
        // The space after `>` may be a cell, and is one if some line of the grid goes without.
        let mut readings = between_spaces(body, |row| row.line.with_space_after_quote());
        if quote == Quote::Spaced {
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
    let without = [without_label_cell, without_label_in_first_cell];
    without
        .map(|it| rows.each_ref().map(|cells| it(cells).unwrap_or_default()))
        .into()
}

/// The cells of a row such as `1|x|o|x`.
fn without_label_cell(cells: &[String]) -> Option<Vec<String>> {
    let (label, cells) = cells.split_first()?;
    (label.trim().len() == 1).then(|| cells.to_vec())
}

/// The cells of a row such as `1 x|o|x`, which may end in a bar.
fn without_label_in_first_cell(cells: &[String]) -> Option<Vec<String>> {
    let ([first, middle, last], border) = cells.split_first_chunk()?;
    let first = first.trim_start().get(2..)?;
    // A cell at the edge may lack one space of padding, but no more.
    let has_room = !first.is_empty() && first.len() + 1 >= middle.len();
    (has_room && border.concat().is_empty())
        .then(|| vec![first.to_owned(), middle.clone(), last.clone()])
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
    let under_heading = body
        .heading
        .and_then(|it| Columns::under(&text_of(it), margin));
    match under_heading.and_then(|it| it.read(&rows)) {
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
