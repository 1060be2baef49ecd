//! A club as a whole: making it, reading it and ending it.

use oraksil_protocol::{
    Club, ClubDoor, ClubSettings, MyClub, OpenLesson, OwnClub, Revisions, SettingsChange,
};

use super::roster::Roster;
use super::round::Round;
use super::seat::Seat;
use super::standings::{self, Replays};
use super::{dealing, door, limits, members, settings};
use crate::db::{Connection, Db};
use crate::problem::Result;
use crate::{clock, name, secret};

pub(super) fn new_invitation() -> String {
    secret::code::<8>()
}

/// The player becomes its owner and first member.
pub async fn create(db: &Db, player: i64, name: &str) -> Result<MyClub> {
    let name = name::title(name)?;
    let mut write = db.write().await?;
    let owned = sqlx::query_scalar("SELECT COUNT(*) FROM clubs WHERE owner = $1").bind(player);
    limits::OWNED_CLUBS.ensure_room(owned.fetch_one(&mut *write).await?)?;
    let club = sqlx::query_scalar(
        "INSERT INTO clubs (name, owner, code) VALUES ($1, $2, $3) RETURNING id",
    )
    .bind(name)
    .bind(player)
    .bind(new_invitation())
    .fetch_one(&mut *write)
    .await?;
    members::join(&mut write, club, player).await?;
    let view = read_for(&mut write, club, player).await?;
    write.commit().await.map(|()| view)
}

pub async fn show(db: &Db, player: i64, club: i64) -> Result<MyClub> {
    read_for(&mut *db.read().await?, club, player).await
}

pub async fn rename(db: &Db, player: i64, club: i64, name: &str) -> Result<()> {
    let name = name::title(name)?;
    let mut write = Seat::manage(db, club, player).await?;
    let query = sqlx::query("UPDATE clubs SET name = $2 WHERE id = $1");
    query.bind(club).bind(name).execute(&mut *write).await?;
    write.commit().await
}

pub async fn change_settings(db: &Db, player: i64, club: i64, to: SettingsChange) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    let old = settings::read(&mut write, club).await?;
    let (door, names) = (to.door.unwrap_or(old.door), to.names.unwrap_or(old.names));
    settings::write(&mut write, club, ClubSettings { door, names }).await?;
    if names != old.names {
        dealing::deal_to_all(&mut write, club, names).await?;
    }
    if door == ClubDoor::Open {
        door::let_all_in(&mut write, club).await?;
    }
    write.commit().await
}

/// With its rounds and their results.
pub async fn delete(db: &Db, player: i64, club: i64) -> Result<()> {
    let mut write = Seat::manage(db, club, player).await?;
    sqlx::query("DELETE FROM clubs WHERE id = $1").bind(club).execute(&mut *write).await?;
    write.commit().await
}

/// The one that they joined last is first.
pub async fn of_player(db: &mut Connection, player: i64) -> Result<Vec<OwnClub>> {
    let query = sqlx::query_as(
        "SELECT clubs.id, clubs.name, clubs.owner FROM seats JOIN clubs ON clubs.id = seats.club
         WHERE seats.player = $1 ORDER BY seats.id DESC",
    );
    let clubs: Vec<(i64, String, i64)> = query.bind(player).fetch_all(db).await?;
    let own = |(id, name, owner)| OwnClub { id, name, owner: owner == player };
    Ok(clubs.into_iter().map(own).collect())
}

/// Of the oldest club.
pub async fn first_owner(db: &mut Connection) -> Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT owner FROM clubs ORDER BY id LIMIT 1");
    Ok(query.fetch_optional(db).await?)
}

/// The same for every member, so that a node makes it once for all who watch. `None` once it is
/// deleted.
pub(super) async fn read(db: &mut Connection, id: i64, roster: &Roster) -> Result<Option<Club>> {
    let query = sqlx::query_as(
        "SELECT name, door, names, door_revision, decks_revision FROM clubs WHERE id = $1",
    );
    let row: Option<(String, String, String, i64, i64)> =
        query.bind(id).fetch_optional(&mut *db).await?;
    let Some((name, door, names, door_revision, decks)) = row else { return Ok(None) };
    let settings = settings::parse(&door, &names);
    let revisions = Revisions { door: door_revision, decks };
    let mut rounds = Vec::new();
    for round in Round::current(db, id).await? {
        rounds.push(standings::read(db, &round, roster, Replays::None).await?);
    }
    let (members, lesson) = (roster.members.clone(), open_lesson(db, id).await?);
    Ok(Some(Club { id, name, settings, revisions, members, rounds, lesson }))
}

async fn open_lesson(db: &mut Connection, club: i64) -> Result<Option<OpenLesson>> {
    let query = sqlx::query_as(
        "SELECT id, title, code, played FROM lessons JOIN rooms ON rooms.lesson = lessons.id
         WHERE club = $1 AND expires > $2",
    );
    let found = query.bind(club).bind(clock::now()).fetch_optional(db).await?;
    Ok(found.map(|(id, title, code, played): (_, _, _, i64)| OpenLesson {
        id,
        title,
        code,
        played: played as u32,
    }))
}

async fn read_for(db: &mut Connection, id: i64, player: i64) -> Result<MyClub> {
    let seat = Seat::of(db, id, player).await?;
    let roster = Roster::read(db, id).await?;
    let club = read(db, id, &roster).await?.ok_or(sqlx::Error::RowNotFound)?;
    let code = sqlx::query_scalar("SELECT code FROM clubs WHERE id = $1 AND owner = $2");
    let code = code.bind(id).bind(player).fetch_optional(db).await?;
    Ok(MyClub { club, me: seat.member, owner: seat.is_owner, code })
}
