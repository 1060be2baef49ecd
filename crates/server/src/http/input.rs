//! A request's body.

use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use crate::problem::{Because, Code, Problem, Result};

/// Room for the largest deck, or for hours of blocks.
const MOST_BYTES: usize = 512 << 10;
const PATIENCE: Duration = Duration::from_secs(20);

/// JSON, whatever type it claims: no cookie names a player, so a foreign form can do no harm.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = tokio::time::timeout(PATIENCE, read(request.into_body())).await;
        let bytes =
            bytes.map_err(|_| Code::SlowBody.because("the body did not arrive in time"))??;
        serde_json::from_slice(&bytes)
            .map(Self)
            .map_err(|error| Code::BadRequest.because(format!("the body is invalid: {error}")))
    }
}

async fn read(body: axum::body::Body) -> Result<Vec<u8>> {
    let too_large = || Code::TooLarge.because(format!("a body has at most {MOST_BYTES} bytes"));
    if body.size_hint().lower() > MOST_BYTES as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| Code::BadRequest.because("the body was cut"))?);
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
    }
    Ok(bytes)
}
