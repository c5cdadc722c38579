//! From what a person types as a player to a command that runs it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::{Protocol, python};
use crate::engine::opponent::Strategy;
use crate::quote::{Escaped, quoted_for_shell, shell_word};
use crate::system::error::{Error, is_exhaustion};
use crate::system::files::{has_extension, text_of};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Plain minimax in Python needs ten seconds and more for the opening.
const CS50_TIMEOUT: Duration = Duration::from_mins(2);
/// Time for a program to save its files and release its locks.
const EXIT_TIME: Duration = Duration::from_secs(10);
/// A short `--timeout` is meant for replies, and must not cost a program its files.
const SHORTEST_EXIT_TIME: Duration = Duration::from_secs(3);
/// How many typing errors a name may have and still be suggested.
const TYPOS: usize = 2;
/// The error for a file that is no program: `ERROR_BAD_EXE_FORMAT` on Windows, and else `ENOEXEC`.
const UNKNOWN_FORMAT: i32 = if cfg!(windows) { 193 } else { 8 };

#[derive(Clone)]
pub enum Player {
    BuiltIn(Strategy),
    Program(Program),
}

impl Player {
    pub const fn is_program(&self) -> bool {
        matches!(self, Self::Program(_))
    }
}

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub(super) words: Vec<OsString>,
    pub(super) protocol: Protocol,
    /// Whether the protocol was told from its source.
    pub(super) is_detected: bool,
    pub(super) timeout: Duration,
    /// How long a process may take to end.
    pub(super) exit_time: Duration,
}

impl Program {
    /// The program in the file `text`, else that command line. The error for a lone word suggests
    /// one of the `built_in` names.
    pub fn named(text: &OsStr, built_in: &[&str]) -> Result<Self, String> {
        let (name, path) = (text.to_string_lossy(), Path::new(text));
        if path.is_dir() {
            return Err("it is a folder; name the bot's file".to_owned());
        } else if path.exists() {
            return Ok(Self::in_file(path));
        }
        let words = split(&name, cfg!(windows))
            .ok_or("it is no file, and has a quote that is not closed")?;
        match &words[..] {
            [_, _, ..] => Ok(Self::new(
                name.into_owned(),
                words.iter().map(OsString::from).collect(),
            )),
            [word] if Path::new(word).is_file() => Ok(Self::in_file(Path::new(word))),
            _ => {
                let distance = |known: &&&str| strsim::osa_distance(known, &name.to_lowercase());
                let near = built_in.iter().filter(|known| distance(known) <= TYPOS);
                let advice = match near.min_by_key(distance) {
                    Some(nearest) => format!("the nearest name is '{nearest}'"),
                    None => format!("the names are {}", built_in.join(", ")),
                };
                Err(format!("it is no built-in player and no file; {advice}"))
            }
        }
    }

    const fn new(name: String, words: Vec<OsString>) -> Self {
        Self {
            name,
            words,
            protocol: Protocol::Lines,
            is_detected: false,
            timeout: TIMEOUT,
            exit_time: EXIT_TIME,
        }
    }

    /// A program and its arguments, as they came after `--`.
    pub fn from_words(words: &[OsString]) -> Self {
        Self::new(
            words.join(OsStr::new(" ")).display().to_string(),
            words.to_vec(),
        )
    }

