//! The deck that is being made. Its text is the only source: a file too becomes text to edit.

use std::rc::Rc;

use js_sys::{JsString, Uint8Array};
use oraksil_rules::link;
use oraksil_rules::pairs::sheet::{self, Encoding, Row, Sheet, SheetError};
use oraksil_rules::pairs::{DECK, Deck, DeckError};
use oraksil_web::browser::{self, store};
use oraksil_web::prelude::*;
use web_sys::{File, TextDecoder};

const SAVED_TEXT: &str = "pairs:draft";
const SAVED_TOGGLES: &str = "pairs:draft-toggles";

/// Why there is no deck.
#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Reading,
    Unreadable,
    Sheet(SheetError),
    Deck(DeckError),
}

#[derive(Clone, Copy)]
pub struct Draft {
    text: Signal<String>,
    /// The rows that were taken in or left out by hand. They go by their cells, since an edit
    /// above them changes their numbers.
    toggled: Signal<Vec<String>>,
    /// What the text was before a file, the example or Clear took its place.
    replaced: Signal<Option<String>>,
    /// Of a file that has not become the text. The text's own link is held back meanwhile, or it
    /// would be taken for the file's.
    held: Signal<Option<Problem>>,
    sheet: ReadSignal<Result<Rc<Sheet>, SheetError>>,
}

impl Draft {
    pub fn load() -> Self {
        let text = create_signal(store::get(SAVED_TEXT).unwrap_or_default());
        let toggled = store::get(SAVED_TOGGLES).unwrap_or_default();
        let toggled = create_signal(toggled.lines().map(String::from).collect::<Vec<_>>());
        let sheet = ui::select(move || {
            let (sheet, toggled) = (text.with(|text| read(text)), toggled.get_clone());
            sheet.map(|sheet| Rc::new(with_toggles(sheet, &toggled)))
        });
        Self { text, toggled, replaced: create_signal(None), held: create_signal(None), sheet }
    }

    pub fn text(self) -> String {
        self.text.get_clone()
    }

    pub fn is_empty(self) -> bool {
        self.text.with(String::is_empty)
    }

    pub fn sheet(self) -> Result<Rc<Sheet>, Problem> {
        let sheet = self.sheet.get_clone().map_err(Problem::Sheet);
        self.held.get().map_or(sheet, Err)
    }

    pub fn deck(self) -> Result<Deck, Problem> {
        self.sheet()?.deck().map_err(Problem::Deck)
    }

    /// The deck's link within the site.
    pub fn path(self) -> Option<String> {
        Some(format!("pairs/#{}", link::to_fragment(DECK.content?, &self.deck().ok()?.to_bytes())))
    }

    pub fn edit(self, text: String) {
        batch(|| {
            self.text.set(text);
            self.replaced.set(None);
            self.held.set(None);
        });
        self.save();
    }

    pub fn replace(self, text: String) {
        let old = self.text();
        self.toggled.set(Vec::new());
        self.edit(text);
        self.replaced.set(Some(old).filter(|old| !old.is_empty()));
    }

    pub fn toggle(self, row: &Row) {
        let key = key(row);
        self.toggled.update(|toggled| match toggled.iter().position(|own| *own == key) {
            Some(at) => drop(toggled.remove(at)),
            None => toggled.push(key),
        });
        self.save();
    }

    pub fn can_undo(self) -> bool {
        match self.held.get() {
            Some(problem) => problem != Problem::Reading && !self.is_empty(),
            None => self.replaced.with(Option::is_some),
        }
    }

    /// Back to the text as it was before the last file, paste or Clear.
    pub fn undo(self) {
        if self.held.get().is_some() {
            self.held.set(None);
        } else if let Some(text) = self.replaced.get_clone() {
            self.edit(text);
        }
    }

    pub fn open(self, file: File) {
        self.held.set(Some(Problem::Reading));
        browser::spawn(async move {
            match text_of(&file).await {
                Ok(text) => self.replace(text),
                Err(problem) => self.held.set(Some(problem)),
            }
        });
    }

    fn save(self) {
        // The games share this storage, so it keeps nothing that is both bulky and of no use.
        if !self.text.with(|text| is_bulky(text)) || self.deck().is_ok() {
            store::set(SAVED_TEXT, &self.text());
            store::set(SAVED_TOGGLES, &self.toggled.get_clone().join("\n"));
        }
    }
}

/// Whether a text is larger than the cards of any deck. A text box takes seconds over such a one.
pub fn is_bulky(text: &str) -> bool {
    text.len() > 100_000 || text.bytes().filter(|byte| b"\r\n".contains(byte)).count() > 4000
}

fn key(row: &Row) -> String {
    row.cells.join("\t")
}

fn with_toggles(mut sheet: Sheet, toggled: &[String]) -> Sheet {
    let rows = sheet.rows().iter().filter(|row| row.is_optional && toggled.contains(&key(row)));
    for number in rows.map(|row| row.number).collect::<Vec<_>>() {
        sheet.toggle(number);
    }
    sheet
}

fn read(text: &str) -> Result<Sheet, SheetError> {
    Sheet::from_text(text, &|text| JsString::from(text).normalize("NFC").into())
}

fn decode(encoding: Encoding, bytes: &[u8]) -> String {
    let decoder = TextDecoder::new_with_label(encoding.label());
    let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes));
    // Without that decoder, the rows that needed it are named as garbled.
    text.unwrap_or_else(|_| String::from_utf8_lossy(bytes).into())
}

async fn text_of(file: &File) -> Result<String, Problem> {
    let head = file.slice_with_i32_and_i32(0, Sheet::MAX_BYTES as i32 + 1);
    let head = head.map_err(|_| Problem::Unreadable)?;
    let bytes = browser::settle(head.array_buffer()).await.map_err(|_| Problem::Unreadable)?;
    sheet::text_of_file(&Uint8Array::new(&bytes).to_vec(), &decode).map_err(Problem::Sheet)
}
