//! The README and the docs, against the binary.

use std::fs;
use std::path::Path;

use marubatsu::Strategy;

use crate::run::{Folder, ROOT, files_in, run};

fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(page)).unwrap()
}

/// Runs each `$ command` in the page's `console` blocks, in one folder, and counts them.
fn check_examples(page: &str) -> usize {
    let folder = Folder::new();
    let blocks = page
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    for example in &examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let output = folder.shell(&format!("exec 2>&1; {line}")).stdout;
        assert_eq!(output.trim_end(), expected, "{line}");
    }
    examples.len()
}

#[test]
fn the_examples_in_the_readme_are_real() {
    assert!(check_examples(&read("README.md")) >= 1);
}

#[test]
fn the_examples_in_the_docs_are_real() {
    let pages = files_in(&Path::new(ROOT).join("docs"));
    assert!(
        pages
            .iter()
            .map(|page| check_examples(&read(page)))
            .sum::<usize>()
            >= 5
    );
}

#[test]
fn the_table_of_opponents_equals_the_audit() {
    let mut rows = Vec::new();
    for name in Strategy::ALL {
        for report in run(&format!("audit --format json {name}"), "").json() {
            let odds = &report["vs_random"];
            let cells = [
                &report["seat"],
                &odds["win"],
                &odds["draw"],
                &odds["loss"],
                &report["max_loss"],
            ];
            rows.push(format!(
                "| `{name}` | {} |",
                cells.map(|it| it.as_str().unwrap()).join(" | ")
            ));
        }
    }
    let table = format!("---|\n{}\n", rows.join("\n"));
    assert!(
        read("docs/opponents.md").ends_with(&table),
        "expected\n{table}"
    );
}

/// The packaged crate has the README and `docs`, and nothing else to link to.
#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let mut pages = files_in(&Path::new(ROOT).join("docs"));
    pages.push(Path::new(ROOT).join("README.md"));
    let mut links = 0;
    for page in &pages {
        for link in read(page).split("](").skip(1) {
            let link = link.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            assert!(pages.contains(&target), "{link}");
            let heading = format!("# {}\n", anchor.replace('-', " "));
            let text = read(target).to_lowercase().replace('`', "");
            assert!(anchor.is_empty() || text.contains(&heading), "{link}");
            links += 1;
        }
    }
    assert!(links >= 10);
}
