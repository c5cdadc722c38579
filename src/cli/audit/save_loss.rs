//! `--save-loss`: the shortest loss, as a script that `replay` shows.

use std::path::Path;

use crate::audit::Findings;
use crate::bot::Player;
use crate::engine::board::{Cell, Mark};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Settings};
use crate::engine::opponent::Opponent;
use crate::parse::script::{Changes, Command, Dialect, Entry, Parser};
use crate::parse::words::{is_blank, without_comment};
use crate::quote::{path_name, shell_word};
use crate::system::error::Error;
use crate::system::input::Input;
use crate::system::{files, terminal};

/// Fails if writing to `path` would cost anything but an earlier loss. A bot's own file stands
/// there when the name for the script has been forgotten.
pub fn check_target(path: &Path) -> Result<(), Error> {
    if path.is_dir() || files::holds_content(path) && !is_replaceable(Input::open(path)?) {
        return Err(Error::Invalid(format!(
            "--save-loss would replace {}, which is not a loss as it saves one.\n\
             Name a new file right after the flag, as in --save-loss loss.moves",
            path_name(path)
        )));
    }
    Ok(())
}

/// Whether `input` shows nothing, or only our title, one `new` and then moves. A further game or a
/// comment is the user's work.
fn is_replaceable(mut input: Input) -> bool {
    let (mut parser, mut count) = (Parser::default(), 0_u64);
    while let Some(line) = input.next_line().transpose() {
        let Ok(line) = line else { return false };
        if line.chars().all(is_blank) {
            continue;
        }
        let is_ours = match (count, parser.parse(line)) {
            (0, _) => [Mark::O, Mark::X].map(title).contains(&line.to_owned()),
            (1, Ok(Entry::Command(Command::New(_))))
            | (2.., Ok(Entry::Command(Command::Move(_)))) => without_comment(line) == line,
            _ => false,
        };
        if !is_ours {
            return false;
        }
        count += 1;
    }
    count != 1
}

/// The first line of the script. It marks the file as ours, so it must not change.
fn title(mark: Mark) -> String {
    format!("# The shortest game that the audited player, {mark}, can lose.")
}

pub fn save_loss(player: &Player, findings: &Findings, path: &Path) -> Result<(), Error> {
    let name = path_name(path);
    let Some((seat, mark, moves)) = findings.shortest_loss() else {
        terminal::warn(format_args!(
            "There is no loss to save, so {name} was not written."
        ));
        return Ok(());
    };
    let mut script = format!("{}\n", title(mark)).into_bytes();
    let opponent = match player {
        Player::BuiltIn(strategy) => Opponent::Pc(*strategy),
        Player::Program(_) => Opponent::Human,
    };
    let game = game_with(moves, opponent, seat.starter(mark));
    let new = Command::New(Changes::between(None, game.settings()));
    let yours = game.plies().iter().filter(|ply| ply.is_yours());
    for command in [new]
        .into_iter()
        .chain(yours.map(|ply| Command::Move(ply.cell)))
    {
        script.extend(Dialect::PLAIN.line(&command));
    }
    // The file may have come or changed during the audit.
    check_target(path)?;
    files::replace(path, |out| out.write_all(&script)).map_err(Error::cannot("write", path))?;
    terminal::tip(format_args!(
        "\nTo watch the shortest loss: marubatsu replay {}",
        shell_word(path)
    ));
    Ok(())
}

/// The game with these `moves`, under the first seed that makes `opponent` play its share of them.
fn game_with(moves: &[Cell], opponent: Opponent, first: Mark) -> Game {
    let play = |seed| {
        let mut game = Game::new(Settings::new(Seed::new(seed), opponent, first));
        while let Some(&cell) = moves.get(game.plies().len()) {
            game.play(cell).ok()?;
        }
        game.moves().eq(moves.iter().copied()).then_some(game)
    };
    (0..=u64::MAX)
        .find_map(play)
        .expect("any game comes up for one seed in 945, or more often")
}
