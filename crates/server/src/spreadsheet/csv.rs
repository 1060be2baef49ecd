//! One table as a CSV file.

use super::table::{Cell, Row, Table};

pub const MEDIA_TYPE: &str = "text/csv; charset=utf-8";

/// Without it Excel reads the file in the system's code page, and Hangul turns to rubbish.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn file(table: &Table) -> String {
    let headings: Row = table.headings.iter().map(|heading| heading.as_str().into()).collect();
    BYTE_ORDER_MARK.to_owned() + &line(&headings) + &lines(&table.rows)
}

/// More rows, for the end of a file.
pub fn lines(rows: &[Row]) -> String {
    rows.iter().map(|row| line(row)).collect()
}

/// Every cell is quoted, and a text that a spreadsheet would run as a formula gets an apostrophe.
fn line(cells: &[Cell]) -> String {
    let quote = |cell: &Cell| {
        let is_formula = matches!(cell, Cell::Text(text)
            if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']));
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.spell().replace('"', "\"\""))
    };
    cells.iter().map(quote).collect::<Vec<_>>().join(",") + "\r\n"
}

#[test]
fn only_a_text_that_begins_like_a_formula_gets_an_apostrophe() {
    let row = ["-1".into(), Cell::Number(-1), "\t=A1".into(), "a=b".into(), Cell::Millis(1005)];
    assert_eq!(line(&row), "\"'-1\",\"-1\",\"'\t=A1\",\"a=b\",\"1.005\"\r\n");
}
