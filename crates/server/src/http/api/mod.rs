//! The API under `/api/v1`. A route reads its request, calls its subject and shapes the answer.

mod boards;
mod call;
mod clubs;
mod dailies;
mod decks;
mod doors;
mod lessons;
mod openapi;
mod players;
mod results;
mod rooms;
mod rounds;
mod streams;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Json, Router};
use oraksil_protocol::Server;
use utoipa_axum::routes;

use call::{Routes, Shared};

use super::app::App;
use crate::problem::Result;
use crate::{clock, lan};

const ROOT: &str = "/api/v1";

pub fn router() -> Router<Arc<App>> {
    let (router, paths) = Routes::new()
        .routes(routes!(describe_server))
        .merge(players::routes())
        .merge(results::routes())
        .merge(boards::routes())
        .merge(clubs::routes())
        .merge(doors::routes())
        .merge(decks::routes())
        .merge(rounds::routes())
        .merge(lessons::routes())
        .merge(dailies::routes())
        .merge(rooms::routes())
        .merge(streams::routes())
        .split_for_parts();
    let document = axum::body::Bytes::from(openapi::document(paths).to_string());
    let describe = async move || ([(CONTENT_TYPE, "application/json")], document);
    Router::new().nest(ROOT, router.route("/openapi.json", get(describe)))
}

/// Tells a page that it has a server, and where others can reach it.
#[utoipa::path(get, path = "/server", security(()),
    responses((status = 200, description = "It is ready", body = Server)))]
async fn describe_server(State(app): Shared) -> Result<Json<Server>> {
    app.db.check()?;
    let class = app.config.class.is_some();
    let addresses = class.then(|| lan::addresses(app.address, &app.config.base_path));
    let version = env!("CARGO_PKG_VERSION").to_owned();
    Ok(Json(Server { version, now: clock::now(), class, addresses: addresses.unwrap_or_default() }))
}
