//! The deck that is being made. Its text is the only source: a file too becomes text to edit.

use std::rc::Rc;

use js_sys::JsString;
use oraksil_rules::Mode;
use oraksil_rules::pairs::sheet::{self, Offer, Row, Sheet, SheetError};
use oraksil_rules::pairs::{Deck, DeckError};
use oraksil_web::browser::{self, store};
use oraksil_web::games::pairs::shelf::Shelved;
use oraksil_web::online::made;
use oraksil_web::prelude::*;
use oraksil_workbook::{self as workbook, Worksheet};
use web_sys::File;

use crate::files::{self, Content, FileError};

const SAVED_TEXT: &str = "pairs:draft";
const SAVED_TOGGLES: &str = "pairs:draft-toggles";
const SAVED_READING: &str = "pairs:draft-reading";
const SAVED_TITLE: &str = "pairs:draft-title";
const SAVED_ORIGIN: &str = "pairs:draft-origin";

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
    File(FileError),
    /// A workbook has several sheets, and none is picked yet.
    WhichSheet,
    Sheet(SheetError),
    Deck(DeckError),
}

/// All that a person has put into the draft.
#[derive(Clone, Default)]
struct Work {
    text: String,
    toggled: Vec<String>,
    accepted: Option<Reading>,
    title: String,
    origin: Option<Shelved>,
}

#[derive(Clone, Copy)]
pub struct Draft {
    /// The mode that the maker was opened for, and that its link plays.
    pub mode: &'static Mode,
    text: Signal<String>,
    /// The rows that were taken in or left out by hand. They go by their cells, since an edit
    /// above them changes their numbers.
    toggled: Signal<Vec<String>>,
    offers: ReadSignal<Vec<Offer>>,
    accepted: Signal<Option<Reading>>,
    title: Signal<String>,
    /// The deck of the shelf that this is, or was before it was changed.
    origin: Signal<Option<Shelved>>,
    /// What it was before a file, another deck or Clear took its place.
    replaced: Signal<Option<Work>>,
    /// Of a file that has not become the text. The text's own link is held back meanwhile, or it
    /// would be taken for the file's.
    held: Signal<Option<Problem>>,
    /// How many files were opened, so that one that is slow does not take the place of a later one.
    opened: Signal<u32>,
    /// Of a workbook that has several, until the text is changed.
    worksheets: Signal<Vec<Worksheet>>,
    picked: Signal<Option<usize>>,
    sheet: ReadSignal<Result<Rc<Sheet>, SheetError>>,
}

