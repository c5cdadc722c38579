//! What Tab offers: commands, their arguments, and free cells.

use rustyline::completion::Completer;
use rustyline::{Context, Helper, Highlighter, Hinter, Validator};

use crate::engine::board::CellSet;
use crate::parse::script::{argument_completions, command_completions};

#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct TabCompleter {
    pub free: CellSet,
}

impl TabCompleter {
    /// Where the text to replace begins in `typed`, and what could replace it.
    fn offer(&self, typed: &str) -> (usize, Vec<String>) {
        let line = typed.trim_start().to_ascii_lowercase();
        let words: Vec<&str> = line.split(' ').collect();
        let (stem, mut choices): (&str, Vec<String>) = match words[..] {
            [command, .., last] if command.parse::<u8>().is_err() => {
                (last, argument_completions(command))
            }
            _ => {
                let cells = self.free.iter().map(|cell| cell.to_string());
                (&line, cells.chain(command_completions()).collect())
            }
        };
        choices.retain(|choice| choice.starts_with(stem));
        (typed.len() - stem.len(), choices)
    }
}

impl Completer for TabCompleter {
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
        let cases: [(&str, usize, &[&str]); 12] = [
            ("H", 0, &["hint", "help "]),
            ("  2", 2, &["2 0", "2 2"]),
            ("2 ", 0, &["2 0", "2 2"]),
            ("1", 0, &[]),
            ("new f", 4, &["first=you ", "first=pc "]),
            ("new seed=１ opponent=p", 13, &["opponent=perfect "]),
            ("again ha", 6, &["hard "]),
            ("new  s", 5, &["seed="]),
            ("? u", 2, &["undo"]),
            ("help o", 5, &["opponents"]),
            ("expect w", 7, &["win"]),
            ("save f", 5, &[]),
        ];
        for (typed, start, choices) in cases {
            let free = CellSet::CORNERS;
            let offer = TabCompleter { free }.offer(typed);
            assert_eq!(
                offer,
                (start, choices.iter().map(ToString::to_string).collect())
            );
        }
    }
}
