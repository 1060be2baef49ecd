use std::io::{Cursor, Read, Write};

use oraksil_rules::pairs::sheet::Sheet;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::fuzzer::Target;

const BOOKS: [&[u8]; 4] = [
    include_bytes!("../../../workbook/tests/books/titled.xlsx"),
    include_bytes!("../../../workbook/tests/books/senses.xlsx"),
    include_bytes!("../../../workbook/tests/books/formulas.xlsx"),
    include_bytes!("../../../workbook/tests/books/values.xlsx"),
];
const WORDS: &str = "<c>¦</c>¦<row>¦</row>¦<v>1e308</v>¦<v>-1</v>¦<f/>¦ t=\"s\"¦ t=\"d\"¦ s=\"9\"¦XFD¦\
    1048576¦99999999999¦<mergeCell ref=\"A1:A1048576\"/>¦&quot;¦;¦[h]¦?/?¦E+¦%¦*¦\\¦yyyy¦가";

/// Whether it gives a sheet's text.
fn is_read(file: &[u8]) -> bool {
    let sheets = oraksil_workbook::read(file).unwrap_or_default();
    let texts: Vec<_> = sheets.iter().filter_map(|sheet| sheet.text.as_ref().ok()).collect();
    for text in &texts {
        assert!(
            text.ends_with('\n') && text.lines().count() <= oraksil_workbook::MAX_ROWS as usize
        );
        let _ = Sheet::from_text(text, &str::to_owned);
    }
    !texts.is_empty()
}

#[test]
fn workbook_files() {
    let samples = BOOKS.map(<[u8]>::to_vec).into();
    Target { samples, words: "PK\u{3}\u{4}¦PK\u{1}\u{2}¦PK\u{5}\u{6}¦xl/", cases: 400 }
        .fuzz(is_read);
}

/// A line for each part: its name, a space and its XML. The themes are most of it, and are not needed.
fn unpacked(book: &[u8]) -> Vec<u8> {
    let mut zip = ZipArchive::new(Cursor::new(book)).unwrap();
    let lines = (0..zip.len()).map(|at| {
        let (mut part, mut xml) = (zip.by_index(at).unwrap(), String::new());
        part.read_to_string(&mut xml).unwrap();
        format!("{} {}\n", String::from_utf8_lossy(part.name_raw()), xml.replace('\n', ""))
    });
    let is_needed = |line: &String| line.starts_with(['x', '_']) && !line.starts_with("xl/theme");
    lines.filter(is_needed).collect::<String>().into_bytes()
}

fn packed(lines: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for line in lines.split(|&byte| byte == b'\n') {
        let (name, xml) = line.split_at(line.iter().position(|&byte| byte == b' ').unwrap_or(0));
        if zip.start_file(String::from_utf8_lossy(name), stored).is_ok() {
            zip.write_all(xml.trim_ascii_start()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn workbook_parts() {
    Target { samples: BOOKS.map(unpacked).into(), words: WORDS, cases: 600 }
        .fuzz(|lines| is_read(&packed(lines)));
}
