//! A club's members, and their seats.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::routes;

use super::Seat;
use crate::api::players::{Named, Pass, Player};
use crate::api::{Routes, Shared, ensure_room};
use crate::db::Connection;
use crate::http::Body;
use crate::problem::{Code, Result};
use crate::{clock, name, secret};

const MOST_MEMBERS: i64 = 300;
const MOST_CLUBS_A_PLAYER: i64 = 100;
const SEAT_CODE_LASTS: i64 = clock::DAY;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(rename_member, remove_member)).routes(routes!(offer_seat))
}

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
    ensure_room(members, MOST_MEMBERS, "members in a club")?;
    ensure_room(clubs, MOST_CLUBS_A_PLAYER, "clubs of one player")?;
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

/// Names a member within this club. For the owner.
#[utoipa::path(
    patch,
    path = "/clubs/{club}/members/{member}",
    params(("club" = i64, Path), ("member" = i64, Path)),
    request_body = Named,
    responses((status = 204, description = "Renamed"))
)]
async fn rename_member(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    let name = name::nickname(&named.name)?;
    let mut write = Seat::manage(&app.db, club, player).await?;
    present(&mut write, club, member).await?;
    let query = sqlx::query("UPDATE members SET name = $2 WHERE id = $1");
    query.bind(member).bind(name).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

/// The owner removes a member, who then needs a renewed invitation; or a member leaves.
#[utoipa::path(
    delete,
    path = "/clubs/{club}/members/{member}",
    params(("club" = i64, Path), ("member" = i64, Path)),
    responses((status = 204, description = "Gone"))
)]
async fn remove_member(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    let (mut write, seat) = Seat::change(&app.db, club, player).await?;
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
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

/// Makes a code that gives a lost seat back: whoever joins with it takes the seat. For the owner.
#[utoipa::path(
    post,
    path = "/clubs/{club}/members/{member}/seat",
    params(("club" = i64, Path), ("member" = i64, Path)),
    responses((status = 201, description = "The code", body = Pass))
)]
async fn offer_seat(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
) -> Result<(StatusCode, Json<Pass>)> {
    let mut write = Seat::manage(&app.db, club, player).await?;
    if present(&mut write, club, member).await?.0 == player {
        return Err(Code::OwnersSeat.because("the owner's seat cannot be given away"));
    }
    // Longer than an invitation, so that the two are never the same.
    let pass = Pass { code: secret::code::<10>(), expires: clock::now() + SEAT_CODE_LASTS };
    let query =
        sqlx::query("UPDATE members SET seat_code = $2, seat_code_expires = $3 WHERE id = $1");
    query.bind(member).bind(&pass.code).bind(pass.expires).execute(&mut *write).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(pass)))
}
