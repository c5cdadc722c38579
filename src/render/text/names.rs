//! Long names, cut to the part that tells them apart.

use textwrap::core::display_width;

use crate::quote::Escaped;

const CUT: &str = "...";

/// How much to show after the first character in which two names differ.
const AFTER_DIFFERENCE: usize = 6;

/// Each of `names` in at most `width` columns. Those that would look alike get their number.
pub fn shortened(names: &[&str], width: usize) -> Vec<String> {
    let names: Vec<String> = names.iter().map(|name| Escaped(name).to_string()).collect();
    let short: Vec<String> = names
        .iter()
        .map(|name| window(name, &names, width))
        .collect();
    let label = |index: usize| {
        let looks_alike =
            |other: usize| short[other] == short[index] && names[other] != names[index];
        if (0..names.len()).any(looks_alike) {
            let number = format!(" #{}", index + 1);
            window(&names[index], &names, width - number.len()) + &number
        } else {
            short[index].clone()
        }
    };
    (0..names.len()).map(label).collect()
}

/// The end of `name` or, if that is not unique, the part where it differs from the most similar name.
fn window(name: &str, names: &[String], width: usize) -> String {
    if display_width(name) <= width {
        return name.to_owned();
    }
    let starts = || name.char_indices().map(|(index, _)| index);
    let is_shared = |&end: &usize| {
        names
            .iter()
            .any(|it| it != name && it.starts_with(&name[..end]))
    };
    let difference = starts()
        .rfind(is_shared)
        .filter(|&it| it > 0)
        .unwrap_or(name.len());
    let fits = |text: &str, cuts| display_width(text) + cuts * CUT.len() <= width;
    if let Some(start) = starts().find(|&it| it <= difference && fits(&name[it..], 1)) {
        return format!("{CUT}{}", &name[start..]);
    }
    let folder = name[..difference]
        .rfind(['/', '\\'])
        .map_or(0, |slash| slash + 1);
    let needed = name.ceil_char_boundary(difference + AFTER_DIFFERENCE);
    let start = starts()
        .find(|&it| it >= folder && fits(&name[it..needed], 2))
        .unwrap_or(difference);
    let end = starts()
        .rfind(|&it| it >= start && fits(&name[start..it], 2))
        .unwrap_or(start);
    format!(
        "{}{}{CUT}",
        if start > 0 { CUT } else { "" },
        &name[start..end]
    )
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_long_path_keeps_the_part_that_differs() {
        let names = [
            "class/2026/aoki/week1/tictactoe.py",
            "class/2026/ito/week1/tictactoe.py",
            "hard",
        ];
        assert_eq!(
            shortened(&names, 16),
            ["...aoki/week1...", "...ito/week1/...", "hard"]
        );
        assert_eq!(
            shortened(&["some/long/folder/bot.py", "hard"], 16),
            ["...folder/bot.py", "hard"]
        );
    }

    #[test]
    fn names_that_would_look_alike_get_their_number() {
        let names = ["a/folder/one.py", "a/folder/two.py", "b/folder/one.py"];
        assert_eq!(
            shortened(&names, 12),
            ["...one.py #1", "...er/two.py", "...one.py #3"]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(2000))]

        #[test]
        fn names_fit_and_different_ones_stay_different(names in vec("(aaaaaaaa/|b|ま|\\x07){1,12}", 1..6)) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let short = shortened(&names, 20);
            for (a, b) in names.iter().zip(&short) {
                prop_assert!(display_width(b) <= 20 && !b.contains(char::is_control));
                prop_assert!(names.iter().zip(&short).all(|(c, d)| a == c || b != d));
            }
        }
    }
}