    /// The command line that [`Self::named`] splits into these `words`.
    pub fn line_of(words: &[&str]) -> String {
        let quoted = |&word: &&str| match split(word, cfg!(windows)).as_deref() {
            Some([same]) if same == word => word.to_owned(),
            // shlex would double each backslash of a Windows path.
            _ => format!("'{}'", word.replace('\'', r#"'"'"'"#)),
        };
        words.iter().map(quoted).collect::<Vec<_>>().join(" ")
    }

    /// Whether `path` is a file that can be run, directly or in an interpreter that we know.
    pub fn can_run(path: &Path) -> bool {
        let is_executable = || which::which(Path::new(".").join(path)).is_ok();
        path.is_file() && (interpreter_for(path).is_some() || is_executable())
    }

    fn in_file(path: &Path) -> Self {
        // A bare name would be looked for on the PATH, or be taken for a flag.
        let file: PathBuf = Path::new(".").join(path);
        let interpreter = interpreter_for(path).map(OsString::from);
        let words = interpreter.into_iter().chain([file.into()]);
        Self {
            is_detected: python::is_cs50_module(path),
            ..Self::new(path.display().to_string(), words.collect())
        }
    }

    /// The program with what the flags say of it, and the defaults for the rest.
    pub fn configured(mut self, protocol: Option<Protocol>, timeout: Option<Duration>) -> Self {
        self.is_detected &= protocol.is_none();
        self.protocol = protocol.unwrap_or(if self.is_detected {
            Protocol::Cs50
        } else {
            Protocol::Lines
        });
        if self.protocol == Protocol::Cs50 {
            self.timeout = CS50_TIMEOUT;
        }
        if let Some(timeout) = timeout {
            (self.timeout, self.exit_time) = (timeout, timeout.max(SHORTEST_EXIT_TIME));
        }
        self
    }

    /// The file that holds the bot's own code. That is its first word, unless this is an installed
    /// program such as `python3` or `venv/bin/python3`, and a later word names a file for it to run.
    pub(super) fn file(&self) -> PathBuf {
        let first = Path::new(&self.words[0]);
        let is_installed = first
            .file_name()
            .is_some_and(|name| which::which(name).is_ok());
        let mut words = self.words.iter().skip(usize::from(is_installed));
        let file = words.find_map(|word| fs::canonicalize(word).ok());
        file.unwrap_or_else(|| first.to_owned())
    }

    /// The system says only that something is missing or cannot be run, so this says what to do.
    pub(super) fn cannot_start(&self, command: &[OsString], error: io::Error) -> Error {
        if is_exhaustion(&error) {
            return Error::Exhausted(error);
        }
        let file = Path::new(&command[0]);
        let is_denied = error.kind() == io::ErrorKind::PermissionDenied && file.is_file();
        let cause = if error.kind() == io::ErrorKind::NotFound {
            let missing = interpreter_line(file).unwrap_or_else(|| file.display().to_string());
            io::Error::other(format!("{} was not found", Escaped(&missing)))
        } else if is_denied || error.raw_os_error() == Some(UNKNOWN_FORMAT) {
            io::Error::other(how_to_run(file, is_denied))
        } else {
            error
        };
        Error::io("start", &Escaped(&self.name).to_string(), cause)
    }
}

/// Advice for a `file` that the system does not run, perhaps only since that `is_denied`.
fn how_to_run(file: &Path, is_denied: bool) -> String {
    let is_program =
        text_of(file).is_some_and(|text| text.starts_with("#!") || text.contains('\0'));
    let file = file.strip_prefix(".").unwrap_or(file);
    let example = Program::line_of(&["bash", &file.with_extension("sh").to_string_lossy()]);
    let ways = format!(
        "its interpreter, as in {}, or compile it and name the program",
        quoted_for_shell(&example)
    );
    if is_denied && is_program {
        let file = shell_word(file);
        format!("it cannot be run without chmod +x {file}. Or name {ways}")
    } else {
        format!("this kind of file cannot be run directly. Name {ways}")
    }
}

fn interpreter_for(path: &Path) -> Option<&'static str> {
    let interpreters = [
        ("py", python::interpreter()),
        ("js", "node"),
        ("java", "java"),
    ];
    let mut interpreters = interpreters.into_iter();
    interpreters.find_map(|(extension, name)| has_extension(path, extension).then_some(name))
}

/// The words of a command line. On Windows a backslash belongs to a path, and escapes nothing.
fn split(line: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so one can stand in for a backslash while shlex is at work.
    let backslash = if keeps_backslashes { "\0" } else { "\\" };
    let words = shlex::split(&line.replace('\\', backslash))?;
    Some(words.iter().map(|it| it.replace('\0', "\\")).collect())
}

/// What follows the `#!` of a script, with any stray CR.
fn interpreter_line(path: &Path) -> Option<String> {
    Some(
        text_of(path)?
            .strip_prefix("#!")?
            .split('\n')
            .next()?
            .to_owned(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_command_runs_its_first_file_that_is_no_interpreter() {
        let file = |line: &str| Program::named(line.as_ref(), &[]).unwrap().file();
        for line in [
            "src/main.rs",
            "./src/main.rs src/lib.rs",
            "sh -e src/../src/main.rs a",
            "/bin/sh src/main.rs src/lib.rs",
        ] {
            assert_eq!(file(line), fs::canonicalize("src/main.rs").unwrap());
        }
        assert_eq!(file("sh -c exit"), Path::new("sh"));
    }

    #[test]
    fn a_backslash_escapes_only_where_it_is_no_path_separator() {
        let line = r#"C:\py\python "my bots\a.py" 'b\c' \\host\d"#;
        let kept = [r"C:\py\python", r"my bots\a.py", r"b\c", r"\\host\d"];
        assert_eq!(split(line, true).unwrap(), kept);
        assert_eq!(split(r"sh my\ bot", false).unwrap(), ["sh", "my bot"]);
    }
}
