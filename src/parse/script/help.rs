//! What `help` says.

use super::{Axes, Command, KEYWORDS, Keyword};
use crate::engine::opponent::Opponent;

const SETTINGS: &str = "Add any of these settings, as in new perfect first=pc:
  opponent=NAME    who plays X; the name alone will do
  first=you|pc     who starts
  seed=N           fix the PC's picks
  position=BOARD   start this one game from a board, such as OO./XX./...";

const SAVING: &str = "Without FILE, it uses the file last saved or resumed.
To go on another day, start with: marubatsu --resume FILE";

/// The help on `topic`, or the list of all commands, for moves that are written with these `axes`.
pub fn help(topic: Option<&Keyword>, axes: Axes) -> String {
    let mut lines = Vec::new();
    if let Some(keyword) = topic {
        lines.push(describe(keyword));
        if let [_, synonyms @ ..] = keyword.words
            && !synonyms.is_empty()
        {
            lines.push(row("also", &synonyms.join(", ")));
        }
        match keyword.command {
            Command::New(_) => lines.extend([SETTINGS.to_owned(), opponents(Opponent::all())]),
            Command::Save(_) => lines.push(SAVING.to_owned()),
            _ => {}
        }
    } else {
        let (letters, order) = axes.names();
        lines.push(row(letters, &format!("move there: {order}, each 0 to 2")));
        lines.extend(KEYWORDS.iter().map(describe));
        lines.push(opponents(Opponent::all()));
    }
    lines.join("\n")
}

/// How each opponent plays, below a heading.
pub fn opponents(all: impl Iterator<Item = Opponent>) -> String {
    let describe = |opponent: Opponent| {
        let names: Vec<&str> = opponent.names().collect();
        row(&format!("  {}", names.join(", ")), opponent.summary())
    };
    let rows: Vec<String> = all.map(describe).collect();
    format!("Opponents:\n{}", rows.join("\n"))
}

fn describe(keyword: &Keyword) -> String {
    row(
        &format!("{} {}", keyword.name(), keyword.arguments),
        keyword.help,
    )
}

fn row(term: &str, meaning: &str) -> String {
    format!("{term:<17}  {meaning}")
}
