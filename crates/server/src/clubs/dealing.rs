//! Names that a club deals to its members in place of their own. The owner keeps theirs.

use std::collections::HashSet;

use oraksil_protocol::ClubNames;

use super::settings;
use crate::db::Connection;
use crate::problem::Result;
use crate::{name, secret};

/// The names that a club can still deal, each with how it reads.
struct Hat(Vec<(String, String)>);

impl Hat {
    fn new(names: ClubNames, taken: &[String]) -> Self {
        let taken: HashSet<_> = taken.iter().map(|name| name::as_read(name)).collect();
        let all = name::dealt(names).into_iter().map(|name| (name::as_read(&name), name));
        Self(all.filter(|(reading, _)| !taken.contains(reading)).collect())
    }

    /// A player who is called by one of these names keeps it: a newcomer was told it at the door.
    fn draw(&mut self, own: Option<&str>) -> Option<String> {
        let own = own.map(name::as_read);
        let kept = self.0.iter().position(|(reading, _)| Some(reading) == own.as_ref());
        let at = kept.or_else(|| (secret::bits() as usize).checked_rem(self.0.len()))?;
        Some(self.0.swap_remove(at).1)
    }
}

/// One that no member or newcomer has, if the club deals names.
pub async fn free_name(db: &mut Connection, club: i64, names: ClubNames) -> Result<Option<String>> {
    if names == ClubNames::Own {
        return Ok(None);
    }
    let query = sqlx::query_scalar(
        "SELECT name FROM seats WHERE club = $1 UNION ALL
         SELECT name FROM newcomers JOIN players ON players.id = newcomers.player WHERE club = $1",
    );
    Ok(Hat::new(names, &query.bind(club).fetch_all(db).await?).draw(None))
}

/// For a member who has just sat down. One who was here before has their old name, if it is free.
pub async fn deal_to(db: &mut Connection, club: i64, member: i64) -> Result<()> {
    let names = settings::read(db, club).await?.names;
    if names == ClubNames::Own {
        return Ok(());
    }
    let others = sqlx::query_scalar("SELECT name FROM seats WHERE club = $1 AND id <> $2");
    let others: Vec<String> = others.bind(club).bind(member).fetch_all(&mut *db).await?;
    let query = sqlx::query_as(
        "SELECT dealt_name, players.name FROM members JOIN players ON players.id = members.player
         WHERE members.id = $1",
    );
    let (old, own): (Option<String>, String) = query.bind(member).fetch_one(&mut *db).await?;
    let old = old.map(|old| name::as_read(&old));
    if old.is_some_and(|old| others.iter().all(|other| name::as_read(other) != old)) {
        return Ok(());
    }
    give(db, member, Hat::new(names, &others).draw(Some(&own))).await
}

/// For a club whose setting has changed to `names`.
pub async fn deal_to_all(db: &mut Connection, club: i64, names: ClubNames) -> Result<()> {
    let take_back = sqlx::query("UPDATE members SET dealt_name = NULL WHERE club = $1");
    take_back.bind(club).execute(&mut *db).await?;
    if names == ClubNames::Own {
        return Ok(());
    }
    // The owner's seat is the first.
    let query = sqlx::query_as("SELECT id, name FROM seats WHERE club = $1 ORDER BY id");
    let seats: Vec<(i64, String)> = query.bind(club).fetch_all(&mut *db).await?;
    let mut seats = seats.into_iter();
    let mut hat = Hat::new(names, seats.next().map(|(_, owner)| owner).as_slice());
    for (member, own) in seats {
        give(db, member, hat.draw(Some(&own))).await?;
    }
    Ok(())
}

pub async fn give(db: &mut Connection, member: i64, name: Option<String>) -> Result<()> {
    let query = sqlx::query("UPDATE members SET dealt_name = $2 WHERE id = $1");
    query.bind(member).bind(name).execute(db).await?;
    Ok(())
}
