//! Making, naming and deleting a player.

use oraksil_protocol::{Identity, Me};

use super::{devices, recovery};
use crate::db::{Connection, Db};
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
    // Before the clubs, so that one who is admitted meanwhile is in a list.
    let waiting = clubs::awaited_by(&mut db, player).await?;
    Ok(Me {
        id: player,
        name: devices::name_of(&mut db, player).await?,
        clubs: clubs::of_player(&mut db, player).await?,
        waiting,
        recovery: recovery::exists(&mut db, player).await?,
    })
}

pub async fn rename(db: &Db, player: i64, name: &str) -> Result<()> {
    let name = name::nickname(name)?;
    let mut write = db.write().await?;
    clubs::change_player(&mut write, player).await?;
    let query = sqlx::query("UPDATE players SET name = $2 WHERE id = $1");
    query.bind(player).bind(name).execute(&mut *write).await?;
    write.commit().await
}

/// With all their results, and the clubs that they own.
pub async fn erase(db: &Db, player: i64) -> Result<()> {
    let mut write = db.write().await?;
    clubs::see_player_off(&mut write, player).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(player).execute(&mut *write).await?;
    write.commit().await
}
