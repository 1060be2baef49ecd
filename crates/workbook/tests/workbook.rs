//! Workbooks as openpyxl and XlsxWriter save them. `books/make.py` says what each holds.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

use std::io::{Cursor, Read, Write};

use oraksil_rules::pairs::sheet::Sheet;
use oraksil_workbook::{Cell, MAX_BYTES, Refusal, Worksheet, obvious, read};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn book(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/books/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The same workbook, with a change to one of its parts.
fn edited(name: &str, part: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut zip = ZipArchive::new(Cursor::new(book(name))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..zip.len() {
        let (mut own, mut text) = (zip.by_index(at).unwrap(), String::new());
        own.read_to_string(&mut text).unwrap();
        let name = String::from_utf8_lossy(own.name_raw()).into_owned();
        let text = if name == part { edit(text) } else { text };
        copy.start_file(name, SimpleFileOptions::default()).unwrap();
        copy.write_all(text.as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

fn only_text(bytes: &[u8]) -> Result<String, Refusal> {
    let [sheet] = read(bytes)?.try_into().unwrap();
    sheet.text
}

fn sheet(text: &str) -> Sheet {
    Sheet::from_text(text, &str::to_owned).unwrap()
}

fn pairs(bytes: &[u8]) -> Vec<[String; 2]> {
    sheet(&only_text(bytes).unwrap()).deck().unwrap().pairs().to_vec()
}

#[test]
fn a_workbook_gives_the_deck_of_its_clean_csv() {
    let clean = sheet("사과,apple\n배,pear\n얼음 과자,ice pop").deck().unwrap();
    for name in ["clean", "typed", "titled", "grouped", "formulas"] {
        assert_eq!(pairs(&book(&format!("{name}.xlsx"))), clean.pairs(), "{name}");
    }
}

#[test]
fn a_title_is_suggested_and_rows_keep_their_numbers() {
    let titled = sheet(&only_text(&book("titled.xlsx")).unwrap());
    assert_eq!(titled.title().as_deref(), Some("3단원 낱말"));
    assert_eq!(titled.rows().iter().map(|row| row.number).collect::<Vec<_>>(), [1, 4, 5, 6, 7]);
    assert_eq!(sheet(&only_text(&book("clean.xlsx")).unwrap()).title(), None);
}

#[test]
fn a_word_that_is_merged_beside_two_meanings_is_the_partner_of_both() {
    assert_eq!(pairs(&book("senses.xlsx")), [["배", "pear"], ["배", "ship"], ["눈", "snow"]]);
}

#[test]
fn numbers_and_dates_read_as_a_person_sees_them() {
    for name in ["values.xlsx", "values-1904.xlsx"] {
        let text = only_text(&book(name)).unwrap();
        let rows = text.lines().map(|line| line.split_once('\t').unwrap());
        let (seen, read): (Vec<_>, Vec<_>) = rows.unzip();
        assert_eq!(seen.len(), 19);
        assert_eq!(read, seen, "{name}");
    }
}

#[test]
fn a_formula_whose_result_is_an_empty_text_an_error_or_truly_zero_is_read() {
    let with_cell = |cell: &'static str| {
        let row = |sheet: String| {
            sheet.replace("</sheetData>", &format!("<row>{cell}</row></sheetData>"))
        };
        only_text(&edited("formulas.xlsx", SHEET, row)).unwrap().lines().nth(3).map(String::from)
    };
    assert_eq!(with_cell(r#"<c t="str"><f>""</f><v></v></c>"#), None);
    assert_eq!(with_cell(r#"<c t="e"><f>NA()</f><v>#N/A</v></c>"#).unwrap(), "\"#N/A\"\t");
    assert_eq!(with_cell("<c><f>1-1</f><v>0</v></c>").unwrap(), "0\t");
    let by_excel =
        edited("zeros.xlsx", "xl/workbook.xml", |own| own.replace("fullCalcOnLoad", "x"));
    assert_eq!(pairs(&by_excel), [["7×8", "0"], ["6×9", "0"]]);
}

#[test]
fn every_filled_sheet_that_shows_is_offered_and_a_bad_one_spoils_no_other() {
    let sheets = read(&book("sheets.xlsx")).unwrap();
    let sheets: Vec<_> = sheets.iter().map(|own| (&*own.name, own.text.as_deref())).collect();
    let expected = [
        ("1과", Ok("물\twater\n불\tfire\n")),
        ("<b>2과", Ok("사과\tapple\n배\tpear\n얼음 과자\tice pop\n")),
        ("메모", Err(&Refusal::FarCell(Cell { row: 4999, column: 0 }))),
    ];
    assert_eq!(sheets, expected);
}

#[test]
fn a_sheet_is_taken_unasked_only_if_the_others_are_notes() {
    let of = |texts: &[Result<&str, Refusal>]| {
        let sheet = |text: &Result<&str, _>| Worksheet {
            name: String::new(),
            text: text.map(String::from),
        };
        obvious(&texts.iter().map(sheet).collect::<Vec<_>>())
    };
    let (deck, notes) = (Ok("a\tb\nc\td\n"), Ok("Made for class 3\n"));
    assert_eq!(of(&[notes, deck]), Some(1));
    assert_eq!(
        [of(&[deck, deck]), of(&[notes, notes]), of(&[deck, Err(Refusal::Damaged)])],
        [None; 3]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let b1 = Cell { row: 0, column: 1 };
    for (name, refusal) in [
        ("no-results.xlsx", Refusal::Uncalculated(b1)),
        ("zeros.xlsx", Refusal::Uncalculated(b1)),
        ("empty.xlsx", Refusal::Empty),
        ("old.xls", Refusal::Old),
        ("password.xlsx", Refusal::Password),
        ("archive.zip", Refusal::Archive),
        ("other.ods", Refusal::OtherKind),
    ] {
        assert_eq!(only_text(&book(name)), Err(refusal), "{name}");
    }
    assert_eq!(read(&book("clean.xlsx")[..3000]), Err(Refusal::Damaged));
    let cut = edited("clean.xlsx", SHEET, |own| own.split("</row>").next().unwrap().into());
    assert_eq!(only_text(&cut), Err(Refusal::Damaged));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let far = only_text(&book("far.xlsx")).unwrap_err();
    assert!(far.to_string().starts_with("cell XFD1048576 lies beyond"), "{far}");
    assert_eq!(read(&[book("clean.xlsx"), vec![0; MAX_BYTES]].concat()), Err(Refusal::TooLarge));
    assert_eq!(read(&book("swollen.xlsx")), Err(Refusal::UnpacksTooLarge));

    let wordy = edited("clean.xlsx", SHEET, |own| {
        let cell = format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, "a".repeat(30_000));
        own.replace("</sheetData>", &format!("<row>{}</row></sheetData>", cell.repeat(34)))
    });
    assert_eq!(only_text(&wordy), Err(Refusal::TooMuchText));
    let many = edited("clean.xlsx", "xl/workbook.xml", |own| {
        let (start, end) = (own.find("<sheet ").unwrap(), own.find("</sheets>").unwrap());
        own.replace(&own[start..end], &own[start..end].repeat(201))
    });
    assert_eq!(read(&many), Err(Refusal::TooManySheets));
}

#[test]
fn a_zip_that_understates_its_sizes_is_refused_all_the_same() {
    let mut bytes = book("swollen.xlsx");
    let size = ZipArchive::new(Cursor::new(&bytes)).unwrap().by_name(SHEET).unwrap().size() as u32;
    let places: Vec<_> =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(&size.to_le_bytes())).collect();
    assert_eq!(places.len(), 2, "in the part's own header and in the directory");
    places.iter().for_each(|&at| bytes[at..at + 4].copy_from_slice(&700u32.to_le_bytes()));
    assert_eq!(read(&bytes), Err(Refusal::Damaged), "unpacking stops at the stated size");
}
