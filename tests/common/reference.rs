//! The tables in `fixtures/reference`.

use std::fs;

/// The rows below the header of a table with `N` columns.
pub fn rows<const N: usize>(table: &str) -> Vec<[String; N]> {
    let path = format!("{}/fixtures/reference/{table}", env!("CARGO_MANIFEST_DIR"));
    let columns = |row: &str| row.split('\t').map(String::from).collect::<Vec<_>>();
    let text = fs::read_to_string(path).unwrap();
    let rows = text.lines().skip(1);
    rows.map(|row| columns(row).try_into().unwrap()).collect()
}
