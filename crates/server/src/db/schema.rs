//! The migrations. Add a file and a line; never change one that was released.

use anyhow::{Result, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::driver::Connection;

const MIGRATIONS: [(&str, &str); 2] = [
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("recovery", include_str!("../../migrations/0002_recovery.sql")),
];

pub async fn migrate(connection: &mut Connection) -> Result<()> {
    let is_sqlite = connection.backend_name() == "SQLite";
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, text))| {
        // A checkout on Windows must give the same checksum.
        let mut sql = text.replace('\r', "");
        if is_sqlite {
            sql = sql.replace("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT");
        }
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    match migrator.run_direct(None, connection, false).await {
        Err(MigrateError::VersionMissing(_)) => bail!("a newer version of Oraksil made it"),
        migrated => Ok(migrated?),
    }
}
