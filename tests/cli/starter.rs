//! Logs whose starter is only assumed, and whose ignored columns hold marks.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::movers::{FOR_TWO, any_game};
use crate::quiet::ASSUMES_O;
use crate::run::{Folder, Run, run};

const CAUSE: &str = "suggests that X started, but O is assumed";
/// How a column may write `X` and `O`.
const SPELLINGS: [[&str; 2]; 8] = [
    ["X", "O"],
    ["Player X", "Player O"],
    ["Mark.X", "Mark.O"],
    ["player_x", "player_o"],
    ["playerX", "playerO"],
    ["Ann (X)", "Max (O)"],
    ["×の番", "○の番"],
    ["X to move", "O to move"],
];
/// `X` starts, and takes the top row.
const X_WINS: &str = "X,0,0\nO,0,1\nX,1,0\nO,1,1\nX,2,0\n";

/// The moves of a game, each with its side and its cell, and the result line.
type Game = (Vec<(char, usize)>, String);

const fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

fn starter((moves, _): &Game) -> char {
    moves[0].0
}

fn results(games: &[Game]) -> String {
    games.iter().map(|(_, result)| &**result).collect()
}

/// The `games` with `side` as the starter of each.
fn started_by(side: char, games: Vec<Game>) -> Vec<Game> {
    let swap = |c| if "XO".contains(c) { other(c) } else { c };
    let restart = |game: Game| match game {
        _ if starter(&game) == side => game,
        (moves, result) => (
            moves.iter().map(|&(by, cell)| (other(by), cell)).collect(),
            result.chars().map(swap).collect(),
        ),
    };
    games.into_iter().map(restart).collect()
}

/// How a log is written. One of its columns has a mark for each move.
#[derive(Clone, Debug)]
struct Layout {
    name: String,
    spelling: [&'static str; 2],
    order: [usize; 5],
    separator: &'static str,
    has_game_column: bool,
}

impl Layout {
    /// `mark` turns the side that moved into what the column holds. `above` gives a game's `new`.
    fn log(
        &self,
        games: &[Game],
        mark: fn(char) -> char,
        above: impl Fn(usize) -> Option<String>,
    ) -> String {
        let line = |fields: [&str; 5]| self.order.map(|at| fields[at]).join(self.separator);
        let game_name = if self.has_game_column { "game" } else { "id" };
        let mut lines = vec![line([game_name, &self.name, "ms", "x", "y"])];
        for (number, (moves, _)) in games.iter().enumerate() {
            let bare = (number > 0 && !self.has_game_column).then(|| "new".to_owned());
            lines.extend(above(number).or(bare));
            for &(side, cell) in moves {
                let [game, x, y] = [number, cell % 3, cell / 3].map(|it| it.to_string());
                let value = self.spelling[usize::from(mark(side) == 'O')];
                lines.push(line([&game, value, "120", &x, &y]));
            }
        }
        lines.join("\n") + "\n"
    }

    fn named(&self, name: &str) -> Self {
        let name = name.to_owned();
        Self {
            name,
            ..self.clone()
        }
    }

