//! Refusals and failures, as `application/problem+json` (RFC 9457).

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// What a client tells problems apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadRequest,
    NoPlayer,
    OwnerOnly,
    OtherPlayer,
    Removed,
    NotFound,
    NoTicket,
    #[serde(rename = "wrong-code")]
    WrongPass,
    WrongMethod,
    SlowBody,
    AlreadyPlayed,
    TicketSpent,
    RoundClosed,
    OwnersSeat,
    Full,
    Changed,
    TooLarge,
    BadName,
    BadVariant,
    BadReplay,
    OtherSetup,
    Unfinished,
    Aided,
    TooFast,
    NotToday,
    TooMany,
    Internal,
    Unavailable,
}

impl Code {
    pub fn because(self, detail: impl ToString) -> Problem {
        let status = self.status();
        Problem {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default(),
            code: self,
            detail: detail.to_string(),
            retry_after: None,
        }
    }

    fn status(self) -> StatusCode {
        use Code::*;
        match self {
            BadRequest => StatusCode::BAD_REQUEST,
            NoPlayer => StatusCode::UNAUTHORIZED,
            OwnerOnly | OtherPlayer | Removed => StatusCode::FORBIDDEN,
            NotFound | NoTicket | WrongPass => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            SlowBody => StatusCode::REQUEST_TIMEOUT,
            AlreadyPlayed | TicketSpent | RoundClosed | OwnersSeat | Full | Changed => {
                StatusCode::CONFLICT
            }
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            BadName | BadVariant | BadReplay | OtherSetup | Unfinished | Aided | TooFast
            | NotToday => StatusCode::UNPROCESSABLE_ENTITY,
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    status: u16,
    title: &'static str,
    code: Code,
    /// The cause, in English.
    detail: String,
    /// Seconds after which the same request may succeed.
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<u64>,
}

impl Problem {
    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait.as_secs() + 1), ..self }
    }

    pub fn unavailable() -> Self {
        let problem = Code::Unavailable.because("the database is away: try again in a moment");
        problem.retry_after(Duration::from_secs(1))
    }

    /// The cause goes to the log, and not to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Code::Internal.because("the server failed: its log has the cause")
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        match &error {
            sqlx::Error::Database(refusal)
                if refusal.is_foreign_key_violation() || refusal.is_unique_violation() =>
            {
                let problem = Code::Changed.because("something changed meanwhile: try again");
                problem.retry_after(Duration::ZERO)
            }
            sqlx::Error::RowNotFound => Code::NotFound.because("it was deleted meanwhile"),
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::ColumnNotFound(_) => {
                Self::internal(error)
            }
            _ => {
                tracing::warn!(%error, "the database did not answer");
                Self::unavailable()
            }
        }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.detail)
    }
}

impl std::error::Error for Problem {}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge = (self.code == Code::NoPlayer).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let head = (retry, challenge, [(CONTENT_TYPE, MEDIA_TYPE)], axum::Extension(self.code));
        (self.code.status(), head, Json(self)).into_response()
    }
}
