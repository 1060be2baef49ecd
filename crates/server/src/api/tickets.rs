//! Tickets: a seed that the server dealt to a player, and the time at which it did.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use oraksil_rules::{Date, Seed, Variant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::challenge::{self, Options};
use super::players::Player;
use super::{Routes, Shared};
use crate::db::{Connection, row};
use crate::http::Body;
use crate::problem::{Code, Result};
use crate::{clock, secret};

pub const LASTS: i64 = 30 * clock::DAY;
/// Of a player's unspent tickets of one variant, outside rounds. Beyond it the oldest go. Across
/// variants, restarting a sprint all evening would void the tickets kept ready for other games.
const MOST_UNSPENT: i64 = 500;
/// How early a daily's ticket is dealt, so that a page can keep tomorrow's ready.
const DAILY_AHEAD: i64 = 2 * clock::DAY;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(deal_ticket))
}

row! {
    pub struct Ticket {
        pub id: String,
        pub player: i64,
        pub round: Option<i64>,
        pub variant: String,
        pub seed: String,
        pub issued: i64,
        pub expires: i64,
    }
}

impl Ticket {
    pub fn new(player: i64, variant: &Variant, seed: &str) -> Self {
        let issued = clock::now();
        Self {
            id: secret::ticket(),
            player,
            round: None,
            variant: challenge::key(variant),
            seed: seed.to_owned(),
            issued,
            expires: issued + LASTS,
        }
    }

    pub async fn find(db: &mut Connection, id: &str) -> Result<Option<Self>> {
        Ok(sqlx::query_as("SELECT * FROM tickets WHERE id = $1")
            .bind(id)
            .fetch_optional(db)
            .await?)
    }

    pub async fn insert(&self, db: &mut Connection) -> Result<()> {
        sqlx::query(
            "INSERT INTO tickets (id, player, round, variant, seed, issued, expires)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(&self.id)
        .bind(self.player)
        .bind(self.round)
        .bind(&self.variant)
        .bind(&self.seed)
        .bind(self.issued)
        .bind(self.expires)
        .execute(db)
        .await?;
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
struct TicketRequest {
    game: String,
    mode: String,
    /// For a daily: the player's own date. The default is the server's.
    date: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = std::collections::BTreeMap<String, serde_json::Value>)]
    options: Options,
}

#[derive(Serialize, ToSchema)]
struct Dealt {
    ticket: String,
    seed: String,
    expires: i64,
    /// Whether it is a daily that this player has finished, so that a result would be refused.
    played: bool,
}

/// Deals a ticket for a house board. The mode's options stand beside `game` and `mode`.
#[utoipa::path(post, path = "/tickets", request_body = TicketRequest,
    responses((status = 201, description = "The ticket", body = Dealt)))]
async fn deal_ticket(
    State(app): Shared,
    Player(player): Player,
    Body(asked): Body<TicketRequest>,
) -> Result<(StatusCode, Json<Dealt>)> {
    let variant = challenge::read_public(&asked.game, &asked.mode, &asked.options)?;
    let date = variant.mode().is_daily().then(|| daily_date(asked.date.as_deref())).transpose()?;
    let mut ticket =
        Ticket::new(player, &variant, date.map_or_else(secret::seed, Seed::from).as_str());
    let mut played = false;
    if let Some(day) = date.map(clock::day) {
        ticket.expires = clock::while_current(day).end;
        played = has_played(&mut *app.db.read().await?, player, &challenge::daily(&variant, day))
            .await?;
    }

    let mut write = app.db.write().await?;
    ticket.insert(&mut write).await?;
    sqlx::query(
        "DELETE FROM tickets WHERE player = $1 AND variant = $3 AND round IS NULL AND issued <=
         (SELECT issued FROM tickets WHERE player = $1 AND variant = $3
          ORDER BY issued DESC LIMIT 1 OFFSET $2)",
    )
    .bind(player)
    .bind(MOST_UNSPENT)
    .bind(&ticket.variant)
    .execute(&mut *write)
    .await?;
    write.commit().await?;
    let Ticket { id, seed, expires, .. } = ticket;
    Ok((StatusCode::CREATED, Json(Dealt { ticket: id, seed, expires, played })))
}

fn daily_date(asked: Option<&str>) -> Result<Date> {
    let date = asked.map_or_else(|| Ok(clock::today()), challenge::read_date)?;
    let current = clock::while_current(clock::day(date));
    if !(current.start - DAILY_AHEAD..current.end).contains(&clock::now()) {
        return Err(Code::NotToday.because(format!("the daily of {date} is over, or days away")));
    }
    Ok(date)
}

/// Whether the player has finished what counts only once.
pub async fn has_played(db: &mut Connection, player: i64, once: &str) -> Result<bool> {
    let query = sqlx::query("SELECT id FROM results WHERE player = $1 AND once = $2");
    Ok(query.bind(player).bind(once).fetch_optional(db).await?.is_some())
}