    /// With the column as a `player` column must be.
    fn with_player(&self) -> Self {
        Self {
            spelling: ["X", "O"],
            ..self.named("player")
        }
    }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    let known = "currentPlayer|letter|marker|type|team|played_by|Spieler|記号";
    let name = prop_oneof![known, "[b-df-hj-np-tv-z]{3,8}(_[0-9])?"];
    let order = Just([0, 1, 2, 3, 4]).prop_shuffle();
    let separator = select(&[",", ";", "\t"]);
    (name, select(&SPELLINGS), order, separator, any::<bool>()).prop_map(
        |(name, spelling, order, separator, has_game_column)| Layout {
            name,
            spelling,
            order,
            separator,
            has_game_column,
        },
    )
}

/// What each way to run a `log` gives: `replay`, a pipe, `--resume` and `check`.
fn in_every_way(log: &str) -> [Run; 4] {
    let folder = Folder::new();
    folder.write("t.moves", format!("new opponent=human\n{log}"));
    let mut check = folder.run("check --bless t.moves", "");
    check.stdout.clear();
    if check.status == Some(0) {
        let golden = folder.read("t.golden");
        let is_result = |line: &&str| line.ends_with("WINS!\n") || *line == "DRAW\n";
        check.stdout = golden.split_inclusive('\n').filter(is_result).collect();
    }
    [
        run(FOR_TWO, log),
        run("-q --opponent human", log),
        folder.run("-q --resume t.moves", ""),
        check,
    ]
}

#[track_caller]
fn assert_results_in_every_way(log: &str, results: &str) {
    for way in in_every_way(log) {
        way.succeeds().prints_only(results);
    }
}

#[track_caller]
fn assert_not_stopped(quiet: Run) {
    quiet.exits(0).prints_only("O WINS!\n").warns(ASSUMES_O);
}

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn a_column_of_movers_never_gives_a_reversed_winner_and_may_be_named_player(
        games in vec(any_game(), 1..8),
        fixed_starter in prop::option::of(select(&['X', 'O'])),
        layout in any_layout(),
    ) {
        let games = match fixed_starter {
            Some(side) => started_by(side, games),
            None => games,
        };
        let log = layout.log(&games, |side| side, |_| None);
        let [replayed, piped, ..] = in_every_way(&log);
        let good = games.iter().take_while(|game| starter(game) == 'O').count();
        let replayed = replayed.prints_only(&results(&games[..good]));
        if good < games.len() {
            let cause = format!("the column \"{}\" {CAUSE}", layout.name);
            replayed.exits(2).warns(&cause).warns("player takes only X and O");
        } else {
            let has_winner = replayed.stdout.contains("WINS");
            prop_assert_eq!(replayed.exits(0).stderr.contains(ASSUMES_O), has_winner);
        }
        let in_pipe = |game: &Game| match starter(game) {
            'O' => game.1.clone(),
            _ => "UNFINISHED\n".to_owned(),
        };
        piped
            .exits(if good < games.len() { 2 } else { 0 })
            .prints_only(&games.iter().map(in_pipe).collect::<String>());

        let renamed = layout.with_player().log(&games, |side| side, |_| None);
        assert_results_in_every_way(&renamed, &results(&games));
    }

    #[test]
    fn no_wrong_winner_is_printed_in_silence(
        games in vec(any_game(), 1..4),
        layout in any_layout(),
        codes in prop::option::of(select(&[["1", "2"], ["X", "0"], ["Max", "Otto"], ["", ""]])),
        is_next_player: bool,
    ) {
        let layout = Layout { spelling: codes.unwrap_or(layout.spelling), ..layout };
        let log = layout.log(&games, if is_next_player { other } else { |side| side }, |_| None);
        let [replayed, piped, resumed, _] = in_every_way(&log);
        for quiet in [replayed, piped, resumed] {
            let is_told = quiet.stderr.contains(ASSUMES_O) || quiet.stderr.contains(CAUSE);
            prop_assert!(quiet.stdout == results(&games) || is_told, "{quiet:#?}");
        }
    }

    #[test]
    fn a_starter_that_never_varies_is_named_once_as_advised(
        games in vec(any_game(), 1..8),
        layout in any_layout(),
        has_unclear_name: bool,
    ) {
        let games = started_by('O', games);
        let first = if has_unclear_name { layout.named("next_player") } else { layout.clone() };
        let refusals = in_every_way(&first.log(&games, other, |_| None));
        let layout = if has_unclear_name { layout.named("note") } else { layout };
        for (way, refused) in refusals.into_iter().enumerate() {
            prop_assert!(!refused.stdout.contains("WINS") && !refused.stdout.contains("DRAW"));
            let takes_flag = has_unclear_name && way < 2;
            prop_assert_eq!(refused.stderr.contains("--first"), takes_flag);
            refused.exits(2).warns(if takes_flag { "--first o" } else { "new first=o" });
        }

        let once = |number| (number == 0).then(|| "new first=o".to_owned());
        assert_results_in_every_way(&layout.log(&games, other, once), &results(&games));
        for args in [FOR_TWO, "-q --opponent human"] {
            run(&format!("{args} --first o"), layout.log(&games, other, |_| None))
                .succeeds()
                .prints_only(&results(&games));
        }
    }

