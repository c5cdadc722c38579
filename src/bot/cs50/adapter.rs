//! The command that runs our Python files on a module.
//!
//! They travel as arguments, so nothing is written to disk, and they reach a Python in a sandbox.

use std::ffi::OsString;

use crate::bot::python;

/// A Python file's name and text.
type File = (&'static str, &'static str);

macro_rules! python_files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("adapter/", $name, ".py")))),*]
    };
}

const START: &str = include_str!("adapter/start.py");

/// Each comes after those that it imports.
const SHARED: &[File] = python_files!["dialogue", "course", "answers", "load", "report"];

/// A Python program of ours that loads the module.
#[derive(Clone, Copy)]
pub enum Adapter {
    /// It answers positions with the moves of `minimax`.
    Play,
    /// It tries the rules of the course on the functions.
    Check,
}

impl Adapter {
    /// The last of `words` is the module, and any before it choose the Python.
    pub fn command(self, words: &[OsString], hung_calls: &[String]) -> Vec<OsString> {
        let (module, interpreter) = words.split_last().expect("a command has a word");
        let mut command = interpreter.to_vec();
        if command.is_empty() {
            command.push(python::interpreter().into());
        }
        let hung_calls = hung_calls.join(";");
        let own: &[File] = match self {
            Self::Play => python_files!["play"],
            Self::Check => python_files!["rules", "watch", "check"],
        };
        let files = SHARED
            .iter()
            .chain(own)
            .flat_map(|&(name, text)| [name, text]);
        let arguments = ["-B", "-c", START, &hung_calls].into_iter().chain(files);
        command.extend(arguments.map(OsString::from));
        command.push(module.clone());
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_fits_into_the_32_767_characters_that_windows_allows() {
        for adapter in [Adapter::Play, Adapter::Check] {
            let line = adapter
                .command(&["tictactoe.py".into()], &[])
                .join(" ".as_ref());
            let line = line.to_str().unwrap();
            // A quote is escaped, and a checkout may have CRLF. The rest is room for long paths.
            assert!(line.len() + line.matches(['"', '\n']).count() < 30_000);
        }
    }
}
