//! Sends a request to the pages or to the router. Pages go first and directly, so that they cost
//! no more than their bytes and need no database.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{ALLOW, CONTENT_TYPE, LOCATION};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use hyper::body::Incoming;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;

use super::app::App;
use super::client::Client;
use super::places::Place;
use super::{api, guard};
use crate::problem::{Because, Code, Problem, Result};

/// Answered below the base path and also at the root, where a supervisor looks for them.
const PROBES: [&str; 3] = ["/healthz", "/readyz", "/metrics"];

pub struct Routes {
    pub app: Arc<App>,
    router: TowerToHyperService<Router>,
}

impl Routes {
    pub fn new(app: Arc<App>) -> Self {
        let router = api::router()
            .fallback(async || Code::NotFound.because("the API has no such address"))
            .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
            .route("/healthz", get(async || "ok\n"))
            .route("/readyz", get(readiness))
            .route("/metrics", get(metrics))
            .with_state(app.clone());
        Self { app, router: TowerToHyperService::new(router) }
    }

    pub async fn answer(
        &self,
        mut request: Request<Incoming>,
        peer: IpAddr,
        place: &Arc<Place>,
    ) -> Response {
        let config = &self.app.config;
        let uri = request.uri();
        let path = match uri.path().strip_prefix(&config.base_path) {
            _ if PROBES.contains(&uri.path()) => uri.path(),
            Some(path) if path.starts_with('/') => path,
            _ => return self.to_lobby(uri.path(), uri.query()),
        };
        if !path.starts_with("/api/") && !PROBES.contains(&path) {
            self.app.metrics.pages.inc();
            return match *request.method() {
                Method::GET | Method::HEAD => (config.site.page)(path, uri, request.headers()),
                _ => (StatusCode::METHOD_NOT_ALLOWED, [(ALLOW, "GET, HEAD")]).into_response(),
            };
        }
        let Ok(inner) = format!("{path}?{}", uri.query().unwrap_or_default()).parse() else {
            return Code::BadRequest.because("the address is malformed").into_response();
        };
        *request.uri_mut() = inner;
        let client = Client::of(peer, request.headers(), &config.proxies);
        request.extensions_mut().insert(client);
        request.extensions_mut().insert(place.clone());
        let Ok(response) = self.router.call(request).await;
        response
    }

    /// For an address outside the base path.
    fn to_lobby(&self, path: &str, query: Option<&str>) -> Response {
        let base = &self.app.config.base_path;
        if path != "/" && path != base {
            return (StatusCode::NOT_FOUND, format!("The arcade is at {base}/\n")).into_response();
        }
        let query = query.map(|query| format!("?{query}")).unwrap_or_default();
        (StatusCode::TEMPORARY_REDIRECT, [(LOCATION, format!("{base}/{query}"))]).into_response()
    }
}

async fn readiness(State(app): State<Arc<App>>) -> Result<&'static str> {
    app.db.check_writable().map(|()| "ok\n")
}

async fn metrics(State(app): State<Arc<App>>) -> Result<Response> {
    app.metrics.connections.set(app.connections.taken().into());
    app.metrics.database_up.set(app.db.check_writable().is_ok().into());
    app.metrics.database_full.set(app.db.is_full().into());
    app.metrics.set_free_bytes(app.db.free_bytes());
    let text = app.metrics.encode().map_err(Problem::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(CONTENT_TYPE, kind)], text).into_response())
}
