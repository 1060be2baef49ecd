//! Backups and codes, out of the archive and into it.

use std::collections::BTreeSet;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use oraksil_rules::link::LinkError;
use oraksil_web::browser;
use oraksil_web::frame::seen;
use oraksil_web::records::archive::{self, Contents, Fault};
use oraksil_web::records::backup::{self, Claim, Form, Line, Reader, Refusal};
use oraksil_web::records::{Record, StoredGame, code};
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
    /// Known games that had come without their replays, and now have them.
    pub restored: u32,
    /// The numbers of the lines that hold no valid game.
    pub damaged: Vec<u32>,
}

/// The records as they are now. An archive that cannot be read must not pass for an empty one.
async fn contents(page: Page) -> Result<Rc<Contents>, Fault> {
    page.present.read().await;
    let contents = page.present.contents();
    contents.fault.filter(|_| contents.ledger.records().is_empty()).map_or(Ok(contents), Err)
}

/// The backup in pieces, which are kept outside the program's own memory, and its count of games.
pub async fn write_file(page: Page) -> Result<(Array, u32), Fault> {
    let ids: Vec<_> = contents(page).await?.ledger.records().iter().map(Record::id).collect();
    let (form, pieces) = (Form::File, Array::new());
    let (mut damaged, mut has_every_replay) = (Vec::new(), true);
    for ids in ids.chunks(GAMES_AT_ONCE) {
        let mut piece = String::new();
        for (id, source) in ids.iter().zip(archive::sources(ids).await?) {
            let source = source.unwrap_or_default();
            let claim = Claim::parse(&source);
            has_every_replay &= !matches!(claim, Ok(Claim::Result(_)));
            match claim {
                Ok(_) | Err(LinkError::Newer) => piece += &form.line(&source),
                Err(_) => damaged.push(id.clone()),
            }
        }
        pieces.push(&JsValue::from(piece));
    }
    let games = ids.len() - damaged.len();
    pieces.unshift(&form.head(has_every_replay).into());
    pieces.push(&form.end(games).into());
    mend::mend(page, damaged).await;
    Ok((pieces, games as u32))
}

/// The code, unless there are too many games for one, and the count of games.
pub async fn write_code(page: Page) -> Result<(Option<String>, u32), Fault> {
    let ledger = &contents(page).await?.ledger;
    let ids = code::wanted_replays(ledger);
    let sources = archive::sources(&ids).await?.into_iter().map(Option::unwrap_or_default);
    let sources: Vec<_> = ids.into_iter().zip(sources).collect();
    Ok((code::write(ledger, &sources), ledger.records().len() as u32))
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
            return Ok(Some(reader.finish().map_err(Failure::Refused)?));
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
        let (mut entries, mut played) = (Vec::new(), Vec::new());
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
            if let Some(Claim::Replay { replay, .. }) = claim {
                played.push(replay.setup);
            }
        }
        seen::note_all(&played);
        let added = add(entries, &mut known, &mut merged).await;
        added.map_err(|fault| Failure::Storage(fault, merged.added))?;
        progress(10 + pieces.percent() * 9 / 10);
    }
    Ok(merged)
}

/// Known games are written too, which mends any whose stored replay is damaged. But a result never
/// takes the place of a replay. `known` holds the ids of the games that are here.
async fn add(
    mut games: Vec<StoredGame>,
    known: &mut BTreeSet<String>,
    merged: &mut Merged,
) -> Result<(), Fault> {
    let ids: Vec<_> = games.iter().map(|game| game.record.id()).collect();
    let may_clash = |(id, game): &(&String, &StoredGame)| known.contains(*id) || !game.has_replay();
    let asked: Vec<_> =
        ids.iter().zip(&games).filter(may_clash).map(|(id, _)| id.clone()).collect();
    let (mut replayed, mut bare) = (BTreeSet::new(), BTreeSet::new());
    for (id, source) in asked.iter().zip(archive::sources(&asked).await?) {
        match Claim::parse(&source.unwrap_or_default()) {
            Ok(Claim::Result(_)) => bare.insert(id),
            Ok(Claim::Replay { .. }) | Err(LinkError::Newer) => replayed.insert(id),
            Err(_) => continue,
        };
    }
    games.retain(|game| game.has_replay() || !replayed.contains(&game.record.id()));
    // Of two copies in one piece, the later is kept.
    games.sort_by_key(StoredGame::has_replay);
    archive::add(&games).await?;

    let restored = games.iter().filter(|game| game.has_replay() && bare.remove(&game.record.id()));
    merged.restored += restored.count() as u32;
    for id in ids {
        let count = if known.insert(id) { &mut merged.added } else { &mut merged.known };
        *count += 1;
    }
    Ok(())
}
