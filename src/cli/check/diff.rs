//! A unified diff of two streams of lines, in bounded memory and with no clock.

use std::collections::VecDeque;
use std::fmt;

use super::golden::Line;

const CONTEXT: usize = 3;

/// A diff is cut after this many lines, so there is no need to look further ahead.
const MOST_LINES: usize = 400;

/// A change ends where this many lines agree again. Boards repeat, so fewer could agree by chance.
const AGREEMENT: usize = 6;

/// It is given the new lines one by one, and reads the old ones as it needs them.
pub struct Differ<Old> {
    unread: Old,
    old: VecDeque<Line>,
    new: VecDeque<String>,
    /// The line end for added lines: that of the old lines near them.
    end: &'static str,
    diff: Diff,
}

impl<Old: Iterator<Item = Line>> Differ<Old> {
    pub fn new(unread: Old) -> Self {
        Self {
            unread,
            old: VecDeque::new(),
            new: VecDeque::new(),
            end: "\n",
            diff: Diff::default(),
        }
    }

    pub fn push(&mut self, line: String) {
        if !self.diff.is_cut {
            self.new.push_back(line);
        }
        while self.new.len() > MOST_LINES && self.step() {}
    }

    /// What differs, if anything.
    pub fn finish(mut self) -> Option<Diff> {
        while self.step() {}
        let last_change = self.diff.rows.iter().rposition(Row::is_change)?;
        self.diff.rows.truncate(last_change + 1 + CONTEXT);
        Some(self.diff)
    }

    /// Deals with the next equal line or the next change, and says whether there may be more.
    fn step(&mut self) -> bool {
        let room = MOST_LINES - self.old.len();
        self.old.extend(self.unread.by_ref().take(room));
        if self.diff.is_cut || self.old.is_empty() && self.new.is_empty() {
            return false;
        }
        if let Some(line) = self.old.front().filter(|line| !line.end.is_empty()) {
            self.end = line.end;
        }
        if self.agree(0, 0, 1) {
            self.new.pop_front();
            self.diff
                .keep(self.old.pop_front().expect("it agrees with a new line"));
            return true;
        }
        let (removed, added) = (1..=self.old.len() + self.new.len())
            .flat_map(|size| (0..=size).map(move |added| (size - added, added)))
            .filter(|&(removed, added)| removed <= self.old.len() && added <= self.new.len())
            .find(|&(removed, added)| self.agree(removed, added, AGREEMENT))
            .expect("once all lines are replaced, none is left to disagree");
        for line in self.old.drain(..removed) {
            self.diff.change(Sign::Removed, line);
        }
        for text in self.new.drain(..added) {
            let (start, end) = ("", self.end);
            self.diff.change(Sign::Added, Line { start, text, end });
        }
        true
    }

    /// Whether `count` lines are alike from these places on, or all that are left.
    fn agree(&self, old: usize, new: usize, count: usize) -> bool {
        (0..count).all(
            |index| match (self.old.get(old + index), self.new.get(new + index)) {
                (Some(old), Some(new)) => old.text == *new && !old.end.is_empty(),
                (old, new) => old.is_none() && new.is_none(),
            },
        )
    }
}

/// The changed lines with their context. It prints as hunks.
#[derive(Default)]
pub struct Diff {
    rows: Vec<Row>,
    next: Numbers,
    is_cut: bool,
}

struct Row {
    sign: Sign,
    line: Line,
    numbers: Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq, derive_more::Display)]
enum Sign {
    #[display(" ")]
    Kept,
    #[display("-")]
    Removed,
    #[display("+")]
    Added,
}

/// How many lines of each side come before some place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Numbers {
    old: usize,
    new: usize,
}

impl Row {
    fn is_change(&self) -> bool {
        self.sign != Sign::Kept
    }

    fn numbers_after(&self) -> Numbers {
        Numbers {
            old: self.numbers.old + usize::from(self.sign != Sign::Added),
            new: self.numbers.new + usize::from(self.sign != Sign::Removed),
        }
    }
}

