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

    pub fn disk_full() -> Self {
        let problem = Code::Unavailable.because("the server's disk is full, or takes no writes");
        problem.retry_after(Duration::from_secs(10))
    }

    /// The cause goes to the log, and not to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Code::Internal.because("the server failed: its log has the cause")
    }
}

/// Or the disk refuses in another way: past a quota, or read-only as a hosted database is when full.
pub fn is_disk_full(error: &sqlx::Error) -> bool {
    let Some(refusal) = error.as_database_error() else { return false };
    let code = refusal.code().unwrap_or_default();
    match refusal.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
        // SQLITE_READONLY, SQLITE_IOERR and SQLITE_FULL. The higher bits give details.
        Some(_) => code.parse().is_ok_and(|code: u32| matches!(code & 0xff, 8 | 10 | 13)),
        // disk_full and read_only_sql_transaction.
        None => matches!(&*code, "53100" | "25006"),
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
            _ if is_disk_full(&error) => Self::disk_full(),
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
