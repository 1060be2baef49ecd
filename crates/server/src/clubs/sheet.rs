//! A club's results as a CSV file. A large club's has 150,000 lines, so it is made a round at a
//! time, as its reader takes it.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};
use oraksil_protocol::{Measure, Outcome, RoundInfo, Standing};
use oraksil_rules::GameId;
use serde::Deserialize;
use utoipa::ToSchema;

use super::roster::Roster;
use super::round::Round;
use super::seat::Seat;
use super::standings::{self, Replays};
use crate::clock;
use crate::db::Db;
use crate::problem::{Problem, Result};
use crate::turns::Turns;

/// Without it Excel reads the file in the system's code page, and Hangul turns to rubbish.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [(&str, &str); 12] = [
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

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Ko,
    En,
}

impl Language {
    fn say(self, (korean, english): (&str, &str)) -> String {
        match self {
            Self::Ko => korean.to_owned(),
            Self::En => english.to_owned(),
        }
    }
}

#[derive(Clone)]
pub struct Sheets {
    db: Arc<Db>,
    /// Downloads take turns, round by round. So however many there are, they use one of the
    /// database's connections and one core, and a reader who stalls holds neither.
    turns: Turns,
}

impl Sheets {
    pub fn new(db: Arc<Db>) -> Self {
        Self { db, turns: Turns::new(1) }
    }

    /// The parts of the file: of one round, or of all. For the owner.
    pub async fn download(
        &self,
        player: i64,
        club: i64,
        only: Option<i64>,
        language: Language,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let mut db = self.db.read().await?;
        Seat::of(&mut db, club, player).await?.ensure_owner()?;
        if let Some(round) = only {
            Round::of_club(&mut db, club, round).await?;
        }
        let roster = Roster::read(&mut db, club).await?;
        let mut rounds: Vec<_> =
            (1..).zip(Round::all(&mut db, club).await?.into_iter().rev()).collect();
        rounds.retain(|(_, round)| only.is_none_or(|id| id == round.id));

        let head = BYTE_ORDER_MARK.to_owned() + &line(COLUMNS.map(|column| language.say(column)));
        let sheet = Arc::new(Sheet { sheets: self.clone(), roster, language });
        let parts =
            stream::iter(rounds).then(move |(number, round)| sheet.clone().part(number, round));
        Ok(stream::iter([Ok(head)]).chain(parts))
    }
}

struct Sheet {
    sheets: Sheets,
    roster: Roster,
    language: Language,
}

impl Sheet {
    /// A task of its own, which gives the turn back even if the reader stops waiting for it.
    async fn part(self: Arc<Self>, number: u32, round: Round) -> Result<String> {
        let lines =
            tokio::spawn(async move { self.sheets.turns.take(self.lines(number, &round)).await });
        lines.await.map_err(Problem::internal)?
    }

    async fn lines(&self, number: u32, round: &Round) -> Result<String> {
        let mut db = self.sheets.db.read().await?;
        let view = standings::read(&mut db, round, &self.roster, Replays::None).await?;
        drop(db);
        let played: HashSet<i64> = view.rows.iter().map(|row| row.member).collect();
        let absent = self.roster.members.iter().filter(|it| !it.owner && !played.contains(&it.id));
        let rows = view.rows.iter().map(|row| (&row.name, Some(row)));
        let rows = rows.chain(absent.map(|member| (&member.name, None)));
        Ok(rows
            .map(|(name, row)| line(cells(self.language, number, &view.info, name, row)))
            .collect())
    }
}

fn cells(
    language: Language,
    number: u32,
    round: &RoundInfo,
    name: &str,
    row: Option<&Standing>,
) -> [String; COLUMNS.len()] {
    let cell = |field: fn(&Standing) -> Option<u32>, spell: fn(u32) -> String| {
        row.and_then(field).map(spell).unwrap_or_default()
    };
    let figure = |field| cell(field, |number| number.to_string());
    let seconds = |millis| format!("{}.{:03}", millis / 1000, millis % 1000);
    let is_time = round.measure == Measure::Millis;
    let korean_game = GameId::from_name(&round.game).map_or(&*round.game, |it| it.korean_name());
    [
        number.to_string(),
        round.title.clone().unwrap_or_default(),
        language.say((korean_game, &round.game)),
        round.query.clone(),
        figure(|row| row.rank),
        name.to_owned(),
        language.say(match row.map(|row| row.outcome) {
            Some(Outcome::Won) => ("성공", "won"),
            Some(Outcome::Lost) => ("게임 끝", "lost"),
            Some(Outcome::Unfinished) => ("미완료", "unfinished"),
            None => ("미참여", "absent"),
        }),
        if is_time { cell(|row| row.score, seconds) } else { figure(|row| row.score) },
        language.say(match round.measure {
            Measure::Tries => ("번", "tries"),
            Measure::Millis => ("초", "s"),
            Measure::Points => ("점", "points"),
            Measure::Stages => ("단계", "stages"),
        }),
        cell(|row| row.millis, seconds),
        row.map_or(0, |row| row.attempts).to_string(),
        row.and_then(|row| row.received).map(clock::spell).unwrap_or_default(),
    ]
}

/// Every cell is quoted, and one that a spreadsheet would run as a formula gets an apostrophe.
fn line(cells: [String; COLUMNS.len()]) -> String {
    let quoted = cells.map(|cell| {
        let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
    });
    quoted.join(",") + "\r\n"
}
