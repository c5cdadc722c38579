use csv::{QuoteStyle, WriterBuilder};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::board::{CellSet, Mark};
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;

fn parse(line: &str) -> Result<Entry, BadLine> {
    Parser::default().parse(line)
}

fn printed(line: &str) -> String {
    match parse(line) {
        Ok(Entry::Command(command)) => command.to_string(),
        other => panic!("{line:?} gave {other:?}"),
    }
}

#[test]
fn commands_ignore_case_spacing_and_comments() {
    for (line, command) in [
        ("  2.00\t0.0 # a note", "2 0"),
        ("\u{feff}| 2 | 0 |", "2 0"),
        ("（２，０）＃メモ", "2 0"),
        ("“2”,‘0’", "2 0"),
        ("UNDO,", "undo"),
        ("ｈｉｎｔ", "hint"),
        ("Exit", "quit"),
        ("q", "quit"),
        ("1,2,#N/A", "1 2"),
        ("1 2,#N/A", "1 2"),
        ("？", "help"),
        ("? again", "help new"),
        ("help Easy", "help careless"),
        ("help opponent", "help opponents"),
        ("help seed", "help new"),
        ("Restart", "new"),
        ("reset easy", "new opponent=careless"),
        ("again first=pc perfect", "new opponent=perfect first=pc"),
        ("new opponent=Normal", "new opponent=classic"),
        ("New First=X Seed = 7", "new seed=7 first=pc"),
        (
            "\"new opponent=HUMAN first=o\",",
            "new opponent=human first=you",
        ),
        ("SAVE  My Game #1.moves ", r#"save "My Game #1.moves""#),
        ("save 'my game'", r#"save "my game""#),
        ("save it's", r#"save "it's""#),
        ("save#1", "save"),
    ] {
        assert_eq!(printed(line), command);
    }
}

#[test]
fn decoration_is_blank() {
    for line in [
        "",
        " \t",
        "# 1 2",
        "#N/A means none, here",
        "#TODO!, later",
        "#GAME,1",
        "#Really?,1",
        "#GAME ON!,1",
        "#1,2",
        "#X,1,1",
        ",#N/A",
        ",,",
        "\"\";\"\"",
        "```text",
        "~~~sh",
        "|:--|--|",
        "sep=;",
    ] {
        assert_eq!(parse(line), Ok(Entry::Blank), "{line}");
    }
}

#[test]
fn a_header_sets_the_axes_but_only_above_the_first_move() {
    let mut parser = Parser::default();
    assert_eq!(parser.parse("Y;X"), Ok(Entry::Header(Axes::RowFirst)));
    let swapped = Command::Move(Cell::new(2, 1).unwrap());
    assert_eq!(parser.parse("1;2"), Ok(Entry::Command(swapped)));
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
        assert_eq!(parser.parse(line), parse(meaning));
    }
    assert!(parser.parse("new seed=1, hard, frist=pc").is_err());
}

#[test]
fn any_separator_of_a_move_also_separates_its_notes() {
    for header in [
        "x,y,memo",
        "x;y;memo",
        "x\ty\tmemo",
        "ｘ，ｙ，メモ",
        "x、y、memo",
        "x y memo",
    ] {
        let mut parser = Parser::default();
        parser.parse(header).unwrap();
        for row in [
            "１，０，a",
            "１、０、メモ",
            "１　０　a",
            "1;0;5",
            "1,0,5",
            "1 0 5",
            "1\t0\ta,b",
            "1,0;a",
            "(1, 0) good one",
            "| 1 | 0 | a |",
        ] {
            assert_eq!(parser.parse(row), parse("1 0"), "{header} {row}");
        }
        assert!(parser.parse("1,0;2,0").is_err(), "{header}");
    }
    let mut parser = Parser::default();
    parser.parse("x,y,memo").unwrap();
    assert!(parser.parse("１，，２").is_err());
    assert_eq!(parser.parse("ｕｎｄｏ，，メモ"), parse("undo"));
}

/// What the last of `lines` gives, below the others.
fn last_of(lines: &str) -> Result<Entry, SyntaxError> {
    let mut parser = Parser::default();
    let entry = lines.split('\n').map(|line| parser.parse(line)).last();
    entry.unwrap().map_err(|bad| bad.cause)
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
        "手数、ｘ、ｙ\n０、１、２",
        "|  | x | y |\n|--:|--:|--:|\n| 0 | 1 | 2 |",
        "y x # that is, row, col\n2,1",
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
        ("#3,1,2,", ""),
        ("# then,\"oops", ""),
        ("undo # then,\"oops", "undo"),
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
        ("move,x,y\n0,1", SyntaxError::EmptyColumn),
        ("move,x,y\n0,#N/A,1", SyntaxError::SpreadsheetError),
        ("move,x,y\n#REF!,1,1", SyntaxError::SpreadsheetError),
        ("move,x,y\n0,1,1\nmove,x,y", SyntaxError::LateHeader),
        ("note,x,y\n\"one", SyntaxError::OpenQuote),
        ("note,x,y\n\"one\ntwo\",1,2", SyntaxError::OpenQuote),
        ("x,y,note\n1,2,\"one\ntwo", SyntaxError::OpenQuote),
        ("x,y,note\n1,2,\"then\n\n0 0\"", SyntaxError::OpenQuote),
        ("x,y,note\n1,2,\"one\ntwo\"\nbanana", SyntaxError::Unknown),
        ("\x1b[1;32m1 2\x1b[0m", SyntaxError::Colour),
        ("\x1b[1mx,y\x1b[0m", SyntaxError::Colour),
        ("n;x;y\n\x1b[1;32m0\x1b[0m;1;2", SyntaxError::Colour),
        ("x,y,note\n4,4,\x1b[31mbad", SyntaxError::OffBoard),
    ] {
        assert_eq!(last_of(lines), Err(cause), "{lines}");
    }
}

#[track_caller]
fn assert_causes(cases: &[(&[&str], SyntaxError)]) {
    for (lines, cause) in cases {
        for line in *lines {
            assert_eq!(&parse(line).unwrap_err().cause, cause, "{line}");
        }
    }
}

#[test]
fn each_bad_move_gets_its_own_cause() {
    assert_causes(&[
        (&["5", "13", "123", ",0"], SyntaxError::SingleNumber),
        (
            &["11", "1.1", "1-1", "center", "Centre", "middle"],
            SyntaxError::MeansCell(Cell::CENTRE),
        ),
        (
            &["top left", "TOP-LEFT", "00"],
            SyntaxError::MeansCell(Cell::TOP_LEFT),
        ),
        (
            &["bottom", "bottom center", "12"],
            SyntaxError::MeansCell(Cell::new(1, 2).unwrap()),
        ),
        (&["redo"], SyntaxError::Redo),
        (
            &["opponent perfect", "opponent=hard", "perfect"],
            SyntaxError::MeansNew(Changes {
                opponent: OpponentName::read("perfect"),
                ..Changes::NONE
            }),
        ),
        (&["b2", "B 2", "2b", "a0"], SyntaxError::LetterAndDigit),
        (
            &[
                "#DIV/0!,0",
                "#SPILL!,1",
                "#ЗНАЧ!;2",
                "#¿NOMBRE?;#N/D",
                "1,#CALC!",
                "#REF!,",
                "#REF!,1.0",
                "#REF!,-1",
                "\"#N/A\";\"1\"",
            ],
            SyntaxError::SpreadsheetError,
        ),
        (&["3 1"], SyntaxError::CountsFromOne(Cell::new(2, 0))),
        (&["0 3"], SyntaxError::CountsFromOne(None)),
        (
            &[
                "4 1",
                "3 4",
                "-1 0",
                "1.5 2",
                "01 02",
                "99999999999999999999 0",
            ],
            SyntaxError::OffBoard,
        ),
        (
            &["1 2 0", "1,0;2,0", "x=1 y=2", "1 2 good"],
            SyntaxError::NotAPair,
        ),
        (&["move y x", "move,x y"], SyntaxError::OtherColumns),
        (
            &[
                "X 1,1",
                "x(2,2)",
                "0 0 x",
                "player X 1,1",
                "O: 1 2",
                "1. ○ 0 0",
                "x,y,Player",
                "side,row,col",
                ",player,x,y",
                "x;y;next_mark",
            ],
            SyntaxError::NamesSide,
        ),
    ]);
}

#[test]
fn each_bad_command_gets_its_own_cause() {
    assert_causes(&[
        (
            &["udno", "undo1", "u", "unod"],
            SyntaxError::Mistyped("undo"),
        ),
        (&["nwe seed=1", "n"], SyntaxError::Mistyped("new")),
        (&["rev", "reveiw"], SyntaxError::Mistyped("review")),
        (&["undo 2"], SyntaxError::ExtraWords("undo")),
        (&["help me", "help new hard"], SyntaxError::UnknownTopic),
        (
            &[
                "new hrad",
                "new first=PC hrad",
                "new opponent=hrad",
                "help hrad",
            ],
            SyntaxError::MistypedArgument("hrad".to_owned(), "hard"),
        ),
        (
            &["new frist=pc"],
            SyntaxError::MistypedArgument("frist".to_owned(), "first"),
        ),
        (&["save,game"], SyntaxError::NoFile),
        (&["load", "Resume"], SyntaxError::MeansResume(None)),
        (
            &["load My.moves", "resume \"My.moves\""],
            SyntaxError::MeansResume(Some("My.moves".to_owned())),
        ),
        (
            &["New Game"],
            SyntaxError::UnknownSetting("Game".to_owned()),
        ),
        (
            &["new seed=1 seed=1", "new easy hard"],
            SyntaxError::RepeatedSetting,
        ),
        (
            &["new seed=", "new seed=-1", "new seed=18446744073709551616"],
            SyntaxError::Seed,
        ),
        (
            &["new opponent=tough", "new opponent", "opponent"],
            SyntaxError::Opponent,
        ),
        (&["new first=me"], SyntaxError::First),
        (&["\u{fffd}P \u{fffd}Q"], SyntaxError::Encoding),
        (
            &[
                "banana",
                "Game 1",
                "My best game",
                "row",
                "x",
                "hat",
                "1a2",
                "more",
            ],
            SyntaxError::Unknown,
        ),
    ]);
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

#[test]
fn a_player_s_advice_fits_one_line_and_says_nothing_of_scripts() {
    for line in [
        "b2", "5", "4 4", "1 1 1", "banana", "undo it", "new game", "redo", "easy",
    ] {
        let advice = parse(line).unwrap_err().to_string();
        assert!(advice.len() < 80 && !advice.contains('#'), "{advice}");
    }
}

fn any_command() -> impl Strategy<Value = Command> {
    let changes = (
        option::of(any::<u64>().prop_map(Seed::new)),
        option::of(select(
            Opponent::all()
                .map(OpponentName::BuiltIn)
                .collect::<Vec<_>>(),
        )),
        option::of(select(&[Mark::O, Mark::X])),
        option::of(select(&["OO./XX./...", "X../.../..."]).prop_map(|it| it.parse().unwrap())),
    );
    prop_oneof![
        select(CellSet::ALL.iter().collect::<Vec<_>>()).prop_map(Command::Move),
        changes.prop_map(|(seed, opponent, first, position)| Command::New(Changes {
            seed,
            opponent,
            first,
            position
        })),
        "[!-~あ]([ -~あ]*[!-~])?".prop_map(|file| Command::Save(Some(file))),
        select(&[
            Command::Undo,
            Command::Retry,
            Command::Hint,
            Command::Review,
            Command::Analyze,
            Command::Score,
            Command::Expect(Expectation::Result(None)),
            Command::Board,
            Command::Help(None),
            Command::Quit
        ]),
    ]
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn a_printed_command_parses_back_to_itself(command in any_command()) {
        prop_assert_eq!(parse(&command.to_string()), Ok(Entry::Command(command)));
    }

    #[test]
    fn no_other_column_changes_a_move(
        cell in select(CellSet::ALL.iter().collect::<Vec<_>>()),
        notes in vec(r#"([,;\t|#"'、= 0-2]|new|undo|save |\PC){0,8}"#, 3),
        order in Just([0, 1, 2, 3, 4]).prop_shuffle(),
        separator in select(b",;\t"),
        style in select(&[QuoteStyle::Necessary, QuoteStyle::Always]),
    ) {
        let row = [vec![cell.x().to_string(), cell.y().to_string()], notes].concat();
        let mut builder = WriterBuilder::new();
        let mut writer = builder.delimiter(separator).quote_style(style).from_writer(Vec::new());
        writer.write_record(order.map(|column| ["x", "y", "", "move #", "a, b"][column])).unwrap();
        writer.write_record(order.map(|column| &row[column])).unwrap();
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        prop_assume!(!text.lines().any(|line| line.trim_start().starts_with(['#', '＃'])));
        prop_assert_eq!(last_of(text.trim_end_matches('\n')), Ok(Entry::Command(Command::Move(cell))), "{}", text);
    }

    #[test]
    fn any_line_gives_an_entry_or_a_short_printable_message(
        line in "(new|save|seed|=|[0-3., #]|\\PC|[\\x00-\\x1f\\x7f-\\x9f]){0,60}"
    ) {
        if let Err(bad) = parse(&line) {
            let message = bad.to_string();
            prop_assert!(!message.contains(char::is_control) && message.len() < 1000);
        }
    }
}
