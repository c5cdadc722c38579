mod csv_writer;
mod games;
mod movers;
mod tables;

use proptest::option;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::engine::board::{Cell, CellSet, Mark};
use crate::engine::dice::Seed;
use crate::engine::opponent::Opponent;
use crate::parse::script::{Expectation, OpponentName};

fn parse(line: &str) -> Result<Entry, BadLine> {
    Parser::default().parse(line)
}

/// The plain lines that `entry` stands for, joined by `/`, or else the entry itself. A move follows
/// the mark of its mover, if the row names one.
fn spelled(entry: Entry) -> String {
    match entry {
        Entry::Command(command) => command.to_string(),
        Entry::Labelled(row) => {
            let new = if row.starts_game { "new/" } else { "" };
            let mark = row.mover.map(|mover| format!("{} ", mover.mark));
            format!("{new}{}{}", mark.unwrap_or_default(), row.cell)
        }
        other => format!("{other:?}"),
    }
}

/// All the plain lines that the `lines` of a table stand for, or the first error.
fn meaning(lines: &str) -> Result<String, SyntaxError> {
    let (mut parser, mut commands) = (Parser::default(), Vec::new());
    for line in lines.lines() {
        match parser.parse(line).map_err(|bad| bad.cause)? {
            Entry::Blank | Entry::Skipped(_) | Entry::Header(_) => {}
            entry => commands.push(spelled(entry)),
        }
    }
    Ok(commands.join("/"))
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
        ("2.000000000000000000e+00 0.000000000000000000e+00", "2 0"),
        ("2.00E+00,0E0", "2 0"),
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
        "#game 1",
        "##NV,1",
        "#step,1,then the corner",
        "#GAME ON!,1",
        "#1,2",
        "#X,1,1",
        ",#N/A",
        ",,",
        "\"\";\"\"",
        "```text",
        "```game one```",
        "~~~sh",
        "|:--|--|",
        "sep=;",
    ] {
        assert_eq!(parse(line), Ok(Entry::Blank), "{line}");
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
        (
            &["3 1"],
            SyntaxError::CountsFromOne(Cell::new(2, 0).unwrap()),
        ),
        (
            &[
                "4 1",
                "0 3",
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
    fn any_line_gives_an_entry_or_a_short_printable_message(
        line in "(new|save|seed|=|[0-3., #]|\\PC|[\\x00-\\x1f\\x7f-\\x9f]){0,60}"
    ) {
        if let Err(bad) = parse(&line) {
            let message = bad.to_string();
            prop_assert!(!message.contains(char::is_control) && message.len() < 1000);
        }
    }
}
