//! A club's events are the same for every member, and small. So of what is private or bulky they
//! tell only that it has changed.

use crate::db::Connection;
use crate::problem::Result;

/// For a change to its newcomers, or to a round's passages.
pub async fn revise_door(db: &mut Connection, club: i64) -> Result<()> {
    let query = sqlx::query("UPDATE clubs SET door_revision = door_revision + 1 WHERE id = $1");
    query.bind(club).execute(db).await?;
    Ok(())
}

pub async fn revise_decks(db: &mut Connection, club: i64) -> Result<()> {
    let query = sqlx::query("UPDATE clubs SET decks_revision = decks_revision + 1 WHERE id = $1");
    query.bind(club).execute(db).await?;
    Ok(())
}