    #[test]
    fn a_starter_that_varies_is_named_for_each_game(
        games in vec(any_game(), 1..8),
        layout in any_layout(),
    ) {
        let each = |number| Some(format!("new first={}", starter(&games[number])));
        assert_results_in_every_way(&layout.log(&games, other, each), &results(&games));
    }
}

#[test]
fn the_column_is_found_in_every_kind_of_table() {
    let moves = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)];
    for (header, row, marks) in [
        ("letter,x,y", "M,C,R", "xo"),
        ("letter、ｘ、ｙ", "M、C、R", "×○"),
        ("\"letter\";\"x\";\"y\"", "\"M\";\"C\";\"R\"", "XO"),
        ("| letter | x | y |", "| M | C | R |", "XO"),
        ("x,y,letter # a remark", "C,R,M # good", "XO"),
        ("x,y,mover_ok,letter,player", "C,R,,M,", "XO"),
        ("x,y,letter,note", "C,R,M,good, but risky", "XO"),
        ("x,y,note,letter", "C,R,good, but risky,M", "XO"),
        ("x,y,a,b,letter", "C,R,a,b,M,", "XO"),
        ("letter,x,y", "Player #1 (M),C,R", "XO"),
        ("x,y,letter", "C,R,Player M #1 for O and X", "XO"),
        ("x y letter note", "C R Side.M", "XO"),
        ("x y letter note", "C R M", "XO"),
        ("x y letter note", "C R M a good one", "XO"),
        ("x y time letter", "C R 2026-01-01 10:00 M # good", "XO"),
    ] {
        let mut log = format!("{header}\n");
        for ((x, y), mark) in moves.into_iter().zip(marks.chars().cycle()) {
            let row = row
                .replace('C', &x.to_string())
                .replace('R', &y.to_string());
            log += &(row.replace('M', &mark.to_string()) + "\n");
        }
        run(FOR_TWO, log)
            .exits(2)
            .prints_only("")
            .warns(&format!("<stdin>:6: the column \"letter\" {CAUSE}"));
    }
    run(FOR_TWO, format!(",x,y\n{X_WINS}")).warns("the unnamed column 1 suggests");
    let empty_note = "x y note letter\n0 0 a X\n0 1  O\n1 0 a b X\n1 1 a O\n2 0  X\n";
    run(FOR_TWO, empty_note).warns("the column \"letter\"");
}

#[test]
fn only_the_moves_that_stand_on_the_board_count() {
    for rows in [
        "X,0,0\nX,0,0\nO,0,1\nX,1,0\nO,1,1\nX,1,1\nX,2,0",
        "X,0,0\nX,2,2\nundo\nO,0,1\nX,1,0\nO,1,1\nX,2,0",
        "2 2\nundo\nX,0,0\nO,0,1\nX,1,0\nO,1,1\nundo\nundo\nX,1,0\nO,1,1\nX,2,0",
        "X,0,0\nX,0,1\nretry\nO,0,1\nhint\nX,1,0\nO,1,1\nX,2,0",
    ] {
        let place = format!("<stdin>:{}: the column", rows.lines().count() + 1);
        let refused = run(FOR_TWO, format!("letter,x,y\n{rows}\n"));
        refused.exits(2).prints_only("").warns(&place);
    }
    let replaced = "letter,x,y\nX,0,0\nO,0,1\nundo\n0 1\nX,1,0\nO,1,1\nX,2,0\n";
    assert_not_stopped(run(FOR_TWO, replaced));
}

#[test]
fn a_column_that_agrees_with_the_game_excuses_no_other() {
    let rows = X_WINS.replace("X,", "o,X,").replace("O,", "x,O,");
    let refused = run(FOR_TWO, format!("next,letter,x,y\n{rows}"));
    refused.exits(2).warns("the column \"letter\"");
}

