//! The routes of clubs, their invitations and their members. Codes travel in bodies, since a proxy
//! logs addresses.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use oraksil_protocol::{Arrival, Coded, Invitation, MyClub, Named, Pass};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use crate::clubs::{self, Accepted};
use crate::http::app::App;
use crate::http::client::Client;
use crate::http::input::Body;
use crate::problem::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_club))
        .routes(routes!(show_club, rename_club, delete_club))
        .routes(routes!(preview_invitation))
        .routes(routes!(accept_invitation))
        .routes(routes!(renew_invitation))
        .routes(routes!(rename_member, remove_member))
        .routes(routes!(offer_seat))
}

/// Makes a club, with the player as its owner and first member.
#[utoipa::path(post, path = "/clubs", request_body = Named,
    responses((status = 201, description = "The club", body = MyClub)))]
async fn create_club(
    State(app): Shared,
    Player(player): Player,
    Body(named): Body<Named>,
) -> Result<Created<MyClub>> {
    clubs::create(&app.db, player, &named.name).await.map(created)
}

/// The club, its members and its current rounds.
#[utoipa::path(get, path = "/clubs/{club}", params(("club" = i64, Path)),
    responses((status = 200, description = "The club", body = MyClub)))]
async fn show_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<MyClub>> {
    clubs::show(&app.db, player, club).await.map(Json)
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
    clubs::rename(&app.db, player, club, &named.name).await.map(done)
}

/// Deletes the club, with its rounds and their results. For its owner.
#[utoipa::path(delete, path = "/clubs/{club}", params(("club" = i64, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<StatusCode> {
    clubs::delete(&app.db, player, club).await.map(done)
}

/// Counts a wrong code against the address.
async fn try_code(app: &App, client: Client, typed: &str) -> Result<Invitation> {
    let found = clubs::preview_invitation(&app.db, typed).await?;
    app.rates.code(client, found.is_some())?;
    found.ok_or_else(clubs::wrong_code)
}

/// Tells where a code leads, before anyone is asked for a name.
#[utoipa::path(post, path = "/invitations/preview", security(()), request_body = Coded,
    responses((status = 200, description = "Where it leads", body = Invitation)))]
async fn preview_invitation(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(coded): Body<Coded>,
) -> Result<Json<Invitation>> {
    try_code(&app, client, &coded.code).await.map(Json)
}

/// Joins a club, waits for its owner's approval, or takes a seat back. Joining twice changes nothing.
#[utoipa::path(post, path = "/invitations/accept", request_body = Coded,
    responses((status = 200, description = "The club", body = MyClub),
        (status = 202, description = "The player waits for approval", body = Arrival)))]
async fn accept_invitation(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Player(player): Player,
    Body(coded): Body<Coded>,
) -> Result<Response> {
    let club = try_code(&app, client, &coded.code).await?.club;
    Ok(match clubs::accept_invitation(&app.db, player, club, &coded.code).await? {
        Accepted::Joined(club) => Json(club).into_response(),
        Accepted::Waiting(arrival) => (StatusCode::ACCEPTED, Json(arrival)).into_response(),
    })
}

/// Replaces the club's invitation. The new one also lets removed members back. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/invitation", params(("club" = i64, Path)),
    responses((status = 201, description = "The new code", body = Coded)))]
async fn renew_invitation(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Created<Coded>> {
    Ok(created(Coded { code: clubs::renew_invitation(&app.db, player, club).await? }))
}

/// Names a member within this club. For the owner.
#[utoipa::path(patch, path = "/clubs/{club}/members/{member}",
    params(("club" = i64, Path), ("member" = i64, Path)), request_body = Named,
    responses((status = 204, description = "Renamed")))]
async fn rename_member(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    clubs::rename_member(&app.db, player, club, member, &named.name).await.map(done)
}

/// The owner removes a member, who then needs a renewed invitation; or a member leaves.
#[utoipa::path(delete, path = "/clubs/{club}/members/{member}",
    params(("club" = i64, Path), ("member" = i64, Path)),
    responses((status = 204, description = "Gone")))]
async fn remove_member(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    clubs::remove_member(&app.db, player, club, member).await.map(done)
}

/// Makes a code that gives a lost seat back: whoever joins with it takes the seat. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/members/{member}/seat",
    params(("club" = i64, Path), ("member" = i64, Path)),
    responses((status = 201, description = "The code", body = Pass)))]
async fn offer_seat(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
) -> Result<Created<Pass>> {
    clubs::offer_seat(&app.db, player, club, member).await.map(created)
}
