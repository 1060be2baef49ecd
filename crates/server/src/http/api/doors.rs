//! The routes of a club's door and of its dealt names. All are for the owner.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use oraksil_protocol::{Approval, Named, Newcomers, Passages, SettingsChange};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use crate::clubs;
use crate::http::input::Body;
use crate::problem::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(change_settings))
        .routes(routes!(list_newcomers, answer_newcomers))
        .routes(routes!(list_passages))
        .routes(routes!(deal_again))
}

/// Sets the club's door, or whether it deals names. For the owner.
#[utoipa::path(patch, path = "/clubs/{club}/settings", params(("club" = i64, Path)),
    request_body = SettingsChange, responses((status = 204, description = "Set")))]
async fn change_settings(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(change): Body<SettingsChange>,
) -> Result<StatusCode> {
    clubs::change_settings(&app.db, player, club, change).await.map(done)
}

/// Those who wait for approval. For the owner.
#[utoipa::path(get, path = "/clubs/{club}/newcomers", params(("club" = i64, Path)),
    responses((status = 200, description = "The queue", body = Newcomers)))]
async fn list_newcomers(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<Newcomers>> {
    Ok(Json(Newcomers { newcomers: clubs::list_newcomers(&app.db, player, club).await? }))
}

/// Admits newcomers, or turns them away. For the owner.
#[utoipa::path(patch, path = "/clubs/{club}/newcomers", params(("club" = i64, Path)),
    request_body = Approval, responses((status = 204, description = "Answered")))]
async fn answer_newcomers(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(answer): Body<Approval>,
) -> Result<StatusCode> {
    clubs::answer_newcomers(&app.db, player, club, &answer).await.map(done)
}

/// Who came and went while the round was open. For the owner.
#[utoipa::path(get, path = "/clubs/{club}/rounds/{round}/passages",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 200, description = "The passages", body = Passages)))]
async fn list_passages(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<Json<Passages>> {
    Ok(Json(Passages { passages: clubs::list_passages(&app.db, player, club, round).await? }))
}

/// Deals a member another name, in a club that deals names. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/members/{member}/name",
    params(("club" = i64, Path), ("member" = i64, Path)),
    responses((status = 201, description = "The name", body = Named)))]
async fn deal_again(
    State(app): Shared,
    Player(player): Player,
    Path((club, member)): Path<(i64, i64)>,
) -> Result<Created<Named>> {
    Ok(created(Named { name: clubs::deal_again(&app.db, player, club, member).await? }))
}
