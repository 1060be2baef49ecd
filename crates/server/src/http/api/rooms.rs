//! The routes of rooms.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::{Extension, Json};
use oraksil_protocol::rooms::{MyTurns, OpenRoom, Plan};
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created};
use crate::http::client::Client;
use crate::http::input::Body;
use crate::http::places::Place;
use crate::http::seat;
use crate::players;
use crate::problem::{Because, Code, Result};

/// A socket keeps this much for reading, where the library would keep 128 KiB.
const READ_BYTES: usize = 1024;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(make_room, list_turns))
        .routes(routes!(find_room))
        .routes(routes!(open_socket))
}

/// Makes a room, whose host is the caller.
#[utoipa::path(post, path = "/rooms", request_body = Plan,
    responses((status = 201, description = "The room", body = OpenRoom)))]
async fn make_room(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Player(player): Player,
    Body(plan): Body<Plan>,
) -> Result<Created<OpenRoom>> {
    let name = players::name_of(&mut *app.db.read().await?, player).await?;
    let code = app.rooms.make(player, &name, &plan, || app.rates.new_room(client)).await?;
    Ok(created(OpenRoom { code }))
}

/// The slow duels that wait for the caller.
#[utoipa::path(get, path = "/rooms", responses((status = 200, description = "The longest waiting first", body = MyTurns)))]
async fn list_turns(State(app): Shared, Player(player): Player) -> Result<Json<MyTurns>> {
    Ok(Json(MyTurns { turns: app.rooms.turns_of(player).await? }))
}

/// Tells whether a code is that of an open room.
#[utoipa::path(get, path = "/rooms/{code}", security(()), params(("code" = String, Path)),
    responses((status = 200, description = "It is open", body = OpenRoom)))]
async fn find_room(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Path(code): Path<String>,
) -> Result<Json<OpenRoom>> {
    let is_open = app.rooms.is_open(&code).await?;
    app.rates.room_code(client, is_open)?;
    is_open.then_some(Json(OpenRoom { code })).ok_or_else(|| Code::WrongPass.because(seat::NO_ROOM))
}

/// A WebSocket of JSON text frames. The first must be `hello`, with a player's token.
#[utoipa::path(get, path = "/rooms/{code}/socket", security(()), params(("code" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
async fn open_socket(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Extension(place): Extension<Arc<Place>>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let most = app.config.rooms.frame_bytes;
    let upgrade = upgrade.read_buffer_size(READ_BYTES).max_message_size(most).max_frame_size(most);
    upgrade.on_upgrade(move |socket| async move {
        seat::serve(app, socket, client, code).await;
        // A socket is a connection still, and holds its place among them.
        drop(place);
    })
}
