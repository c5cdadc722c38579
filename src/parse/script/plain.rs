//! A line that is not in the columns of a table, as a move or a command.

use super::bad_line::SyntaxError;
use super::{Axes, Changes, Command, Expectation, Keyword, OpponentName, Topic, side_named};
use crate::engine::board::{Cell, Position};
use crate::engine::opponent::Opponent;
use crate::parse::boards;
use crate::parse::table::is_spreadsheet_error;
use crate::parse::words::{self, CSV_SEPARATORS, Words, is_number, is_separator};

/// `None` if `line` says nothing.
pub fn read(line: &str, axes: Axes) -> Result<Option<Command>, SyntaxError> {
    if let Some(command) = read_with_file(line) {
        return command.map(Some);
    } else if has_spreadsheet_error(line) {
        return Err(SyntaxError::SpreadsheetError);
    }
    let words = Words::new(line);
    if words.is_empty() {
        return Ok(None);
    }
    let words = &words.iter().collect::<Vec<_>>()[..];
    match *words {
        [a, b] if let (Some(a), Some(b)) = (digit(a), digit(b)) => read_move(a, b, axes).map(Some),
        [word, ref rest @ ..] if let Some(keyword) = Keyword::named(word) => {
            read_command(keyword, rest).map(Some)
        }
        _ if words.iter().all(|word| is_rule(word)) => Ok(None),
        _ if let Ok(changes) = read_settings(words) => Err(SyntaxError::MeansNew(changes)),
        ["load" | "resume"] => Err(SyntaxError::MeansResume(None)),
        ["opponent", ..] => Err(SyntaxError::Opponent),
        _ => Err(SyntaxError::diagnose(words, axes)),
    }
}

pub fn read_move(first: u8, second: u8, axes: Axes) -> Result<Command, SyntaxError> {
    if let Some(written) = Cell::new(first, second) {
        return Ok(Command::Move(axes.orient(written)));
    }
    let from_one = Cell::new(first.wrapping_sub(1), second.wrapping_sub(1));
    Err(from_one.map_or(SyntaxError::OffBoard, SyntaxError::CountsFromOne))
}

/// Whether a failed formula stands in place of a number. As a comment, it would drop a move unseen.
fn has_spreadsheet_error(line: &str) -> bool {
    let columns = line.split(CSV_SEPARATORS);
    let mut columns = columns.map(|it| it.trim_matches(is_separator));
    columns.next().zip(columns.next()).is_some_and(|(a, b)| {
        is_spreadsheet_error(a) && (is_spreadsheet_error(b) || is_number(b) || b.is_empty())
            || is_number(a) && is_spreadsheet_error(b)
    })
}

/// A line that names a file. The name is taken as typed, so this comes before any tidying.
fn read_with_file(line: &str) -> Option<Result<Command, SyntaxError>> {
    let (word, rest) = line
        .trim_matches(words::is_blank)
        .split_once(char::is_whitespace)?;
    let file = || Some(unquoted(rest.trim_start()).to_owned()).filter(|it| !it.is_empty());
    match &*words::folded(word) {
        "load" | "resume" => Some(Err(SyntaxError::MeansResume(file()))),
        word => matches!(Keyword::named(word)?.command, Command::Save(_))
            .then(|| Ok(Command::Save(file()))),
    }
}

fn unquoted(text: &str) -> &str {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    quotes.into_iter().find_map(inside).unwrap_or(text)
}

/// One digit, which a spreadsheet may have written as `1.0`, and numpy as `1.000e+00`.
pub fn digit(word: &str) -> Option<u8> {
    let (whole, rest) = word.split_at_checked(1)?;
    let rest = (rest.strip_prefix('.')).map_or(rest, |decimals| decimals.trim_start_matches('0'));
    let is_digit = rest.is_empty() || rest.strip_prefix('e')?.parse() == Ok(0_i8);
    whole.parse().ok().filter(|_| is_digit)
}

/// Part of a line such as the one below a Markdown table's header.
fn is_rule(word: &str) -> bool {
    word.trim_matches(['-', ':']).is_empty()
}

fn read_command(keyword: &'static Keyword, arguments: &[&str]) -> Result<Command, SyntaxError> {
    match (&keyword.command, arguments) {
        (Command::New(_), settings) => read_settings(settings).map(Command::New),
        (Command::Expect(_), what) => read_expectation(what).map(Command::Expect),
        (Command::Save(_), [_, ..]) => Err(SyntaxError::NoFile),
        (Command::Help(_), [word, ..]) => match (Topic::named(word), arguments.len()) {
            (Some(topic), 1) => Ok(Command::Help(Some(topic))),
            _ => Err(SyntaxError::UnknownTopic.or_slip(word, Topic::words())),
        },
        (command, []) => Ok(command.clone()),
        _ => Err(SyntaxError::ExtraWords(keyword.name())),
    }
}

fn read_expectation(words: &[&str]) -> Result<Expectation, SyntaxError> {
    match *words {
        [word] if let Some(result) = Expectation::named(word) => Ok(result),
        [board] if board.contains('/') || board.chars().count() == 9 => boards::position(board)
            .map(Expectation::Board)
            .map_err(SyntaxError::Position),
        _ => Err(SyntaxError::Expectation),
    }
}

/// `=` is a separator, so the words are names and values in turn. An opponent may stand alone.
fn read_settings(words: &[&str]) -> Result<Changes, SyntaxError> {
    let mut changes = Changes::NONE;
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        let mut value = || words.next().unwrap_or_default();
        match name {
            "seed" => set(
                &mut changes.seed,
                value().parse().or(Err(SyntaxError::Seed))?,
            )?,
            "opponent" => {
                let name = value();
                let unknown = || SyntaxError::Opponent.or_slip(name, Opponent::all_names());
                let opponent = OpponentName::read(name).ok_or_else(unknown)?;
                set(&mut changes.opponent, opponent)?;
            }
            "first" => set(
                &mut changes.first,
                side_named(value()).ok_or(SyntaxError::First)?,
            )?,
            "position" => set(&mut changes.position, open_position(value())?)?,
            _ => {
                let known = Opponent::all_names().chain(Changes::NAMES);
                let unknown = || SyntaxError::UnknownSetting(name.to_owned()).or_slip(name, known);
                let opponent = OpponentName::read(name).ok_or_else(unknown)?;
                set(&mut changes.opponent, opponent)?;
            }
        }
    }
    Ok(changes)
}

fn open_position(text: &str) -> Result<Position, SyntaxError> {
    let position = boards::position(text).map_err(SyntaxError::Position)?;
    match position.outcome() {
        Some(_) => Err(SyntaxError::Finished),
        None => Ok(position),
    }
}

fn set<T>(setting: &mut Option<T>, value: T) -> Result<(), SyntaxError> {
    match setting.replace(value) {
        Some(_) => Err(SyntaxError::RepeatedSetting),
        None => Ok(()),
    }
}
