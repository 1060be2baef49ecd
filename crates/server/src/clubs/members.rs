//! A club's members, and their seats.

use oraksil_protocol::Pass;

use super::limits;
use super::seat::Seat;
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Result};
use crate::{clock, name, secret};

const SEAT_CODE_LASTS: i64 = clock::DAY;

/// Seats a player. One who was here before gets their results back.
pub async fn join(db: &mut Connection, club: i64, player: i64) -> Result<()> {
    let query = sqlx::query_scalar("SELECT state FROM members WHERE club = $1 AND player = $2");
    let state: Option<String> = query.bind(club).bind(player).fetch_optional(&mut *db).await?;
    match state.as_deref() {
        Some("present") => return Ok(()),
        Some("removed") => {
            return Err(
                Code::Removed.because("the owner removed this player: ask for a new invitation")
            );
        }
        _ => {}
    }
    let (members, clubs) = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM seats WHERE club = $1),
                (SELECT COUNT(*) FROM seats WHERE player = $2)",
    )
    .bind(club)
    .bind(player)
    .fetch_one(&mut *db)
    .await?;
    limits::MEMBERS.ensure_room(members)?;
    limits::JOINED_CLUBS.ensure_room(clubs)?;
    let query = sqlx::query(
        "INSERT INTO members (club, player, state) VALUES ($1, $2, 'present')
         ON CONFLICT (club, player) DO UPDATE SET state = 'present'",
    );
    query.bind(club).bind(player).execute(db).await?;
    Ok(())
}

/// Moves a seat, with its name and its results in the club's rounds, to another player. The owner
/// gains no hold on either player by it. If the heir has joined meanwhile, the two seats become
/// one, and the old seat's attempt stands where only one counts.
pub async fn hand_over(db: &mut Connection, club: i64, member: i64, heir: i64) -> Result<()> {
    let (holder, name) = present(db, club, member).await?;
    let merge = [
        "DELETE FROM members WHERE club = $1 AND player = $3 AND player <> $2",
        "DELETE FROM tickets WHERE player = $2 AND round IN (SELECT id FROM rounds WHERE club = $1)
         AND player <> $3",
        "DELETE FROM results WHERE player = $3 AND round IN (SELECT id FROM rounds WHERE club = $1)
         AND player <> $2 AND once IN (SELECT once FROM results WHERE player = $2)",
        "UPDATE results SET player = $3
         WHERE player = $2 AND round IN (SELECT id FROM rounds WHERE club = $1)",
    ];
    for sql in merge {
        sqlx::query(sql).bind(club).bind(holder).bind(heir).execute(&mut *db).await?;
    }
    let query =
        sqlx::query("UPDATE members SET player = $2, name = $3, seat_code = NULL WHERE id = $1");
    query.bind(member).bind(heir).bind(name).execute(db).await?;
    Ok(())
}

/// A member's player and name.
async fn present(db: &mut Connection, club: i64, member: i64) -> Result<(i64, String)> {
    let query = sqlx::query_as("SELECT player, name FROM seats WHERE club = $1 AND id = $2");
    let found = query.bind(club).bind(member).fetch_optional(db).await?;
    found.ok_or_else(|| Code::NotFound.because("the club has no such member"))
}

/// The name holds within this club only.
pub async fn rename_member(db: &Db, player: i64, club: i64, member: i64, name: &str) -> Result<()> {
    let name = name::nickname(name)?;
    let mut write = Seat::manage(db, club, player).await?;
    present(&mut write, club, member).await?;
    let query = sqlx::query("UPDATE members SET name = $2 WHERE id = $1");
    query.bind(member).bind(name).execute(&mut *write).await?;
    write.commit().await
}

/// The owner removes a member, who then needs a renewed invitation; or a member leaves.
pub async fn remove_member(db: &Db, player: i64, club: i64, member: i64) -> Result<()> {
    let (mut write, seat) = Seat::change(db, club, player).await?;
    let state = match (seat.member == member, seat.is_owner) {
        (true, true) => {
            return Err(Code::OwnersSeat.because("the owner cannot leave: delete the club"));
        }
        (true, false) => "left",
        (false, _) => seat.ensure_owner().map(|()| "removed")?,
    };
    present(&mut write, club, member).await?;
    let query = sqlx::query("UPDATE members SET state = $2, seat_code = NULL WHERE id = $1");
    query.bind(member).bind(state).execute(&mut *write).await?;
    write.commit().await
}

/// Makes a code that gives a lost seat back: whoever joins with it takes the seat.
pub async fn offer_seat(db: &Db, player: i64, club: i64, member: i64) -> Result<Pass> {
    let mut write = Seat::manage(db, club, player).await?;
    if present(&mut write, club, member).await?.0 == player {
        return Err(Code::OwnersSeat.because("the owner's seat cannot be given away"));
    }
    // Longer than an invitation, so that the two are never the same.
    let pass = Pass { code: secret::code::<10>(), expires: clock::now() + SEAT_CODE_LASTS };
    let query =
        sqlx::query("UPDATE members SET seat_code = $2, seat_code_expires = $3 WHERE id = $1");
    query.bind(member).bind(&pass.code).bind(pass.expires).execute(&mut *write).await?;
    write.commit().await.map(|()| pass)
}
