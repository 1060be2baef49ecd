//! The route of a club's table of dailies.

use axum::Json;
use axum::extract::{Path, Query, State};
use oraksil_protocol::Dailies;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::call::{Player, Routes, Shared};
use crate::problem::Result;
use crate::{challenge, clock, clubs};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(show_dailies))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DailiesQuery {
    /// The reader's own date. The default is the server's.
    date: Option<String>,
}

/// Each member's daily five of a day, and their points of its week.
#[utoipa::path(get, path = "/clubs/{club}/dailies", params(("club" = i64, Path), DailiesQuery),
    responses((status = 200, description = "The table", body = Dailies)))]
async fn show_dailies(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Query(query): Query<DailiesQuery>,
) -> Result<Json<Dailies>> {
    let date = query.date.as_deref().map_or_else(|| Ok(clock::today()), challenge::read_date)?;
    clubs::show_dailies(&app.db, player, club, date).await.map(Json)
}
