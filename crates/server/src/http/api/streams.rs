//! The routes of a club whose answers come piece by piece: its live events, and its files.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{FutureExt, StreamExt};
use oraksil_protocol::{Club, ClubChange};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::call::{Player, Routes, Shared};
use crate::clock;
use crate::clubs::{Download, Telling};
use crate::http::app::App;
use crate::problem::Result;
use crate::spreadsheet::{Language, Workbook, csv};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(watch_club))
        .routes(routes!(watch_changes))
        .routes(routes!(download_results))
        .routes(routes!(download_workbook))
}

/// Sends the event `club` at once and after each change, and `gone` when the player's seat is.
#[utoipa::path(get, path = "/clubs/{club}/events", params(("club" = i64, Path)),
    responses((status = 200, description = "Events, whose data is the club", body = Club,
        content_type = "text/event-stream")))]
async fn watch_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Response> {
    events(&app, player, club, Telling::WholeClubs).await
}

/// The same, but after the first `club` it sends the event `change`, with only what differs.
#[utoipa::path(get, path = "/clubs/{club}/changes", params(("club" = i64, Path)),
    responses((status = 200, description = "Events; this is the data of `change`",
        body = ClubChange, content_type = "text/event-stream")))]
async fn watch_changes(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Response> {
    events(&app, player, club, Telling::Changes).await
}

async fn events(app: &App, player: i64, club: i64, telling: Telling) -> Result<Response> {
    let mut stopping = app.stopping.subscribe();
    let stopped = async move { drop(stopping.wait_for(|&stopping| stopping).await) };
    let events = app.feeds.watch(player, club, telling).await?.take_until(stopped);
    // The second keeps nginx from holding events back.
    let head = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    Ok((head, Body::from_stream(events.map(Ok::<_, Infallible>))).into_response())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SheetQuery {
    /// The default is every round.
    round: Option<i64>,
    /// The default is `ko`.
    #[param(inline)]
    lang: Option<Language>,
}

impl SheetQuery {
    fn download(self, player: i64, club: i64) -> Download {
        Download { player, club, only: self.round, language: self.lang.unwrap_or_default() }
    }
}

/// A line for each round and member, those who did not play among them. For the owner.
#[utoipa::path(get, path = "/clubs/{club}/results.csv", params(("club" = i64, Path), SheetQuery),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn download_results(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Query(query): Query<SheetQuery>,
) -> Result<Response> {
    let parts = app.sheets.csv(query.download(player, club)).await?;
    Ok(attachment("csv", csv::MEDIA_TYPE, Body::from_stream(parts)))
}

/// The same as a workbook, with games and variants in words. For the owner.
#[utoipa::path(get, path = "/clubs/{club}/results.xlsx", params(("club" = i64, Path), SheetQuery),
    responses((status = 200, description = "The file", content_type = Workbook::MEDIA_TYPE)))]
async fn download_workbook(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Query(query): Query<SheetQuery>,
) -> Result<Response> {
    let workbook = app.sheets.xlsx(query.download(player, club)).await?;
    Ok(attachment("xlsx", Workbook::MEDIA_TYPE, Body::from_stream(workbook.into_stream())))
}

/// A body that fails cuts the connection, so half a file is never taken for the whole.
pub fn attachment(ending: &str, media_type: &str, body: Body) -> Response {
    let name = format!("attachment; filename=\"oraksil-{}.{ending}\"", clock::today());
    ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, name.as_str())], body).into_response()
}
