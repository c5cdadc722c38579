//! Stage 3: which three lines of a grid hold its cells, when the others only decorate it.

use super::row::{Kind, Row};

/// One way to pick the three rows.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub rows: [&'a Row; 3],
    /// The labels above or below the columns.
    pub heading: Option<&'a Row>,
}

/// Every body that leaves only decoration out.
pub fn bodies(lines: &[Row]) -> Vec<Body<'_>> {
    let rows: Vec<&Row> = lines.iter().filter(|it| it.kind != Kind::Rule).collect();
    let headed = match &rows[..] {
        [heading, rest @ ..] | [rest @ .., heading] if heading.is_heading() => {
            let heading = Some(*heading);
            three_of(rest)
                .into_iter()
                .map(|rows| Body { rows, heading })
                .collect()
        }
        _ => Vec::new(),
    };
    let plain = three_of(&rows).into_iter().chain(in_markdown(lines));
    let plain = plain.map(|rows| Body {
        rows,
        heading: None,
    });
    plain.chain(headed).collect()
}

fn three_of<'a>(rows: &[&'a Row]) -> Vec<[&'a Row; 3]> {
    let is_stroke = |row: &Row| row.is_drawn_with('-') || row.is_drawn_with('_');
    let is_padding = |row: &Row| row.text().contains('|') && (row.is_blank() || is_stroke(row));
    let visible = |rows: &[&Row]| rows.iter().filter(|it| it.kind == Kind::Visible).count();
    match *rows {
        [a, upper, b, lower, c]
            if ['-', '_']
                .iter()
                .any(|&it| upper.is_drawn_with(it) && lower.is_drawn_with(it)) =>
        {
            vec![[a, b, c]]
        }
        // Each cell is three lines high.
        [_, a, _, _, b, _, _, c, _]
            if rows
                .chunks(3)
                .all(|it| is_padding(it[0]) && is_padding(it[2])) =>
        {
            vec![[a, b, c]]
        }
        // Invisible lines above and below may or may not be rows.
        _ => {
            let windows = rows.array_windows().copied();
            windows.filter(|it| visible(it) == visible(rows)).collect()
        }
    }
}

/// A Markdown table has one rule, below a header that is empty, labels, or the top row.
fn in_markdown(lines: &[Row]) -> Option<[&Row; 3]> {
    let (rule, rows) = match lines {
        [a, rule, b, c] => (rule, [a, b, c]),
        [header, rule, a, b, c] if header.is_blank() || header.is_heading() => (rule, [a, b, c]),
        _ => return None,
    };
    let is_rule = rule.kind == Kind::Rule && rule.text().contains('|')
        || rule.is_drawn_with('-') && rule.text().trim().starts_with('|');
    (is_rule && rows.iter().all(|it| it.kind == Kind::Visible)).then_some(rows)
}
