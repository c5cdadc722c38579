//! `--save-loss`: the shortest loss, as a script that `replay` shows.

use std::path::Path;

use crate::audit::Findings;
use crate::bot::Player;
use crate::cli::script::commands_in;
use crate::engine::board::{Cell, Mark};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Settings};
use crate::engine::opponent::Opponent;
use crate::parse::fields::is_blank;
use crate::parse::script::{Changes, Command, Dialect};
use crate::quote::{path_name, shell_word};
use crate::system::error::Error;
use crate::system::input::Input;
use crate::system::{files, terminal};

/// Fails if writing to `path` would cost anything but a script. A bot's own file stands there when
/// the name for the script has been forgotten.
pub fn check_target(path: &Path) -> Result<(), Error> {
    if path.is_dir() || files::holds_content(path) && !is_script_or_empty(path)? {
        return Err(Error::Invalid(format!(
            "--save-loss would replace {}, which is no move script.\n\
             Name a new file right after the flag, as in --save-loss loss.moves",
            path_name(path)
        )));
    }
    Ok(())
}

fn is_script_or_empty(path: &Path) -> Result<bool, Error> {
    let mut has_game = false;
    for command in commands_in(path)? {
        let Some((_, command)) = command else {
            return Ok(false);
        };
        has_game |= matches!(command, Command::Move(_) | Command::New(_));
    }
    Ok(has_game || is_empty(path)?)
}

/// Whether the file shows nothing. An editor may have saved it with a byte order mark.
fn is_empty(path: &Path) -> Result<bool, Error> {
    let mut input = Input::open(path)?;
    while let Some(line) = input.next_line()? {
        if !line.chars().all(is_blank) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn save_loss(player: &Player, findings: &Findings, path: &Path) -> Result<(), Error> {
    let name = path_name(path);
    let Some((seat, mark, moves)) = findings.shortest_loss() else {
        terminal::warn(format_args!(
            "There is no loss to save, so {name} was not written."
        ));
        return Ok(());
    };
    let title = format!("# The shortest game that the audited player, {mark}, can lose.\n");
    let mut script = title.into_bytes();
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
