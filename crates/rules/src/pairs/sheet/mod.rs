//! Reads a deck as people paste or save one, and tells what became of each row.
//!
//! Decoding and normalising are handed in: a browser has both, and their tables are larger than a
//! whole page may be.
//!
//! Besides tables and typed lists it reads the exports of Anki and Quizlet, and `Q:` and `A:` lines.
//! Where a text can be read in two ways it keeps to the plainer one, and the other is an [`Offer`].
//!
//! ```
//! use oraksil_rules::pairs::sheet::{Role, Sheet};
//!
//! let pasted = "word\tmeaning\ncat\t고양이\ndog\t개\n";
//! // This text is in Unicode's composed form already.
//! let sheet = Sheet::from_text(pasted, &str::to_owned)?;
//! assert_eq!(sheet.rows()[0].role, Role::Header);
//! assert_eq!(sheet.deck()?.pairs(), [["cat", "고양이"], ["dog", "개"]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alternate;
mod anki;
mod cells;
mod columns;
mod file;
mod header;
mod html;
mod names;
mod numbers;
mod offer;
mod questions;
mod script;
mod separator;
mod written;

pub use file::{Encoding, FileKind, text_of_file};
pub use offer::Offer;
pub use written::{line_of, text_of_deck};

use super::{Deck, DeckError};
use cells::Record;
use columns::Columns;
use separator::Cut;

/// Gives a text in Unicode's composed form, as `String.prototype.normalize("NFC")` does.
pub type Normalize<'a> = &'a dyn Fn(&str) -> String;
/// Decodes as a `TextDecoder` that is not `fatal`: with U+FFFD for what it cannot read.
pub type Decode<'a> = &'a dyn Fn(Encoding, &[u8]) -> String;

/// Why there are no rows to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than 1 MB")]
    TooLarge,
    #[error("it is {0}: copy the two columns and paste them, or save them as CSV")]
    NotText(FileKind),
    #[error("it has one column: put each card's partner beside it")]
    OneColumn,
    #[error("a deck has at most {} pairs", Deck::MAX_PAIRS)]
    TooManyPairs,
}

/// Why a row gives no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a card of the pair is missing")]
    MissingCard,
    #[error("it has more cells than the other rows: put a card that holds the separator in quotes")]
    ExtraCells,
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("some of its characters were lost: save the file as CSV UTF-8")]
    Garbled,
    #[error("a cell holds a spreadsheet's error, such as #N/A")]
    FormulaError,
    /// The one fault for which the whole deck is refused.
    #[error("a card has {0} characters, and may have {max}", max = Deck::MAX_CHARS)]
    LongCard(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pair,
    /// It seems to name the columns.
    Header,
    /// It stands above the table.
    Title,
    Unusable(Fault),
}

/// A row that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1, empty rows counted: its number in the spreadsheet.
    pub number: usize,
    pub role: Role,
    /// The front and the back if it has both; otherwise the first cells that hold something.
    pub cells: Vec<String>,
    /// Whether it is a header or a title that would also do as a pair, or the first pair, which may
    /// be a header with names of its own.
    pub is_optional: bool,
    pub is_used: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    rows: Vec<Row>,
    unused_columns: Vec<usize>,
}

impl Sheet {
    pub const MAX_BYTES: usize = 1_000_000;
    /// No more are read, or handed to a page to show.
    const MAX_ROWS: usize = 2 * Deck::MAX_PAIRS;

    pub fn from_text(text: &str, normalize: Normalize) -> Result<Self, SheetError> {
        Self::read(&Self::visible(text)?, None, normalize)
    }

    /// Reads a text in one of the other ways that [`offers`](Self::offers) gave for it.
    pub fn from_offer(text: &str, offer: Offer, normalize: Normalize) -> Result<Self, SheetError> {
        Self::read(&Self::visible(text)?, Some(offer), normalize)
    }

