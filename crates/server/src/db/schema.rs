//! The migrations. Add a file and a line; never change one that was released.

use anyhow::{Result, bail};
use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, Executor, PgConnection, SqlSafeStr, SqliteConnection};

const MIGRATIONS: [(&str, &str); 6] = [
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("recovery", include_str!("../../migrations/0002_recovery.sql")),
    ("rooms", include_str!("../../migrations/0003_rooms.sql")),
    ("doors", include_str!("../../migrations/0004_doors.sql")),
    ("boards", include_str!("../../migrations/0005_boards.sql")),
    ("lessons", include_str!("../../migrations/0006_lessons.sql")),
];

/// The two databases spell this differently, and triggers. A line of those that is for one of them
/// alone begins with `--sqlite ` or `--postgres `, and is a comment to the other.
const COUNTED_KEY: &str = "BIGSERIAL PRIMARY KEY";

pub async fn migrate_sqlite(connection: &mut SqliteConnection) -> Result<()> {
    migrate(connection, "INTEGER PRIMARY KEY AUTOINCREMENT", "--sqlite ").await
}

/// Call it in a transaction. Nodes take turns by a lock that ends with that: sqlx's own lasts for
/// the session, so one that died in silence would keep every node out.
pub async fn migrate_postgres(transaction: &mut PgConnection) -> Result<()> {
    transaction.execute("SELECT pg_advisory_xact_lock(hashtext('oraksil migrations'))").await?;
    migrate(transaction, COUNTED_KEY, "--postgres ").await
}

async fn migrate(connection: &mut impl Migrate, counted_key: &str, own_line: &str) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, text))| {
        // A checkout on Windows must give the same checksum.
        let sql = text.replace('\r', "").replace(COUNTED_KEY, counted_key).replace(own_line, "");
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    match migrator.set_locking(false).run_direct(None, connection, false).await {
        Err(MigrateError::VersionMissing(_)) => bail!("a newer version of Oraksil made it"),
        migrated => Ok(migrated?),
    }
}
