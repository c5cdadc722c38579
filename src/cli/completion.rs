//! What Tab offers: commands, the settings of `new`, and free cells.

use rustyline::completion::Completer;
use rustyline::{Context, Helper, Highlighter, Hinter, Validator};

use crate::board::CellSet;
use crate::script::{KEYWORDS, setting_examples};

#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Completions {
    pub free: CellSet,
}

impl Completions {
    /// Where the text to replace begins in `typed`, and what could replace it.
    fn offer(&self, typed: &str) -> (usize, Vec<String>) {
        let line = typed.trim_start().to_ascii_lowercase();
        let (stem, mut choices): (&str, Vec<String>) = match line.rsplit_once(' ') {
            Some((_, word)) if line.starts_with("new ") => (word, setting_examples().collect()),
            _ => {
                let cells = self.free.iter().map(|cell| cell.to_string());
                let words = KEYWORDS.iter().map(|it| it.name().to_owned());
                (&line, cells.chain(words).collect())
            }
        };
        choices.retain(|choice| choice.starts_with(stem));
        (typed.len() - stem.len(), choices)
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.offer(line.get(..cursor).unwrap_or(line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_offers_what_fits_the_text_so_far() {
        let cases: [(&str, usize, &[&str]); 7] = [
            ("H", 0, &["hint", "help"]),
            ("  2", 2, &["2 0", "2 2"]),
            ("2 ", 0, &["2 0", "2 2"]),
            ("1", 0, &[]),
            ("new f", 4, &["first=you", "first=pc"]),
            ("new seed=１ opponent=p", 13, &["opponent=perfect"]),
            ("save f", 0, &[]),
        ];
        for (typed, start, choices) in cases {
            let free = CellSet::CORNERS;
            let offer = Completions { free }.offer(typed);
            assert_eq!(
                offer,
                (start, choices.iter().map(ToString::to_string).collect())
            );
        }
    }
}
