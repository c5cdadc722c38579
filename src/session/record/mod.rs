//! `save`, `--record` and `--resume`: which lines go to which file.

mod bot_game;
mod journal;
mod script_file;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub use journal::Journal;

use crate::engine::game::Ply;
use crate::parse::lines::LineNumber;
use crate::series::Event;
use crate::system::error::Error;
use crate::system::files;
use crate::system::input::Input;
use script_file::ScriptFile;

#[derive(Default)]
pub struct Recorder {
    /// Everything played so far, which is kept only where `save` can be typed.
    history: Option<Journal>,
    /// The file that is brought up to date before every reply.
    record: Option<ScriptFile>,
    /// The files that `save` adds to: the resumed script, and those of earlier saves.
    saved: Vec<ScriptFile>,
    /// The file that a bare `save` uses.
    latest: Option<PathBuf>,
    /// Whether you have moved since that file was saved or resumed.
    has_moved: bool,
    /// The script that is being replayed, and whether it then becomes the record.
    resuming: Option<(ScriptFile, bool)>,
}

impl Recorder {
    /// A recorder for these flags, and the lines of the `resumed` script.
    pub fn open(
        resumed: Option<&Path>,
        record: Option<&Path>,
        can_save: bool,
    ) -> Result<(Self, Option<Input>), Error> {
        let continues_record = resumed.zip(record).is_some_and(|(a, b)| is_same_file(a, b));
        let opened = resumed.map(|path| open_resumed(path, continues_record));
        let (script, input) = opened.transpose()?.unzip();
        let create = |path| {
            ScriptFile::create(path, Journal::new()).map_err(Error::cannot("record to", path))
        };
        let recorder = Self {
            history: can_save.then(Journal::new),
            record: record
                .filter(|_| !continues_record)
                .map(create)
                .transpose()?,
            saved: Vec::new(),
            latest: resumed.or(record).map(Path::to_owned),
            has_moved: false,
            resuming: script.map(|script| (script, continues_record)),
        };
        Ok((recorder, input))
    }

    pub fn record_path(&self) -> Option<&Path> {
        self.record.as_ref().map(|file| file.path.as_path())
    }

    /// The file last saved or resumed, if moves have been made since that no record holds.
    pub fn outdated_file(&self) -> Option<&Path> {
        let is_outdated = self.has_moved && self.record.is_none() && self.resuming.is_none();
        self.latest.as_deref().filter(|_| is_outdated)
    }

    /// Lets `journal` add to the resumed script, which has been replayed.
    pub fn finish_resuming(
        &mut self,
        journal: Journal,
        quit_line: Option<LineNumber>,
    ) -> Result<(), Error> {
        let (mut script, is_record) = self.resuming.take().expect("a script was opened");
        self.has_moved = false;
        if is_record || self.history.is_some() && script.path.is_file() {
            script
                .continue_with(journal, quit_line)
                .map_err(Error::cannot("read", &script.path))?;
            if is_record {
                self.record = Some(script);
            } else {
                self.saved.push(script);
            }
        }
        Ok(())
    }

    pub fn follow(&mut self, event: &Event) {
        if let Some(record) = &mut self.record {
            record.journal.follow(event);
        }
        if let Some(history) = &mut self.history {
            history.follow(event);
            self.has_moved |= matches!(event, Event::Turn(turn) if turn.plies().any(Ply::is_yours));
            self.saved
                .iter_mut()
                .for_each(|file| file.journal.follow(event));
        }
    }

    /// Brings the record up to date, if there is one.
    pub fn record(&mut self) -> Result<(), Error> {
        match &mut self.record {
            Some(file) if !file.journal.unstored().is_empty() => {
                file.store().map_err(Error::cannot("record to", &file.path))
            }
            _ => Ok(()),
        }
    }

    /// Removes the new record of a run that failed to start, so that the command can be run again.
    pub fn discard_record(&mut self) {
        if let Some(file) = self.record.take() {
            file.discard();
        }
    }

    /// Saves to the file `name`, or else to the latest one, and says which that was.
    pub fn save(&mut self, name: Option<&str>) -> Result<PathBuf, Error> {
        let path = name.map(expand_home).or_else(|| self.latest.clone());
        let path = path.ok_or_else(|| {
            Error::Invalid("Nothing has been saved yet; type save FILE".to_owned())
        })?;
        self.save_to(&path)
            .map_err(Error::cannot("save to", &path))?;
        (self.latest, self.has_moved) = (Some(path.clone()), false);
        Ok(path)
    }

    fn save_to(&mut self, path: &Path) -> io::Result<()> {
        self.saved.retain(|file| file.path.exists());
        let mut known = self.record.iter_mut().chain(&mut self.saved);
        if let Some(file) = known.find(|file| is_same_file(&file.path, path)) {
            return file.store();
        }
        let history = self
            .history
            .clone()
            .expect("save is obeyed only at the prompt");
        let mut file = ScriptFile::create(path, history)?;
        if let Err(error) = file.store() {
            file.discard();
            return Err(error);
        }
        self.saved.push(file);
        Ok(())
    }
}

/// A script that is also to be the record is locked before it is read.
fn open_resumed(path: &Path, is_record: bool) -> Result<(ScriptFile, Input), Error> {
    let mut script = ScriptFile::existing(path).map_err(Error::cannot("read", path))?;
    if !is_record {
        return Ok((script, Input::open(path)?));
    }
    let file = if files::is_stdin(path) {
        Err(io::Error::other(
            "it is also standard input, so each line written would be read again",
        ))
    } else {
        // On Windows, only the holder of the lock can read the file.
        script.lock().and_then(fs::File::try_clone)
    };
    let file = file.map_err(Error::cannot("record to", path))?;
    Ok((script, Input::file(path, file)))
}

/// Whether both paths lead to one ordinary file.
fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b && a.is_file())
}

/// No shell has seen a name typed at the prompt, yet people expect `~/` to work.
fn expand_home(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
