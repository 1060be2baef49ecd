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
        OwnerOnly | OtherPlayer | Removed | Locked => StatusCode::FORBIDDEN,
        NotFound | NoTicket | WrongPass => StatusCode::NOT_FOUND,
        WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        SlowBody => StatusCode::REQUEST_TIMEOUT,
        AlreadyPlayed | TicketSpent | RoundClosed | Sealed | OwnersSeat | Full | Changed => {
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

fn body(problem: Problem) -> oraksil_protocol::Problem {
    let Problem { code, detail, wait, limit } = problem;
    oraksil_protocol::Problem {
        status: status(code).as_u16(),
        title: status(code).canonical_reason().unwrap_or_default().to_owned(),
        code,
        detail,
        retry_after: wait.map(|wait| wait.as_secs() as u32 + 1),
        limit,
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (code, body) = (self.code, body(self));
        let retry = body.retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge = (code == Code::NoPlayer).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let head = (retry, challenge, [(CONTENT_TYPE, MEDIA_TYPE)], axum::Extension(code));
        (status(code), head, Json(body)).into_response()
    }
}

/// The whole answer as HTTP/1.1, for a connection that is refused before it has asked anything.
pub fn at_the_door(problem: Problem) -> serde_json::Result<String> {
    let (status, body) = (status(problem.code), body(problem));
    let (wait, json) = (body.retry_after.unwrap_or(1), serde_json::to_string(&body)?);
    Ok(format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\nretry-after: {wait}\r\n\
         content-type: {MEDIA_TYPE}\r\ncontent-length: {}\r\n\r\n{json}",
        json.len()
    ))
}
