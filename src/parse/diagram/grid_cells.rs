//! Stage 4 for a grid: which three lines hold its cells, and where in them the cells are.

use std::collections::HashSet;

use super::grid::Grid;
use super::grid_line::{self, GridLine, Kind, are_labels};
use super::line::Quote;
use super::spacing::{Cells, Offsets, Spacing};
use super::{BoardError, cells};
use crate::engine::board::Marks;

/// The marks, which every usual way to read the grid must agree on.
pub fn read(grid: &Grid) -> Result<Marks, BoardError> {
    let rows = grid.visible_rows();
    let bodies = bodies(grid.rows());
    let &body = bodies.first().ok_or(BoardError::Rows(rows))?;

    let mut readings = all_readings(grid, &bodies, Spacing::Usual);
    if readings.is_empty() {
        return Err(why_unreadable(body));
    }

    // Where spaces are the free cells, `-|-|-` is a rule and no row.
    let dashes = grid
        .rows()
        .iter()
        .filter(|row| row.is_drawn_with('-'))
        .count();
    let has = |cells: &Cells, text| cells.iter().flatten().any(|cell| cell.trim() == text);
    readings.retain(|cells| dashes == 0 || !(has(cells, "") && has(cells, "-")));
    let first = readings.first().ok_or(BoardError::Rows(rows - dashes))?;

    let marks = |cells: &Cells| cells::marks(&cells.concat());
    let mut boards = readings.iter().flat_map(marks);
    let Some(board) = boards.next() else {
        return marks(first);
    };
    match boards.find(|&other| other != board) {
        Some(other) => Err(BoardError::Ambiguous(board, other)),
        None => Ok(board),
    }
}

/// Whether an indent or another spacing would give other marks than those that were `read`.
pub fn is_doubtful(grid: &Grid, read: Marks) -> bool {
    // Bars and the like settle where the cells are, but a tab may be an indent.
    let is_delimited = |row: &GridLine| cells::has_delimiters(&row.text().replace('\t', ""));
    if grid.rows().iter().any(is_delimited) {
        return false;
    }
    all_readings(grid, &bodies(grid.rows()), Spacing::Any)
        .iter()
        .map(|rows| rows.concat())
        .filter(|texts| texts.iter().any(|text| text.trim().is_empty()))
        .any(|texts| cells::marks(&texts).is_ok_and(|marks| marks != read))
}

fn all_readings(grid: &Grid, bodies: &[Body], spacing: Spacing) -> Vec<Cells> {
    let quotes = grid.rows().iter().map(|row| row.line.quote);
    let quote = quotes.fold(Quote::None, Quote::max);
    let read = |&body| readings(grid, body, quote, spacing);
    bodies.iter().flat_map(read).collect()
}

/// A strange symbol is the likelier cause, since it may count as several cells.
fn why_unreadable(body: Body) -> BoardError {
    let symbol = body.rows.into_iter().find_map(GridLine::unknown_symbol);
    symbol
        .cloned()
        .map_or(BoardError::Ragged, BoardError::Symbol)
}

/// One way to pick the three rows.
#[derive(Clone, Copy)]
struct Body<'a> {
    rows: [&'a GridLine; 3],
    /// The labels above or below the columns.
    labels: Option<&'a GridLine>,
}

/// Every body that leaves only decoration out.
fn bodies(lines: &[GridLine]) -> Vec<Body<'_>> {
    let rows: Vec<&GridLine> = lines.iter().filter(|row| row.kind != Kind::Rule).collect();
    let labelled = match &rows[..] {
        [labels, rest @ ..] | [rest @ .., labels] if labels.is_column_labels() => {
            let labels = Some(*labels);
            three_of(rest)
                .into_iter()
                .map(|rows| Body { rows, labels })
                .collect()
        }
        _ => Vec::new(),
    };
    let plain = three_of(&rows).into_iter().chain(in_markdown(lines));
    let plain = plain.map(|rows| Body { rows, labels: None });
    plain.chain(labelled).collect()
}

fn three_of<'a>(rows: &[&'a GridLine]) -> Vec<[&'a GridLine; 3]> {
    let is_stroke = |row: &GridLine| row.is_drawn_with('-') || row.is_drawn_with('_');
    let is_padding =
        |row: &GridLine| row.text().contains('|') && (row.is_blank() || is_stroke(row));
    // Rows may be two lines apart, around strokes. In tall cells they are three apart, and the
    // padding above the first or below the last may be missing.
    let is_spaced = |&(top, step): &(usize, usize)| {
        let is_between = |line| step == 2 && is_stroke(line) || step == 3 && is_padding(line);
        let mut lines = rows.iter().enumerate();
        (top + 2 * step + 1..top + 3 * step).contains(&rows.len())
            && lines.all(|(at, line)| at % step == top || is_between(line))
    };
    if let Some((top, step)) = [(0, 2), (0, 3), (1, 3)].into_iter().find(is_spaced) {
        return vec![[0, 1, 2].map(|row| rows[top + row * step])];
    }
    // Invisible lines above and below may or may not be rows.
    let visible = |rows: &[&GridLine]| rows.iter().filter(|row| row.kind == Kind::Visible).count();
    let has_all = |three: &[&GridLine; 3]| visible(three) == visible(rows);
    rows.array_windows().copied().filter(has_all).collect()
}

/// A Markdown table has one rule, below a header that is empty, labels, or the top row.
fn in_markdown(lines: &[GridLine]) -> Option<[&GridLine; 3]> {
    let (rule, rows) = match lines {
        [a, rule, b, c] => (rule, [a, b, c]),
        [header, rule, a, b, c] if header.is_blank() || header.is_column_labels() => {
            (rule, [a, b, c])
        }
        _ => return None,
    };
    let is_rule = rule.kind == Kind::Rule && rule.text().contains('|')
        || rule.is_drawn_with('-') && rule.text().trim().starts_with('|');
    (is_rule && rows.iter().all(|row| row.kind == Kind::Visible)).then_some(rows)
}

