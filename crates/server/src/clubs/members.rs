//! A club's members, and their seats.

use oraksil_protocol::{Pass, Way};

use super::seat::Seat;
use super::{dealing, limits, passages, settings};
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Result};
use crate::{clock, name, secret};

const SEAT_CODE_LASTS: i64 = clock::DAY;

pub async fn is_removed(db: &mut Connection, club: i64, player: i64) -> Result<bool> {
    let query =
        sqlx::query("SELECT id FROM members WHERE club = $1 AND player = $2 AND state = 'removed'");
    Ok(query.bind(club).bind(player).fetch_optional(db).await?.is_some())
}

/// Seats a player whom the door has admitted. One who was here before gets their results back.
/// A limit refuses them before anything is written.
pub async fn join(db: &mut Connection, club: i64, player: i64) -> Result<()> {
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
    let query = sqlx::query_scalar(
        "INSERT INTO members (club, player, state) VALUES ($1, $2, 'present')
         ON CONFLICT (club, player) DO UPDATE SET state = 'present' RETURNING id",
    );
    let member = query.bind(club).bind(player).fetch_one(&mut *db).await?;
    dealing::deal_to(db, club, member).await?;
    passages::note(db, club, player, Way::Joined).await
}

/// Moves a seat, with its name and its results in the club's rounds, to another player. The owner
/// gains no hold on either player by it. If the heir has joined meanwhile, the two seats become
/// one, and the old seat's attempt stands where only one counts.
pub async fn hand_over(db: &mut Connection, club: i64, member: i64, heir: i64) -> Result<()> {
    let holder = present(db, club, member).await?;
    let merge = [
        "UPDATE passages SET member = (SELECT id FROM members WHERE club = $1 AND player = $2)
         WHERE member IN (SELECT id FROM members WHERE club = $1 AND player = $3)",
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
    let query = sqlx::query(
        "UPDATE members SET player = $2, seat_code = NULL,
                            name = COALESCE(name, (SELECT name FROM players WHERE id = $3))
         WHERE id = $1",
    );
    query.bind(member).bind(heir).bind(holder).execute(db).await?;
    Ok(())
}

/// A member's player.
async fn present(db: &mut Connection, club: i64, member: i64) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT player FROM seats WHERE club = $1 AND id = $2");
    let found = query.bind(club).bind(member).fetch_optional(db).await?;
    found.ok_or_else(|| Code::NotFound.because("the club has no such member"))
}

/// The name holds within this club only. It also takes the place of a dealt one.
pub async fn rename_member(db: &Db, player: i64, club: i64, member: i64, name: &str) -> Result<()> {
    let name = name::nickname(name)?;
    let mut write = Seat::manage(db, club, player).await?;
    present(&mut write, club, member).await?;
    let query = sqlx::query(
        "UPDATE members SET name = $2, dealt_name = CASE WHEN dealt_name IS NOT NULL THEN $2 END
         WHERE id = $1",
    );
    query.bind(member).bind(name).execute(&mut *write).await?;
    write.commit().await
}

pub async fn deal_again(db: &Db, player: i64, club: i64, member: i64) -> Result<String> {
    let mut write = Seat::manage(db, club, player).await?;
    if present(&mut write, club, member).await? == player {
        return Err(Code::OwnersSeat.because("the owner is dealt no name"));
    }
    let names = settings::read(&mut write, club).await?.names;
    let name = dealing::free_name(&mut write, club, names).await?;
    let name = name.ok_or_else(|| Code::BadRequest.because("the club deals no names"))?;
    dealing::give(&mut write, member, Some(name.clone())).await?;
    write.commit().await.map(|()| name)
}

/// The owner removes a member, who then needs a renewed invitation; or a member leaves.
pub async fn remove_member(db: &Db, player: i64, club: i64, member: i64) -> Result<()> {
    let (mut write, seat) = Seat::change(db, club, player).await?;
    let (state, way) = match (seat.member == member, seat.is_owner) {
        (true, true) => {
            return Err(Code::OwnersSeat.because("the owner cannot leave: delete the club"));
        }
        (true, false) => ("left", Way::Left),
        (false, _) => seat.ensure_owner().map(|()| ("removed", Way::Removed))?,
    };
    let leaver = present(&mut write, club, member).await?;
    passages::note(&mut write, club, leaver, way).await?;
    let query = sqlx::query("UPDATE members SET state = $2, seat_code = NULL WHERE id = $1");
    query.bind(member).bind(state).execute(&mut *write).await?;
    write.commit().await
}

/// Makes a code that gives a lost seat back: whoever joins with it takes the seat.
pub async fn offer_seat(db: &Db, player: i64, club: i64, member: i64) -> Result<Pass> {
    let mut write = Seat::manage(db, club, player).await?;
    if present(&mut write, club, member).await? == player {
        return Err(Code::OwnersSeat.because("the owner's seat cannot be given away"));
    }
    // Longer than an invitation, so that the two are never the same.
    let pass = Pass { code: secret::code::<10>(), expires: clock::now() + SEAT_CODE_LASTS };
    let query =
        sqlx::query("UPDATE members SET seat_code = $2, seat_code_expires = $3 WHERE id = $1");
    query.bind(member).bind(&pass.code).bind(pass.expires).execute(&mut *write).await?;
    write.commit().await.map(|()| pass)
}

/// The players whom the owner has removed.
pub async fn removed(db: &mut Connection, club: i64) -> Result<Vec<i64>> {
    let query = "SELECT player FROM members WHERE club = $1 AND state = 'removed'";
    Ok(sqlx::query_scalar(query).bind(club).fetch_all(db).await?)
}
