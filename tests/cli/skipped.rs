//! Comments and empty rows that could have been a header or a row.

use crate::run::run;

const REPLAY: &str = "replay --opponent human -";
const ANALYZE: &str = "analyze --first x";
const CELLS: &str = "tl,tm,tr,ml,mm,mr,bl,bm,br";

/// Checks that `before`, `line` and `after` read as they do without `line`, which is named. Each of
/// the `mends` in its place must end the notice: the first keeps it out, the second brings it in.
#[track_caller]
fn assert_told(command: &str, [before, line, after]: [&str; 3], mends: [&str; 2]) {
    let with = |line: &str| run(command, format!("{before}\n{line}\n{after}\n"));
    let without = with("").succeeds();
    let told = with(line).exits(0).prints_only(&without.stdout);
    assert!(
        told.stderr.starts_with("<stdin>:2: This "),
        "{}",
        told.stderr
    );
    assert_eq!(told.stderr.lines().count(), 1);
    assert_eq!(with(mends[0]).succeeds(), without);
    assert_ne!(with(mends[1]).succeeds(), without);
}

#[test]
fn a_comment_that_would_change_the_order_as_a_header_is_told() {
    assert_told(REPLAY, ["", "# row,col", "0,1"], ["## row,col", " row,col"]);
    assert_told(REPLAY, ["", "#y x", "0 1"], ["##y x", "y x"]);
    let header = "bl,bm,br,ml,mm,mr,tl,tm,tr";
    let (comment, kept) = (format!("# {header}"), format!("## {header}"));
    assert_told(
        ANALYZE,
        ["", &comment, "x,b,b,b,b,b,b,b,b"],
        [&kept, header],
    );
}

#[test]
fn a_comment_that_could_be_a_row_is_told() {
    let mends = ["# 1 mistake,1,1", "\"#1 mistake\",1,1"];
    assert_told(REPLAY, ["note,x,y", "#1 mistake,1,1", "fine,0,0"], mends);
    assert_told(
        REPLAY,
        ["n,x,y", "#3,hint,", "4,0,0"],
        ["# 3,hint,", "\"#3\",hint,"],
    );
    assert_told(
        ANALYZE,
        [&format!("id,{CELLS}"), "#REF!,x,,,,,,,,", "2,x,o,,,,,,,"],
        ["# REF!,x,,,,,,,,", "\"#REF!\",x,,,,,,,,"],
    );
}

#[test]
fn a_spreadsheets_error_in_any_language_is_told() {
    for (header, line, corrected) in [
        ("", "#NV;1", "0;1"),
        ("x;y", "#NV;#NV", "0;1"),
        ("x,y", "#スピル!,1", "0,1"),
        ("x y", "#NV 1", "0 1"),
        ("y,note,x", "\"#NV\",good,1.0", "0,good,1"),
        (",x,y", ",#Nome?,1", ",0,1"),
        ("| x | y |", "| #NV | 1 |", "| 0 | 1 |"),
    ] {
        let remark = line.replacen('#', "# ", 1);
        assert_told(REPLAY, [header, line, "2 2"], [&remark, corrected]);
    }
}

#[test]
fn an_empty_row_is_told_where_free_cells_are_empty() {
    let (row, mends) = ("x,,,,,,,,", ["", ".,.,.,.,.,.,.,.,."]);
    for before in [CELLS, "0,1,2,3,4,5,6,7,8", row, ""] {
        assert_told(ANALYZE, [before, ",,,,,,,,", row], mends);
    }
    run(ANALYZE, format!("{CELLS}\n,,,,,,,,")).warns("<stdin>:2: This empty row");
}

#[test]
fn an_ordinary_comment_or_empty_row_is_skipped_in_silence() {
    for script in [
        "# x y\n0 1",
        "# move,x,y\n0 1",
        "# take the middle row, then the left column\n0 1",
        "0 1\n# row, column and diagonal are open",
        "move,x,y\n# 1,1,1\n#later, perhaps\n,,\n1,0,1",
        "x,y\n#1,1\n#undo\n#well, 1 more\n0,1",
        "n,x,y\n# 1,#NV,1\n1,0,1",
        "x,y,note\n#1,1,centre\n0,1,",
    ] {
        run(REPLAY, script).succeeds();
    }
    let row = "x,b,b,b,b,b,b,b,b";
    for table in [
        format!("{CELLS}\n,,,,,,,,\n#{row}\n{row}\n,,,,,,,,"),
        format!("id,{CELLS}\n# 1,{row}\n# id,{CELLS}\n2,{row}"),
        format!("# {CELLS}\n,,,,,,,,\n{row}"),
        format!(",,,,,,,,\n{CELLS}\nx,,,,,,,,"),
        "X../.../...\n,,,,,,,,".to_owned(),
    ] {
        run(ANALYZE, table).succeeds();
    }
    let below_title = run(ANALYZE, "Title,,,,,,,,\n,,,,,,,,").exits(2);
    assert!(!below_title.stderr.contains("skipped"));
}
