//! A club's results as a file. A large club's has 150,000 lines, so they are read a round at a time.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use oraksil_protocol::{Measure, RoundInfo, Standing};
use oraksil_rules::GameId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::roster::Roster;
use super::round::Round;
use super::seat::Seat;
use super::standings::{self, Replays};
use crate::clock;
use crate::db::Db;
use crate::problem::{Because, Code, Problem, Result};
use crate::spreadsheet::{Cell, Language, Row, Table, Title, Titles, Words, Workbook, csv};
use crate::turns::Turns;

const TAB: Words = ("결과", "Results");
const COLUMNS: [Words; 12] = [
    ("라운드", "round"),
    ("제목", "title"),
    ("게임", "game"),
    ("설정", "variant"),
    ("순위", "rank"),
    ("이름", "name"),
    ("결과", "outcome"),
    ("기록", "score"),
    ("단위", "unit"),
    ("걸린 시간(초)", "seconds"),
    ("도전 횟수", "attempts"),
    ("제출 시각", "received"),
];
/// Programs read the CSV's game and variant as names and a query, so its words come last.
const IN_WORDS: Words = ("게임과 설정", "game and variant");

/// That are waiting, being made or being sent. The largest takes about 10 MB while it is sent.
const WORKBOOKS: usize = 8;

#[derive(Clone)]
pub struct Sheets {
    db: Arc<Db>,
    titles: Titles,
    /// Downloads take turns, round by round. So however many there are, they use one of the
    /// database's connections and one core, and a reader who stalls holds neither.
    turns: Turns,
    /// One workbook is made at a time, since its rows lie unpacked in a temporary file.
    binding: Turns,
    workbooks: Arc<Semaphore>,
}

/// Who asks for what: one round of a club, or all.
pub struct Download {
    pub player: i64,
    pub club: i64,
    pub only: Option<i64>,
    pub language: Language,
}

impl Sheets {
    pub fn new(db: Arc<Db>, titles: Titles) -> Self {
        let workbooks = Arc::new(Semaphore::new(WORKBOOKS));
        Self { db, titles, turns: Turns::new(1), binding: Turns::new(1), workbooks }
    }

    /// The parts of the file, each made as its reader takes it.
    pub async fn csv(&self, asked: Download) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let (sheet, rounds) = self.open(asked, Form::Csv).await?;
        let head = csv::file(&sheet.table());
        let parts = stream::iter(rounds).then(move |round| sheet.clone().part(round));
        Ok(stream::iter([Ok(head)]).chain(parts.map(|rows| Ok(csv::lines(&rows?)))))
    }

    /// A workbook cannot be sent before it is whole, so this gives the work that makes it.
    pub async fn xlsx(
        &self,
        asked: Download,
    ) -> Result<impl Future<Output = Result<Bytes>> + use<>> {
        let (sheet, rounds) = self.open(asked, Form::Workbook).await?;
        let place = self.workbooks.clone().try_acquire_owned().map_err(|_| crowded())?;
        let table = sheet.table();
        let mut workbook = blocking(|| Workbook::of(&[table])).await?;
        let binding = self.binding.clone();
        let make = async move {
            for round in rounds {
                let rows = sheet.clone().part(round).await?;
                workbook = blocking(move || workbook.extend(&rows).map(|()| workbook)).await?;
            }
            let bytes = blocking(|| workbook.finish()).await?;
            Ok(Bytes::from_owner(Sending { bytes, _place: place }))
        };
        Ok(async move { binding.take(make).await })
    }

    /// For the owner.
    async fn open(&self, asked: Download, form: Form) -> Result<(Arc<Sheet>, Vec<(u32, Round)>)> {
        let Download { player, club, only, language } = asked;
        let mut db = self.db.read().await?;
        Seat::of(&mut db, club, player).await?.ensure_owner()?;
        if let Some(round) = only {
            Round::of_club(&mut db, club, round).await?;
        }
        let roster = Roster::read(&mut db, club).await?;
        let mut rounds: Vec<_> =
            (1..).zip(Round::all(&mut db, club).await?.into_iter().rev()).collect();
        rounds.retain(|(_, round)| only.is_none_or(|id| id == round.id));
        Ok((Arc::new(Sheet { sheets: self.clone(), roster, language, form }), rounds))
    }
}

fn crowded() -> Problem {
    let problem = Code::TooMany.because("too many workbooks are being made: wait a little");
    problem.retry_after(Duration::from_secs(10))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::internal)?
}

/// A workbook keeps its place until its last byte has left.
struct Sending {
    bytes: Vec<u8>,
    _place: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Sending {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Csv,
    Workbook,
}

struct Sheet {
    sheets: Sheets,
    roster: Roster,
    language: Language,
    form: Form,
}

impl Sheet {
    fn table(&self) -> Table {
        let mut table = Table::new(self.language, TAB, &COLUMNS);
        table.headings.extend((self.form == Form::Csv).then(|| self.language.say(IN_WORDS)));
        table
    }

    /// A task of its own, which gives the turn back even if the reader stops waiting for it.
    async fn part(self: Arc<Self>, (number, round): (u32, Round)) -> Result<Vec<Row>> {
        let rows =
            tokio::spawn(async move { self.sheets.turns.take(self.rows(number, &round)).await });
        rows.await.map_err(Problem::internal)?
    }

    async fn rows(&self, number: u32, round: &Round) -> Result<Vec<Row>> {
        let mut db = self.sheets.db.read().await?;
        let view = standings::read(&mut db, round, &self.roster, Replays::None).await?;
        drop(db);
        let title = (self.sheets.titles)(&round.variant()?, self.language);
        let played: HashSet<i64> = view.rows.iter().map(|row| row.member).collect();
        let absent = self.roster.members.iter().filter(|it| !it.owner && !played.contains(&it.id));
        let rows = view.rows.iter().map(|row| (&row.name, Some(row)));
        let rows = rows.chain(absent.map(|member| (&member.name, None)));
        Ok(rows.map(|(name, row)| self.cells(number, &view.info, &title, name, row)).collect())
    }

    fn cells(
        &self,
        number: u32,
        round: &RoundInfo,
        title: &Title,
        name: &str,
        row: Option<&Standing>,
    ) -> Row {
        let say = |words| Cell::from(self.language.say(words));
        let korean_game =
            GameId::from_name(&round.game).map_or(&*round.game, |it| it.korean_name());
        let (game, variant) = match self.form {
            Form::Csv => (say((korean_game, &round.game)), &round.query),
            Form::Workbook => (title.game.as_str().into(), &title.variant),
        };
        let score = row.and_then(|row| row.score);
        let mut cells = vec![
            number.into(),
            round.title.clone().into(),
            game,
            variant.as_str().into(),
            row.and_then(|row| row.rank).into(),
            name.into(),
            self.language.outcome(row.map(|row| row.outcome)).into(),
            score
                .map(if round.measure == Measure::Millis { Cell::Millis } else { Cell::from })
                .into(),
            self.language.unit(round.measure).into(),
            row.and_then(|row| row.millis).map(Cell::Millis).into(),
            row.map_or(0, |row| row.attempts).into(),
            row.and_then(|row| row.received).map(clock::spell).into(),
        ];
        if self.form == Form::Csv {
            cells.push(format!("{} · {}", title.game, title.variant).into());
        }
        cells
    }
}
