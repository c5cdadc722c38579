//! `analyze`: one position, or a stream of them.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::args::AnalyzeArgs;
use super::error::{Error, Place, Status};
use super::input::Input;
use super::{output, terminal};
use crate::coach::Analysis;
use crate::quote::Quoted;
use crate::render::Format;
use crate::render::text::tips;
use crate::script::Fields;

pub fn analyze(args: &AnalyzeArgs) -> Result<Status, Error> {
    let format = args.output.format();
    let Some(position) = &args.position else {
        return analyze_stream(format);
    };
    let text = format!("{position} {}", args.side.as_deref().unwrap_or_default());
    let analysis = analysis(&text).map_err(Error::Invalid)?;
    output::print_as(format, |out| format.analysis(out, &analysis))
}

fn analysis(text: &str) -> Result<Analysis, String> {
    let tidy = Fields::new(text).iter().collect::<Vec<_>>().join(" ");
    let position = tidy.parse();
    position
        .map(Analysis::of)
        .map_err(|error| format!("{}: {error}", Quoted::new(text.trim())))
}

/// Answers every line, so that one bad position neither hides the rest nor stalls a driver.
fn analyze_stream(format: Format) -> Result<Status, Error> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        terminal::tip(tips::HOW_TO_ANALYZE);
    }
    let mut input = Input::stdin();
    let mut out = BufWriter::new(output::stdout(format));
    let (mut status, mut gap) = (Status::Success, "");
    while let Some(line) = input.next_line(|| out.flush().map_err(Error::Output))? {
        if Fields::new(line).iter().next().is_none() {
            continue;
        }
        match analysis(line) {
            Ok(analysis) => {
                write!(out, "{gap}")
                    .and_then(|()| format.analysis(&mut out, &analysis))
                    .map_err(Error::Output)?;
                gap = if format == Format::Json { "" } else { "\n" };
            }
            Err(cause) => {
                format
                    .bad_line(&mut out, input.lines().number(), &cause)
                    .and_then(|()| out.flush())
                    .map_err(Error::Output)?;
                let place = if is_typed {
                    Place::Prompt
                } else {
                    input.place()
                };
                Error::BadLine(place, cause).report();
                status = Status::BadInput;
            }
        }
    }
    out.flush().map_err(Error::Output)?;
    Ok(status)
}
