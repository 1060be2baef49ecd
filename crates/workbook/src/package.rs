//! What kind of file it is, and whether it is safe to unpack.

use std::io::{Cursor, Read};

use calamine::{Reader, XlsxError};
use zip::ZipArchive;

use crate::{Book, MAX_BYTES, MAX_UNPACKED_BYTES, Refusal};

const ZIP: &[u8] = b"PK";
/// The container of Excel 97, in which a workbook with a password is wrapped as well.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A part of an `.xlsb`, an `.ods` and a `.numbers` file.
const OF_OTHER_KINDS: [&str; 3] = ["xl/workbook.bin", "content.xml", "Index/Document.iwa"];

#[derive(Clone, Copy)]
pub struct Package {
    /// The program that wrote it leaves its formulas for Excel to work out.
    pub awaits_calculation: bool,
}

pub fn check(bytes: &[u8]) -> Result<Package, Refusal> {
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(Refusal::TooLarge),
        _ if bytes.starts_with(ZIP) => unpack(bytes),
        _ if bytes.starts_with(OLD_OFFICE) => Err(match Book::new(Cursor::new(bytes)) {
            Err(XlsxError::Password) => Refusal::Password,
            _ => Refusal::Old,
        }),
        _ => Err(Refusal::OtherKind),
    }
}

/// It counts the bytes that really come out, since the sizes in a zip's headers may be false.
fn unpack(bytes: &[u8]) -> Result<Package, Refusal> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::Damaged)?;
    let (mut room, mut package, mut otherwise) = (MAX_UNPACKED_BYTES, None, Refusal::Archive);
    for at in 0..zip.len() {
        let part = zip.by_index(at).map_err(|_| Refusal::Archive)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let mut content = Vec::new();
        part.take(room + 1).read_to_end(&mut content).map_err(|_| Refusal::Damaged)?;
        room = room.checked_sub(content.len() as u64).ok_or(Refusal::UnpacksTooLarge)?;
        if name.to_ascii_lowercase().ends_with("workbook.xml") {
            let awaits_calculation =
                String::from_utf8_lossy(&content).contains("fullCalcOnLoad=\"1\"");
            package = Some(Package { awaits_calculation });
        } else if OF_OTHER_KINDS.contains(&name.as_str()) {
            otherwise = Refusal::OtherKind;
        }
    }
    package.ok_or(otherwise)
}
