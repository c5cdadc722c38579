//! The diffs of `check`, applied as `patch` would apply them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::run::{FORK, Folder, LOSS};

/// What `patch` makes of `golden` when it allows no fuzz and no offset.
fn patched(golden: &str, report: &str) -> String {
    let old: Vec<&str> = golden.split_inclusive('\n').collect();
    let (mut new, mut index) = (Vec::new(), 0);
    for hunk in report.split("\n@@ -").skip(1) {
        let hunk = format!("{hunk}\n");
        let (header, body) = hunk.split_once('\n').unwrap();
        let numbers: Vec<usize> = header.split([' ', ',']).flat_map(str::parse).collect();
        let start = numbers[0] - usize::from(numbers[1] > 0);
        new.extend(old[index..start].iter().map(ToString::to_string));
        assert_eq!(new.len(), numbers[2] - usize::from(numbers[3] > 0));
        index = start;
        let rows: Vec<_> = body
            .split_inclusive('\n')
            .take_while(|row| row.starts_with([' ', '-', '+']))
            .map(|row| row.split_at(1))
            .collect();
        for &(sign, text) in &rows {
            if sign != "+" {
                assert_eq!(old[index], text);
                index += 1;
            }
            if sign != "-" {
                new.push(text.to_owned());
            }
        }
        assert_eq!(
            (
                index - start,
                rows.len() - rows.iter().filter(|it| it.0 == "-").count()
            ),
            (numbers[1], numbers[3])
        );
        let is_context = |row: &&(&str, &str)| row.0 == " ";
        assert!(start == 0 || rows.iter().take_while(is_context).count() == 3);
        assert!(index == old.len() || rows.iter().rev().take_while(is_context).count() == 3);
    }
    new.concat() + &old[index..].concat()
}

proptest! {
    #![proptest_config(crate::seeded::cases(60))]

    #[test]
    fn every_diff_applies_and_enough_of_them_mend_the_golden(
        games in select(&[1, 4, 30]),
        line_end in select(&["\n", "\r\n"]),
        edits in vec((any::<Index>(), select(&[0, 1, 8, 1000]), select(&[0, 1, 9, 1000])), 1..5),
    ) {
        let folder = Folder::new();
        folder.write("a.moves", format!("{LOSS}new\n{FORK}new\n").repeat(games));
        let transcript = folder.run("replay a.moves", "").stdout;
        let mut lines: Vec<&str> = transcript.lines().collect();
        for (place, removed, added) in edits {
            let start = place.index(lines.len() + 1);
            let junk = ["  +---+---+---+", "まる\u{a0}", ""].into_iter().cycle().take(added);
            lines.splice(start..lines.len().min(start + removed), junk);
        }
        let mut golden = lines.iter().map(|line| [line, line_end].concat()).collect::<String>();
        let is_mended = (0..40).any(|_| {
            folder.write("a.golden", &golden);
            let check = folder.run("check a.moves", "");
            golden = patched(&golden, &check.stdout);
            !check.stdout.contains("more lines may differ")
        });
        prop_assert!(is_mended);
        prop_assert_eq!(golden.replace('\r', ""), transcript);
    }
}
