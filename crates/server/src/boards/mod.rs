//! The house boards: each player's best in a variant, for a day, a week and all time.

mod milestones;

use std::collections::BTreeSet;

use oraksil_protocol::{Board, BoardRow, Period};
use oraksil_rules::{Date, Setup, Variant};
use sha2::{Digest, Sha256};
use sqlx::FromRow;

pub use milestones::keep_milestones;

use crate::db::{Connection, Db};
use crate::problem::Result;
use crate::{challenge, clock, replay_link, tickets};

const ROWS_A_PAGE: usize = 20;

/// A board's number in the table of bests, which keeps its index small. Frozen.
fn board(variant: &Variant, period: Period, date: Date) -> i64 {
    let period = match period {
        Period::Today => format!("day {}", clock::day(date)),
        Period::Week => format!("week {}", clock::week(date)),
        Period::All => "all".to_owned(),
    };
    let hash = Sha256::digest(format!("{} {period}", challenge::key(&variant.ranked_as())));
    i64::from_le_bytes(std::array::from_fn(|at| hash[at]))
}

/// Puts a result on its three boards, where it beats the player's best. A daily goes by its own date.
pub async fn enter(
    db: &mut Connection,
    setup: &Setup,
    player: i64,
    merit: i64,
    result: i64,
) -> Result<()> {
    let date = setup.date().unwrap_or_else(clock::today);
    let mut query = sqlx::query(
        "INSERT INTO bests (player, merit, result, board)
         VALUES ($1, $2, $3, $4), ($1, $2, $3, $5), ($1, $2, $3, $6)
         ON CONFLICT (player, board) DO UPDATE SET merit = excluded.merit, result = excluded.result
         WHERE excluded.merit < bests.merit",
    );
    query = query.bind(player).bind(merit).bind(result);
    for period in [Period::All, Period::Week, Period::Today] {
        query = query.bind(board(&setup.variant, period, date));
    }
    query.execute(db).await?;
    Ok(())
}

/// One page of one board.
pub struct Page {
    pub variant: Variant,
    pub period: Period,
    /// Which day is today, and so which week.
    pub date: Date,
    /// From 1.
    pub number: u32,
}

/// A player's best, with its place on a board.
#[derive(FromRow)]
struct Best {
    rank: i64,
    player: i64,
    name: String,
    score: i64,
    millis: i64,
    received: i64,
    ticket: String,
    /// `None` if it is too long for a row.
    replay: Option<String>,
    day: Option<i64>,
}

impl Best {
    fn row(self, hidden_days: &[i64]) -> BoardRow {
        let is_shown = self.day.is_none_or(|day| !hidden_days.contains(&day));
        BoardRow {
            rank: self.rank as u32,
            player: self.player,
            name: self.name,
            score: self.score as u32,
            millis: self.millis as u32,
            received: self.received,
            replay: is_shown.then(|| replay_link::of(self.replay, &self.ticket)),
        }
    }
}

pub async fn read(db: &Db, page: &Page, reader: Option<i64>) -> Result<Board> {
    let board = board(&page.variant, page.period, page.date);
    let mut db = db.read().await?;
    let mut bests = bests(&mut db, board, page.number).await?;
    let more = bests.len() > ROWS_A_PAGE;
    bests.truncate(ROWS_A_PAGE);
    let hidden = hidden_days(&mut db, &bests, &page.variant, reader).await?;
    let own = match reader {
        Some(player) => own_best(&mut db, board, player).await?,
        None => None,
    };
    Ok(Board {
        measure: challenge::measure(&page.variant),
        rows: bests.into_iter().map(|best| best.row(&hidden)).collect(),
        more,
        me: own.map(|best| best.row(&[])),
    })
}

/// With one row too many, if there is one.
async fn bests(db: &mut Connection, board: i64, page: u32) -> Result<Vec<Best>> {
    let query = sqlx::query_as(
        "SELECT $3 + ROW_NUMBER() OVER (ORDER BY page.merit, page.result) AS rank,
                player, name, score, millis, received, ticket, day,
                CASE WHEN OCTET_LENGTH(replay) <= $4 THEN replay END AS replay
         FROM (SELECT merit, result FROM bests WHERE board = $1
               ORDER BY merit, result LIMIT $2 OFFSET $3) AS page
         JOIN results ON results.id = page.result JOIN players ON players.id = results.player
         ORDER BY rank",
    );
    let size = ROWS_A_PAGE as i64;
    let query = query.bind(board).bind(size + 1).bind(size * i64::from(page - 1));
    Ok(query.bind(replay_link::longest(ROWS_A_PAGE)).fetch_all(db).await?)
}

/// The rank is counted from the last milestone before it, in one statement and so of one moment.
/// The bests between are counted in three parts, since PostgreSQL would not stop a comparison of
/// pairs before the end of a tie.
async fn own_best(db: &mut Connection, board: i64, player: i64) -> Result<Option<Best>> {
    let query = sqlx::query_as(
        "WITH own AS (SELECT player, merit, result FROM bests WHERE board = $1 AND player = $2),
              mark AS (SELECT milestones.merit, milestones.result, ahead FROM own, milestones
                       WHERE board = $1
                         AND (milestones.merit, milestones.result) <= (own.merit, own.result)
                       UNION ALL SELECT 0, 0, 0 ORDER BY 1 DESC, 2 DESC LIMIT 1)
         SELECT 1 + mark.ahead
                  + (SELECT COALESCE(SUM(change), 0) FROM moves
                     WHERE board = $1 AND (merit, result) < (mark.merit, mark.result))
                  + (SELECT COUNT(*) FROM bests
                     WHERE board = $1 AND merit = mark.merit AND result >= mark.result
                       AND result < CASE WHEN mark.merit < own.merit THEN $4 ELSE 0 END)
                  + (SELECT COUNT(*) FROM bests
                     WHERE board = $1 AND merit > mark.merit AND merit < own.merit)
                  + (SELECT COUNT(*) FROM bests
                     WHERE board = $1 AND merit = own.merit AND result < own.result
                       AND result >= CASE WHEN mark.merit < own.merit THEN 0 ELSE mark.result END)
                AS rank,
                own.player, name, score, millis, received, ticket, day,
                CASE WHEN OCTET_LENGTH(replay) <= $3 THEN replay END AS replay
         FROM own CROSS JOIN mark
         JOIN results ON results.id = own.result JOIN players ON players.id = own.player",
    );
    let query = query.bind(board).bind(player).bind(replay_link::longest(ROWS_A_PAGE));
    Ok(query.bind(i64::MAX).fetch_optional(db).await?)
}

/// The dates of the dailies among these that the reader can still play.
async fn hidden_days(
    db: &mut Connection,
    bests: &[Best],
    variant: &Variant,
    reader: Option<i64>,
) -> Result<Vec<i64>> {
    let days: BTreeSet<i64> = bests.iter().filter_map(|best| best.day).collect();
    let mut hidden = Vec::new();
    for day in days.into_iter().filter(|&day| clock::now() < clock::while_current(day).end) {
        if let Some(player) = reader
            && tickets::has_played(db, player, &challenge::daily(variant, day)).await?
        {
            continue;
        }
        hidden.push(day);
    }
    Ok(hidden)
}
