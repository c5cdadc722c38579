//! A script on disk that this run adds to, in place and under a lock.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::journal::Journal;
use crate::system::{files, signals};

pub struct ScriptFile {
    pub path: PathBuf,
    pub journal: Journal,
    /// It is opened and locked when it is first needed.
    file: Option<File>,
    /// The file as this run last saw it.
    stamp: Stamp,
    /// The length of its `quit` line and all that follows, which stay below the added lines.
    tail_length: u64,
}

/// Enough to notice that something else has changed or replaced a file.
#[derive(PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode and the time of its last change, which no program can set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl From<Metadata> for Stamp {
    fn from(metadata: Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

impl ScriptFile {
    /// A new and empty file for what `journal` holds.
    pub fn create(path: &Path, journal: Journal) -> io::Result<Self> {
        File::create_new(path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => io::Error::other("it already exists; choose another name"),
            _ => error,
        })?;
        Ok(Self {
            journal,
            ..Self::existing(path)?
        })
    }

    /// A file that is about to be read. Any change to it from now on will be noticed.
    pub fn existing(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            journal: Journal::default(),
            file: None,
            stamp: fs::metadata(path)?.into(),
            tail_length: 0,
        })
    }

    /// Lets `journal` add to the file, now that it has been read.
    pub fn continue_with(&mut self, journal: Journal) {
        // A file that grew while it was read is never written to.
        self.tail_length = self.stamp.length.saturating_sub(journal.offset());
        self.journal = journal;
    }

    /// The open file, provided that no other run records to it and nothing has changed it.
    pub fn lock(&mut self) -> io::Result<&File> {
        let stamp = Stamp::from(files::ordinary(&self.path)?);
        let file = match self.file.take() {
            Some(file) => file,
            None => open_and_lock(&self.path)?,
        };
        let file = self.file.insert(file);
        if stamp != self.stamp {
            return Err(io::Error::other(
                "something else has changed it; choose another name",
            ));
        }
        Ok(file)
    }

    /// Brings the file up to date. After a failure no game is lost, and this can be tried again.
    pub fn store(&mut self) -> io::Result<()> {
        self.lock()?;
        let file = self.file.as_ref().expect("it has just been locked");
        let _hold = signals::hold();
        let written = self.write(file);
        self.stamp = file.metadata()?.into();
        written.inspect(|()| self.journal.mark_stored())
    }

    /// Deletes a file that this run has created.
    pub fn discard(self) {
        // At worst a needless file stays behind.
        let _ = fs::remove_file(self.path);
    }

    fn write(&self, mut file: &File) -> io::Result<()> {
        let (offset, lines) = (self.journal.offset(), self.journal.unstored());
        if self.tail_length == 0 {
            if offset < self.stamp.length {
                file.set_len(offset)?;
            }
            return files::append(file, |out| out.write_all(lines)).map(drop);
        }
        let mut ending = lines.to_vec();
        file.seek(SeekFrom::Start(self.stamp.length - self.tail_length))?;
        file.read_to_end(&mut ending)?;
        // The spare copy lands below `quit`, where it does no harm if a kill leaves it there.
        let mut spare = Vec::new();
        self.journal.dialect().write_line_end(&mut spare);
        spare.extend(&ending);
        files::append(file, |out| out.write_all(&spare))?;
        files::overwrite(file, offset, |out| out.write_all(&ending))
    }
}

fn open_and_lock(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is writing to it")),
        // Where the file system has no locks, the stamp is the only guard.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
