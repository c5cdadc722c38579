//! Writing files so that a crash or a full disk leaves the old or the new content whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// The metadata of a file that can be read back and replaced, unlike a folder, pipe or device.
pub fn ordinary(path: &Path) -> io::Result<Metadata> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    Ok(metadata)
}

/// Writes a new file, and fails if the name is taken.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = draft_beside(path, |file| file.write_all(content))?;
    draft.persist_noclobber(path)?;
    Ok(())
}

/// Gives an existing file new content. Its permissions stay, and so does a link to it.
pub fn rewrite(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    // Renaming would succeed even over a read-only file.
    let permissions = OpenOptions::new()
        .write(true)
        .open(&path)?
        .metadata()?
        .permissions();
    let draft = draft_beside(&path, |file| {
        file.set_permissions(permissions)?;
        write(file)
    })?;
    draft.persist(path)?;
    Ok(())
}

pub fn create_or_replace(path: &Path, content: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(existing) if existing.is_file() => rewrite(path, |file| file.write_all(content)),
        // A device such as /dev/stdout is written to, never renamed over.
        Ok(_) => fs::write(path, content),
        Err(_) => create(path, content),
    }
}

/// A finished file in the same folder, from where one rename puts it in place.
fn draft_beside(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Opening it ourselves gives it a new file's usual permissions, where tempfile's are private.
    let mut draft = tempfile::Builder::new()
        .prefix(".marubatsu-")
        .make_in(folder, |name| File::create_new(name))?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
