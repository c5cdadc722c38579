//! `analyze`: one position, a stream of them, or all.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::args::AnalyzeArgs;
use crate::engine::board::{Mark, Position, PositionError};
use crate::engine::coach::Analysis;
use crate::parse::diagram::{self, Board, BoardError, BoardReader};
use crate::parse::fields::Fields;
use crate::quote::Quoted;
use crate::render::Format;
use crate::render::text::tips;
use crate::system::error::{Error, Place, Status};
use crate::system::input::{self, Input};
use crate::system::{output, terminal};

const ASSUMED: &str = "Equal marks: O is taken to move. If X started, add --first x.";

pub fn analyze(args: &AnalyzeArgs) -> Result<Status, Error> {
    let format = args.output.format();
    let mut analyst = Analyst {
        format,
        first: args.first,
        out: BufWriter::new(output::stdout(format)),
        has_printed: false,
        has_assumed: false,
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
    analyst.flush()?;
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
    out: BufWriter<Box<dyn Write>>,
    has_printed: bool,
    has_assumed: bool,
    status: Status,
}

impl Analyst {
    /// Answers every board, so that a bad one neither hides the rest nor stalls a driver.
    fn read_stdin(&mut self) -> Result<(), Error> {
        if io::stdin().is_terminal() {
            terminal::tip(tips::HOW_TO_ANALYZE);
        }
        let (mut input, mut reader) = (Input::stdin(), BoardReader::default());
        let name = input.name().to_owned();
        loop {
            let number = input.lines().number().next();
            let line = input.next_line(|| {
                if !input::is_stdin_waiting() {
                    reader.pause();
                }
                self.answer(&mut reader, &name)?;
                self.flush()
            });
            let Ok(Some(line)) = line else {
                reader.finish();
                return self.answer(&mut reader, &name).and(line.map(drop));
            };
            reader.push(number, line);
        }
    }

    fn answer(&mut self, reader: &mut BoardReader, name: &str) -> Result<(), Error> {
        for reading in reader.readings() {
            match reading.board.and_then(|board| self.position(board)) {
                Ok(position) => self.print(position)?,
                Err(problem) => {
                    let cause = format!("{}: {problem}", reading.text);
                    let written = self.format.bad_line(&mut self.out, reading.line, &cause);
                    written.map_err(Error::Output)?;
                    self.flush()?;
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
        let gap = if self.has_printed && self.format != Format::Json {
            "\n"
        } else {
            ""
        };
        self.has_printed = true;
        write!(self.out, "{gap}")
            .and_then(|()| self.format.analysis(&mut self.out, &Analysis::of(position)))
            .map_err(Error::Output)
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.out.flush().map_err(Error::Output)
    }
}
