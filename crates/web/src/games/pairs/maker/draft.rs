//! The deck that is being made. Its text is the only source: a file too becomes text to edit.

use std::rc::Rc;

use js_sys::{JsString, Uint8Array};
use oraksil_rules::link;
use oraksil_rules::pairs::sheet::{self, Encoding, Offer, Row, Sheet, SheetError};
use oraksil_rules::pairs::{DECK, Deck, DeckError};
use oraksil_web::browser::{self, store};
use oraksil_web::prelude::*;
use web_sys::{File, TextDecoder};

const SAVED_TEXT: &str = "pairs:draft";
const SAVED_TOGGLES: &str = "pairs:draft-toggles";
const SAVED_READING: &str = "pairs:draft-reading";

/// A kind of [`Offer`]. One that was accepted holds for as long as the text is offered it.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Lines,
    Split,
}

impl Reading {
    pub const ALL: [Self; 2] = [Self::Lines, Self::Split];

    /// In storage, and in its button's `data-action`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "pair-lines",
            Self::Split => "split-first",
        }
    }

    fn among(self, offers: &[Offer]) -> Option<Offer> {
        offers.iter().copied().find(|offer| match self {
            Self::Lines => matches!(offer, Offer::PairLines),
            Self::Split => matches!(offer, Offer::SplitAtFirst { .. }),
        })
    }
}

/// Why there is no deck.
#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Opening,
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
    offers: ReadSignal<Vec<Offer>>,
    accepted: Signal<Option<Reading>>,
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
        let saved = store::get(SAVED_READING).unwrap_or_default();
        let accepted = create_signal(Reading::ALL.into_iter().find(|own| own.name() == saved));
        let offers = ui::select(move || text.with(|text| Sheet::offers(text)));
        let sheet = ui::select(move || {
            let offer = accepted.get().and_then(|own| own.among(&offers.get_clone()));
            let (sheet, toggled) = (text.with(|text| read(text, offer)), toggled.get_clone());
            sheet.map(|sheet| Rc::new(with_toggles(sheet, &toggled)))
        });
        let (replaced, held) = (create_signal(None), create_signal(None));
        Self { text, toggled, offers, accepted, replaced, held, sheet }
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

    /// While one reading is accepted, no other is offered.
    pub fn offer(self, reading: Reading) -> Option<Offer> {
        let offers = self.offers.get_clone();
        let accepted = self.accepted.get().filter(|own| own.among(&offers).is_some());
        let is_open = self.held.get().is_none() && accepted.is_none_or(|own| own == reading);
        reading.among(&offers).filter(|_| is_open)
    }

    /// The first pair that an offer would make, of those that the deck lacks now.
    pub fn gain(self, offer: Offer) -> Option<Vec<String>> {
        let (now, then) = (self.sheet(), self.text.with(|text| read(text, Some(offer))).ok()?);
        let rows = now.as_ref().map_or(&[][..], |sheet| sheet.rows());
        let is_new = |row: &&Row| !rows.iter().any(|own| own.is_used && own.cells == row.cells);
        then.rows().iter().filter(|row| row.is_used).find(is_new).map(|row| row.cells.clone())
    }

    pub fn has_accepted(self, reading: Reading) -> bool {
        self.accepted.get() == Some(reading)
    }

    /// Accepts the reading, or takes that back.
    pub fn switch(self, reading: Reading) {
        self.accepted.set((!self.has_accepted(reading)).then_some(reading));
        self.save();
    }

    /// The deck's link within the site.
    pub fn path(self) -> Option<String> {
        let fragment = link::to_fragment(DECK.content?, &self.deck().ok()?.to_bytes());
        // A maker that was opened for a match or a quiz hands out that.
        let mode = browser::address::param("mode").filter(|mode| mode != DECK.name);
        Some(format!(
            "pairs/{}#{fragment}",
            mode.map(|own| format!("?mode={own}")).unwrap_or_default()
        ))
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
        self.accepted.set(None);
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
            Some(problem) => problem != Problem::Opening && !self.is_empty(),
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
        self.held.set(Some(Problem::Opening));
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
            store::set(SAVED_READING, self.accepted.get().map_or("", Reading::name));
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

fn read(text: &str, offer: Option<Offer>) -> Result<Sheet, SheetError> {
    let normalize = |text: &str| JsString::from(text).normalize("NFC").into();
    match offer {
        Some(offer) => Sheet::from_offer(text, offer, &normalize),
        None => Sheet::from_text(text, &normalize),
    }
}

fn decode(encoding: Encoding, bytes: &[u8]) -> String {
    let decoder = TextDecoder::new_with_label(encoding.label());
    let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes));
    // Every browser has these decoders, and none of them refuses a byte.
    text.unwrap_or_default()
}

async fn text_of(file: &File) -> Result<String, Problem> {
    let head = file.slice_with_i32_and_i32(0, Sheet::MAX_BYTES as i32 + 1);
    let head = head.map_err(|_| Problem::Unreadable)?;
    let bytes = browser::settle(head.array_buffer()).await.map_err(|_| Problem::Unreadable)?;
    sheet::text_of_file(&Uint8Array::new(&bytes).to_vec(), &decode).map_err(Problem::Sheet)
}
