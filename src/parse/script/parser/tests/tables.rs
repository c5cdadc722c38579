//! Moves below a header.

use super::*;
use crate::parse::table::RowError;

const OPEN_QUOTE: SyntaxError = SyntaxError::Row(RowError::OpenQuote);

/// What the last of `lines` gives below the others, or the first error.
fn last_of(lines: &str) -> Result<String, SyntaxError> {
    let mut parser = Parser::default();
    let entry = lines
        .split('\n')
        .try_fold(Entry::Blank, |_, line| parser.parse(line));
    entry.map(spelled).map_err(|bad| bad.cause)
}

#[test]
fn a_header_sets_the_axes_but_only_above_the_first_move() {
    let mut parser = Parser::default();
    assert_eq!(parser.parse("Y;X"), Ok(Entry::Header(Axes::RowFirst)));
    assert_eq!(parser.parse("1;2").map(spelled).unwrap(), "2 1");
    assert_eq!(
        parser.parse("x,y").unwrap_err().cause,
        SyntaxError::LateHeader
    );
}

#[test]
fn a_column_of_notes_takes_no_setting_from_a_new() {
    let mut parser = Parser::default();
    parser.parse("x,y,note").unwrap();
    for (line, meaning) in [
        (
            "new seed=1, opponent=hard, first=pc",
            "new seed=1 hard first=pc",
        ),
        ("new, seed=1, hard, my best game", "new seed=1 hard"),
        ("new seed=1,,hard", "new seed=1"),
        ("1,2,first=pc", "1 2"),
    ] {
        assert_eq!(parser.parse(line).map(spelled), Ok(printed(meaning)));
    }
    assert!(parser.parse("new seed=1, hard, frist=pc").is_err());
}

#[test]
fn a_move_is_taken_from_the_columns_that_the_header_names() {
    for lines in [
        ",x,y\n0,1,2",
        ",x,y\n,1,2",
        ",x,y\n1,2",
        "\tx\ty\n0\t1.0\t2.0",
        "|x|y\n0|1|2",
        "move,row,col\n0,2,1",
        "move,row,col\n2 1 # by hand, later, once",
        "Unnamed: 0,x,y\n0,1,2",
        "move #,x,y\nmove #0,1,2",
        "score;y;note;x\n0;2;a, b;1",
        "row,x,y\n0,1,2",
        "x,y,value [0-1]\n1,2,0",
        "x,y,\n1,2,a column without a name",
        "| n | x | y |\n| #1 | 1 | 2 |",
        "row,col,x,y\n2,1,150,250",
        "\"\",\"x\",\"y\"\n\"0\",1,2",
        "note,x,y\n\"see #3, later :(\",1,2",
        "note,x,y\nsave the day,1,2",
        "note,x,y\nnew idea,1,2",
        "n,note,x,y\n0,#N/A,1,2",
        "メモ,x,y\n角、0、0,1,2",
        "手数、ｘ、ｙ\n０、１、２ # or,0,0",
        "|  | x | y |\n|--:|--:|--:|\n| 0 | 1 | 2 |",
        "y x # that is, row, col\n2,1",
        "x,y,memo\n１、２、メモ",
        "x y memo\n1\t2 blocks 2 2 next",
        " x y ms\n 1 2 0 ",
        " x y ms\n1 2 0",
        "  x   y  n\n1.0 2.0  0",
        "x,y,2nd try\n1,2,good, but risky",
        "x,y,note # one per move, player O\n1,2,0",
        "#,y,x\n0,2,1\n#,y,x\n1,2,1",
        "| # | x | y |\n| 0 | 1 | 2 |",
        "#\tx\ty\n1\t2",
        "# ,y,x\n1,2",
        "game,move,note,x,y\n0,0,#3 idea,1,2",
        "n,note,x,y,more\n0,game #3,1,2,a, b # or 0,0",
        "x,y,note\n0,0,\"nothing is played in here\n\"\n1,2,",
        "x,y,note\n0,0,\"never closed\n1,2,\"closed\"",
    ] {
        assert_eq!(last_of(lines), last_of("1 2"), "{lines}");
    }
}

