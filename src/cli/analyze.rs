//! `analyze`: one position, a stream of them, or all.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::time::{Duration, Instant};

use super::args::AnalyzeArgs;
use crate::engine::board::{Mark, Position, PositionError};
use crate::engine::coach::Analysis;
use crate::parse::diagram::{self, Board, BoardError, BoardReader};
use crate::parse::fields::Fields;
use crate::quote::Quoted;
use crate::render::Format;
use crate::render::text::tips;
use crate::system::error::{Error, Place, Status};
use crate::system::input::Input;
use crate::system::output::Output;
use crate::system::terminal;

const ASSUMED: &str = "Equal marks: O is taken to move. If X started, add --first x.";

const ASSUMED_ORDER: &str =
    "The header does not say which cell is which: the columns are taken row by row from the top.";

/// How long a line such as `---------` waits for the rows that would make it the top of a grid.
const TIME_FOR_NEXT_LINE: Duration = Duration::from_millis(200);

pub fn analyze(args: &AnalyzeArgs) -> Result<Status, Error> {
    let format = args.output.format();
    let mut analyst = Analyst {
        format,
        first: args.first,
        out: Output::stdout(format),
        has_printed: false,
        has_assumed: false,
        has_assumed_order: false,
        status: Status::Success,
    };
    if args.all {
        Position::all(args.first.unwrap_or(Mark::O)).try_for_each(|it| analyst.print(it))?;
    } else if let Some(text) = &args.position {
        let side = args.side.as_deref().unwrap_or_default();
        let position = board_with_side(text, side).and_then(|board| analyst.position(board));
        let quoted = Quoted::new(format!("{text} {side}").trim());
        analyst
            .print(position.map_err(|problem| Error::Invalid(format!("{quoted}: {problem}")))?)?;
    } else {
        analyst.read_stdin()?;
    }
    analyst.out.send()?;
    Ok(analyst.status)
}

fn board_with_side(text: &str, side: &str) -> Result<Board, BoardError> {
    let board = diagram::read(text)?;
    match Fields::new(side).iter().collect::<Vec<_>>()[..] {
        [] => Ok(board),
        [side] if let (None, Ok(side)) = (board.side, side.parse()) => Ok(Board {
            side: Some(side),
            ..board
        }),
        _ => Err(PositionError::Side.into()),
    }
}

struct Analyst {
    format: Format,
    first: Option<Mark>,
    out: Output,
    has_printed: bool,
    has_assumed: bool,
    has_assumed_order: bool,
    status: Status,
}

impl Analyst {
    /// Answers every board, so that a bad one neither hides the rest nor stalls a driver.
    fn read_stdin(&mut self) -> Result<(), Error> {
        if io::stdin().is_terminal() {
            terminal::tip(tips::HOW_TO_ANALYZE);
        }
        let (mut input, mut reader) = (Input::stdin(), BoardReader::default());
        let read = self.read_lines(&mut input, &mut reader);
        // The boards before an unreadable line are still answered.
        reader.finish();
        self.answer(&mut reader, input.name())?;
        self.out.send().and(read)?;
        if !self.has_printed && self.status == Status::Success {
            terminal::warn("The input has no board. Give one such as O../.X./...");
        }
        Ok(())
    }

    fn read_lines(&mut self, input: &mut Input, reader: &mut BoardReader) -> Result<(), Error> {
        loop {
            while input.needs_bytes() {
                self.out.send()?;
                if reader.is_undecided() && !self.out.is_closed() {
                    if !input.read_by(Some(Instant::now() + TIME_FOR_NEXT_LINE))? {
                        reader.finish();
                        self.answer(reader, input.name())?;
                    }
                } else if !input.read_by(self.out.deadline())? {
                    // Nobody reads the answers, and half a board is no mistake of its sender.
                    *reader = BoardReader::default();
                    return Ok(());
                }
            }
            let number = input.lines().number().next();
            let Some(line) = input.next_line()? else {
                return Ok(());
            };
            reader.push(number, line);
            self.answer(reader, input.name())?;
        }
    }

    fn answer(&mut self, reader: &mut BoardReader, name: &str) -> Result<(), Error> {
        if reader.assumes_order() && !mem::replace(&mut self.has_assumed_order, true) {
            terminal::warn(ASSUMED_ORDER);
        }
        for reading in reader.readings() {
            match reading.board.and_then(|board| self.position(board)) {
                Ok(position) => self.print(position)?,
                Err(problem) => {
                    let cause = format!("{}: {problem}", reading.text);
                    self.out
                        .add(|out| self.format.bad_line(out, reading.line, &cause));
                    self.out.send()?;
                    let place = if io::stdin().is_terminal() {
                        Place::Prompt
                    } else {
                        Place::Line(name.to_owned(), reading.line)
                    };
                    Error::BadLine(place, cause).report();
                    self.status = Status::BadInput;
                }
            }
        }
        Ok(())
    }

    /// Says so the first time that it has to assume whose turn it is.
    fn position(&mut self, board: Board) -> Result<Position, BoardError> {
        if self.first.is_none() && !self.has_assumed && board.leaves_turn_open() {
            self.has_assumed = true;
            terminal::warn(ASSUMED);
        }
        board.position(self.first)
    }

    fn print(&mut self, position: Position) -> Result<(), Error> {
        if mem::replace(&mut self.has_printed, true) && self.format != Format::Json {
            self.out.add(|out| writeln!(out));
        }
        self.out
            .add(|out| self.format.analysis(out, &Analysis::of(position)));
        if self.out.is_full() {
            self.out.send()?;
        }
        Ok(())
    }
}
