//! What `help` says.

use super::{Axes, Command, KEYWORDS, Keyword, Topic};
use crate::engine::opponent::Opponent;

const SETTINGS: &str = "Add any of these settings, as in new perfect first=pc:
  opponent=NAME    who plays X; the name alone will do
  first=you|pc     who starts
  seed=N           fix the PC's picks
  position=BOARD   start this one game from a board, such as OO./XX./...";

const SAVING: &str = "Without FILE, it uses the file last saved or resumed.
To go on another day, start with: marubatsu --resume FILE";

/// The help on `topic`, or the list of all commands, for moves that are written with these `axes`.
pub fn help(topic: Option<Topic>, axes: Axes) -> String {
    let lines = match topic {
        None => {
            let (letters, order) = axes.names();
            let mut lines = vec![row(letters, &format!("move there: {order}, each 0 to 2"))];
            lines.extend(KEYWORDS.iter().map(describe));
            lines.push(opponents(Opponent::all()));
            lines
        }
        Some(Topic::Command(keyword)) => details(keyword),
        Some(Topic::Opponent(opponent)) => vec![
            row(&names(opponent), opponent.summary()),
            format!("To start such a game, type new {opponent}."),
        ],
        Some(Topic::Opponents) => vec![
            opponents(Opponent::all()),
            "To choose one, type new and its name, as in new hard.".to_owned(),
        ],
    };
    lines.join("\n")
}

fn details(keyword: &Keyword) -> Vec<String> {
    let mut lines = vec![describe(keyword)];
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
    lines
}

/// How each opponent plays, below a heading.
pub fn opponents(all: impl Iterator<Item = Opponent>) -> String {
    let describe = |opponent| row(&format!("  {}", names(opponent)), opponent.summary());
    let rows: Vec<String> = all.map(describe).collect();
    format!("Opponents:\n{}", rows.join("\n"))
}

fn names(opponent: Opponent) -> String {
    opponent.names().collect::<Vec<_>>().join(", ")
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
