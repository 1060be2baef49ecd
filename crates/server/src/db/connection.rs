//! What queries run on. It stands in for sqlx's `AnyConnection`, which can be made only from a URL,
//! and no URL keeps sqlx from sending the start-up parameter that PgBouncer refuses.

use std::fmt;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, Either, Execute, Executor, SqlStr};
pub use sqlx_core::any::AnyConnectionBackend as Backend;

use super::health::Health;

/// A driver's own connection, which goes back to its owner when this is dropped.
pub trait Loan: Send {
    fn backend(&mut self) -> &mut dyn Backend;
}

pub struct Connection {
    loan: Box<dyn Loan>,
    health: Health,
}

impl Connection {
    pub(super) fn new(loan: impl Loan + 'static, health: &Health) -> Self {
        Self { loan: Box::new(loan), health: health.clone() }
    }

    pub(super) async fn begin(&mut self, sql: SqlStr) -> sqlx::Result<()> {
        self.health.attend(self.loan.backend().begin(Some(sql))).await
    }

    pub(super) async fn commit(&mut self) -> sqlx::Result<()> {
        self.health.attend(self.loan.backend().commit()).await
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Connection").finish_non_exhaustive()
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let Connection { loan, health } = self;
        let health = &*health;
        let start = async move {
            let arguments = query.take_arguments().map_err(sqlx::Error::Encode)?;
            let is_kept = query.persistent();
            let rows = loan.backend().fetch_many(query.sql(), is_kept, arguments);
            Ok(stream::try_unfold(rows, move |mut rows| async move {
                Ok(health.attend(rows.try_next()).await?.map(|row| (row, rows)))
            }))
        };
        start.try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        Box::pin(async move {
            let arguments = query.take_arguments().map_err(sqlx::Error::Encode)?;
            let is_kept = query.persistent();
            let row = self.loan.backend().fetch_optional(query.sql(), is_kept, arguments);
            self.health.attend(row).await
        })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.health.attend(self.loan.backend().prepare_with(sql, parameters)).boxed()
    }
}
