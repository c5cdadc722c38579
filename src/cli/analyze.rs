//! `analyze`: one position, or a stream of them.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::args::AnalyzeArgs;
use super::error::{Error, Failure, Place};
use super::input::Stream;
use super::{print, terminal};
use crate::coach::Analysis;
use crate::quote::Quoted;
use crate::render::Format;
use crate::render::text::tips;
use crate::script::{Fields, LineReader};

pub fn analyze(args: &AnalyzeArgs) -> Result<(), Error> {
    let format = args.output.format();
    let Some(position) = &args.position else {
        return analyze_stream(format);
    };
    let text = format!("{position} {}", args.side.as_deref().unwrap_or_default());
    let analysis = analysis(&text).map_err(Error::Invalid)?;
    print(|out| format.analysis(out, &analysis))
}

fn analysis(text: &str) -> Result<Analysis, String> {
    let tidy = Fields::new(text).iter().collect::<Vec<_>>().join(" ");
    let position = tidy.parse();
    position
        .map(Analysis::of)
        .map_err(|error| format!("{}: {error}", Quoted::new(text.trim())))
}

/// Answers every line, so that one bad position neither hides the rest nor stalls a driver.
fn analyze_stream(format: Format) -> Result<(), Error> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        terminal::tip(tips::HOW_TO_ANALYZE);
    }
    let (mut input, mut lines) = (Stream::stdin(), LineReader::default());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut result = Ok(());
    let mut gap = "";
    loop {
        let line = match lines.next_line() {
            Ok(Some(line)) => line,
            Ok(None) => {
                out.flush().map_err(Error::Output)?;
                if lines.is_finished() {
                    return result;
                }
                input.fill(&mut lines)?;
                continue;
            }
            Err((number, cause)) => {
                out.flush().map_err(Error::Output)?;
                return Err(Error::Input(input.place(number), cause.to_string()));
            }
        };
        if Fields::new(line.text).iter().next().is_none() {
            continue;
        }
        match analysis(line.text) {
            Ok(analysis) => {
                write!(out, "{gap}")
                    .and_then(|()| format.analysis(&mut out, &analysis))
                    .map_err(Error::Output)?;
                gap = if format == Format::Json { "" } else { "\n" };
            }
            Err(cause) => {
                format
                    .bad_line(&mut out, line.number, &cause)
                    .and_then(|()| out.flush())
                    .map_err(Error::Output)?;
                let place = if is_typed {
                    Place::Prompt
                } else {
                    input.place(line.number)
                };
                terminal::warn(Error::Input(place, cause));
                result = Err(Error::Told(Failure::Trouble));
            }
        }
    }
}
