//! Why a request was refused, or failed.

use std::time::Duration;

pub use oraksil_protocol::Code;
use oraksil_protocol::{Limit, Limited};

pub type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    /// The cause, in English.
    pub detail: String,
    /// After which the same request may succeed.
    pub wait: Option<Duration>,
    pub limit: Option<Limit>,
}

/// Makes a problem of a [`Code`].
pub trait Because {
    fn because(self, detail: impl ToString) -> Problem;
}

impl Because for Code {
    fn because(self, detail: impl ToString) -> Problem {
        Problem { code: self, detail: detail.to_string(), wait: None, limit: None }
    }
}

impl Problem {
    pub fn retry_after(self, wait: Duration) -> Self {
        Self { wait: Some(wait), ..self }
    }

    pub fn past(self, of: Limited, most: u32) -> Self {
        Self { limit: Some(Limit { of, most }), ..self }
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
