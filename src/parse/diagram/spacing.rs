//! Where the cells are in rows that have only spaces between them.

/// The texts of the cells in each row.
pub type Cells = [Vec<String>; 3];

/// How far apart the cells of a grid may be, counted from one to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Side by side or one space apart. Blank cells are looked for there, unless columns have labels.
    Usual,
    /// Any that an author may have used, with any indent.
    Any,
}

/// The characters of each row.
type Rows = [Vec<char>; 3];

/// The index of each cell in a row, where only spaces stand between the cells.
#[derive(Clone, Copy)]
pub struct Offsets([usize; 3]);

impl Offsets {
    /// Those of the labels in a `line`, unless they reach into the rows' `margin`.
    pub fn under(line: &str, margin: usize) -> Option<Self> {
        let indices = line.chars().enumerate();
        let labels: Vec<usize> = indices
            .filter_map(|(at, c)| (c != ' ').then_some(at))
            .collect();
        let &offsets = labels.last_chunk()?;
        (offsets[0] >= margin).then_some(Self(offsets))
    }

    /// Evenly spaced cells, at any indent from `margin` on.
    pub fn possible(rows: &Rows, margin: usize, spacing: Spacing) -> impl Iterator<Item = Self> {
        let widest = match spacing {
            Spacing::Usual => 2,
            // No two cells are further apart in a line that is read as a board and its side.
            Spacing::Any => 10,
        };
        // Spaces at the end show that a row has not been trimmed, and so where the grid ends.
        let untrimmed = rows.iter().filter(|row| row.last() == Some(&' '));
        let widths: Vec<usize> = untrimmed.map(Vec::len).collect();

        // Rows that are exactly as wide as a grid are taken to have no indent.
        let are_all = |width| rows.iter().all(|row| row.len() == width);
        let is_flush = spacing == Spacing::Usual
            && margin == 0
            && (are_all(3) || are_all(5) && !widths.is_empty());
        let indents = rows
            .iter()
            .filter_map(|row| row.iter().position(|&c| c != ' '));
        let deepest = if is_flush {
            0
        } else {
            indents.min().unwrap_or(margin)
        };

        // The leftmost mark may be in any column, so at most two steps into the grid.
        (margin.max(deepest.saturating_sub(2 * widest))..=deepest)
            .flat_map(move |at| (1..=widest).map(move |step| Self([at, at + step, at + 2 * step])))
            .filter(move |offsets| widths.iter().all(|&width| offsets.fill(width)))
    }

    /// Evenly spaced cells in an untrimmed row of this `width`, however far apart.
    pub fn filling(width: usize) -> impl Iterator<Item = Self> {
        (1..=width / 2)
            .flat_map(move |step| (0..width).map(move |at| Self([at, at + step, at + 2 * step])))
            .filter(move |offsets| offsets.fill(width))
    }

    /// Whether `row` has only spaces outside the cells.
    pub fn hold(self, row: impl Iterator<Item = char>) -> bool {
        row.enumerate()
            .all(|(at, c)| c == ' ' || self.0.contains(&at))
    }

    /// The cells, unless something stands between them or one may be missing.
    pub fn read(self, rows: &Rows) -> Option<Cells> {
        let has_only_marks = |row: &Vec<char>| row.iter().all(|c| "ox ".contains(*c));
        let cells = |row: &Vec<char>| self.0.map(|at| row.get(at).copied().unwrap_or(' '));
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

/// Whether a line of marks and spaces could be one row of a grid.
pub fn may_be_row(text: &str) -> bool {
    let rows = [text.chars().collect(), Vec::new(), Vec::new()];
    Offsets::possible(&rows, 0, Spacing::Any).any(|offsets| offsets.hold(text.chars()))
}
