//! Writing files in place, so that their links and owner stay, and a full disk costs nothing.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use same_file::Handle;

use super::signals;

/// Whether `path` has this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// The text of an ordinary file, as far as it is UTF-8.
pub fn text_of(path: &Path) -> Option<String> {
    let bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// Standard input, as a file.
pub fn stdin() -> Option<File> {
    Handle::stdin().and_then(|it| it.as_file().try_clone()).ok()
}

pub fn is_stdin(path: &Path) -> bool {
    matches!((Handle::stdin(), Handle::from_path(path)), (Ok(a), Ok(b)) if a == b)
}

/// Whether `file` is no folder, pipe or device.
pub fn is_regular(file: &File) -> bool {
    // On Windows, the metadata of a pipe is that of a file.
    #[cfg(windows)]
    if !winapi_util::file::typ(file).is_ok_and(|it| it.is_disk()) {
        return false;
    }
    file.metadata().is_ok_and(|it| it.is_file())
}

/// The metadata of a file that can be read back and rewritten, unlike a folder, pipe or device.
pub fn ordinary(path: &Path) -> io::Result<Metadata> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    Ok(metadata)
}

/// Adds all of what `write` gives to the end of `file`, or nothing. Returns the old length.
pub fn append(
    mut file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<u64> {
    let length = file.seek(SeekFrom::End(0))?;
    write(&mut file).or_else(|error| file.set_len(length).and(Err(error)))?;
    Ok(length)
}

/// Puts what `write` gives in place of everything from `offset` on. A copy of it must have been
/// appended first, which claims the space, and holds the content should this be cut short.
pub fn overwrite(
    mut file: &File,
    offset: u64,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    write(&mut file)?;
    let length = file.stream_position()?;
    file.set_len(length)
}

/// Makes what `write` gives the content of `path`. A stream, such as `/dev/stdout`, is added to.
pub fn replace(path: &Path, write: impl Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let is_new = !path.exists();
    let mut file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    if !is_regular(&file) {
        return write(&mut file);
    }
    if let Some(mut stream) = standard_stream(&file) {
        return write(&mut stream).and_then(|()| stream.flush());
    }
    let _hold = signals::hold();
    match append(&file, &write) {
        Ok(1..) if !is_descriptor(path) => overwrite(&file, 0, &write),
        Ok(_) => Ok(()),
        Err(error) if is_new => fs::canonicalize(path)
            .and_then(fs::remove_file)
            .and(Err(error)),
        Err(error) => Err(error),
    }
}

/// Whether [`replace`] would discard something that `path` holds.
pub fn holds_content(path: &Path) -> bool {
    let is_stream = |file: File| !is_regular(&file) || standard_stream(&file).is_some();
    // Opening a named pipe would wait for its other end.
    ordinary(path).is_ok_and(|metadata| metadata.len() > 0)
        && !is_descriptor(path)
        && !File::open(path).is_ok_and(is_stream)
}

/// Our standard output or standard error, if that goes to `file`.
fn standard_stream(file: &File) -> Option<Box<dyn Write>> {
    let handle = file.try_clone().and_then(Handle::from_file).ok()?;
    if Handle::stdout().is_ok_and(|stdout| stdout == handle) {
        Some(Box::new(io::stdout()))
    } else if Handle::stderr().is_ok_and(|stderr| stderr == handle) {
        Some(Box::new(io::stderr()))
    } else {
        None
    }
}

/// Whether `path` names a file that the shell has opened for us. On macOS, one that it has opened
/// only for writing cannot be read through such a name.
fn is_descriptor(path: &Path) -> bool {
    let names = ["/dev/fd", "/dev/stdout", "/dev/stderr"];
    names.iter().any(|name| path.starts_with(name))
}
