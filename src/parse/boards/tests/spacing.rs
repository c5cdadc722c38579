//! Grids without bars, at every indent and gap.

use std::collections::HashMap;

use super::layouts::{untrimmed_and_trimmed, write};
use super::*;
use crate::engine::board::CellSet;
use crate::parse::boards;

/// Calls `check` with grids of the positions at each indent and gap, trimmed or not.
fn sweep(free: &str, check: impl Fn(&str, Position)) {
    // How a grid is read depends on which cells are taken, and hardly on who took them.
    // So each layout gets one position for each set of cells, and those take turns.
    let mut by_cells: HashMap<CellSet, Vec<Position>> = HashMap::new();
    for position in Position::all(Mark::X) {
        by_cells.entry(position.taken()).or_default().push(position);
    }
    let indents = (0..=8).map(|width| " ".repeat(width));
    let indents: Vec<String> = indents.chain(["\t", "\t\t"].map(String::from)).collect();
    let gaps = ["", " ", "  ", "   ", "    "];
    let layouts = indents
        .iter()
        .flat_map(|indent| gaps.map(|gap| (indent, gap)));
    for (turn, (indent, gap)) in layouts.enumerate() {
        let layout = vec![format!("{indent}?{gap}?{gap}?"); 3].join("\n");
        for positions in by_cells.values() {
            let position = positions[turn % positions.len()];
            let text = write(position, &layout, ('O', 'X', free));
            for text in untrimmed_and_trimmed(&text, "") {
                check(&text, position);
            }
        }
    }
}

#[test]
fn a_grid_that_shows_all_its_cells_is_read_without_a_doubt() {
    sweep(".........", |text, position| {
        let all = readings(text).chain([boards::read(text)]);
        let all: Vec<_> = all.map(|it| (it.board, it.is_doubtful)).collect();
        assert_eq!(
            all,
            vec![(board(&position.to_string()), false); 2],
            "\n{text}"
        );
    });
}

#[test]
fn a_grid_with_blank_cells_is_right_refused_or_told() {
    sweep("         ", |text, position| {
        let right = board(&position.to_string());
        for all in [readings(text).collect(), vec![boards::read(text)]] {
            if position.taken() == CellSet::ALL {
                assert!(
                    matches!(&all[..], [only] if only.board == right && !only.is_doubtful),
                    "\n{text}"
                );
            }
            let is_told = all.iter().any(|reading| reading.is_doubtful);
            let is_true = |reading: &Reading| reading.board.is_err() || reading.board == right;
            assert!(is_told || all.iter().all(is_true), "\n{text}");
            assert!(!all.is_empty() || position.taken().is_empty(), "\n{text}");
        }
    });
}

#[test]
fn only_blank_space_that_could_mean_another_board_is_a_doubt() {
    for (text, is_doubtful) in [
        (" xo\n  x\n  o", true),
        ("x   o\nx\no", true),
        ("0 x   o\n1 x\n2 o", true),
        ("\t\tx\n\t\to\n\t\tx", true),
        ("x       o", true),
        (" xo x o x", true),
        ("    xoxo  x", true),
        ("        x\to", true),
        ("x\t\t\t\to\t\t\t\t", false),
        ("x o x\n  o\n  x", false),
        (" xo\n x \n o ", false),
        ("  0 1 2\n0 x   o\n1 x\n2 o", false),
        ("\tx\t\n\to\t\n\tx\t", false),
        (",,x\n,,o\n,,x", false),
        ("xo xo    ", false),
        ("x o x o x o x o x", false),
        ("x  /   /  o", false),
    ] {
        let reading = boards::read(text);
        assert!(reading.board.is_ok(), "\n{text}");
        assert_eq!(reading.is_doubtful, is_doubtful, "\n{text}");
    }
}
