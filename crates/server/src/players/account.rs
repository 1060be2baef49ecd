//! Making, naming and deleting a player.

use oraksil_protocol::{Identity, Me};

use super::{devices, recovery};
use crate::db::{Connection, Db, Write};
use crate::problem::Result;
use crate::{clock, clubs, name};

/// `admit` may refuse the player, and is asked only if the name is good.
pub async fn create(db: &Db, name: &str, admit: impl FnOnce() -> Result<()>) -> Result<Identity> {
    let name = name::nickname(name)?;
    admit()?;
    let mut write = db.write().await?;
    let player = insert(&mut write, &name).await?;
    devices::add(write, player).await
}

pub(super) async fn insert(db: &mut Connection, name: &str) -> Result<i64> {
    let query =
        sqlx::query_scalar("INSERT INTO players (name, created) VALUES ($1, $2) RETURNING id");
    Ok(query.bind(name).bind(clock::now()).fetch_one(db).await?)
}

pub async fn describe(db: &Db, player: i64) -> Result<Me> {
    let mut db = db.read().await?;
    Ok(Me {
        id: player,
        name: devices::name_of(&mut db, player).await?,
        clubs: clubs::of_player(&mut db, player).await?,
        recovery: recovery::exists(&mut db, player).await?,
    })
}

pub async fn rename(db: &Db, player: i64, name: &str) -> Result<()> {
    let name = name::nickname(name)?;
    let mut write = change(db, player).await?;
    let query = sqlx::query("UPDATE players SET name = $2 WHERE id = $1");
    query.bind(player).bind(name).execute(&mut *write).await?;
    write.commit().await
}

/// With all their results, and the clubs that they own.
pub async fn erase(db: &Db, player: i64) -> Result<()> {
    let mut write = change(db, player).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(player).execute(&mut *write).await?;
    write.commit().await
}

/// Begins a change that shows in each of the player's clubs.
async fn change(db: &Db, player: i64) -> Result<Write> {
    let mut write = db.write().await?;
    let mut clubs = clubs::of_player(&mut write, player).await?;
    // In one order, so that two such changes cannot wait for each other.
    clubs.sort_by_key(|club| club.id);
    for club in clubs {
        write.change_club(club.id).await?;
    }
    Ok(write)
}
