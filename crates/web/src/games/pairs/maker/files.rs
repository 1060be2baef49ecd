//! From a file to text. A workbook is read by a program of its own, which only then is fetched.

use js_sys::{Array, Uint8Array};
use oraksil_rules::pairs::sheet::{self, Encoding, FileKind, Sheet, SheetError};
use oraksil_web::browser::{self, worker};
use oraksil_workbook::{self as workbook, Refusal, Worksheet};
use wasm_bindgen::JsValue;
use web_sys::{Blob, Event, File, TextDecoder};

/// In milliseconds, for the program to arrive and to answer.
const PATIENCE: u32 = 60_000;

pub enum Content {
    Text(String),
    Sheets(Vec<Worksheet>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileError {
    Unreadable,
    Text(SheetError),
    Workbook(Refusal),
    /// The program for workbooks did not arrive, or gave no answer.
    Silence,
}

pub async fn read(file: &File) -> Result<Content, FileError> {
    let head = file.slice_with_i32_and_i32(0, Sheet::MAX_BYTES as i32 + 1);
    let head = bytes(&head.map_err(|_| FileError::Unreadable)?).await?;
    match sheet::text_of_file(&head.to_vec(), &decode) {
        Err(SheetError::NotText(FileKind::Workbook)) => sheets(file).await.map(Content::Sheets),
        text => text.map(Content::Text).map_err(FileError::Text),
    }
}

async fn bytes(blob: &Blob) -> Result<Uint8Array, FileError> {
    let bytes = browser::settle(blob.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    Ok(Uint8Array::new(&bytes))
}

fn decode(encoding: Encoding, bytes: &[u8]) -> String {
    let decoder = TextDecoder::new_with_label(encoding.label());
    let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes));
    // Every browser has these decoders, and none of them refuses a byte.
    text.unwrap_or_default()
}

async fn sheets(file: &File) -> Result<Vec<Worksheet>, FileError> {
    if file.size() > workbook::MAX_BYTES as f64 {
        return Err(FileError::Workbook(Refusal::TooLarge));
    }
    let answer = ask(bytes(file).await?).await.ok_or(FileError::Silence)?;
    let sheets: Result<_, _> = postcard::from_bytes(&answer).map_err(|_| FileError::Silence)?;
    sheets.map_err(FileError::Workbook)
}

/// In a worker, so that no file can hold the page up or bring it down.
async fn ask(file: Uint8Array) -> Option<Vec<u8>> {
    let (glue, wasm) = (worker::url("pairs-workbook.js")?, worker::url("pairs-workbook.wasm")?);
    let question: [JsValue; 4] = ["read".into(), file.into(), glue.into(), wasm.into()];
    let reader = worker::start("worker.js")?;
    let (slow, give_up) = (reader.clone(), Event::new("error").ok()?);
    browser::spawn(async move {
        browser::pause(PATIENCE, &[]).await;
        let _ = slow.dispatch_event(&give_up);
    });
    let answer = worker::exchange(&reader, &Array::from_iter(question)).await;
    reader.terminate();
    answer.map(|bytes| bytes.to_vec())
}
