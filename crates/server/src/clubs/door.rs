//! Who gets into a club, and who waits for its owner's answer.

use oraksil_protocol::{Approval, Arrival, ClubDoor, Newcomer};

use super::revisions::revise_door;
use super::seat::Seat;
use super::{limits, members, roster, settings};
use crate::clock;
use crate::db::{Connection, Db};
use crate::problem::{Code, Problem, Result};

pub enum Admission {
    /// Now, or before.
    Admitted,
    Waiting,
    Locked,
    /// By the owner, who has not renewed the invitation since.
    Removed,
}

/// Decides on a player who has the club's invitation, and seats or queues them. Call it in a change
/// to that club. A full club or queue is an error.
pub async fn admit(db: &mut Connection, club: i64, player: i64) -> Result<Admission> {
    if roster::member_of(db, club, player).await?.is_some() {
        return Ok(Admission::Admitted);
    }
    if members::is_removed(db, club, player).await? {
        return Ok(Admission::Removed);
    }
    match settings::read(db, club).await?.door {
        ClubDoor::Open => let_in(db, club, player).await.map(|()| Admission::Admitted),
        ClubDoor::Approval => queue(db, club, player).await.map(|()| Admission::Waiting),
        ClubDoor::Locked if is_waiting(db, club, player).await? => Ok(Admission::Waiting),
        ClubDoor::Locked => Ok(Admission::Locked),
    }
}

async fn let_in(db: &mut Connection, club: i64, player: i64) -> Result<()> {
    members::join(db, club, player).await?;
    unqueue(db, club, player).await
}

async fn is_waiting(db: &mut Connection, club: i64, player: i64) -> Result<bool> {
    let query = sqlx::query("SELECT id FROM newcomers WHERE club = $1 AND player = $2");
    Ok(query.bind(club).bind(player).fetch_optional(db).await?.is_some())
}

async fn queue(db: &mut Connection, club: i64, player: i64) -> Result<()> {
    if is_waiting(db, club, player).await? {
        return Ok(());
    }
    let (newcomers, clubs) = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM newcomers WHERE club = $1),
                (SELECT COUNT(*) FROM newcomers WHERE player = $2)
                + (SELECT COUNT(*) FROM seats WHERE player = $2)",
    )
    .bind(club)
    .bind(player)
    .fetch_one(&mut *db)
    .await?;
    limits::NEWCOMERS.ensure_room(newcomers)?;
    limits::JOINED_CLUBS.ensure_room(clubs)?;
    let query = sqlx::query("INSERT INTO newcomers (club, player, since) VALUES ($1, $2, $3)");
    query.bind(club).bind(player).bind(clock::now()).execute(&mut *db).await?;
    revise_door(db, club).await
}

/// If the player waits, they do no longer.
pub async fn unqueue(db: &mut Connection, club: i64, player: i64) -> Result<()> {
    let query = sqlx::query("DELETE FROM newcomers WHERE club = $1 AND player = $2");
    if query.bind(club).bind(player).execute(&mut *db).await?.rows_affected() > 0 {
        revise_door(db, club).await?;
    }
    Ok(())
}

/// The clubs at whose doors a player waits, the latest first.
pub async fn awaited_by(db: &mut Connection, player: i64) -> Result<Vec<Arrival>> {
    let query = sqlx::query_as(
        "SELECT clubs.id, clubs.name FROM newcomers JOIN clubs ON clubs.id = newcomers.club
         WHERE newcomers.player = $1 ORDER BY newcomers.id DESC",
    );
    let clubs: Vec<(i64, String)> = query.bind(player).fetch_all(db).await?;
    Ok(clubs.into_iter().map(|(id, name)| Arrival { id, name, waiting: true }).collect())
}

pub async fn list_newcomers(db: &Db, player: i64, club: i64) -> Result<Vec<Newcomer>> {
    let mut db = db.read().await?;
    Seat::of(&mut db, club, player).await?.ensure_owner()?;
    let query = sqlx::query_as(
        "SELECT newcomers.id, players.name, since
         FROM newcomers JOIN players ON players.id = newcomers.player
         WHERE club = $1 ORDER BY newcomers.id",
    );
    let rows: Vec<(i64, String, i64)> = query.bind(club).fetch_all(&mut *db).await?;
    Ok(rows.into_iter().map(|(id, name, since)| Newcomer { id, name, since }).collect())
}

/// Those who were answered already are passed over. If there is no room for some, the others are
/// admitted all the same.
pub async fn answer_newcomers(db: &Db, player: i64, club: i64, answer: &Approval) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    let players = waiting(&mut write, club, |id| answer.newcomers.contains(&id)).await?;
    let mut full = None;
    if answer.admit {
        full = let_each_in(&mut write, club, players).await?;
    } else {
        for player in players {
            unqueue(&mut write, club, player).await?;
        }
    }
    write.commit().await?;
    full.map_or(Ok(()), Err)
}

/// Nobody waits at a door that has been opened, unless there is no room.
pub async fn let_all_in(db: &mut Connection, club: i64) -> Result<()> {
    let players = waiting(db, club, |_| true).await?;
    let_each_in(db, club, players).await.map(drop)
}

/// The players of the newcomers with those ids, in the order in which they came.
async fn waiting(db: &mut Connection, club: i64, has: impl Fn(i64) -> bool) -> Result<Vec<i64>> {
    let query = sqlx::query_as("SELECT id, player FROM newcomers WHERE club = $1 ORDER BY id");
    let all: Vec<(i64, i64)> = query.bind(club).fetch_all(db).await?;
    Ok(all.into_iter().filter(|&(id, _)| has(id)).map(|(_, player)| player).collect())
}

/// Gives the limit that has kept one of them waiting, if any has.
async fn let_each_in(db: &mut Connection, club: i64, players: Vec<i64>) -> Result<Option<Problem>> {
    let mut full = None;
    for player in players {
        match let_in(db, club, player).await {
            Err(problem) if problem.code == Code::Full => full = Some(problem),
            entered => entered?,
        }
    }
    Ok(full)
}
