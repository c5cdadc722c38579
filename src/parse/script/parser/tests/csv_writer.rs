//! Tables of moves as a CSV writer saves them.

use csv::{QuoteStyle, WriterBuilder};
use proptest::collection::vec;

use super::*;

const NAMES: [&str; 9] = [
    "x", "y", "Game ID", "", "#", "Move #", "2nd try", "a, b", "メモ",
];
const GAME_COLUMN: usize = 2;

/// A move, the number of its game, and a note for each other name.
type Row = (Cell, usize, Vec<String>);

/// What the rows of a table give, with the columns of `NAMES` in `order`.
fn read_back(
    rows: &[Row],
    order: &[usize],
    writer: &mut WriterBuilder,
    row_name: Option<&str>,
) -> Vec<Option<String>> {
    let mut writer = writer.flexible(true).from_writer(Vec::new());
    writer
        .write_record(order.iter().map(|&column| NAMES[column]))
        .unwrap();
    for (cell, game, notes) in rows {
        let known = [cell.x().to_string(), cell.y().to_string(), game.to_string()];
        let row = [&known, &notes[..]].concat();
        let fields = order.iter().map(|&column| row[column].as_str());
        writer
            .write_record(row_name.into_iter().chain(fields))
            .unwrap();
    }
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    let mut parser = Parser::default();
    text.lines()
        .map(|line| parser.parse(line).ok().map(spelled))
        .skip(1)
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn no_other_column_and_no_row_name_changes_a_move_or_a_game(
        // A note that starts with a `#`, or with a move or command and a `#`, may be a comment.
        games in vec(vec((
            select(CellSet::ALL.iter().collect::<Vec<_>>()),
            vec(r#"|[0-2]|new|undo|[a-h]([,;\t|#"'、= 0-2]|\PC){0,8}"#, 6),
        ), 1..4), 1..4),
        order in subsequence((2..9).collect::<Vec<_>>(), 1..=7)
            .prop_flat_map(|others| Just([vec![0, 1], others].concat()).prop_shuffle()),
        separator in select(b",;\t"),
        style in select(&[QuoteStyle::Necessary, QuoteStyle::Always]),
    ) {
        let mut writer = WriterBuilder::new();
        writer.delimiter(separator).quote_style(style);
        let (mut rows, mut moves) = (Vec::new(), Vec::new());
        for (game, plies) in games.into_iter().enumerate() {
            for (ply, (cell, notes)) in plies.into_iter().enumerate() {
                rows.push((cell, game, notes));
                let starts_game = game > 0 && ply == 0 && order.contains(&GAME_COLUMN);
                moves.push(Some(format!("{}{cell}", if starts_game { "new/" } else { "" })));
            }
        }
        prop_assert_eq!(&read_back(&rows, &order, &mut writer, None), &moves);
        // A script stops at its first bad line.
        let named = read_back(&rows, &order, &mut writer, Some("1"));
        for (entry, meant) in named.iter().take_while(|entry| entry.is_some()).zip(&moves) {
            prop_assert_eq!(entry, meant);
        }
    }
}
