//! The routes of a club's rounds.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use oraksil_protocol::rooms::OpenRoom;
use oraksil_protocol::{Closing, NewRound, RoundInfo, RoundTicket, RoundView, Rounds};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use crate::clubs;
use crate::http::input::Body;
use crate::problem::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open_round, list_rounds))
        .routes(routes!(show_round, move_closing, delete_round))
        .routes(routes!(deal_round_ticket))
        .routes(routes!(open_homework))
}

/// Opens a round. The mode's options stand beside `game` and `mode`. For the owner.
#[utoipa::path(post, path = "/clubs/{club}/rounds", params(("club" = i64, Path)),
    request_body = NewRound,
    responses((status = 201, description = "The round", body = RoundInfo)))]
async fn open_round(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(new): Body<NewRound>,
) -> Result<Created<RoundInfo>> {
    app.rates.store(player, new.content.as_ref().map_or(0, String::len))?;
    clubs::open_round(&app.db, app.config.site.dictionary, player, club, &new).await.map(created)
}

/// Every round of the club.
#[utoipa::path(get, path = "/clubs/{club}/rounds", params(("club" = i64, Path)),
    responses((status = 200, description = "The rounds", body = Rounds)))]
async fn list_rounds(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<Rounds>> {
    Ok(Json(Rounds { rounds: clubs::list_rounds(&app.db, player, club).await? }))
}

/// A round with its standings, and with their replays once it has closed.
#[utoipa::path(get, path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 200, description = "The round", body = RoundView)))]
async fn show_round(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<Json<RoundView>> {
    clubs::show_round(&app.db, player, club, round).await.map(Json)
}

/// Closes an open round sooner or later. For the owner.
#[utoipa::path(patch, path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)), request_body = Closing,
    responses((status = 204, description = "Moved")))]
async fn move_closing(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
    Body(closing): Body<Closing>,
) -> Result<StatusCode> {
    clubs::move_closing(&app.db, player, club, round, closing.seconds).await.map(done)
}

/// Deletes a round with its results. For the owner.
#[utoipa::path(delete, path = "/clubs/{club}/rounds/{round}",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_round(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    clubs::delete_round(&app.db, player, club, round).await.map(done)
}

/// Begins an attempt, and tells the seed. Until it is spent, asking again gives the same ticket.
#[utoipa::path(post, path = "/clubs/{club}/rounds/{round}/ticket",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 201, description = "The ticket", body = RoundTicket)))]
async fn deal_round_ticket(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<Created<RoundTicket>> {
    clubs::deal_ticket(&app.db, player, club, round).await.map(created)
}

/// Begins the attempt at a sealed round, in a room of the member's own. Until the game is over,
/// asking again gives the same room.
#[utoipa::path(post, path = "/clubs/{club}/rounds/{round}/room",
    params(("club" = i64, Path), ("round" = i64, Path)),
    responses((status = 201, description = "The room", body = OpenRoom)))]
async fn open_homework(
    State(app): Shared,
    Player(player): Player,
    Path((club, round)): Path<(i64, i64)>,
) -> Result<Created<OpenRoom>> {
    Ok(created(OpenRoom { code: app.rooms.open_homework(player, club, round).await? }))
}
