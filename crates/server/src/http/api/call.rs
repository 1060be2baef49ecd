//! What every route is made of: who is calling, and the usual answers.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use utoipa_axum::router::OpenApiRouter;

use crate::http::app::App;
use crate::players::Device;
use crate::problem::{Because, Code, Problem, Result};

pub type Shared = State<Arc<App>>;
pub type Routes = OpenApiRouter<Arc<App>>;
pub type Created<T> = (StatusCode, Json<T>);

pub fn created<T>(body: T) -> Created<T> {
    (StatusCode::CREATED, Json(body))
}

pub fn done((): ()) -> StatusCode {
    StatusCode::NO_CONTENT
}

/// The id of the player whom a request's token names.
#[derive(Clone, Copy)]
pub struct Player(pub i64);

async fn identify(request: &Parts, app: &App) -> Result<Option<Device>> {
    let header = request.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    // Another scheme belongs to a proxy in front.
    let token = match header.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
        _ => return Ok(None),
    };
    let device = Device::of(&app.db, token).await?;
    if !request.method.is_safe() {
        app.rates.write(device.player)?;
    }
    Ok(Some(device))
}

impl FromRequestParts<Arc<App>> for Device {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self> {
        identify(request, app).await?.ok_or_else(|| {
            Code::NoPlayer.because("this needs a player's token, as `Authorization: Bearer TOKEN`")
        })
    }
}

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self(Device::from_request_parts(request, app).await?.player))
    }
}

impl OptionalFromRequestParts<Arc<App>> for Player {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        Ok(identify(request, app).await?.map(|device| Self(device.player)))
    }
}
