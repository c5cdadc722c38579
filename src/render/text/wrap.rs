//! Breaking lines between words, for a terminal's window.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// A no-break space keeps the words of a move or a command on one line.
const GLUE: char = '\u{a0}';

/// `text` with each line that is wider than `width` broken. A longer word is left whole.
pub fn wrap(text: &str, width: usize) -> String {
    let lines: Vec<String> = text
        .split('\n')
        .map(|line| wrap_line(line, width))
        .collect();
    lines.join("\n")
}

fn wrap_line(line: &str, width: usize) -> String {
    if display_width(line) <= width {
        return line.to_owned();
    }
    let indent = " ".repeat(hanging_indent(line, width));
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .subsequent_indent(&indent);
    textwrap::fill(&glue_command(&glue_moves(line)), options).replace(GLUE, " ")
}

/// A row of a table goes on below its second column, if that leaves room.
fn hanging_indent(line: &str, width: usize) -> usize {
    let start_of = |rest: &str| display_width(line) - display_width(rest.trim_start());
    match line.trim_start().split_once("  ") {
        Some((_, column)) if start_of(column) <= width / 2 => start_of(column),
        Some(_) => start_of(line) + 4,
        None => start_of(line),
    }
}

/// Advice ends with its command, after a colon. Broken in two, that could not be pasted.
fn glue_command(line: &str) -> String {
    match line.split_once(": marubatsu ") {
        Some((advice, arguments)) => {
            let arguments = arguments.replace(' ', &GLUE.to_string());
            format!("{advice}: marubatsu{GLUE}{arguments}")
        }
        None => line.to_owned(),
    }
}

fn glue_moves(line: &str) -> String {
    let mut glued: Vec<char> = line.chars().collect();
    for index in 2..glued.len() {
        if let ['0'..='2', ' ', '0'..='2'] | ['x', ' ', 'y'] = glued[index - 2..=index] {
            glued[index - 1] = GLUE;
        }
    }
    glued.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_breaks_between_words_but_not_inside_a_move_or_a_flag() {
        assert_eq!(wrap("Please play 1 2 now\n", 13), "Please play\n1 2 now\n");
        assert_eq!(wrap("add --trust-replies", 13), "add\n--trust-replies");
    }

    #[test]
    fn a_command_stays_whole() {
        assert_eq!(
            wrap("To come back: marubatsu --resume 'my game'", 20),
            "To come back:\nmarubatsu --resume 'my game'"
        );
    }

    #[test]
    fn width_is_what_the_eye_sees() {
        assert_eq!(wrap("\x1b[36mO\x1b[0m wins", 6), "\x1b[36mO\x1b[0m wins");
        assert_eq!(wrap("まる ばつ", 6), "まる\nばつ");
    }

    #[test]
    fn a_table_keeps_its_columns_while_there_is_room() {
        assert_eq!(
            wrap(" undo  take it back", 14),
            " undo  take it\n       back"
        );
        assert_eq!(wrap(" review   a b c d", 14), " review   a b\n     c d");
    }
}
