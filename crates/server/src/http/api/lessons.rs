//! The routes of a club's lessons, which are all for its owner.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use oraksil_protocol::{Lessons, Named, NewLesson, OpenLesson, Report};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::call::{Created, Player, Routes, Shared, created, done};
use super::streams::attachment;
use crate::http::app::App;
use crate::http::input::Body;
use crate::lessons::{self, Part};
use crate::problem::{Problem, Result};
use crate::spreadsheet::{Language, Table, Workbook, csv};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open_lesson, list_lessons))
        .routes(routes!(show_report, rename_lesson, delete_lesson))
        .routes(routes!(repeat_lesson))
        .routes(routes!(end_lesson))
        .routes(routes!(download_report))
        .routes(routes!(download_report_workbook))
}

async fn open(app: &App, player: i64, club: i64, new: &NewLesson) -> Result<Created<OpenLesson>> {
    let contents = new.games.iter().filter_map(|plan| plan.content.as_ref());
    app.rates.store(player, contents.map(String::len).sum())?;
    app.rooms.open_lesson(player, club, new).await.map(created)
}

/// Opens a room for the class, and ends any lesson that the club is holding.
#[utoipa::path(post, path = "/clubs/{club}/lessons", params(("club" = i64, Path)),
    request_body = NewLesson,
    responses((status = 201, description = "The lesson", body = OpenLesson)))]
async fn open_lesson(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
    Body(new): Body<NewLesson>,
) -> Result<Created<OpenLesson>> {
    open(&app, player, club, &new).await
}

/// Opens a new lesson with the title, the games and the number of teams of an earlier one.
#[utoipa::path(post, path = "/clubs/{club}/lessons/{lesson}/again",
    params(("club" = i64, Path), ("lesson" = i64, Path)),
    responses((status = 201, description = "The new lesson", body = OpenLesson)))]
async fn repeat_lesson(
    State(app): Shared,
    Player(player): Player,
    Path((club, lesson)): Path<(i64, i64)>,
) -> Result<Created<OpenLesson>> {
    open(&app, player, club, &lessons::plan_of(&app.db, player, club, lesson).await?).await
}

/// The lessons in which a game was played.
#[utoipa::path(get, path = "/clubs/{club}/lessons", params(("club" = i64, Path)),
    responses((status = 200, description = "The lessons", body = Lessons)))]
async fn list_lessons(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Json<Lessons>> {
    Ok(Json(Lessons { lessons: lessons::list(&app.db, player, club).await? }))
}

/// The words that were missed and how each pupil did, in the games that are over.
#[utoipa::path(get, path = "/clubs/{club}/lessons/{lesson}",
    params(("club" = i64, Path), ("lesson" = i64, Path)),
    responses((status = 200, description = "The report", body = Report)))]
async fn show_report(
    State(app): Shared,
    Player(player): Player,
    Path((club, lesson)): Path<(i64, i64)>,
) -> Result<Json<Report>> {
    lessons::report(&app.db, player, club, lesson).await.map(Json)
}

/// Gives the lesson a title.
#[utoipa::path(patch, path = "/clubs/{club}/lessons/{lesson}",
    params(("club" = i64, Path), ("lesson" = i64, Path)), request_body = Named,
    responses((status = 204, description = "Renamed")))]
async fn rename_lesson(
    State(app): Shared,
    Player(player): Player,
    Path((club, lesson)): Path<(i64, i64)>,
    Body(named): Body<Named>,
) -> Result<StatusCode> {
    lessons::rename(&app.db, player, club, lesson, &named.name).await.map(done)
}

/// Deletes the lesson with its report.
#[utoipa::path(delete, path = "/clubs/{club}/lessons/{lesson}",
    params(("club" = i64, Path), ("lesson" = i64, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_lesson(
    State(app): Shared,
    Player(player): Player,
    Path((club, lesson)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    lessons::delete(&app.db, player, club, lesson).await.map(done)
}

/// Ends the lesson and closes its room. The games that are over stay in its report.
#[utoipa::path(delete, path = "/clubs/{club}/lessons/{lesson}/room",
    params(("club" = i64, Path), ("lesson" = i64, Path)),
    responses((status = 204, description = "Ended")))]
async fn end_lesson(
    State(app): Shared,
    Player(player): Player,
    Path((club, lesson)): Path<(i64, i64)>,
) -> Result<StatusCode> {
    lessons::end(&app.db, player, club, lesson).await.map(done)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FileQuery {
    /// For a CSV file. The default is `words`.
    #[param(inline)]
    table: Option<Part>,
    /// The default is `ko`.
    #[param(inline)]
    lang: Option<Language>,
}

async fn tables(app: &App, player: i64, ids: (i64, i64), query: &FileQuery) -> Result<[Table; 3]> {
    let report = lessons::report(&app.db, player, ids.0, ids.1).await?;
    lessons::tables(&report, query.lang.unwrap_or_default(), app.config.site.titles)
}

/// One table of the report.
#[utoipa::path(get, path = "/clubs/{club}/lessons/{lesson}/report.csv",
    params(("club" = i64, Path), ("lesson" = i64, Path), FileQuery),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn download_report(
    State(app): Shared,
    Player(player): Player,
    Path(ids): Path<(i64, i64)>,
    Query(query): Query<FileQuery>,
) -> Result<Response> {
    let tables = tables(&app, player, ids, &query).await?;
    let file = csv::file(&tables[query.table.unwrap_or_default() as usize]);
    Ok(attachment("csv", csv::MEDIA_TYPE, file.into()))
}

/// All three tables of the report.
#[utoipa::path(get, path = "/clubs/{club}/lessons/{lesson}/report.xlsx",
    params(("club" = i64, Path), ("lesson" = i64, Path), FileQuery),
    responses((status = 200, description = "The file", content_type = Workbook::MEDIA_TYPE)))]
async fn download_report_workbook(
    State(app): Shared,
    Player(player): Player,
    Path(ids): Path<(i64, i64)>,
    Query(query): Query<FileQuery>,
) -> Result<Response> {
    let tables = tables(&app, player, ids, &query).await?;
    let file = tokio::task::spawn_blocking(move || Workbook::of(&tables)?.finish());
    Ok(attachment("xlsx", Workbook::MEDIA_TYPE, file.await.map_err(Problem::internal)??.into()))
}
