//! Who may come into a room, and under what name. Only a club's room asks.

use oraksil_protocol::rooms::Closing;
use oraksil_room::Roll;

use super::link::Guest;
use crate::clubs::{self, Roster};
use crate::db::Db;
use crate::players;
use crate::problem::Result;

/// An error within is why they may not.
pub async fn greet(
    db: &Db,
    code: String,
    player: i64,
) -> Result<Result<Guest, (Closing, &'static str)>> {
    let mut db = db.read().await?;
    let query = sqlx::query_as(
        "SELECT COALESCE(lessons.club, rounds.club), rooms.member FROM rooms
         LEFT JOIN lessons ON lessons.id = rooms.lesson LEFT JOIN rounds ON rounds.id = rooms.round
         WHERE code = $1",
    );
    let (club, pupil): (Option<i64>, Option<i64>) =
        query.bind(&code).fetch_optional(&mut *db).await?.unwrap_or_default();
    let own_name = players::name_of(&mut db, player).await?;
    let guest = |player, name| Ok(Guest { code, player, name, club });
    let Some(club) = club else { return Ok(guest(player, own_name)) };
    Ok(match (clubs::member_of(&mut db, club, player).await?, pupil) {
        // Homework goes with a seat that is given back, so its room knows the member.
        (Some(member), Some(pupil)) if member.id == pupil => guest(pupil, member.name),
        (_, Some(_)) => Err((Closing::Locked, "this room holds another member's homework")),
        (Some(member), None) => guest(player, member.name),
        (None, None) if clubs::removed(&mut db, club).await?.contains(&player) => {
            Err((Closing::Removed, "the club's owner has removed this player"))
        }
        (None, None) if clubs::takes_guests(&mut db, club).await? => guest(player, own_name),
        (None, None) => Err((Closing::MembersOnly, "join the club by its invitation first")),
    })
}

pub async fn roll(db: &Db, club: i64) -> Result<Roll> {
    let mut db = db.read().await?;
    let names = Roster::read(&mut db, club).await?.names();
    Ok(Roll { names, removed: clubs::removed(&mut db, club).await? })
}
