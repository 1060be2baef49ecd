//! The route of the house boards.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use axum::Json;
use axum::extract::{Path, Query, State};
use oraksil_protocol::{Board, Challenge, Options, Period};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::call::{Player, Routes, Shared};
use crate::boards::{self, Page};
use crate::problem::{Because, Code, Result};
use crate::{challenge, clock};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(show_board))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// The default is `all`.
    period: Option<Period>,
    /// Which day is `today`, and so which week. The default is the server's date.
    date: Option<String>,
    /// From 1.
    #[param(value_type = Option<u32>, minimum = 1)]
    page: Option<NonZeroU32>,
}

/// A page of a board. The mode's options go in the query too. A token adds the player's own row.
#[utoipa::path(get, path = "/boards/{game}/{mode}", security((), ("token" = [])),
    params(("game" = String, Path), ("mode" = String, Path), BoardQuery),
    responses((status = 200, description = "The page", body = Board)))]
async fn show_board(
    State(app): Shared,
    reader: Option<Player>,
    Path((game, mode)): Path<(String, String)>,
    Query(query): Query<BoardQuery>,
    Query(mut options): Query<BTreeMap<String, String>>,
) -> Result<Json<Board>> {
    let plain = Challenge { game, mode, options: Options::new() };
    challenge::read_public(&plain).map_err(|cause| Code::NotFound.because(cause))?;
    options.retain(|name, _| !["period", "date", "page"].contains(&name.as_str()));
    let options = options.into_iter().map(|(name, value)| (name, value.into())).collect();
    let page = Page {
        variant: challenge::read_public(&Challenge { options, ..plain })?,
        period: query.period.unwrap_or(Period::All),
        date: query.date.as_deref().map_or_else(|| Ok(clock::today()), challenge::read_date)?,
        number: query.page.map_or(1, NonZeroU32::get),
    };
    boards::read(&app.db, &page, reader.map(|Player(player)| player)).await.map(Json)
}
