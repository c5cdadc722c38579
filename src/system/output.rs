//! Standard output.

use std::io::{self, BufWriter, Write};
use std::mem;

use super::error::{Error, Status};
use super::terminal;
use crate::render::Format;
use crate::render::text::wrap;

type Buffered = BufWriter<Box<dyn Write>>;

/// Writes bytes that must arrive as they are, such as a script or a diff.
pub fn print(write: impl FnOnce(&mut Buffered) -> io::Result<()>) -> Result<Status, Error> {
    print_as(Format::PLAIN, write)
}

/// Writes and flushes, because dropping a buffer would hide a failure.
pub fn print_as(
    format: Format,
    write: impl FnOnce(&mut Buffered) -> io::Result<()>,
) -> Result<Status, Error> {
    let mut out = BufWriter::new(stdout(format));
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(Error::Output)?;
    Ok(Status::Success)
}

/// Standard output, which at a terminal breaks text to fit the window as it is at that moment.
pub fn stdout(format: Format) -> Box<dyn Write> {
    if format.is_for_window() {
        Box::new(Wrapping(Vec::new()))
    } else {
        Box::new(io::stdout().lock())
    }
}

/// It holds the line that has not ended yet.
struct Wrapping(Vec<u8>);

impl Write for Wrapping {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend(bytes);
        if let Some(end) = self.0.iter().rposition(|&byte| byte == b'\n') {
            let lines: Vec<u8> = self.0.drain(..=end).collect();
            let width = terminal::stdout_columns();
            io::stdout().write_all(wrap(&String::from_utf8_lossy(&lines), width).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().write_all(&mem::take(&mut self.0))?;
        io::stdout().flush()
    }
}
