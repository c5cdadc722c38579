//! Tables with a board in each row.

use super::*;
use crate::parse::table::RowError;

const CELLS: &str = "tl,tm,tr,ml,mm,mr,bl,bm,br";
const ROW: &str = "o,x,b,b,x,b,b,b,b";

#[test]
fn names_that_say_where_their_cells_are_are_followed() {
    for (header, expected) in [
        (CELLS, "OX./.X./..."),
        ("BL,BC,BR,ML,MC,MR,TL,TC,TR", ".../.X./OX."),
        (
            "top right,top,top_left,right,centre,left,lower-right,lower,lower-left-square",
            ".XO/.X./...",
        ),
        (
            "x0y0,x0y1,x0y2,x1y0,x1y1,x1y2,x2y0,x2y1,x2y2",
            "O../XX./...",
        ),
        (
            "r3c1,r3c2,r3c3,r2c1,r2c2,r2c3,r1c1,r1c2,r1c3",
            ".../.X./OX.",
        ),
        (
            "cell_x0_y0,cell_x0_y1,cell_x0_y2,cell_x1_y0,cell_x1_y1,cell_x1_y2,cell_x2_y0,cell_x2_y1,cell_x2_y2",
            "O../XX./...",
        ),
        (
            "pos_bl,pos_bm,pos_br,pos_ml,pos_mm,pos_mr,pos_tl,pos_tm,pos_tr",
            ".../.X./OX.",
        ),
        ("V1,V2,V3,V4,V5,V6,V7,V8,V9", "OX./.X./..."),
        ("a1,b1,c1,a2,b2,c2,a3,b3,c3", "OX./.X./..."),
        ("a3,b3,c3,a2,b2,c2,a1,b1,c1", "OX./.X./..."),
    ] {
        assert_eq!(
            read_all(&format!("{header}\n{ROW}")),
            [board(expected)],
            "{header}"
        );
    }
}

#[test]
fn names_in_an_unknown_order_are_refused() {
    for header in [
        "c7,c8,c9,c4,c5,c6,c1,c2,c3",
        "seven,eight,nine,four,five,six,one,two,three",
        "r0c0,r0c1,r0c2,r0c3,r1c0,r1c1,r1c2,r1c3,r2c0,r2c1,r2c2,r2c3",
        "bl,bm,br,ml,middel,mr,tl,tm,tr",
    ] {
        assert_eq!(
            read_all(&format!("{header}\n{ROW}")),
            [Err(BoardError::ColumnOrder)]
        );
    }
}

#[test]
fn an_index_column_is_skipped_only_if_the_header_has_it() {
    for header in [
        &format!(",{CELLS}"),
        &format!("Unnamed: 0,{CELLS}"),
        &format!("#,{CELLS}"),
        ",0,1,2,3,4,5,6,7,8",
    ] {
        assert_eq!(
            read_all(&format!("{header}\n7,{ROW}")),
            [board("OX..X....")]
        );
        assert_eq!(
            read_all(&format!("{header}\n{ROW}")),
            [Err(BoardError::Fields(9))]
        );
    }
    assert_eq!(
        read_all(&format!("{CELLS}\n7,{ROW}")),
        [Err(RowError::Surplus.into())]
    );
}

#[test]
fn the_name_of_a_tenth_column_says_whether_it_is_the_side_to_move() {
    let with = |name, cells| read_all(&format!("{CELLS},{name}\n{cells},x"));
    let level = "o,x,b,b,b,b,b,b,b";
    assert_eq!(with("To move", level), [board("OX....... x")]);
    assert_eq!(with("winner", level), [board("OX.......")]);
    assert_eq!(
        with("Last move", level),
        [Err(BoardError::MayBeTurn("Last move".to_owned()))]
    );
    assert_eq!(with("last", ROW), [board("OX..X....")]);
}

#[test]
fn a_header_is_nine_different_names_and_holds_until_the_next() {
    let flipped = "bl,bm,br,ml,mm,mr,tl,tm,tr";
    assert_eq!(
        read_all(&format!(
            "{flipped}\n{ROW}\n\nx........\n{ROW}\n{CELLS}\n{ROW}"
        )),
        ["....X.OX.", "X........", "....X.OX.", "OX..X...."].map(board)
    );
    let symbol = |text: &str| [Err(BoardError::Symbol(text.to_owned()))];
    assert_eq!(read_all("p,q,r,s,t,u,v,w,z"), symbol("p"));
    assert_eq!(read_all(&["nil"; 9].join(",")), symbol("nil"));
}

#[test]
fn a_label_may_hold_any_text() {
    for label in ["won; barely", "\"won, barely\"", "won (barely) | 1/2"] {
        let table = format!(",{CELLS},remark\n0,{ROW},{label}");
        assert_eq!(read_all(&table), [board("OX..X....")], "{label}");
    }
}

/// Names that say nothing about the cells.
const WORDS: &str = "ant,bee,cat,dog,eel,fox,gnu,hen,ibis";

