//! Where the cells of a grid are, when nothing stands between them and a free one is a space.

use super::spacing::Cells;

/// The characters of each row.
type Rows = [Vec<char>; 3];

/// The index of each cell in a row.
#[derive(Clone, Copy)]
pub struct Columns([usize; 3]);

impl Columns {
    /// Those of the labels in `heading`, unless they reach into the rows' `margin`.
    pub fn under(heading: &str, margin: usize) -> Option<Self> {
        let indices = heading.chars().enumerate();
        let labels: Vec<usize> = indices
            .filter_map(|(at, c)| (c != ' ').then_some(at))
            .collect();
        let &columns = labels.last_chunk()?;
        (columns[0] >= margin).then_some(Self(columns))
    }

    /// Cells side by side or one space apart, at any indent from `margin` on.
    pub fn possible(rows: &Rows, margin: usize) -> impl Iterator<Item = Self> {
        // Spaces at the end show that a row has not been trimmed, and so where the grid ends.
        let untrimmed = rows.iter().filter(|row| row.last() == Some(&' '));
        let widths: Vec<usize> = untrimmed.map(Vec::len).collect();

        // Rows that are exactly as wide as a grid are taken to have no indent.
        let are_all = |width| rows.iter().all(|row| row.len() == width);
        let is_flush = margin == 0 && (are_all(3) || are_all(5) && !widths.is_empty());
        let indents = rows
            .iter()
            .filter_map(|row| row.iter().position(|&c| c != ' '));
        let deepest = if is_flush {
            0
        } else {
            indents.min().unwrap_or(margin)
        };

        // The leftmost mark may be in any column, so at most four characters into the grid.
        (margin.max(deepest.saturating_sub(4))..=deepest)
            .flat_map(|at| [Self([at, at + 1, at + 2]), Self([at, at + 2, at + 4])])
            .filter(move |columns| widths.iter().all(|&it| columns.fill(it)))
    }

    /// Evenly spaced cells in an untrimmed row of this `width`, however far apart.
    pub fn filling(width: usize) -> impl Iterator<Item = Self> {
        (1..=width / 2)
            .flat_map(move |step| (0..width).map(move |at| Self([at, at + step, at + 2 * step])))
            .filter(move |columns| columns.fill(width))
    }

    /// Whether `row` has only spaces outside the cells.
    pub fn hold(self, row: impl Iterator<Item = char>) -> bool {
        row.enumerate()
            .all(|(at, c)| c == ' ' || self.0.contains(&at))
    }

    /// The cells, unless something stands between them or one may be missing.
    pub fn read(self, rows: &Rows) -> Option<Cells> {
        let has_only_marks = |row: &Vec<char>| row.iter().all(|c| "ox ".contains(*c));
        let cells = |row: &Vec<char>| self.0.map(|it| row.get(it).copied().unwrap_or(' '));
        let fits = |row: &Vec<char>| {
            // In a grid with visible free cells, a short row has more likely lost one.
            let is_whole = row.len() > self.0[2] || rows.iter().all(has_only_marks);
            let may_have_blanks = has_only_marks(row) && is_whole;
            self.hold(row.iter().copied()) && (may_have_blanks || !cells(row).contains(&' '))
        };
        let texts = || {
            rows.each_ref()
                .map(|row| cells(row).map(String::from).into())
        };
        rows.iter().all(fits).then(texts)
    }

    /// Whether an untrimmed row has this `width`. The last cell may be followed by its gap.
    const fn fill(self, width: usize) -> bool {
        let [_, middle, last] = self.0;
        last < width && width <= last + (last - middle)
    }
}
