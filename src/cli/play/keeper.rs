//! `save`, `--record` and `--resume`: which script goes to which file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::script_file::ScriptFile;
use crate::cli::error::Error;
use crate::series::{Event, Journal};

#[derive(Default)]
pub struct Keeper {
    /// Everything played so far; kept only where `save` can be typed.
    history: Option<Journal>,
    /// The file that is stored before every reply.
    record: Option<ScriptFile>,
    /// Whether the resumed script is to become that file.
    records_to_resumed: bool,
    /// The resumed script and the earlier saves, which `save` adds to.
    saved: Vec<ScriptFile>,
}

impl Keeper {
    pub fn new(
        can_save: bool,
        record: Option<&Path>,
        resume: Option<&Path>,
    ) -> Result<Self, Error> {
        let mut keeper = Self {
            history: can_save.then(Journal::default),
            ..Self::default()
        };
        match (record, resume) {
            (None, _) => {}
            (Some(path), Some(resumed)) if is_same_file(path, resumed) => {
                keeper.records_to_resumed = true;
            }
            (Some(path), _) => {
                let file = ScriptFile::new(path, Journal::default());
                keeper.record = Some(file.map_err(Error::cannot("record to", path))?);
            }
        }
        Ok(keeper)
    }

    /// Takes on the resumed script, which `sequel` continues.
    pub fn adopt(&mut self, path: &Path, sequel: Journal) {
        let file = ScriptFile::adopt(path, sequel);
        if self.records_to_resumed {
            self.record = file;
        } else if self.history.is_some() {
            self.saved.extend(file);
        }
    }

    /// Removes the record of a resume that failed, so that the same command can be run again.
    pub fn discard_record(&mut self) {
        if let Some(file) = self.record.take() {
            file.discard();
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        if let Some(history) = &mut self.history {
            history.follow(events);
        }
        for file in self.record.iter_mut().chain(&mut self.saved) {
            file.follow(events);
        }
    }

    pub fn record(&mut self) -> Result<(), Error> {
        match &mut self.record {
            Some(file) => file
                .store()
                .map_err(Error::cannot("record to", file.path())),
            None => Ok(()),
        }
    }

    pub fn save(&mut self, name: &str) -> Result<(), Error> {
        let path = expand_home(name);
        self.save_to(&path).map_err(Error::cannot("save to", &path))
    }

    fn save_to(&mut self, path: &Path) -> io::Result<()> {
        self.saved.retain(|file| file.path().exists());
        let mut known = self.record.iter_mut().chain(&mut self.saved);
        if let Some(file) = known.find(|file| is_same_file(file.path(), path)) {
            return file.store();
        }
        let mut file = ScriptFile::new(path, self.history.clone().unwrap_or_default())?;
        file.store()?;
        self.saved.push(file);
        Ok(())
    }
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
