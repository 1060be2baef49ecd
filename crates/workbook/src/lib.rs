//! Reads an `.xlsx` workbook. Each sheet becomes the text that copying its cells would give, so
//! that one reader, [`Sheet`], makes decks of both.

mod grid;
mod package;
mod shown;

use std::fmt;
use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use oraksil_rules::pairs::Deck;
use oraksil_rules::pairs::sheet::{Sheet, SheetError};
use serde::{Deserialize, Serialize};

/// Of the file, which leaves room for a few pictures.
pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_UNPACKED_BYTES: u64 = 20_000_000;
pub const MAX_SHEETS: usize = 200;
pub const MAX_ROWS: u32 = 2000;
pub const MAX_COLUMNS: u32 = 100;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A sheet that holds something. One that cannot be read does not spoil the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub name: String,
    /// A line for each row, with tabs between its cells.
    pub text: Result<String, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("it unpacks to more than {MAX_UNPACKED_BYTES} bytes")]
    UnpacksTooLarge,
    #[error("it has more than {MAX_SHEETS} sheets")]
    TooManySheets,
    #[error("it is protected by a password")]
    Password,
    #[error("it is an old .xls workbook")]
    Old,
    #[error("it is a spreadsheet of another kind than .xlsx")]
    OtherKind,
    #[error("it is a zip archive, and no workbook")]
    Archive,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("every sheet is empty or hidden")]
    Empty,
    #[error("cell {0} lies beyond {MAX_ROWS} rows or {MAX_COLUMNS} columns")]
    FarCell(Cell),
    #[error("the sheet has more than 1 MB of text")]
    TooMuchText,
    #[error("the formula in cell {0} was saved without its result")]
    Uncalculated(Cell),
}

/// A place in a sheet, counted from 0. It is shown as `B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let columns = std::iter::successors(Some(self.column), |own| (own / 26).checked_sub(1));
        let letters: Vec<_> = columns.map(|own| char::from(b'A' + (own % 26) as u8)).collect();
        write!(out, "{}{}", String::from_iter(letters.iter().rev()), u64::from(self.row) + 1)
    }
}

/// The sheets that a person sees and that hold something, in their order. There is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, Refusal> {
    let package = package::check(bytes)?;
    let mut book = Book::new(Cursor::new(bytes))?;
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(Refusal::TooManySheets);
    }
    let sheet = |name: String| Worksheet { text: grid::text(&mut book, &name, package), name };
    let is_filled = |sheet: &Worksheet| !sheet.text.as_ref().is_ok_and(String::is_empty);
    let sheets: Vec<_> = names.into_iter().map(sheet).filter(is_filled).collect();
    if sheets.is_empty() { Err(Refusal::Empty) } else { Ok(sheets) }
}

/// The sheet that makes a deck, if the others are plainly none, as a page of notes is.
pub fn obvious(sheets: &[Worksheet]) -> Option<usize> {
    let is_notes = |text: &String| match Sheet::from_text(text, &str::to_owned) {
        Ok(sheet) => sheet.rows().iter().filter(|row| row.is_used).count() < Deck::MIN_PAIRS,
        Err(error) => error == SheetError::OneColumn,
    };
    let mut decks = (0..sheets.len()).filter(|&at| !sheets[at].text.as_ref().is_ok_and(is_notes));
    decks.next().filter(|_| decks.next().is_none())
}

impl From<XlsxError> for Refusal {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}
