//! What a file is, and if it is text, in which encoding.

use super::{Decode, Sheet, SheetError, is_debris};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// What Korean Excel saves as CSV.
    Cp949,
    Windows1252,
}

impl Encoding {
    /// Its name for `TextDecoder`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16Le => "utf-16le",
            Self::Utf16Be => "utf-16be",
            Self::Cp949 => "euc-kr",
            Self::Windows1252 => "windows-1252",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileKind {
    #[error("a workbook")]
    Workbook,
    #[error("a picture")]
    Picture,
    /// Of a word processor, a PDF or a web page.
    #[error("a document")]
    Document,
    #[error("not text")]
    Other,
}

/// Of a larger file, the first [`Sheet::MAX_BYTES`] and one more are enough to tell a picture or a
/// workbook from a text that is too long.
pub fn text_of_file(bytes: &[u8], decode: Decode) -> Result<String, SheetError> {
    if let Some(kind) = binary_kind(bytes) {
        return Err(SheetError::NotText(kind));
    }
    if bytes.len() > Sheet::MAX_BYTES {
        return Err(SheetError::TooLarge);
    }
    let encoding = sniff(bytes).ok_or(SheetError::NotText(FileKind::Other))?;
    let text = decode(encoding, bytes);
    // Padding, and the end mark of DOS.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    // A little debris spoils only its own rows.
    if text.chars().filter(|&letter| is_debris(letter)).count() > 3 + text.chars().count() / 20 {
        return Err(SheetError::NotText(FileKind::Other));
    }
    markup_kind(text).map_or_else(|| Ok(text.to_owned()), |kind| Err(SheetError::NotText(kind)))
}

fn binary_kind(bytes: &[u8]) -> Option<FileKind> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
    const PICTURES: [&[u8]; 6] =
        [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];
    // Names of the parts inside.
    const OF_WORKBOOKS: [&[u8]; 4] = [b"xl/", b".spreadsheet", b"Index/", b"W\0o\0r\0k\0b\0"];
    const OF_DOCUMENTS: [&[u8]; 6] =
        [b"word/", b"ppt/", b"opendocument", b"/hwp", b"HWP Doc", b"W\0o\0r\0d\0D\0"];

    let head = &bytes[..bytes.len().min(Sheet::MAX_BYTES)];
    let at = |at: usize, mark: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let holds = |mark: &&[u8]| head.windows(mark.len()).any(|own| own == *mark);
    let is_picture = PICTURES.iter().any(|mark| at(0, mark))
        || at(0, b"RIFF") && at(8, b"WEBP")
        || at(0, b"BM") && at(6, b"\0\0\0\0")
        || [b"ftyphei", b"ftypmif", b"ftypavi"].iter().any(|mark| at(4, *mark));
    if at(0, ZIP) || at(0, OLD_OFFICE) {
        // With no telling name, it is what people most often pick in place of a CSV file.
        let is_document = !OF_WORKBOOKS.iter().any(holds) && OF_DOCUMENTS.iter().any(holds);
        Some(if is_document { FileKind::Document } else { FileKind::Workbook })
    } else if at(0, b"%PDF-") || at(0, b"{\\rtf") {
        Some(FileKind::Document)
    } else {
        is_picture.then_some(FileKind::Picture)
    }
}

/// Both ends count, because a deck about HTML may begin with a tag.
fn markup_kind(text: &str) -> Option<FileKind> {
    let text = text.trim_start_matches('\u{feff}').trim().strip_prefix('<')?;
    match text.rsplit_once("</")?.1.to_ascii_lowercase().as_str() {
        "svg>" => Some(FileKind::Picture),
        "workbook>" | "table>" | "office:document>" => Some(FileKind::Workbook),
        "html>" => Some(FileKind::Document),
        _ => None,
    }
}

/// Not `chardetng`, which word lists use: it reads a short deck such as "Äpfel, Größe" as Korean, or
/// with no hint "山, 川" as Chinese, and UTF-16 only by its mark. Decks like those must go on reading.
fn sniff(bytes: &[u8]) -> Option<Encoding> {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => Some(Encoding::Utf8),
        [0xff, 0xfe, ..] => Some(Encoding::Utf16Le),
        [0xfe, 0xff, ..] => Some(Encoding::Utf16Be),
        _ if is_wide(bytes) => unmarked_utf16(bytes),
        _ if is_utf8(bytes) => Some(Encoding::Utf8),
        _ if is_korean(bytes) => Some(Encoding::Cp949),
        _ => Some(Encoding::Windows1252),
    }
}

/// UTF-16 has a zero beside each separator and line end. A stray zero or padding is not enough.
fn is_wide(bytes: &[u8]) -> bool {
    let zeros = bytes.windows(2).filter(|two| two[0] == 0 && two[1] != 0).count();
    zeros >= 2 && zeros * 2 > bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// By where the ASCII is. Zeros alone mislead: 가 is U+AC00.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let ascii = |low: usize| {
        let is_ascii = |unit: &&[u8]| {
            unit[1 - low] == 0 && matches!(unit[low], b'\t' | b'\n' | b'\r' | b' '..=b'~')
        };
        bytes.chunks_exact(2).filter(is_ascii).count()
    };
    let (little, big) = (ascii(0), ascii(1));
    // Even a row of two full cards has its separator and its line end.
    (little.max(big) * 100 >= bytes.len() / 2).then_some(if little >= big {
        Encoding::Utf16Le
    } else {
        Encoding::Utf16Be
    })
}

/// A few broken bytes among many sound characters are still UTF-8.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    broken * 2 <= sound
}

/// Whether the bytes beyond ASCII look more like Korean than like accents in Latin words. That
/// they decode tells little: "Äpfel", "Größe" and "it’s" are all valid CP949.
fn is_korean(bytes: &[u8]) -> bool {
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut korean, mut western) = (0, 0);
    let mut at = 0;
    while at < bytes.len() {
        match bytes[at..] {
            [..0x80, ..] => {}
            [first @ 0xa1..=0xfe, 0xa1..=0xfe, ..] => {
                let is_syllable = (0xb0..=0xc8).contains(&first);
                let in_a_word = at.checked_sub(1).is_some_and(is_letter) || is_letter(at + 2);
                if is_syllable || !in_a_word {
                    korean += 1;
                } else {
                    western += 1;
                }
                at += 1;
            }
            _ => western += 1,
        }
        at += 1;
    }
    korean > western
}