    /// The other ways in which the text may be meant. Only its writer can tell, so none is taken
    /// unasked.
    ///
    /// ```
    /// use oraksil_rules::pairs::sheet::Sheet;
    ///
    /// let text = "cat,a small, furry pet\ndog,a loyal pet";
    /// let [offer] = Sheet::offers(text)[..] else { panic!("one offer") };
    /// let deck = Sheet::from_offer(text, offer, &str::to_owned)?.deck()?;
    /// assert_eq!(deck.pairs()[0], ["cat", "a small, furry pet"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(text: &str) -> Vec<Offer> {
        let Ok(text) = Self::visible(text) else { return Vec::new() };
        let is_plain = exported(&text).is_none() && separator::declared(&text).is_none();
        if is_plain { Offer::all_for(&text) } else { Vec::new() }
    }

    fn visible(text: &str) -> Result<String, SheetError> {
        if text.len() > Self::MAX_BYTES {
            return Err(SheetError::TooLarge);
        }
        Ok(cells::without_invisibles(text))
    }

    fn read(text: &str, offer: Option<Offer>, normalize: Normalize) -> Result<Self, SheetError> {
        let Table { records, columns, may_have_header } = match offer {
            Some(Offer::SplitAtFirst { separator }) => {
                Table::plain(separator::split(text, Some(Cut::AtFirst(separator))).1)
            }
            Some(Offer::PairLines) => Table::plain(alternate::records(text)),
            None => exported(text).unwrap_or_else(|| {
                let declared = separator::declared(text);
                Table::plain(declared.unwrap_or_else(|| separator::split(text, None).1))
            }),
        };
        if records.is_empty() {
            return Err(SheetError::Empty);
        }
        let columns = columns.ok_or(SheetError::OneColumn)?;
        let mut rows: Vec<_> =
            records.iter().map(|record| Row::new(record, &columns, normalize)).collect();
        if may_have_header {
            header::leave_out(&mut rows, &records, &columns);
        }
        let pairs = rows.iter().filter(|row| row.is_used).count();
        if pairs > Deck::MAX_PAIRS || rows.len() > Self::MAX_ROWS {
            return Err(SheetError::TooManyPairs);
        }
        Ok(Self { rows, unused_columns: columns.unused })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// What the first row that stands above the table says.
    pub fn title(&self) -> Option<String> {
        let row = self.rows.iter().find(|row| row.role == Role::Title && !row.is_used)?;
        Some(row.cells.join(" ").trim_start_matches("# ").to_owned())
    }

    /// The columns, from 1, that hold something other than the cards: row numbers or notes.
    pub fn unused_columns(&self) -> &[usize] {
        &self.unused_columns
    }

    /// Takes the [optional](Row::is_optional) row of that number in, or leaves it out again.
    pub fn toggle(&mut self, number: usize) {
        for row in self.rows.iter_mut().filter(|row| row.number == number && row.is_optional) {
            row.is_used = !row.is_used;
        }
    }

    /// The deck of the rows that are used.
    pub fn deck(&self) -> Result<Deck, DeckError> {
        if self.rows.iter().any(|row| matches!(row.role, Role::Unusable(Fault::LongCard(_)))) {
            return Err(DeckError::LongCard);
        }
        let used = self.rows.iter().filter(|row| row.is_used);
        Deck::new(used.filter_map(|row| row.cells.clone().try_into().ok()).collect())
    }
}

/// A text's rows, before they are judged.
struct Table {
    records: Vec<Record>,
    columns: Option<Columns>,
    may_have_header: bool,
}

impl Table {
    fn plain(records: Vec<Record>) -> Self {
        Self { columns: Columns::of(&records), records, may_have_header: true }
    }
}

/// The table of a text in a flash card program's own format, which says what its cards are.
fn exported(text: &str) -> Option<Table> {
    let (records, columns) = anki::notes(text).or_else(|| {
        let records = questions::records(text)?;
        let columns = Columns::of(&records);
        Some((records, columns))
    })?;
    Some(Table { records, columns, may_have_header: false })
}

impl Row {
    /// Enough of an unusable row to know it by.
    const MAX_CELLS: usize = 6;
    /// No card is this long in any Unicode form. Normalising can take time in the square of it.
    const MAX_NORMALIZED_BYTES: usize = 16 * Deck::MAX_CHARS;

    fn new(record: &Record, columns: &Columns, normalize: Normalize) -> Self {
        let composed = |cell: &str| match cell.len() {
            ..=Self::MAX_NORMALIZED_BYTES => normalize(cell),
            _ => cell.to_owned(),
        };
        let cards =
            if record.has_open_quote { Err(Fault::OpenQuote) } else { columns.cards(record) };
        let cells: Vec<_> = match cards {
            Ok(cards) => cards.map(composed).into(),
            Err(_) => record.texts().take(Self::MAX_CELLS).map(composed).collect(),
        };
        let fault = cards.err().or_else(|| cells.iter().find_map(|card| fault_of(card)));
        Self {
            number: record.number,
            role: fault.map_or(Role::Pair, Role::Unusable),
            cells,
            is_optional: false,
            is_used: fault.is_none(),
        }
    }
}

/// What a failed decoding leaves, or no card can show.
fn is_debris(letter: char) -> bool {
    letter == char::REPLACEMENT_CHARACTER || letter.is_control() && !letter.is_whitespace()
}

fn fault_of(card: &str) -> Option<Fault> {
    const FORMULA_ERRORS: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #ERROR!";
    let length = card.chars().count();
    // Excel writes a question mark for each character that the chosen encoding lacks.
    let is_lost = length > 1 && card.chars().all(|letter| matches!(letter, '?' | ' '));
    if is_lost || card.chars().any(is_debris) {
        Some(Fault::Garbled)
    } else if FORMULA_ERRORS.split(' ').any(|error| error == card) {
        Some(Fault::FormulaError)
    } else {
        (length > Deck::MAX_CHARS).then_some(Fault::LongCard(length))
    }
}
