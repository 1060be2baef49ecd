use std::error::Error;
use std::fmt::Debug;

use oraksil_rules::pairs;
use oraksil_rules::pairs::sheet::{
    Decode, Encoding, Fault, FileKind, Normalize, Role, Row, Sheet, SheetError, text_of_file,
};

use super::checks::is;

fn use_the_free_items() {
    fn alias_decode<'a>(it: Decode<'a>) -> &'a dyn Fn(Encoding, &[u8]) -> String {
        it
    }
    fn alias_normalize<'a>(it: Normalize<'a>) -> &'a dyn Fn(&str) -> String {
        it
    }
    let _: fn(&[u8], Decode<'_>) -> Result<String, SheetError> = text_of_file;
}

fn use_encoding() {
    implements!(Encoding: Copy + Debug + Eq + Send + Sync);
    numbered!(Encoding: Utf8 = 0, Utf16Le = 1, Utf16Be = 2, Cp949 = 3, Windows1252 = 4);
    let _: fn(Encoding) -> &'static str = Encoding::label;
}

fn use_fault() {
    implements!(Fault: Copy + Eq + Error + Send + Sync);
    let _ = |it: Fault| match it {
        Fault::MissingCard
        | Fault::ExtraCells
        | Fault::OpenQuote
        | Fault::Garbled
        | Fault::FormulaError => {}
        Fault::LongCard(a) => is::<usize>(a),
    };
}

fn use_file_kind() {
    implements!(FileKind: Copy + Eq + Error + Send + Sync);
    numbered!(FileKind: Workbook = 0, Picture = 1, Document = 2, Other = 3);
}

fn use_role() {
    implements!(Role: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Role| match it {
        Role::Pair | Role::Header | Role::Title => {}
        Role::Unusable(a) => is::<Fault>(a),
    };
}

fn use_row() {
    implements!(Row: Clone + Debug + Eq + Send + Sync);
    let _ = |Row { number, role, cells, is_optional, is_used }: Row| {
        let _: usize = number;
        let _: Role = role;
        let _: Vec<String> = cells;
        let _: bool = is_optional;
        let _: bool = is_used;
    };
}

fn use_sheet() {
    implements!(Sheet: Clone + Debug + Eq + Send + Sync);
    let _: usize = Sheet::MAX_BYTES;
    let _: fn(&str, Normalize<'_>) -> Result<Sheet, SheetError> = Sheet::from_text;
    let _: fn(&Sheet) -> &[Row] = Sheet::rows;
    let _: fn(&Sheet) -> &[usize] = Sheet::unused_columns;
    let _: fn(&mut Sheet, usize) = Sheet::toggle;
    let _: fn(&Sheet) -> Result<pairs::Deck, pairs::DeckError> = Sheet::deck;
}

fn use_sheet_error() {
    implements!(SheetError: Copy + Eq + Error + Send + Sync);
    let _ = |it: SheetError| match it {
        SheetError::Empty
        | SheetError::TooLarge
        | SheetError::OneColumn
        | SheetError::TooManyPairs => {}
        SheetError::NotText(a) => is::<FileKind>(a),
    };
}
