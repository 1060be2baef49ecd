//! The routes of tickets and results.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::ACCEPT;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use oraksil_protocol::{Checked, Claim, Dealt, StoredReplay, TicketRequest};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created};
use crate::http::input::Body;
use crate::problem::Result;
use crate::results::{self, Received};
use crate::tickets;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(deal_ticket))
        .routes(routes!(send_result))
        .routes(routes!(open_replay))
}

/// Deals a ticket for a house board. The mode's options stand beside `game` and `mode`.
#[utoipa::path(post, path = "/tickets", request_body = TicketRequest,
    responses((status = 201, description = "The ticket", body = Dealt)))]
async fn deal_ticket(
    State(app): Shared,
    Player(player): Player,
    Body(asked): Body<TicketRequest>,
) -> Result<Created<Dealt>> {
    tickets::deal(&app.db, player, &asked).await.map(created)
}

/// Sends a finished game. A refusal does not spend the ticket.
#[utoipa::path(post, path = "/results", request_body = Claim, responses(
    (status = 201, description = "It counts, and is on disk", body = Checked),
    (status = 200, description = "The same was sent before", body = Checked),
))]
async fn send_result(
    State(app): Shared,
    Player(player): Player,
    Body(claim): Body<Claim>,
) -> Result<(StatusCode, Json<Checked>)> {
    let make_room = |bytes| app.rates.store(player, bytes);
    match results::receive(&app.db, &app.checker, player, claim, make_room).await? {
        Received::Stored(checked) => {
            app.metrics.results.inc();
            Ok(created(checked))
        }
        Received::Again(checked) => Ok((StatusCode::OK, Json(checked))),
    }
}

/// Where a row's `replay` leads if the replay's own link was too long for the page.
#[utoipa::path(get, path = "/replays/{key}", security(()), params(("key" = String, Path)),
    responses((status = 200, description = "The link, or for a browser a page that opens it",
        content((StoredReplay = "application/json"), (String = "text/html")))))]
async fn open_replay(
    State(app): Shared,
    Path(key): Path<String>,
    headers: HeaderMap,
) -> Result<Response> {
    let replay = results::replay(&app.db, &key).await?;
    let accepted = headers.get(ACCEPT).and_then(|kinds| kinds.to_str().ok());
    if !accepted.is_some_and(|kinds| kinds.contains("text/html")) {
        return Ok(Json(StoredReplay { replay }).into_response());
    }
    // A `Location` this long would pass no proxy. The link is a game's name and base64url, written
    // by this server, so nothing in it needs escaping.
    let page = format!(
        r#"<!doctype html><meta name="color-scheme" content="light dark"><title>Oraksil</title><meta http-equiv="refresh" content="0; url=../../../{replay}">"#
    );
    Ok(Html(page).into_response())
}
