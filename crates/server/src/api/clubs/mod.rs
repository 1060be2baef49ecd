//! Clubs. To anyone but a member, a club does not exist.

mod feeds;
mod invitations;
mod members;
mod round;
mod rounds;
mod seat;
mod sheet;
mod view;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::routes;

pub use feeds::Feeds;
pub use round::Round;
use seat::Seat;
use view::MyClub;

use super::players::{Named, Player};
use super::{Routes, Shared, ensure_room};
use crate::http::Body;
use crate::name;
use crate::problem::Result;

const MOST_OWNED: i64 = 50;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_club))
        .routes(routes!(show_club, rename_club, delete_club))
        .merge(feeds::routes())
        .merge(invitations::routes())
        .merge(members::routes())
        .merge(rounds::routes())
        .merge(sheet::routes())
}

/// Makes a club, with the player as its owner and first member.
#[utoipa::path(post, path = "/clubs", request_body = Named,
    responses((status = 201, description = "The club", body = MyClub)))]
async fn create_club(
    State(app): Shared,
    Player(player): Player,
    Body(named): Body<Named>,
) -> Result<(StatusCode, Json<MyClub>)> {
    let name = name::title(&named.name)?;
    let mut write = app.db.write().await?;
    let owned = sqlx::query_scalar("SELECT COUNT(*) FROM clubs WHERE owner = $1").bind(player);
    ensure_room(owned.fetch_one(&mut *write).await?, MOST_OWNED, "clubs of one owner")?;
    let club = sqlx::query_scalar(
        "INSERT INTO clubs (name, owner, code) VALUES ($1, $2, $3) RETURNING id",
    )
    .bind(name)
    .bind(player)
    .bind(invitations::new_code())
    .fetch_one(&mut *write)
    .await?;
    members::join(&mut write, club, player).await?;
    let view = MyClub::read(&mut write, club, player).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(view)))
}

/// The club, its members and its current rounds.
#[utoipa::path(get, path = "/clubs/{club}", params(("club" = i64, Path)),
    responses((status = 200, description = "The club", body = MyClub)))]
async fn show_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<MyClub>> {
    MyClub::read(&mut *app.db.read().await?, club, player).await.map(Json)
}

/// Renames the club. For its owner.
#[utoipa::path(patch, path = "/clubs/{club}", params(("club" = i64, Path)), request_body = Named,
    responses((status = 204, description = "Renamed")))]
async fn rename_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    let name = name::title(&named.name)?;
    let mut write = Seat::manage(&app.db, club, player).await?;
    let query = sqlx::query("UPDATE clubs SET name = $2 WHERE id = $1");
    query.bind(club).bind(name).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}

/// Deletes the club, with its rounds and their results. For its owner.
#[utoipa::path(delete, path = "/clubs/{club}", params(("club" = i64, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<StatusCode> {
    let mut write = Seat::manage(&app.db, club, player).await?;
    sqlx::query("DELETE FROM clubs WHERE id = $1").bind(club).execute(&mut *write).await?;
    write.commit().await.map(|()| StatusCode::NO_CONTENT)
}
