//! A problem as an answer: `application/problem+json` (RFC 9457).

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};

use crate::problem::{Code, Problem};

pub const MEDIA_TYPE: &str = "application/problem+json";

fn status(code: Code) -> StatusCode {
    use Code::*;
    match code {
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
        BadName | BadVariant | BadReplay | OtherSetup | Unfinished | Aided | TooFast | NotToday => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooMany => StatusCode::TOO_MANY_REQUESTS,
        Internal | Unknown => StatusCode::INTERNAL_SERVER_ERROR,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let Self { code, detail, wait, limit } = self;
        let status = status(code);
        let retry_after = wait.map(|wait| wait.as_secs() as u32 + 1);
        let title = status.canonical_reason().unwrap_or_default().to_owned();
        let body = oraksil_protocol::Problem {
            status: status.as_u16(),
            title,
            code,
            detail,
            retry_after,
            limit,
        };
        let retry = retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge = (code == Code::NoPlayer).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let head = (retry, challenge, [(CONTENT_TYPE, MEDIA_TYPE)], axum::Extension(code));
        (status, head, Json(body)).into_response()
    }
}
