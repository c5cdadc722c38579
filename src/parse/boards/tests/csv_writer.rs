//! Tables as a CSV writer saves them.

use csv::{QuoteStyle, WriterBuilder};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::board::CellSet;
use crate::parse::diagram::{plain_text, without_colour};
use crate::parse::words::without_comment;

const CELL_NAMES: [&str; 3] = [
    "tl,tm,tr,ml,mm,mr,bl,bm,br",
    "Top left,Top,Top right,Left,Centre,Right,Bottom left,Bottom,Bottom right",
    "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2",
];
const ROWS: usize = 4;

/// A name, and below it a field for each row.
type Column = Vec<String>;

/// Any text of one line, and most often what means something elsewhere in the reader.
fn any_text() -> impl Strategy<Value = String> {
    let text = r#"([,;\t|#＃"'“”、，(){}\[\]=>/ .0-2-]|\x1b\[1;31m|note|xo|\PC){0,12}"#;
    // A lone mark may be the side to move, and a name such as `t.l.` is a second `tl`.
    text.prop_filter("it has a meaning", |text| {
        let bare = without_colour(&plain_text(without_comment(text)))
            .replace(|c: char| !c.is_alphanumeric(), "");
        !matches!(
            bare.as_bytes(),
            b"o" | b"x" | [b't' | b'm' | b'c' | b'b', b'l' | b'm' | b'c' | b'r']
        )
    })
}

/// The columns of the cells and the turn of some positions.
fn clean_table() -> impl Strategy<Value = Vec<Column>> {
    let all = [Mark::O, Mark::X].into_iter().flat_map(Position::all);
    let positions = vec(select(all.collect::<Vec<_>>()), ROWS);
    (positions, select(&CELL_NAMES), select(&["b", ".", ""])).prop_map(
        |(positions, names, free)| {
            let column = |name: &str, field: &dyn Fn(&Position) -> Option<Mark>| {
                let text =
                    |position| field(position).map_or(free.to_owned(), |mark| mark.to_string());
                [name.to_owned()]
                    .into_iter()
                    .chain(positions.iter().map(text))
                    .collect()
            };
            let cells = names.split(',').zip(CellSet::ALL.iter());
            cells
                .map(|(name, cell)| column(name, &|position| position.mark_at(cell)))
                .chain([column("turn", &|position| Some(position.turn()))])
                .collect()
        },
    )
}

/// A clean table, and its columns in any order among others.
fn twins() -> impl Strategy<Value = (Vec<Column>, Vec<Column>)> {
    (clean_table(), vec(vec(any_text(), 1 + ROWS), 0..12)).prop_flat_map(|(clean, further)| {
        let all = [clean.clone(), further].concat();
        (Just(clean), Just(all).prop_shuffle())
    })
}

fn written(columns: &[Column], separator: u8, style: QuoteStyle) -> String {
    let mut builder = WriterBuilder::new();
    builder.delimiter(separator).quote_style(style);
    let mut writer = builder.from_writer(Vec::new());
    for row in 0..=ROWS {
        writer
            .write_record(columns.iter().map(|column| &column[row]))
            .unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn a_table_reads_as_its_clean_twin_does(
        (clean, table) in twins(),
        separator in select(b",;\t"),
        style in select(&[QuoteStyle::Necessary, QuoteStyle::Always]),
    ) {
        let text = written(&table, separator, style);
        let is_comment = |line: &str| line.trim_start_matches([' ', '\t', '>']).starts_with(['#', '＃']);
        prop_assume!(!text.lines().any(is_comment));

        let expected = read_all(&written(&clean, b',', QuoteStyle::Necessary));
        prop_assert_eq!(expected.iter().flatten().count(), ROWS);
        prop_assert_eq!(read_all(&text), expected, "\n{}", text);
    }
}
