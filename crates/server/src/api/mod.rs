//! The API under `/api/v1`. A module holds a resource's routes, its JSON and its SQL.

mod boards;
mod challenge;
mod clubs;
mod openapi;
mod players;
mod results;
mod tickets;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use clubs::Feeds;
pub use players::erase_player;

use crate::app::App;
use crate::db::Db;
use crate::problem::{Code, Result};
use crate::{clock, lan};

type Shared = State<Arc<App>>;
type Routes = OpenApiRouter<Arc<App>>;

const ROOT: &str = "/api/v1";

pub fn router() -> Router<Arc<App>> {
    let (router, paths) = Routes::new()
        .routes(routes!(describe_server))
        .merge(players::routes())
        .merge(tickets::routes())
        .merge(results::routes())
        .merge(boards::routes())
        .merge(clubs::routes())
        .split_for_parts();
    let document = axum::body::Bytes::from(openapi::document(paths).to_string());
    let describe = async move || ([(CONTENT_TYPE, "application/json")], document);
    Router::new().nest(ROOT, router.route("/openapi.json", get(describe)))
}

#[derive(Serialize, ToSchema)]
struct Server {
    version: &'static str,
    /// The server's clock, to count down to a closing time with.
    now: i64,
    /// Whether it was started by `oraksil class`.
    class: bool,
    /// In a class: the arcade's addresses on the local network, the likeliest first.
    addresses: Vec<String>,
}

/// Tells a page that it has a server, and where others can reach it.
#[utoipa::path(
    get,
    path = "/server",
    security(()),
    responses((status = 200, description = "It is ready", body = Server))
)]
async fn describe_server(State(app): Shared) -> Result<Json<Server>> {
    app.db.check()?;
    let class = app.config.class;
    let addresses = class.then(|| lan::addresses(app.address, &app.config.base_path));
    let version = env!("CARGO_PKG_VERSION");
    Ok(Json(Server { version, now: clock::now(), class, addresses: addresses.unwrap_or_default() }))
}

/// Refuses one more of what there are `count` of already.
fn ensure_room(count: i64, most: i64, what: &str) -> Result<()> {
    if count >= most {
        return Err(Code::Full.because(format!("there can be at most {most} {what}")));
    }
    Ok(())
}

/// Forgets what has expired: at the start, and every ten minutes.
pub async fn sweep(app: Arc<App>) {
    loop {
        app.rates.forget_the_idle();
        if let Err(cause) = delete_expired(&app.db).await {
            tracing::debug!(%cause, "nothing was swept");
        }
        tokio::time::sleep(Duration::from_secs(600)).await;
    }
}

async fn delete_expired(db: &Db) -> Result<()> {
    let mut write = db.write().await?;
    let sweeps =
        ["DELETE FROM tickets WHERE expires <= $1", "DELETE FROM transfers WHERE expires <= $1"];
    for sql in sweeps {
        sqlx::query(sql).bind(clock::now()).execute(&mut *write).await?;
    }
    write.commit().await
}