impl Draft {
    pub fn load(mode: &'static Mode) -> Self {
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
        Self {
            mode,
            text,
            toggled,
            offers,
            accepted,
            title: create_signal(store::get(SAVED_TITLE).unwrap_or_default()),
            origin: create_signal(store::get(SAVED_ORIGIN).and_then(|own| Shelved::read(&own))),
            replaced: create_signal(None),
            held: create_signal(None),
            opened: create_signal(0),
            worksheets: create_signal(Vec::new()),
            picked: create_signal(None),
            sheet,
        }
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

    pub fn title(self) -> String {
        self.title.get_clone()
    }

    /// What a row above the table calls it.
    pub fn suggested_title(self) -> Option<String> {
        Some(made::tidy(&self.sheet().ok()?.title()?))
    }

    /// The deck under the title that it was given, or else under the suggested one.
    pub fn titled(self) -> Option<Shelved> {
        let given = Some(made::tidy(&self.title())).filter(|title| !title.is_empty());
        let title = given.or_else(|| self.suggested_title()).unwrap_or_default();
        Some(Shelved::new(&self.deck().ok()?, &title))
    }

    /// The deck's link within the site.
    pub fn path(self) -> Option<String> {
        Some(Shelved::new(&self.deck().ok()?, &self.title()).path(self.mode.name))
    }

    pub fn origin(self) -> Option<Shelved> {
        self.origin.get_clone()
    }

    pub fn name(self, title: String) {
        self.title.set(title);
        self.save();
    }

    pub fn kept_as(self, deck: Shelved) {
        self.origin.set(Some(deck.clone()));
        self.name(deck.title);
    }

    /// A text that has none of the old lines is another deck, which the old title is not about.
    pub fn edit(self, text: String) {
        let mut work = self.work();
        let mut lines = work.text.lines().filter(|line| !line.is_empty());
        if lines.clone().nth(1).is_some() && !lines.any(|line| text.contains(line)) {
            (work.title, work.origin) = (String::new(), None);
        }
        self.set(Work { text, ..work }, None);
    }

    pub fn replace(self, text: String) {
        self.replace_titled(text, String::new());
    }

    pub fn replace_titled(self, text: String, title: String) {
        self.begin(Work { text, title, ..Work::default() });
    }

    pub fn take_from_shelf(self, shelved: &Shelved) {
        let Some(deck) = shelved.deck() else { return };
        let (title, origin) = (shelved.title.clone(), Some(shelved.clone()));
        self.begin(Work { text: sheet::text_of_deck(&deck), title, origin, ..Work::default() });
    }

    /// Looking through decks or sheets one after another leaves Undo at what was there before them.
    fn begin(self, work: Work) {
        let now = Some(self.work()).filter(|now| !now.text.is_empty());
        let is_looking = !work.text.is_empty() && self.is_untouched();
        let before = self.replaced.get_clone().filter(|_| is_looking);
        self.set(work, before.or(now));
    }

    /// Whether the draft can be had again as it is, from the shelf or from a workbook.
    fn is_untouched(self) -> bool {
        let is_as_kept = self.origin().zip(self.titled()).is_some_and(|(old, new)| old.is(&new));
        let text = Ok(self.text());
        is_as_kept || self.worksheets.with(|sheets| sheets.iter().any(|own| own.text == text))
    }

    fn work(self) -> Work {
        Work {
            text: self.text(),
            toggled: self.toggled.get_clone(),
            accepted: self.accepted.get(),
            title: self.title(),
            origin: self.origin(),
        }
    }

    fn set(self, work: Work, replaced: Option<Work>) {
        batch(|| {
            self.text.set(work.text);
            self.toggled.set(work.toggled);
            self.accepted.set(work.accepted);
            self.title.set(work.title);
            self.origin.set(work.origin);
            self.replaced.set(replaced);
            self.hold(None);
        });
        self.save();
    }

    /// It also lets go of the last workbook.
    fn hold(self, problem: Option<Problem>) {
        self.held.set(problem);
        self.worksheets.set(Vec::new());
        self.picked.set(None);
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

    /// Back to the draft as it was before the last file, paste or Clear.
    pub fn undo(self) {
        if self.held.get().is_some() {
            self.hold(None);
        } else if let Some(work) = self.replaced.get_clone() {
            self.set(work, None);
        }
    }

    pub fn open(self, file: File) {
        let turn = self.opened.get() + 1;
        self.opened.set(turn);
        self.hold(Some(Problem::Opening));
        browser::spawn(async move {
            let content = files::read(&file).await;
            if self.opened.get() != turn || self.held.get() != Some(Problem::Opening) {
                return;
            }
            match content {
                Ok(Content::Text(text)) => self.replace(text),
                Ok(Content::Sheets(sheets)) if sheets.len() == 1 => self.take(&sheets[0]),
                Ok(Content::Sheets(sheets)) => self.offer_sheets(sheets),
                Err(error) => self.hold(Some(Problem::File(error))),
            }
        });
    }

    fn offer_sheets(self, sheets: Vec<Worksheet>) {
        let obvious = workbook::obvious(&sheets);
        self.hold(Some(Problem::WhichSheet));
        self.worksheets.set(sheets);
        obvious.inspect(|&at| self.take_sheet(at));
    }

    pub fn sheet_names(self) -> Vec<String> {
        self.worksheets.with(|sheets| sheets.iter().map(|sheet| sheet.name.clone()).collect())
    }

    pub fn has_sheet(self, at: usize) -> bool {
        self.picked.get() == Some(at)
    }

    /// The others stay on offer.
    pub fn take_sheet(self, at: usize) {
        let sheets = self.worksheets.get_clone();
        let Some(sheet) = sheets.get(at) else { return };
        self.take(sheet);
        self.worksheets.set(sheets);
        self.picked.set(Some(at));
    }

    fn take(self, sheet: &Worksheet) {
        match sheet.text.clone() {
            Ok(text) => self.replace(text),
            Err(refusal) => self.hold(Some(Problem::File(FileError::Workbook(refusal)))),
        }
    }

    fn save(self) {
        // The games share this storage, so it keeps nothing that is both bulky and of no use.
        if !self.text.with(|text| is_bulky(text)) || self.deck().is_ok() {
            store::set(SAVED_TEXT, &self.text());
            store::set(SAVED_TOGGLES, &self.toggled.get_clone().join("\n"));
            store::set(SAVED_READING, self.accepted.get().map_or("", Reading::name));
            store::set(SAVED_TITLE, &self.title());
            store::set(
                SAVED_ORIGIN,
                &self.origin().as_ref().map(Shelved::line).unwrap_or_default(),
            );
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
