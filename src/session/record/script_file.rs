//! A script on disk that this run adds to, in place and under a lock.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::journal::Journal;
use crate::parse::lines::{LineNumber, LineReader};
use crate::parse::script::Dialect;
use crate::quote::{resume_command, shell_word};
use crate::system::{files, signals};

pub struct ScriptFile {
    pub path: PathBuf,
    pub journal: Journal,
    /// `None` until the file is first needed, when it is opened and locked.
    file: Option<File>,
    /// The file as this run last saw it.
    stamp: Stamp,
    /// The length of its `quit` line and all that follows, which stay below the added lines.
    tail_length: u64,
    /// Whether this run has created it.
    is_new: bool,
}

/// Enough to notice that something else has changed or replaced a file. A `chmod` is no change.
#[derive(PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    #[cfg(unix)]
    inode: u64,
}

impl From<Metadata> for Stamp {
    fn from(metadata: Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: metadata.ino(),
        }
    }
}

impl ScriptFile {
    /// A file for what `journal` holds. It must be new or empty, so that nothing is lost.
    pub fn create(path: &Path, journal: Journal) -> io::Result<Self> {
        let is_new = match File::create_new(path) {
            Ok(_) => true,
            Err(_) if files::ordinary(path).is_ok_and(|it| it.len() == 0) => false,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let mut advice = "it already exists; choose another name".to_owned();
                if path.is_file() {
                    let (resume, word) = (resume_command(path), shell_word(path));
                    advice = format!(
                        "{advice}.\nIf it holds your games, go on with: {resume} --record {word}"
                    );
                }
                return Err(io::Error::other(advice));
            }
            Err(error) => return Err(error),
        };
        Ok(Self {
            journal,
            is_new,
            ..Self::existing(path)?
        })
    }

    /// A file that is about to be read. Any change to it from now on will be noticed.
    pub fn existing(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            journal: Journal::new(),
            file: None,
            stamp: fs::metadata(path)?.into(),
            tail_length: 0,
            is_new: false,
        })
    }

    /// Lets `journal` add to the file, now that it has been read up to its end or its `quit_line`.
    pub fn continue_with(
        &mut self,
        journal: Journal,
        quit_line: Option<LineNumber>,
    ) -> io::Result<()> {
        if let Some(number) = quit_line {
            // On Windows, only the holder of the lock can read the file.
            let mut file = self
                .file
                .as_ref()
                .map_or_else(|| File::open(&self.path), File::try_clone)?;
            file.rewind()?;
            let offset = offset_of_line(number, file, journal.dialect())?;
            // If the file has changed meanwhile, this is wrong, but then it is never written to.
            self.tail_length = self.stamp.length.saturating_sub(offset);
        }
        self.journal = journal;
        Ok(())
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

    /// Deletes the file if this run has created it.
    pub fn discard(self) {
        if self.is_new {
            // At worst a needless file stays behind.
            let _ = fs::remove_file(self.path);
        }
    }

    fn write(&self, mut file: &File) -> io::Result<()> {
        let tail_offset = self.stamp.length - self.tail_length;
        let offset = tail_offset - self.journal.withdrawn();
        if offset == self.stamp.length {
            return files::append(file, |out| out.write_all(self.journal.unstored())).map(drop);
        }
        let mut ending = self.journal.unstored().to_vec();
        file.seek(SeekFrom::Start(tail_offset))?;
        file.read_to_end(&mut ending)?;
        // A spare copy claims the space first, so a full disk leaves the file as it was.
        let spare = [self.journal.dialect().line_end(), ending.clone()].concat();
        files::append(file, |out| out.write_all(&spare))?;
        files::overwrite(file, offset, |out| out.write_all(&ending))
    }
}

/// Where a line begins in `file`. Decoding changes lengths, so the bytes are fed one at a time.
fn offset_of_line(number: LineNumber, file: File, dialect: Dialect) -> io::Result<u64> {
    let mut lines = LineReader::default();
    for (byte, fed) in BufReader::new(file).bytes().zip(1..) {
        lines.feed(&[byte?]);
        while !lines.needs_bytes() {
            lines.next_line().map_err(io::Error::other)?;
        }
        if lines.number().next() == number && !lines.unread().is_empty() {
            return Ok(fed - dialect.encode(lines.unread()).len() as u64);
        }
    }
    Err(io::Error::other("something else has changed it"))
}

fn open_and_lock(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is writing to it")),
        // Where the file system has no locks, the stamp is the only guard.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