#[test]
fn marks_that_are_not_all_against_an_assumed_starter_are_ignored() {
    let plain = |args| run(args, X_WINS.replace(['X', 'O'], ""));
    let (for_two, against_pc) = ("replay --opponent human -", "replay -");
    for (args, rows) in [
        (for_two, X_WINS.replace('O', "X")),
        (for_two, X_WINS.replace("X,2", ",2")),
        (for_two, X_WINS.replace("X,0", "O,0")),
        (against_pc, X_WINS.replace('O', "X")),
        (against_pc, X_WINS.to_owned()),
    ] {
        assert_eq!(
            run(args, format!("tick,x,y\n{rows}")),
            plain(args),
            "{rows}"
        );
    }
    let unfinished = format!("letter,x,y\n{}", X_WINS.replace("X,2,0", "new"));
    run(FOR_TWO, unfinished.clone() + &unfinished[11..])
        .succeeds()
        .prints_only("UNFINISHED\nUNFINISHED\n");
    let notes = "x y note\n0 0 fear X\n0 1 fear O\n1 0 fear X\n1 1 fear O\n2 0 beat X\n";
    assert_not_stopped(run(FOR_TWO, notes));
}

#[test]
fn a_mark_in_a_comment_or_beside_the_other_mark_is_no_mention() {
    let replay = "replay --opponent human -";
    let moves = ["0,0", "0,1", "1,0", "1,1", "2,0"];
    let plain = run(replay, moves.join("\n")).succeeds();
    for (header, rest) in [
        ("x,y", " #1 M"),
        ("x,y,note", ",good #1 M"),
        ("x,y,note", ",M moved; X and O take turns"),
    ] {
        let rows = moves.iter().zip(["X", "O"].iter().cycle());
        let row = |(cell, mark): (&&str, &&str)| format!("{cell}{}\n", rest.replace('M', mark));
        let rows: String = rows.map(row).collect();
        assert_eq!(run(replay, format!("{header}\n{rows}")), plain);
    }
}

#[test]
fn a_column_for_who_moved_names_the_starter_of_its_own_game() {
    let header = "letter,x,y,player";
    for marked in ["X,0,0,O", "O,1,1,X"] {
        let rows = X_WINS.replace(&marked[..5], marked);
        let twice = run(FOR_TWO, format!("{header}\n{rows}new\n{X_WINS}"));
        twice.prints_only("O WINS!\n").warns("<stdin>:12: ");
    }
    // The third game keeps the starter of the second, and not that of the `first=`.
    let games = "new first=x\nletter,x,y,player\n,0,0,X\nnew\n,0,0,O\nnew\n";
    run(FOR_TWO, format!("{games}{X_WINS}")).warns(CAUSE);
    // After a game that X has started, X is assumed.
    let rows = X_WINS.replace("X,", "o,").replace("O,", "x,");
    run(FOR_TWO, format!("{header}\n,0,0,X\nnew\n{rows}"))
        .warns("suggests that O started, but X is assumed")
        .warns("put the line new first=x or new first=o above the game");
}

#[test]
fn a_game_from_a_position_is_judged_at_its_last_move_unless_its_marks_name_the_starter() {
    let (start, rows) = ("new position=OO./XX./...", "letter,x,y\nX,2,0\n");
    let refused = run(FOR_TWO, format!("{start}\n{rows}")).exits(2);
    refused.prints_only("").warns("add the first= to its new");
    for mended in [format!("{start} first=o"), format!("new first=o\n{start}")] {
        assert_results_in_every_way(&format!("{mended}\n{rows}"), "O WINS!\n");
    }
    assert_results_in_every_way(&format!("new position=OO./XX./..X\n{rows}"), "O WINS!\n");
}

#[test]
fn a_pipe_answers_the_later_rows_of_a_stopped_game_but_plays_none() {
    let later = "O,2,2\n2 1\nundo\nretry\nO,0,2,O\n";
    let log = format!("letter,x,y,player\n{X_WINS}{later}new\n1 1\n");
    let piped = run("--opponent human --format json", log).exits(2);
    let errors = piped.events("error");
    let lines: Vec<_> = errors.iter().map(|it| it["line"].as_u64()).collect();
    assert_eq!(lines, [6, 7, 8, 9, 10, 11].map(Some));
    assert_eq!(piped.stderr.matches("was not played").count(), 5);
    let ends = piped.events("end");
    let boards: Vec<_> = ends.iter().map(|it| it["board"].as_str()).collect();
    assert_eq!(boards, ["OO./XX./...", ".../.O./..."].map(Some));
}
