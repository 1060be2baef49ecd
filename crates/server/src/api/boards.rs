//! The house boards: each player's best in a variant, for a day, a week and all time.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use axum::Json;
use axum::extract::{Path, Query, State};
use oraksil_rules::{Date, Setup, Variant};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::players::Player;
use super::{Routes, Shared, challenge, tickets};
use crate::clock;
use crate::db::{Connection, row};
use crate::problem::{Code, Result};

const ROWS_A_PAGE: usize = 20;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(show_board))
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Today,
    Week,
    #[default]
    All,
}

/// A board's number in the table of bests, which keeps its index small. Frozen.
fn board(variant: &Variant, period: Period, date: Date) -> i64 {
    let period = match period {
        Period::Today => format!("day {}", clock::day(date)),
        Period::Week => format!("week {}", clock::week(date)),
        Period::All => "all".to_owned(),
    };
    let hash = Sha256::digest(format!("{} {period}", challenge::key(variant)));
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// The default is `all`.
    period: Option<Period>,
    /// Which day is `today`, and so which week. The default is the server's date.
    date: Option<String>,
    /// From 1.
    #[param(value_type = Option<u32>, minimum = 1)]
    page: Option<NonZeroU32>,
}

#[derive(Serialize, ToSchema)]
struct Board {
    /// What a score counts: `tries`, `millis`, `points` or `stages`.
    measure: &'static str,
    rows: Vec<BoardRow>,
    /// Whether there is a next page.
    more: bool,
    /// The row of the token's player, on whichever page it is.
    me: Option<BoardRow>,
}

row! {
    #[derive(Serialize, ToSchema)]
    struct BoardRow {
        /// From 1. Less time breaks a tie, and then the earlier result.
        rank: i64,
        player: i64,
        name: String,
        score: i64,
        millis: i64,
        received: i64,
        /// Relative to the arcade. Null for a current daily that the reader has not played.
        replay: Option<String>,
        #[serde(skip)]
        day: Option<i64>,
    }
}

/// A page of a board. The mode's options go in the query too. A token adds the player's own row.
#[utoipa::path(get, path = "/boards/{game}/{mode}", security((), ("token" = [])),
    params(("game" = String, Path), ("mode" = String, Path), Choice),
    responses((status = 200, description = "The page", body = Board)))]
async fn show_board(
    State(app): Shared,
    reader: Option<Player>,
    Path((game, mode)): Path<(String, String)>,
    Query(choice): Query<Choice>,
    Query(mut options): Query<BTreeMap<String, String>>,
) -> Result<Json<Board>> {
    if let Err(cause) = challenge::read_public(&game, &mode, &BTreeMap::new()) {
        return Err(Code::NotFound.because(cause));
    }
    options.retain(|name, _| !["period", "date", "page"].contains(&name.as_str()));
    let options = options.into_iter().map(|(name, value)| (name, value.into())).collect();
    let variant = challenge::read_public(&game, &mode, &options)?;
    let date = choice.date.as_deref().map_or_else(|| Ok(clock::today()), challenge::read_date)?;
    let board = board(&variant, choice.period.unwrap_or_default(), date);

    let mut db = app.db.read().await?;
    let mut rows = page(&mut db, board, choice.page.map_or(1, NonZeroU32::get)).await?;
    let more = rows.len() > ROWS_A_PAGE;
    rows.truncate(ROWS_A_PAGE);
    hide_current_dailies(&mut db, &mut rows, &variant, reader).await?;
    let me = match reader {
        Some(Player(player)) => own_row(&mut db, board, player).await?,
        None => None,
    };
    Ok(Json(Board { measure: challenge::measure(&variant), rows, more, me }))
}

/// With one row too many, if there is one.
async fn page(db: &mut Connection, board: i64, page: u32) -> Result<Vec<BoardRow>> {
    let query = sqlx::query_as(
        "SELECT $3 + ROW_NUMBER() OVER (ORDER BY page.merit, page.result) AS rank,
                player, name, score, millis, received, replay, day
         FROM (SELECT merit, result FROM bests WHERE board = $1
               ORDER BY merit, result LIMIT $2 OFFSET $3) AS page
         JOIN results ON results.id = page.result JOIN players ON players.id = results.player
         ORDER BY rank",
    );
    let size = ROWS_A_PAGE as i64;
    Ok(query.bind(board).bind(size + 1).bind(size * i64::from(page - 1)).fetch_all(db).await?)
}

async fn own_row(db: &mut Connection, board: i64, player: i64) -> Result<Option<BoardRow>> {
    let query = sqlx::query_as(
        "SELECT 1 + (SELECT COUNT(*) FROM bests WHERE board = $1 AND merit < own.merit)
                  + (SELECT COUNT(*) FROM bests
                     WHERE board = $1 AND merit = own.merit AND result < own.result) AS rank,
                own.player, name, score, millis, received, replay, day
         FROM bests AS own
         JOIN results ON results.id = own.result JOIN players ON players.id = own.player
         WHERE own.board = $1 AND own.player = $2",
    );
    Ok(query.bind(board).bind(player).fetch_optional(db).await?)
}

async fn hide_current_dailies(
    db: &mut Connection,
    rows: &mut [BoardRow],
    variant: &Variant,
    reader: Option<Player>,
) -> Result<()> {
    let mut days: Vec<i64> = rows.iter().filter_map(|row| row.day).collect();
    days.retain(|&day| clock::now() < clock::while_current(day).end);
    days.sort_unstable();
    days.dedup();
    for day in days {
        if let Some(Player(player)) = reader
            && tickets::has_played(db, player, &challenge::daily(variant, day)).await?
        {
            continue;
        }
        rows.iter_mut().filter(|row| row.day == Some(day)).for_each(|row| row.replay = None);
    }
    Ok(())
}
