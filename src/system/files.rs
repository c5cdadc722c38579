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
    let handle = Some(Handle::from_file(file.try_clone()?)?);
    if handle == Handle::stdout().ok() {
        return write(&mut io::stdout()).and_then(|()| io::stdout().flush());
    } else if handle == Handle::stderr().ok() {
        return write(&mut io::stderr());
    }
    let _hold = signals::hold();
    match append(&file, &write) {
        Ok(1..) if !path.starts_with("/dev/fd") => overwrite(&file, 0, &write),
        Ok(_) => Ok(()),
        Err(error) if is_new => fs::canonicalize(path)
            .and_then(fs::remove_file)
            .and(Err(error)),
        Err(error) => Err(error),
    }
}
