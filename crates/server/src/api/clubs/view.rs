//! A club as its members see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Seat;
use super::round::{Replays, Round, RoundView};
use crate::db::Connection;
use crate::problem::Result;

/// The same for every member, so that a node makes it once for all who watch.
#[derive(Serialize, ToSchema)]
pub struct Club {
    id: i64,
    name: String,
    /// In order of joining, so the owner is first.
    pub members: Vec<Member>,
    /// The open rounds and the newest one, newest first, without replays.
    pub rounds: Vec<RoundView>,
}

#[derive(Serialize, ToSchema)]
pub struct Member {
    pub id: i64,
    pub name: String,
    pub owner: bool,
    #[serde(skip)]
    pub player: i64,
}

impl Club {
    /// `None` once it is deleted.
    pub async fn read(db: &mut Connection, id: i64) -> Result<Option<Self>> {
        let query = sqlx::query_scalar("SELECT name FROM clubs WHERE id = $1").bind(id);
        let Some(name) = query.fetch_optional(&mut *db).await? else { return Ok(None) };
        let mut rounds = Vec::new();
        for round in Round::current(db, id).await? {
            rounds.push(round.view(db, Replays::None).await?);
        }
        Ok(Some(Self { id, name, members: Member::all(db, id).await?, rounds }))
    }
}

impl Member {
    pub async fn all(db: &mut Connection, club: i64) -> Result<Vec<Self>> {
        let rows: Vec<(i64, String, i64, i64)> = sqlx::query_as(
            "SELECT seats.id, seats.name, seats.player, clubs.owner
             FROM seats JOIN clubs ON clubs.id = seats.club WHERE seats.club = $1 ORDER BY seats.id",
        )
        .bind(club)
        .fetch_all(db)
        .await?;
        let member = |(id, name, player, owner)| Self { id, name, player, owner: owner == player };
        Ok(rows.into_iter().map(member).collect())
    }
}

#[derive(Serialize, ToSchema)]
pub struct MyClub {
    #[serde(flatten)]
    club: Club,
    /// The reader's id among the members.
    me: i64,
    /// Whether the reader is the owner.
    owner: bool,
    /// The invitation, for the owner alone.
    code: Option<String>,
}

impl MyClub {
    pub async fn read(db: &mut Connection, id: i64, player: i64) -> Result<Self> {
        let seat = Seat::of(db, id, player).await?;
        let club = Club::read(db, id).await?.ok_or(sqlx::Error::RowNotFound)?;
        let code = sqlx::query_scalar("SELECT code FROM clubs WHERE id = $1 AND owner = $2");
        let code = code.bind(id).bind(player).fetch_optional(db).await?;
        Ok(Self { club, me: seat.member, owner: seat.is_owner, code })
    }
}
