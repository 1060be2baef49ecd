//! Milestones, from which a rank is counted in place of the top of its board.
//!
//! A milestone is a place in a board's order, with the number of bests before it. Storing a result
//! touches none, since all writers would wait for each other there. Triggers append each change of
//! `bests` to `moves`, and those are folded into the milestones now and then. In every snapshot,
//!
//! ```text
//! bests before a milestone = its `ahead` + the changes of the moves before it
//! ```
//!
//! so a rank is exact however late the folding is, and only its speed depends on that.

use std::collections::BTreeMap;
use std::time::Duration;

use sqlx::AssertSqlSafe;

use crate::db::{Connection, Db};
use crate::problem::Result;

/// Bests from one milestone to the next. A stretch is split once it is twice as long.
const STRETCH: i64 = 2000;
/// Fewer moves than this cost a reader next to nothing.
const WORTH_FOLDING: i64 = 1000;
/// On SQLite every other writer waits for a fold.
const MOST_IN_A_FOLD: i64 = 4000;
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// A merit and a result, which order a board.
type Place = (i64, i64);
const START: Place = (0, 0);
/// Past every best, so its milestone holds the size of the board.
const END: Place = (i64::MAX, 0);

/// One board's: how many are ahead of each.
type Milestones = BTreeMap<Place, i64>;

/// Never ends. Every node runs it, and they take turns.
pub async fn keep_milestones(db: &Db) {
    loop {
        tokio::time::sleep(BETWEEN_LOOKS).await;
        if let Err(cause) = catch_up(db).await {
            tracing::debug!(%cause, "no moves were folded");
        }
    }
}

async fn catch_up(db: &Db) -> Result<()> {
    db.check_writable()?;
    while nth_move(&mut *db.read().await?, WORTH_FOLDING).await?.is_some() {
        let mut write = db.write().await?;
        write.take_turn("oraksil milestones").await?;
        fold(&mut write).await?;
        write.commit().await?;
    }
    Ok(())
}

/// Its board, merit and result.
async fn nth_move(db: &mut Connection, nth: i64) -> Result<Option<(i64, i64, i64)>> {
    let query = sqlx::query_as(
        "SELECT board, merit, result FROM moves ORDER BY board, merit, result LIMIT 1 OFFSET $1",
    );
    Ok(query.bind(nth - 1).fetch_optional(db).await?)
}

async fn fold(db: &mut Connection) -> Result<()> {
    let moves = take_moves(db).await?;
    if moves.is_empty() {
        // Another node came first.
        return Ok(());
    }
    let mut stored = read(db, moves.keys()).await?;
    let (mut changed, mut dropped) = (Vec::new(), Vec::new());
    for (board, moves) in moves {
        let before = stored.remove(&board).unwrap_or_else(|| Milestones::from([(END, 0)]));
        let after = respace(db, board, &shift(&before, moves)).await?;
        let is_new = |(place, ahead): &(&Place, &i64)| before.get(place) != Some(ahead);
        changed.extend(
            after
                .iter()
                .filter(is_new)
                .map(|((merit, result), ahead)| format!("({board}, {merit}, {result}, {ahead})")),
        );
        let gone = before.into_keys().filter(|place| !after.contains_key(place));
        dropped.extend(gone.map(|place| (board, place)));
    }
    for (board, (merit, result)) in dropped {
        let query =
            sqlx::query("DELETE FROM milestones WHERE board = $1 AND merit = $2 AND result = $3");
        query.bind(board).bind(merit).bind(result).execute(&mut *db).await?;
    }
    if !changed.is_empty() {
        let sql = format!(
            "INSERT INTO milestones VALUES {}
             ON CONFLICT (board, merit, result) DO UPDATE SET ahead = excluded.ahead",
            changed.join(",")
        );
        sqlx::query(AssertSqlSafe(sql)).persistent(false).execute(db).await?;
    }
    Ok(())
}

/// Deletes the first moves, and gives them by board.
async fn take_moves(db: &mut Connection) -> Result<BTreeMap<i64, Vec<(Place, i64)>>> {
    let last = nth_move(db, MOST_IN_A_FOLD).await?.unwrap_or((i64::MAX, END.0, END.1));
    let query = sqlx::query_as(
        "DELETE FROM moves WHERE (board, merit, result) <= ($1, $2, $3)
         RETURNING board, merit, result, CAST(change AS BIGINT)",
    );
    let rows = query.bind(last.0).bind(last.1).bind(last.2).fetch_all(db).await?;
    let mut moves = BTreeMap::<_, Vec<_>>::new();
    for (board, merit, result, change) in rows {
        moves.entry(board).or_default().push(((merit, result), change));
    }
    Ok(moves)
}

async fn read(
    db: &mut Connection,
    boards: impl Iterator<Item = &i64>,
) -> Result<BTreeMap<i64, Milestones>> {
    let boards = boards.map(i64::to_string).collect::<Vec<_>>().join(",");
    let sql =
        format!("SELECT board, merit, result, ahead FROM milestones WHERE board IN ({boards})");
    let rows = sqlx::query_as(AssertSqlSafe(sql)).persistent(false).fetch_all(db).await?;
    let mut stored = BTreeMap::<_, Milestones>::new();
    for (board, merit, result, ahead) in rows {
        stored.entry(board).or_default().insert((merit, result), ahead);
    }
    Ok(stored)
}

/// Counts each move at every milestone after it.
fn shift(milestones: &Milestones, mut moves: Vec<(Place, i64)>) -> Vec<(Place, i64)> {
    moves.sort_unstable();
    let (mut moves, mut sum) = (moves.into_iter().peekable(), 0);
    let shifted = milestones.iter().map(|(&place, ahead)| {
        while let Some((_, change)) = moves.next_if(|&(moved, _)| moved < place) {
            sum += change;
        }
        (place, ahead + sum)
    });
    shifted.collect()
}

/// Splits the stretches that have grown long, and joins those that players have left.
async fn respace(db: &mut Connection, board: i64, old: &[(Place, i64)]) -> Result<Milestones> {
    let mut new = Milestones::new();
    let mut last = (START, 0);
    for (at, &(place, ahead)) in old.iter().enumerate() {
        while ahead - last.1 > 2 * STRETCH
            && let Some(between) = one_stretch_on(db, board, last).await?
            && between.0 < place
        {
            last = between;
            new.extend([last]);
        }
        if old.get(at + 1).is_none_or(|&(_, next)| next - last.1 > STRETCH) {
            last = (place, ahead);
            new.extend([last]);
        }
    }
    Ok(new)
}

/// One statement, so that it sees the bests and the moves of one moment.
async fn one_stretch_on(
    db: &mut Connection,
    board: i64,
    ((merit, result), ahead): (Place, i64),
) -> Result<Option<(Place, i64)>> {
    let query = sqlx::query_as(
        "SELECT merit, result,
                (SELECT COALESCE(SUM(change), 0) FROM moves
                 WHERE board = $1 AND (merit, result) >= ($2, $3)
                   AND (merit, result) < (found.merit, found.result))
         FROM (SELECT merit, result FROM bests WHERE board = $1 AND (merit, result) >= ($2, $3)
               ORDER BY merit, result LIMIT 1 OFFSET $4) AS found",
    );
    let found: Option<(i64, i64, i64)> =
        query.bind(board).bind(merit).bind(result).bind(STRETCH).fetch_optional(db).await?;
    Ok(found.map(|(merit, result, unfolded)| ((merit, result), ahead + STRETCH - unfolded)))
}
