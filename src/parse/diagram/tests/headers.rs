//! Tables with a board in each row.

use super::*;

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
        [Err(BoardError::RowNumber)]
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
fn a_column_for_the_side_to_move_is_never_ignored() {
    let level = "o,x,b,b,b,b,b,b,b";
    let turn = |text: &str| Err(BoardError::Turn(text.to_owned()));
    for (names, cells, fields, expected) in [
        ("turn", level, "Cross", turn("Cross")),
        ("turn", ROW, "cross", turn("cross")),
        ("turn", level, "2", turn("2")),
        ("turn", ROW, "4", board("OX..X....")),
        ("turn", level, "×", board("OX....... x")),
        ("turn", level, "", board("OX.......")),
        ("turn", level, "cross,1", Err(BoardError::Fields(11))),
        ("player,next", level, "o,x", Err(BoardError::TwoTurns)),
    ] {
        let table = format!("{CELLS},{names}\n{cells},{fields}");
        assert_eq!(read_all(&table), [expected], "{table}");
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
