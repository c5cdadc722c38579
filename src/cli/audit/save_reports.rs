//! `--save-reports`: a text file for each player, to hand back.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use crate::audit::Entrant;
use crate::bot::Job;
use crate::engine::opponent::Strategy;
use crate::render::Format;
use crate::system::error::Error;
use crate::system::files;

/// With a number and `.txt`, this still fits the usual limit of 255 bytes for a file's name.
const LONGEST_STEM: usize = 200;

/// Makes the folder, and returns the file for each job.
pub fn prepare(folder: &Path, jobs: &[Job]) -> Result<Vec<PathBuf>, Error> {
    fs::create_dir_all(folder).map_err(Error::cannot("create", folder))?;
    let names = file_names(jobs.iter().map(|job| job.name.as_str()));
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub fn save(path: &Path, entrant: &Entrant, model: Option<Strategy>) -> Result<(), Error> {
    files::replace(path, |mut out| {
        Format::PLAIN.audit(&mut out, entrant, model)
    })
    .map_err(Error::cannot("write", path))
}

/// Each is the player's whole path, and differs from the others in more than letter case.
fn file_names<'a>(players: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |player: &str| {
        let stem = player.replace(|c: char| !c.is_alphanumeric() && !"._-".contains(c), "_");
        let start = stem.ceil_char_boundary(stem.len().saturating_sub(LONGEST_STEM));
        let stem = stem[start..].trim_start_matches(['.', '_', '-']);
        let numbered = (2..=usize::MAX).map(|number| format!("{stem}-{number}.txt"));
        iter::once(format!("{stem}.txt"))
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("there are more numbers than players")
    };
    players.map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_players_share_a_file() {
        let players = ["../a/t.py", "a_t.py", "A/t.py", "青木/t.py", "sh 'x y'"];
        assert_eq!(
            file_names(players.into_iter()),
            [
                "a_t.py.txt",
                "a_t.py-2.txt",
                "A_t.py-3.txt",
                "青木_t.py.txt",
                "sh__x_y_.txt"
            ]
        );
        assert_eq!(file_names(iter::once(&*"ま".repeat(99)))[0].len(), 198 + 4);
    }
}
