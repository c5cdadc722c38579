//! `analyze`: one position, a stream of them, or all.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::mem::{self, Discriminant};
use std::time::{Duration, Instant};

use derive_more::Display;

use super::args::AnalyzeArgs;
use crate::engine::board::{Mark, Position, PositionError};
use crate::engine::coach::Analysis;
use crate::parse::boards::{self, Board, BoardError, BoardReader, Reading};
use crate::parse::words::Words;
use crate::quote::Quoted;
use crate::render::Format;
use crate::render::text::tips;
use crate::system::error::{Error, Place, Status};
use crate::system::input::Input;
use crate::system::output::Output;
use crate::system::terminal;

/// What the reader had to assume. Each kind is told once in a run.
#[derive(Display)]
enum Assumption {
    #[display(
        "Equal marks: O is taken to move. If X started, add --first x, which holds for every board."
    )]
    Turn,
    #[display(
        "The header does not say which cell is which: the columns are taken row by row from the top."
    )]
    Order,
    #[display("{_0}The column {_1} was ignored, since it holds neither O nor X.")]
    IgnoredColumn(Place, Quoted),
}

/// How long a line such as `---------` waits for the rows that would make it the top of a grid.
const TIME_FOR_NEXT_LINE: Duration = Duration::from_millis(200);

pub fn analyze(args: &AnalyzeArgs) -> Result<Status, Error> {
    let format = args.output.format();
    let mut analyst = Analyst {
        format,
        first: args.first,
        out: Output::stdout(format),
        is_typed: io::stdin().is_terminal(),
        has_printed: false,
        told: HashSet::new(),
        status: Status::Success,
    };
    if args.all {
        Position::all(args.first.unwrap_or(Mark::O)).try_for_each(|it| analyst.print(it))?;
    } else if let Some(text) = &args.position {
        let side = args.side.as_deref().unwrap_or_default();
        let reading = boards::read(text);
        analyst.tell_doubts(&reading, || Place::Prompt);
        let position = with_side(reading.board, side).and_then(|board| analyst.position(board));
        let quoted = Quoted::new(format!("{text} {side}").trim());
        analyst
            .print(position.map_err(|problem| Error::Invalid(format!("{quoted}: {problem}")))?)?;
    } else {
        analyst.read_stdin()?;
    }
    analyst.out.send()?;
    Ok(analyst.status)
}

fn with_side(board: Result<Board, BoardError>, side: &str) -> Result<Board, BoardError> {
    let board = board?;
    match Words::new(side).iter().collect::<Vec<_>>()[..] {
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
    /// Whether standard input is a terminal, where a line needs no number.
    is_typed: bool,
    has_printed: bool,
    told: HashSet<Discriminant<Assumption>>,
    status: Status,
}

impl Analyst {
    /// Answers every board, so that a bad one neither hides the rest nor stalls a driver.
    fn read_stdin(&mut self) -> Result<(), Error> {
        if self.is_typed {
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
        if reader.assumes_order() {
            self.tell(&Assumption::Order);
        }
        let is_typed = self.is_typed;
        let place_of = |line| {
            if is_typed {
                Place::Prompt
            } else {
                Place::Line(name.to_owned(), line)
            }
        };
        for (line, skipped) in reader.skipped() {
            terminal::warn(format_args!("{}{skipped}", place_of(line)));
        }
        for reading in reader.readings() {
            let place = || place_of(reading.line);
            self.tell_doubts(&reading, place);
            match reading.board.and_then(|board| self.position(board)) {
                Ok(position) => self.print(position)?,
                Err(problem) => {
                    let cause = format!("{}: {problem}", reading.text);
                    self.out
                        .add(|out| self.format.bad_line(out, reading.line, &cause));
                    self.out.send()?;
                    Error::BadLine(place(), cause).report();
                    self.status = Status::BadInput;
                }
            }
        }
        Ok(())
    }

    fn tell(&mut self, assumption: &Assumption) {
        if self.told.insert(mem::discriminant(assumption)) {
            terminal::warn(assumption);
        }
    }

    fn tell_doubts(&mut self, reading: &Reading, place: impl Fn() -> Place) {
        // Each such guess is about one board, so each is told.
        if let (Ok(board), true) = (&reading.board, reading.is_doubtful) {
            terminal::warn(format_args!(
                "{}Blank space was taken for free cells, which gives {}.\n\
                 An indent or another spacing would give another board, so write . for free cells.",
                place(),
                board.marks
            ));
        }
        if let Some(name) = &reading.ignored_column {
            self.tell(&Assumption::IgnoredColumn(place(), Quoted::new(name)));
        }
    }

    fn position(&mut self, board: Board) -> Result<Position, BoardError> {
        if self.first.is_none() && board.leaves_turn_open() {
            self.tell(&Assumption::Turn);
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