#[test]
fn a_column_on_either_side_of_the_cells_shifts_none() {
    let numbered = "0,1,2,3,4,5,6,7,8";
    for (cells, other) in [
        (WORDS, "winner"),
        (numbered, "winner"),
        (numbered, "champion"),
        ("1,2,3,4,5,6,7,8,9", "class"),
        ("one,two,three,four,five,six,seven,eight,nine", "champion"),
        ("V1,V2,V3,V4,V5,V6,V7,V8,V9", "day1"),
    ] {
        for table in [
            format!("{other},{cells}\nx,{ROW}"),
            format!("{cells},{other}\n{ROW},x"),
        ] {
            assert_eq!(read_all(&table), [board("OX..X....")], "{table}");
        }
    }
}

#[test]
fn numbers_are_a_header_or_the_empty_board_as_the_next_line_tells() {
    for (end, field) in [("", ""), (",", ","), (",9", ",1"), (",draw", ",open")] {
        let numbers = format!("0,1,2,3,4,5,6,7,8{end}");
        assert_eq!(
            read_all(&format!("{numbers}\n{ROW}{field}")),
            [board("OX..X....")]
        );
        assert_eq!(read_all(&numbers), [board(".........")]);
        for next in ["x,1,2,3,4,5,6,7,8", "x........", "x..\n...\n..."] {
            let boards = read_all(&format!("{numbers}\n{next}"));
            assert_eq!(boards, [".........", "X........"].map(board), "{next}");
        }
    }
    let numbers = "0,1,2,3,4,5,6,7,8";
    assert_eq!(read_all(&format!("{numbers},winner")), []);
    assert_eq!(
        read_all(&format!("{numbers}\n{ROW}\n").repeat(2)),
        ["OX..X...."; 2].map(board)
    );
    assert_eq!(
        read_all(&format!("bl,bm,br,ml,mm,mr,tl,tm,tr\n{numbers}\n{ROW}")),
        [Err(BoardError::Number), board("....X.OX.")]
    );
}

#[test]
fn a_row_is_refused_if_other_columns_could_be_its_cells() {
    let [first, last] = ["XOX/.../...", "OX./.../..."].map(|text| text.parse().unwrap());
    assert_eq!(
        read_all(&format!("champion,{WORDS}\nx,o,x,b,b,b,b,b,b,b")),
        [Err(BoardError::CellColumns(first, last))]
    );
    for remark in ["", "good"] {
        let table = format!("{WORDS},remark\nb,o,x,b,b,b,b,b,b,{remark}");
        assert_eq!(read_all(&table), [board(".OX......")]);
    }
}

#[test]
fn only_a_mark_names_the_side_and_an_ignored_column_is_told_where_it_matters() {
    let (level, won) = ("o,x,b,b,b,b,b,b,b", "x,x,x,o,o,b,b,b,b");
    for (names, cells, fields, expected, ignored) in [
        ("Turn", level, "Cross", board("OX......."), Some("Turn")),
        ("turn", level, "2", board("OX......."), Some("turn")),
        ("turn", level, "cross,1", board("OX......."), Some("turn")),
        (
            "player,next",
            level,
            ",b2",
            board("OX......."),
            Some("next"),
        ),
        ("player", ROW, "-1", board("OX..X...."), None),
        ("turn", won, "NA", board("XXXOO...."), None),
        ("turn", level, "×", board("OX....... x"), None),
        ("turn", level, "", board("OX......."), None),
        ("turn,player", level, "3,x", board("OX....... x"), None),
        ("player,to move", level, "o,x", board("OX....... x"), None),
        ("player,next", ROW, "x,o", board("OX..X...."), None),
        ("player,next", level, "o,x", Err(BoardError::TwoTurns), None),
    ] {
        let table = format!("{CELLS},{names}\n{cells},{fields}");
        let found: Vec<_> = readings(&table)
            .map(|row| (row.board, row.ignored_column))
            .collect();
        assert_eq!(found, [(expected, ignored.map(String::from))], "{table}");
    }
}

#[test]
fn bare_names_are_the_cells_beside_the_same_with_a_prefix() {
    let bare = "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2";
    let table = format!(
        "{},{bare}\nb,b,b,b,b,b,b,b,b,{ROW}",
        bare.replace('r', "old_r")
    );
    assert_eq!(read_all(&table), [board("OX..X....")]);
}

#[test]
fn the_example_that_opens_the_module_is_read_as_it_says() {
    assert_eq!(
        read_all(&example_in(include_str!("../table/mod.rs"))),
        [board("OX....... x")]
    );
}

#[test]
fn a_row_that_was_typed_by_hand_is_read_like_a_strict_one() {
    for row in [
        "7, o, x, b, b, b, b, b, b, b, \"so, so\", x",
        "7,o,x,b,b,b,b,b,b,b,#N/A,x,",
        "7,o,x,b,b,b,b,b,b,b,5\" disk,x",
        "7,o,x,b,b,b,b,b,b,b,game #3,x # good, I think",
        "７、○、×、・、・、・、・、・、・、・、メモ、×",
        "> 7,'o','x','b','b','b','b','b','b','b',\x1b[1mbold\x1b[0m,'x'",
    ] {
        let table = format!("id,{CELLS},note,turn # who moves\n{row}");
        assert_eq!(read_all(&table), [board("OX....... x")], "{row}");
    }
}

