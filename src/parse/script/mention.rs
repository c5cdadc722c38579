//! The marks that a text mentions, as `Player X`, `player_x`, `playerX` and `×の番` do.
//!
//! A mention never says who moved. It can only speak against a starter that is assumed.

use crate::engine::board::Mark;
use crate::parse::diagram::plain_char;
use crate::parse::words::narrow;

/// The mark that `text` has as a word of its own, unless it has both. As in camel case, a capital
/// starts a word after a small letter.
pub fn only_mark_in(text: &str) -> Option<Mark> {
    let mut marks = text.char_indices().filter_map(|(at, symbol)| {
        let mark = Mark::from_char(plain_char(symbol)?)?;
        let before = text[..at].chars().rfind(|&c| !is_accent(c));
        let after = text[at..].chars().nth(1);
        let starts_word =
            before.is_none_or(|c| !is_in_word(c) || c.is_lowercase() && symbol.is_uppercase());
        let ends_word = after.is_none_or(|c| !is_in_word(c) && !is_accent(c));
        (starts_word && ends_word).then_some(mark)
    });
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}

/// A digit or a Latin letter. Other scripts, such as Japanese, put no space beside a mark.
fn is_in_word(c: char) -> bool {
    narrow(c).is_ascii_alphanumeric() || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʯ' | 'Ḁ'..='ỿ')
}

/// An accent that follows its letter as a character of its own, as macOS often writes it.
const fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_mentions_a_mark_that_is_no_part_of_a_word() {
        let with_x = "X|x|Player X|Mark.X|player_x|playerX|Ann (X)|×の番|Xの番|X to move|✖️\
                      |Ｐｌａｙｅｒ　Ｘ|ｐｌａｙｅｒＸ|RenéX|Rene\u{301}X|Otto: X|X, then X|Игрок X";
        let with_o = "O|Player O|playerO|○の番|〇|Max (o)|<Mark.O: 2>";
        let with_neither = "|Max|Xénia|Xe\u{301}nia|3x3|３×３|gameOver|PLAYERX|playerx|X1|1X|Xà|Léo\
                            |Le\u{301}o|O\u{308}|ÉX|E\u{301}X|Xứ|Ｍａｘ|X beats O|○×|XO|0";
        for (fields, mark) in [
            (with_x, Some(Mark::X)),
            (with_o, Some(Mark::O)),
            (with_neither, None),
        ] {
            for field in fields.split('|') {
                assert_eq!(only_mark_in(field), mark, "{field}");
            }
        }
    }
}
