//! Tickets: a seed that the server dealt to a player, and the time at which it did.

use oraksil_protocol::{Dealt, TicketRequest};
use oraksil_rules::{Date, Seed, Variant};
use sqlx::FromRow;

use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Result};
use crate::{challenge, clock, secret};

pub const LASTS: i64 = 30 * clock::DAY;
/// Of a player's unspent tickets of one variant, outside rounds. Beyond it the oldest go. Across
/// variants, restarting a sprint all evening would void the tickets kept ready for other games.
const MOST_UNSPENT: i64 = 500;
/// How early a daily's ticket is dealt, so that a page can keep tomorrow's ready.
const DAILY_AHEAD: i64 = 2 * clock::DAY;

#[derive(FromRow)]
pub struct Ticket {
    pub id: String,
    pub player: i64,
    pub round: Option<i64>,
    pub variant: String,
    pub seed: String,
    pub issued: i64,
    pub expires: i64,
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

    /// False if another request has spent it. Of two nodes, the second waits here for the first.
    pub async fn spend(&self, db: &mut Connection) -> Result<bool> {
        let spend = sqlx::query("DELETE FROM tickets WHERE id = $1").bind(&self.id);
        Ok(spend.execute(db).await?.rows_affected() > 0)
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

/// To be asked before any query, since PostgreSQL fails on a NUL in any text.
pub fn could_be_one(id: &str) -> bool {
    !id.contains('\0')
}

/// Deals a ticket for a house board.
pub async fn deal(db: &Db, player: i64, asked: &TicketRequest) -> Result<Dealt> {
    let variant = challenge::read_public(&asked.challenge)?;
    let date = variant.mode().is_daily().then(|| daily_date(asked.date.as_deref())).transpose()?;
    // The first edition stays good for a page that has not been updated yet.
    if date.is_some() && variant != variant.current(date) && variant != variant.ranked_as() {
        return Err(Code::BadVariant.because("the daily of that date has another edition"));
    }
    let mut ticket =
        Ticket::new(player, &variant, date.map_or_else(secret::seed, Seed::from).as_str());
    let mut played = false;
    if let Some(day) = date.map(clock::day) {
        ticket.expires = clock::while_current(day).end;
        played =
            has_played(&mut *db.read().await?, player, &challenge::daily(&variant, day)).await?;
    }

    let mut write = db.write().await?;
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
    Ok(Dealt { ticket: id, seed, expires, played })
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

/// Deletes those that have expired.
pub async fn sweep(db: &Db) -> Result<()> {
    let mut write = db.write().await?;
    let sweep = sqlx::query("DELETE FROM tickets WHERE expires <= $1");
    sweep.bind(clock::now()).execute(&mut *write).await?;
    write.commit().await
}