#[test]
fn a_command_in_a_table_stands_in_the_first_column_or_in_that_of_a_move() {
    for (row, meaning) in [
        ("undo", "undo"),
        ("undo,,,", "undo"),
        ("3,undo,,oops", "undo"),
        ("move #3,undo,,", "undo"),
        ("1 2,,,", "1 2"),
        ("3,new seed=1,hard,a note", "new seed=1 hard"),
        ("new, seed=1, hard", "new seed=1 hard"),
        ("3,,,a note", ""),
        ("# 3,1,2,", ""),
        ("# then,\"oops", ""),
        ("undo # then,\"oops", "undo"),
        ("undo # meant 0,1,2,", "undo"),
        ("expect win # games 0,1,2", "expect win"),
        ("undo,,, # then", "undo"),
        (",,", ""),
    ] {
        assert_eq!(
            last_of(&format!("n,x,y,note\n{row}")),
            last_of(meaning),
            "{row}"
        );
    }
}

#[test]
fn a_bad_row_gets_its_own_cause() {
    for (lines, cause) in [
        (",x,y\n0,1,", SyntaxError::EmptyColumn),
        (",x,y\n0,,1", SyntaxError::EmptyColumn),
        ("move,x,y\n0,1", SyntaxError::ShortRow),
        ("move,x,y\n0,#N/A,1", SyntaxError::SpreadsheetError),
        ("move,x,y\n#REF!,1,1", SyntaxError::SpreadsheetError),
        ("move,x,y\n0,1,1\nmove,x,y", SyntaxError::RepeatedHeader),
        ("note,x,y\n\"one", OPEN_QUOTE),
        ("note,x,y\n\"one\ntwo\",1,2", OPEN_QUOTE),
        ("x,y,note\n1,2,\"one\ntwo", OPEN_QUOTE),
        ("x,y,note\n1,2,\"then\n\n0 0\"", OPEN_QUOTE),
        ("x,y,note\n1,2,\"one\n0,0,\n1 1\"", OPEN_QUOTE),
        ("x,y,note\n1,1,\"tried\n0,0\n\"", OPEN_QUOTE),
        ("x,y,note\n1,1,\"tried\n0 0\n\n\"", OPEN_QUOTE),
        ("x,y,note,more\n1,1,\"then\nnew\n\",", OPEN_QUOTE),
        ("x,y,note\n1,2,\"\n0,0,\nbanana", SyntaxError::Unknown),
        ("x,y,note\n1;2;a", SyntaxError::Row(RowError::Separator)),
        (
            "x y note\nnew seed=1 banana",
            SyntaxError::UnknownSetting("banana".into()),
        ),
        ("1.0e+01 2.0e+00", SyntaxError::OffBoard),
        ("4 1 # first, x, y", SyntaxError::OffBoard),
        ("move,x,y\n4 1 # meant 0,1,2", SyntaxError::OffBoard),
        ("#\trow\tcol\n0\t1", SyntaxError::ShortRow),
        ("1 1\n#,y,x", SyntaxError::LateHeader),
        ("\x1b[1;32m1 2\x1b[0m", SyntaxError::Colour),
        ("\x1b[1mx,y\x1b[0m", SyntaxError::Colour),
        ("n;x;y\n\x1b[1;32m0\x1b[0m;1;2", SyntaxError::Colour),
        ("x,y,note\n4,4,\x1b[31mbad", SyntaxError::OffBoard),
    ] {
        assert_eq!(last_of(lines), Err(cause), "{lines}");
    }
}

#[test]
fn a_long_row_is_refused_if_its_surplus_could_give_another_move() {
    for lines in [
        "   x  y  ms\n0  2  1  10",
        " x y note\n0 2 1 ",
        " x y note ms\n0 2 1  10",
        " x y note ms\n0 2 1 \"a b\" ",
        "   x  y my note\n0  2  1    good",
        "move,note,x,y,more\n2,tried 1,2,1,1,good, but risky",
        "x,note,y,more\n1,tried 0,1,2,",
    ] {
        assert_eq!(
            last_of(lines),
            Err(SyntaxError::Row(RowError::Surplus)),
            "{lines}"
        );
    }
}

#[test]
fn ditto_marks_among_the_notes_cost_no_move() {
    for lines in [
        "x,y,note\n0,0,good\n1,1,\"\n1,2,\"",
        "x, y, note\n1, 1, \"\n1, 2, \"",
        "x\ty\tnote\tday\n1\t1\t\"\t7\n1\t2\t\"\t7",
    ] {
        assert_eq!(last_of(lines), last_of("1 2"), "{lines}");
    }
}

#[test]
fn advice_follows_the_header_in_force() {
    let mut parser = Parser::default();
    parser.parse("y,x").unwrap();
    let mut advice = |line| parser.parse(line).unwrap_err().to_string();
    assert!(advice("b2").ends_with("type y x (row, then column, each 0 to 2)"));
    assert!(advice("top right").ends_with("did you mean 0 2?"));
    assert!(advice("3 1").ends_with("type 2 0"));
}
