//! A script on disk that this run keeps up to date.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::cli::files;
use crate::series::{Event, Journal, Splice};

/// Up to this size a script is replaced as a whole, which nothing can tear. A larger one is
/// appended to, or recording a long run would take quadratic time.
const REWRITE_LIMIT: u64 = 256 * 1024;

pub struct ScriptFile {
    path: PathBuf,
    journal: Journal,
    /// `None` until the file exists.
    stamp: Option<Stamp>,
}

/// Enough to notice that someone else has changed a file.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(path: &Path) -> io::Result<Self> {
        let metadata = files::ordinary(path)?;
        Ok(Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}

impl ScriptFile {
    /// A file that the first `store` will create.
    pub fn new(path: &Path, journal: Journal) -> io::Result<Self> {
        if fs::symlink_metadata(path).is_ok() {
            return Err(io::Error::other("it already exists; choose another name"));
        }
        Ok(Self {
            path: path.to_owned(),
            journal,
            stamp: None,
        })
    }

    /// An existing file that `journal` continues.
    pub fn adopt(path: &Path, journal: Journal) -> Option<Self> {
        Some(Self {
            path: path.to_owned(),
            journal,
            stamp: Some(Stamp::of(path).ok()?),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn follow(&mut self, events: &[Event]) {
        self.journal.follow(events);
    }

    /// Brings the file up to date. After a failure it is as it was, and this can be tried again.
    pub fn store(&mut self) -> io::Result<()> {
        let splice = self.journal.unstored();
        match self.stamp {
            None => files::create(&self.path, &splice.bytes)?,
            Some(stamp) if stamp != Stamp::of(&self.path)? => {
                return Err(io::Error::other(
                    "something else has changed it; choose another name",
                ));
            }
            Some(_) if splice.range.is_empty() && splice.bytes.is_empty() => return Ok(()),
            Some(Stamp { length, .. })
                if length == splice.range.start && length > REWRITE_LIMIT =>
            {
                self.append(length)?;
            }
            Some(_) => files::rewrite(&self.path, |draft| copy_with(splice, &self.path, draft))?,
        }
        self.journal.mark_stored();
        self.stamp = Some(Stamp::of(&self.path)?);
        Ok(())
    }

    /// Deletes the file, if this run has created it.
    pub fn discard(self) {
        if self.stamp.is_some() {
            // At worst a needless file stays behind.
            let _ = fs::remove_file(self.path);
        }
    }

    fn append(&mut self, length: u64) -> io::Result<()> {
        let mut file = OpenOptions::new().write(true).open(&self.path)?;
        file.seek(SeekFrom::Start(length))?;
        file.write_all(&self.journal.unstored().bytes)
            .or_else(|error| {
                file.set_len(length)?;
                self.stamp = Some(Stamp::of(&self.path)?);
                Err(error)
            })
    }
}

fn copy_with(splice: &Splice, original: &Path, draft: &mut File) -> io::Result<()> {
    let mut original = File::open(original)?;
    io::copy(&mut (&original).take(splice.range.start), draft)?;
    draft.write_all(&splice.bytes)?;
    original.seek(SeekFrom::Start(splice.range.end))?;
    io::copy(&mut original, draft)?;
    Ok(())
}