/// Every reading that gives three cells in each row.
fn readings(grid: &Grid, body: Body, quote: Quote, spacing: Spacing) -> Vec<Cells> {
    if let Some(cells) = grid_line::lined_up(body.rows) {
        return vec![cells];
    }
    let texts = body.rows.map(GridLine::text);
    let mut readings = if let Some(readings) = between_two_bars(grid, texts) {
        readings
    } else if texts.into_iter().any(cells::has_delimiters) {
        between_delimiters(texts)
    } else {
        // The space after `>` may be a cell, and is one if some line of the grid goes without.
        let mut readings = between_spaces(body, spacing, |row| row.line.with_space_after_quote());
        if quote == Quote::Spaced {
            readings.extend(between_spaces(body, spacing, |row| row.text().to_owned()));
        }
        readings
    };
    readings.retain(|rows| rows.iter().all(|cells| cells.len() == 3));
    if spacing == Spacing::Any && is_indented_by_tab(body) {
        // Without that tab, each cell moves to the left.
        readings
            .iter_mut()
            .flatten()
            .for_each(|cells| cells.rotate_left(1));
    }
    readings
}

/// Whether each row may start with an indent, and none ends in an empty field as a table's does.
fn is_indented_by_tab(body: Body) -> bool {
    let mut visible = body
        .rows
        .into_iter()
        .filter(|row| row.kind == Kind::Visible);
    visible.all(|row| cells::starts_with_tab(row.text()) && !row.text().ends_with('\t'))
}

/// The readings of rows that show nothing outside two bars, which are a frame or the inner bars.
/// Between inner bars there is one cell, padded alike in each row, with room for another before it.
fn between_two_bars(grid: &Grid, texts: [&str; 3]) -> Option<Vec<Cells>> {
    let [a, b, c] = texts.map(cells::inside_bars);
    let (insides, width, indent) = ([a?, b?, c?], a?.len(), texts[0].find('|')?);
    let margins = |text: &str| [text.trim_start(), text.trim_end()].map(|it| text.len() - it.len());
    let shown = insides.into_iter().filter(|it| !it.trim().is_empty());
    let has_one_cell = shown.clone().all(|it| it.trim().chars().count() == 1);
    let paddings: HashSet<[usize; 2]> = shown.map(margins).collect();
    let is_centred = has_one_cell && paddings.iter().all(|[a, b]| a == b || width < 3);
    let has_room = |&[a, b]: &[usize; 2]| indent + a.min(b) >= width;
    let fits_inner = has_one_cell && paddings.len() == 1 && paddings.iter().all(has_room);
    let shows_last_cell = fits_inner && texts.iter().any(|text| margins(text)[1] == width);

    // A border starts where its frame does, and a rule between the rows spans three cells.
    let is_wide = |line: &GridLine| line.text().trim().len() > width + 4;
    let (top, below) = grid.rows().split_first()?;
    let has_border = top.kind == Kind::Rule && margins(top.text())[0] + 1 >= indent;
    let must_be_inner = is_centred || shows_last_cell || below.iter().rev().skip(1).any(is_wide);
    let may_be_inner = must_be_inner || fits_inner && !has_border;
    let frame = cells::framed(texts).filter(|_| !must_be_inner);
    let inner = may_be_inner.then(|| texts.map(cells::between_bars));
    Some(frame.into_iter().chain(inner).collect())
}

fn between_delimiters(texts: [&str; 3]) -> Vec<Cells> {
    let rows = texts.map(|text| {
        if text.contains('|') {
            cells::between_bars(text)
        } else {
            cells::split(text).expect("a row has cells")
        }
    });
    let firsts = rows
        .each_ref()
        .map(|cells| cells.first().map_or("", |text| text.trim_start()));
    if !have_labels(firsts) {
        return vec![rows];
    }
    let without = [without_label_cell, without_label_in_first_cell];
    without
        .map(|remove| {
            rows.each_ref()
                .map(|cells| remove(cells).unwrap_or_default())
        })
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

fn between_spaces(body: Body, spacing: Spacing, text_of: fn(&GridLine) -> String) -> Vec<Cells> {
    let mut texts = body.rows.map(text_of);
    let mut margin = 0;
    if have_labels(texts.each_ref().map(|text| text.trim_start())) {
        for text in &mut texts {
            let label = text.len() - text.trim_start().len();
            text.replace_range(label..=label, " ");
            margin = margin.max(label + 2);
        }
    }

    let visible = texts
        .each_ref()
        .map(|text| cells::split(text).unwrap_or_default());
    if visible.iter().all(|cells| cells.len() == 3) {
        return vec![visible];
    }
    let rows = texts.map(|text| text.chars().collect::<Vec<_>>());
    let under_labels = body
        .labels
        .and_then(|labels| Offsets::under(&text_of(labels), margin));
    match under_labels.and_then(|offsets| offsets.read(&rows)) {
        Some(cells) => vec![cells],
        None => Offsets::possible(&rows, margin, spacing)
            .filter_map(|offsets| offsets.read(&rows))
            .collect(),
    }
}

/// Whether each row starts with its label, as a word of its own.
fn have_labels(rows: [&str; 3]) -> bool {
    let labels = rows.map(|row| row.split(' ').next().unwrap_or_default());
    labels.iter().all(|label| label.len() == 1) && are_labels(&labels.concat())
}