#[test]
fn a_long_row_is_read_unless_its_surplus_could_give_another_position() {
    let (read, surplus) = (|| board("OX..X...."), || Err(RowError::Surplus.into()));
    for (table, expected) in [
        (format!("id,{CELLS},note\n7,{ROW},good, but risky"), read()),
        (format!("id,{CELLS}\n7,o,x,,,x,,,,,"), read()),
        (format!("{CELLS},note,turn\n{ROW},so, so,o"), read()),
        (format!("{CELLS},note,turn\no,x,,,,,,,,so, so,x"), surplus()),
        (
            format!("note,{CELLS}\nnot x,o,b,x,b,b,b,b,b,b,b"),
            surplus(),
        ),
        (format!("{CELLS}\nx,o,x,b,b,b,b,b,b,b"), surplus()),
        (
            format!("{CELLS}\no;x;b;b;x;b;b;b;b"),
            Err(RowError::Separator.into()),
        ),
    ] {
        assert_eq!(read_all(&table), [expected], "\n{table}");
    }
}

#[test]
fn a_comment_after_a_cell_ends_a_header_or_a_row() {
    let table = format!("{CELLS} # cells, turn\n# {ROW}\n{ROW} # first, x");
    assert_eq!(read_all(&table), [board("OX..X....")]);
    assert_eq!(
        read_all(&format!("x........ # ,{CELLS}")),
        [board("X........")]
    );
}

#[test]
fn a_quoted_field_over_several_lines_is_named_once_and_costs_no_other_row() {
    let (row, error) = (|| board("OX..X...."), || Err(RowError::OpenQuote.into()));
    for note in ["\"one\ntwo\"", "\"one, (\n\nx | o | x\n\"\"two\"\", 3\n\""] {
        let first = format!("id,note,{CELLS},class\n1,{note},{ROW},b\n2,\"ok\",{ROW},b");
        assert_eq!(read_all(&first), [error(), row()], "{first}");
        let last = format!("{CELLS},note\n{ROW},{note}\n{ROW},\"ok\"");
        assert_eq!(read_all(&last), [row(), error(), row()], "{last}");
    }
    let unclosed = format!("{CELLS},note\n{ROW},\"one\n\n{ROW},\"two\nox..x....");
    assert_eq!(read_all(&unclosed), [row(), row(), row()]);
}

#[test]
fn a_bad_row_is_told_by_its_cells_and_spoils_no_other() {
    let notes = "{a: 1} // [,bee,cat,dog,eel,fox,gnu,hen,(ibis";
    let table = format!("{WORDS},{CELLS}\na{notes},Q,x,b,b,b,b,b,b,b\n{notes},{ROW}");
    assert_eq!(
        read_all(&table),
        [Err(BoardError::Symbol("Q".to_owned())), board("OX..X....")]
    );
}

#[test]
fn other_forms_are_read_below_a_header() {
    for form in [
        "ox./.x./...",
        "o|x|\n |x|\n | |",
        "[o,x,b,b,x,b,b,b,b]",
        "board = [\n'o','x','','','x','','','','',\n]",
        "['o',\n'x','','','x','','','','',\n]",
    ] {
        let table = format!("bl,bm,br,ml,mm,mr,tl,tm,tr\n{form}\n{ROW}");
        assert_eq!(
            read_all(&table),
            ["OX..X....", "....X.OX."].map(board),
            "{form}"
        );
    }
}

#[test]
fn an_object_with_the_names_of_the_cells_is_no_header() {
    let object = format!("{{\"{}\": \"\"}}", CELLS.replace(',', "\": \"\", \""));
    assert_eq!(read_all(&object), [Err(BoardError::Object)]);
}

#[test]
fn a_label_may_hold_brackets_without_a_header_too() {
    let rows = format!("{ROW},\"sad :(\"\n{ROW},f(x)=[3],ok");
    assert_eq!(read_all(&rows), ["OX..X...."; 2].map(board));
}

#[test]
fn an_empty_note_or_a_last_separator_changes_nothing() {
    for table in [
        "aa,bb,cc,dd,ee,ff,gg,hh,ii,comment\n,o,x,,,,,,,",
        "comment,aa,bb,cc,dd,ee,ff,gg,hh,ii\n,,o,x,,,,,,",
        "aa,bb,cc,dd,ee,ff,gg,hh,ii,rank\n,o,x,,,,,,,\"#1\"",
        "id,tl,tm,tr,ml,mm,mr,bl,bm,br,note\n7,,o,x,,,,,,,\"see #3\",",
    ] {
        assert_eq!(read_all(table), [board(".OX......")], "\n{table}");
    }
}

#[test]
fn named_places_outweigh_numbers_that_another_separator_would_cut_out() {
    let table = "tl,tm,tr,ml,mm,mr,bl,bm,br,q1;q2;q3;q4;q5;q6;q7;q8;q9;q10;q11\n\
                 b,o,x,b,b,b,b,b,b,yes";
    assert_eq!(read_all(table), [board(".OX......")]);
}
