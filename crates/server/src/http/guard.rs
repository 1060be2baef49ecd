//! Around every call of the API: its rate, its room, its deadline, its log line and its metrics.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{ALLOW, CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::client::Client;
use crate::problem::{Because, Code, Problem, Result};

/// Longer than a body may take. Only a database that hangs gets here.
const DEADLINE: Duration = Duration::from_secs(30);
/// Every connection could hold a body of this size without harm.
const LARGEST_USUAL_BODY: u64 = 16 << 10;

pub async fn guard(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let method = method_name(request.method());
    // The pattern and not the address, so that nothing that a client sent reaches the log.
    let route = request.extensions().get::<MatchedPath>().map_or("other", MatchedPath::as_str);
    let route = route.to_owned();

    let mut response = answer(&app, client, request, next).await.into_response();
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (status, took) = (response.status().as_u16(), started.elapsed());
    let problem = response.extensions().get::<Code>().map(tracing::field::debug);
    let micros = took.as_micros() as u64;
    tracing::info!(method, route, status, problem, micros, client = %client.0, "request");
    app.metrics.request(method, route, status, took);
    response
}

async fn answer(app: &App, client: Client, request: Request, next: Next) -> Result<Response> {
    app.rates.request(client)?;
    let is_large = request.body().size_hint().upper().is_none_or(|most| most > LARGEST_USUAL_BODY);
    let _place = is_large.then(|| app.large_bodies.take(Some(client))).transpose()?;
    let in_turn = async {
        // Writes are bounded by each player's rate, and gain from sharing a commit.
        let is_read = request.method().is_safe();
        let work = next.run(request);
        if is_read { app.lanes.of(client).take(work).await } else { work.await }
    };
    let response = tokio::time::timeout(DEADLINE, in_turn).await;
    Ok(as_problem(response.map_err(|_| Problem::unavailable())?).await)
}

/// A client can make up methods without end, and each would be a new series of metrics.
fn method_name(method: &Method) -> &'static str {
    let known = ["GET", "HEAD", "POST", "PATCH", "DELETE"];
    known.into_iter().find(|name| method == name).unwrap_or("other")
}

/// axum refuses a wrong method, path or query in plain text.
async fn as_problem(response: Response) -> Response {
    if !response.status().is_client_error() || response.extensions().get::<Code>().is_some() {
        return response;
    }
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        let allowed = response.headers().get(ALLOW).map(|methods| [(ALLOW, methods.clone())]);
        return (allowed, Code::WrongMethod.because("this address takes other methods"))
            .into_response();
    }
    let cause = axum::body::to_bytes(response.into_body(), 1024).await.unwrap_or_default();
    Code::BadRequest.because(String::from_utf8_lossy(&cause)).into_response()
}
