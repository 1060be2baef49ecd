//! Backups and codes, out of the archive and into it.

use std::collections::BTreeSet;

use js_sys::{Array, Uint8Array};
use oraksil_rules::link::LinkError;
use oraksil_web::browser;
use oraksil_web::records::archive::{self, Fault};
use oraksil_web::records::backup::{self, Claim, Form, Line, Reader, Refusal};
use oraksil_web::records::{Ledger, Record};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use crate::Page;
use crate::mend::{self, Dictionaries};

/// Small enough that the page answers between two pieces.
const PIECE_BYTES: u64 = 128 << 10;
const GAMES_AT_ONCE: usize = 1000;

pub enum Failure {
    Refused(Refusal),
    Unreadable,
    NoDictionary,
    /// With what had been added by then.
    Storage(Fault, u32),
}

#[derive(Default)]
pub struct Merged {
    pub added: u32,
    pub known: u32,
    /// The numbers of the lines that hold no valid game.
    pub damaged: Vec<u32>,
}

/// A file has every game. A code has the dailies that count, and the bests.
fn chosen(ledger: &Ledger, form: Form) -> Vec<String> {
    let bests: BTreeSet<_> = ledger.bests().map(Record::id).collect();
    let is_wanted = |record: &&Record| match form {
        Form::File => true,
        Form::Code => record.day.is_some() && !record.is_practice || bests.contains(&record.id()),
    };
    ledger.records().iter().filter(is_wanted).map(Record::id).collect()
}

/// The text in pieces, which are kept outside the program's own memory, and its count of games.
pub async fn write(page: Page, form: Form) -> Result<(Array, u32), Fault> {
    page.present.read().await;
    let contents = page.present.contents();
    let ids = chosen(&contents.ledger, form);
    // An archive that cannot be read must not pass for an empty one.
    contents.fault.filter(|_| ids.is_empty()).map_or(Ok(()), Err)?;
    let (pieces, mut damaged) = (Array::of1(&form.head().into()), Vec::new());
    for ids in ids.chunks(GAMES_AT_ONCE) {
        let mut piece = String::new();
        for (id, source) in ids.iter().zip(archive::sources(ids).await?) {
            let source = source.unwrap_or_default();
            match Claim::parse(&source) {
                Ok(_) | Err(LinkError::Newer) => piece += &form.line(&source),
                Err(_) => damaged.push(id.clone()),
            }
        }
        pieces.push(&JsValue::from(piece));
    }
    let games = ids.len() - damaged.len();
    pieces.push(&form.end(games).into());
    mend::mend(page, damaged).await;
    Ok((pieces, games as u32))
}

/// A backup's games, a piece at a time.
struct Pieces<'a> {
    backup: &'a Blob,
    reader: Option<Reader>,
    at: u64,
}

impl<'a> Pieces<'a> {
    fn of(backup: &'a Blob) -> Self {
        Self { backup, reader: Some(Reader::default()), at: 0 }
    }

    fn percent(&self) -> u64 {
        (self.at * 100).checked_div(self.backup.size() as u64).unwrap_or(0).min(100)
    }

    async fn next(&mut self) -> Result<Option<Vec<Line>>, Failure> {
        let Some(mut reader) = self.reader.take() else { return Ok(None) };
        if self.at >= self.backup.size() as u64 {
            return Ok(Some(reader.finish().map_err(Failure::Refused)?.into_iter().collect()));
        }
        let piece =
            self.backup.slice_with_f64_and_f64(self.at as f64, (self.at + PIECE_BYTES) as f64);
        let piece = piece.map_err(|_| Failure::Unreadable)?;
        let bytes = browser::settle(piece.array_buffer()).await.map_err(|_| Failure::Unreadable)?;
        let lines = reader.feed(&Uint8Array::new(&bytes).to_vec()).map_err(Failure::Refused)?;
        (self.reader, self.at) = (Some(reader), self.at + PIECE_BYTES);
        Ok(Some(lines))
    }
}

/// Reads the backup twice: to see that it is whole before anything changes, and to add its games.
/// `progress` is given a percentage.
pub async fn merge(page: Page, backup: &Blob, progress: impl Fn(u64)) -> Result<Merged, Failure> {
    if backup.size() as u64 > backup::MOST_BYTES {
        return Err(Failure::Refused(Refusal::TooLarge));
    }
    let (mut pieces, mut dictionaries) = (Pieces::of(backup), Dictionaries::default());
    while let Some(lines) = pieces.next().await? {
        for claim in lines.iter().filter_map(|line| line.claim.as_ref()) {
            dictionaries.of(claim).await.ok_or(Failure::NoDictionary)?;
        }
        progress(pieces.percent() / 10);
    }

    page.present.read().await;
    let mut known: BTreeSet<_> =
        page.present.contents().ledger.records().iter().map(Record::id).collect();
    let (mut pieces, mut merged) = (Pieces::of(backup), Merged::default());
    while let Some(lines) = pieces.next().await? {
        let mut entries = Vec::new();
        for Line { number, claim } in lines {
            let entry = match &claim {
                Some(claim) => {
                    claim.verify(dictionaries.of(claim).await.ok_or(Failure::NoDictionary)?)
                }
                None => None,
            };
            match entry {
                Some(entry) => entries.push(entry),
                None => merged.damaged.push(number),
            }
        }
        // Known games are written too, which mends any whose stored replay is damaged.
        archive::add(&entries).await.map_err(|fault| Failure::Storage(fault, merged.added))?;
        let added = entries.iter().filter(|entry| known.insert(entry.record.id())).count();
        merged.added += added as u32;
        merged.known += (entries.len() - added) as u32;
        progress(10 + pieces.percent() * 9 / 10);
    }
    Ok(merged)
}
