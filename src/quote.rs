//! Other people's text, made safe to print.

use std::fmt::{self, Write};
use std::iter;
use std::path::Path;

/// How many characters of input a message repeats.
const QUOTED_LENGTH: usize = 40;

/// Text whose control and invisible characters print as escapes, so it cannot drive a terminal.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `escape_debug` would also escape these, which do no harm.
        let harmless = ['"', '\'', '\\', '\u{3000}'];
        for piece in self.0.split_inclusive(harmless) {
            let text = piece.strip_suffix(harmless).unwrap_or(piece);
            write!(f, "{}{}", text.escape_debug(), &piece[text.len()..])?;
        }
        Ok(())
    }
}

/// The start of some input, escaped and in quotation marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quoted(String);

impl Quoted {
    pub fn new(text: &str) -> Self {
        Self(shorten(text, QUOTED_LENGTH))
    }

    /// Whether it quotes `word`, in any letter case.
    pub fn is(&self, word: &str) -> bool {
        self.0.eq_ignore_ascii_case(word)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        Escaped(&self.0).fmt(f)?;
        f.write_char('"')
    }
}

/// At most `length` characters of `text`, and `...` if there were more.
pub fn shorten(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// A path as messages show it.
pub fn path_name(path: &Path) -> String {
    Escaped(&path.to_string_lossy()).to_string()
}

/// A path as one argument that is safe to paste into this system's shell, and is no flag.
pub fn shell_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    if name.starts_with('-') {
        shell_word(&Path::new(".").join(path))
    } else if let (Some(rest), false) = (name.strip_prefix("~/"), cfg!(windows)) {
        // In quotes, the shell would not expand it.
        format!("~/{}", shell_word(Path::new(rest)))
    } else {
        quoted_for_shell(&name)
    }
}

/// The command with these `arguments`, safe to paste into this system's shell.
pub fn command_line<'a>(arguments: impl Iterator<Item = &'a str>) -> String {
    let words = iter::once("marubatsu").chain(arguments);
    words.map(quoted_for_shell).collect::<Vec<_>>().join(" ")
}

/// `word` as one argument that is safe to paste into this system's shell.
pub fn quoted_for_shell(word: &str) -> String {
    let word = Escaped(word).to_string();
    if cfg!(windows) {
        // shlex would double each backslash, and `cmd` knows no single quotes.
        let is_plain = word
            .chars()
            .all(|c| c.is_alphanumeric() || r"\/:._-".contains(c));
        if is_plain {
            word
        } else {
            format!("\"{word}\"")
        }
    } else {
        shlex::try_quote(&word)
            .expect("a NUL has been escaped")
            .into_owned()
    }
}

/// The command that goes on with the games in a saved script.
pub fn resume_command(script: &Path) -> String {
    format!("marubatsu --resume {}", shell_word(script))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_drive_a_terminal_is_escaped() {
        let quoted = |text| Quoted::new(text).to_string();
        assert_eq!(
            quoted("\x1b[2J\u{9b}\u{202e}"),
            r#""\u{1b}[2J\u{9b}\u{202e}""#
        );
        assert_eq!(
            quoted(r#"it's "C:\まる　ばつ""#),
            r#""it's "C:\まる　ばつ"""#
        );
    }

    #[test]
    fn long_input_is_cut_between_characters() {
        assert_eq!(shorten("まるばつ", 4), "まるばつ");
        assert_eq!(shorten("まるばつ", 3), "まるば...");
    }
}