impl Diff {
    fn keep(&mut self, line: Line) {
        self.push(Sign::Kept, line);
        // Only the context after the last change, and that before a next one, is worth holding.
        let needed = self
            .rows
            .iter()
            .rposition(Row::is_change)
            .map_or(0, |last| last + 1 + CONTEXT);
        if self.rows.len() > needed + CONTEXT {
            self.rows.remove(needed);
        }
    }

    fn change(&mut self, sign: Sign, line: Line) {
        self.is_cut = self.rows.len() >= MOST_LINES;
        if !self.is_cut {
            self.push(sign, line);
        }
    }

    fn push(&mut self, sign: Sign, line: Line) {
        let numbers = self.next;
        let row = Row {
            sign,
            line,
            numbers,
        };
        self.next = row.numbers_after();
        self.rows.push(row);
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An empty range is named by the line before it.
        let range = |from, to| format!("{},{}", from + usize::from(to > from), to - from);
        for hunk in self
            .rows
            .chunk_by(|row, next| row.numbers_after() == next.numbers)
        {
            let (from, to) = (hunk[0].numbers, hunk[hunk.len() - 1].numbers_after());
            writeln!(
                f,
                "@@ -{} +{} @@",
                range(from.old, to.old),
                range(from.new, to.new)
            )?;
            for row in hunk {
                write!(f, "{}{}", row.sign, row.line)?;
            }
        }
        if self.is_cut {
            writeln!(f, "The diff is cut here; more lines differ.")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn diff(old: &[String], new: &[String]) -> Option<String> {
        let line = |text: &String| Line {
            start: "",
            text: text.clone(),
            end: "\n",
        };
        let mut differ = Differ::new(old.iter().map(line));
        for line in new {
            differ.push(line.clone());
        }
        differ.finish().map(|diff| diff.to_string())
    }

    /// What `patch` would make of `old`, had it no fuzz.
    fn patched(old: &[String], diff: &str) -> Vec<String> {
        let (mut new, mut index) = (Vec::new(), 0);
        for line in diff.lines() {
            let (sign, text) = line.split_at(1);
            if sign == "@" {
                let numbers: Vec<usize> =
                    text.split([' ', '-', ',']).flat_map(str::parse).collect();
                let start = numbers[0] - usize::from(numbers[1] > 0);
                new.extend_from_slice(&old[index..start]);
                assert_eq!(new.len(), numbers[2] - usize::from(numbers[3] > 0));
                index = start;
                continue;
            }
            if sign != "+" {
                assert_eq!(old[index], text);
                index += 1;
            }
            if sign != "-" {
                new.push(text.to_owned());
            }
        }
        [&new, &old[index..]].concat()
    }

    fn numbers(range: std::ops::Range<usize>) -> Vec<String> {
        range.map(|it| it.to_string()).collect()
    }

    #[test]
    fn changes_far_apart_get_a_hunk_each() {
        let mut new = numbers(0..2000);
        new.remove(1500);
        new.insert(1, "a".to_owned());
        assert_eq!(
            diff(&numbers(0..2000), &new).unwrap(),
            "@@ -1,4 +1,5 @@\n 0\n+a\n 1\n 2\n 3\n\
             @@ -1498,7 +1499,6 @@\n 1497\n 1498\n 1499\n-1500\n 1501\n 1502\n 1503\n"
        );
    }

    #[test]
    fn only_a_long_diff_is_cut() {
        assert!(
            !diff(&numbers(0..200), &numbers(200..400))
                .unwrap()
                .contains("cut")
        );
        let cut = diff(&numbers(0..5000), &numbers(5000..9000)).unwrap();
        assert!(cut.ends_with("more lines differ.\n") && cut.lines().count() == 402);
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn a_diff_turns_the_old_lines_into_the_new(
            old in vec("[ab]", 0..90),
            edits in vec((0..90_usize, 0..4_usize, vec("[abc]", 0..4)), 0..4),
        ) {
            let mut new = old.clone();
            for (start, length, added) in edits {
                new.splice(start.min(new.len())..(start + length).min(new.len()), added);
            }
            let diff = diff(&old, &new);
            prop_assert_eq!(diff.is_none(), old == new);
            prop_assert_eq!(patched(&old, &diff.unwrap_or_default()), new);
        }
    }
}
