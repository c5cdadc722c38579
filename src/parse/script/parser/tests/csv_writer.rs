//! Tables of moves as a CSV writer saves them.

use csv::{QuoteStyle, WriterBuilder};
use proptest::collection::vec;

use super::*;

const NAMES: [&str; 8] = ["x", "y", "", "#", "Move #", "2nd try", "a, b", "メモ"];

/// What the rows of a table give, with the columns of `NAMES` in `order`. Each row has a cell, and
/// a note for each other name.
fn read_back(
    rows: &[(Cell, Vec<String>)],
    order: &[usize],
    writer: &mut WriterBuilder,
    row_name: Option<&str>,
) -> Vec<Option<Entry>> {
    let mut writer = writer.flexible(true).from_writer(Vec::new());
    writer
        .write_record(order.iter().map(|&column| NAMES[column]))
        .unwrap();
    for (cell, notes) in rows {
        let row = [&[cell.x().to_string(), cell.y().to_string()], &notes[..]].concat();
        let fields = order.iter().map(|&column| row[column].as_str());
        writer
            .write_record(row_name.into_iter().chain(fields))
            .unwrap();
    }
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    let mut parser = Parser::default();
    text.lines()
        .map(|line| parser.parse(line).ok())
        .skip(1)
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn no_other_column_and_no_row_name_changes_a_move(
        // A note that starts with a `#`, or with a move or command and a `#`, may be a comment.
        rows in vec((
            select(CellSet::ALL.iter().collect::<Vec<_>>()),
            vec(r#"|[0-2]|new|undo|[a-h]([,;\t|#"'、= 0-2]|\PC){0,8}"#, 6),
        ), 1..4),
        order in subsequence((2..8).collect::<Vec<_>>(), 1..=6)
            .prop_flat_map(|others| Just([vec![0, 1], others].concat()).prop_shuffle()),
        separator in select(b",;\t"),
        style in select(&[QuoteStyle::Necessary, QuoteStyle::Always]),
    ) {
        let mut writer = WriterBuilder::new();
        writer.delimiter(separator).quote_style(style);
        let moves: Vec<_> = rows.iter().map(|row| Some(Entry::Command(Command::Move(row.0)))).collect();
        prop_assert_eq!(&read_back(&rows, &order, &mut writer, None), &moves);
        for (entry, meant) in read_back(&rows, &order, &mut writer, Some("1")).iter().zip(&moves) {
            prop_assert!(entry.is_none() || entry == meant, "{:?}", entry);
        }
    }
}
