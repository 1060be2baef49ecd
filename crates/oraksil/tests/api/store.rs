//! A test's own database.

use std::path::PathBuf;
use std::process::Command;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

use crate::support::postgres::Postgres;
use crate::support::{self, Arcade};

pub const DAY: i64 = 86_400_000;

pub struct Store {
    pub url: String,
    pub folder: TempDir,
}

impl Store {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}/oraksil.db", folder.path().display()), folder }
    }

    pub fn postgres() -> Self {
        Self::on(Postgres::shared())
    }

    pub fn on(postgres: &Postgres) -> Self {
        Self { url: postgres.database(), folder: TempDir::new().unwrap() }
    }

    pub fn command(&self) -> Command {
        support::serve(&self.url)
    }

    /// The server, under the limits that a shell's script sets.
    pub fn command_after(&self, script: &str) -> Command {
        support::serve_by(support::oraksil_after(script), &self.url)
    }

    /// Of a SQLite database.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("oraksil.db")
    }

    pub fn serve(&self) -> Arcade {
        Arcade::run(&mut self.command())
    }

    /// Runs SQL behind the server's back, and gives the first column as numbers.
    #[tokio::main(flavor = "current_thread")]
    pub async fn sql(&self, sql: &str) -> Vec<i64> {
        sqlx::any::install_default_drivers();
        let mut connection = AnyConnection::connect(&self.url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }

    pub fn count(&self, rows: &str) -> i64 {
        self.sql(&format!("SELECT COUNT(*) FROM {rows}"))[0]
    }

    /// Seats that many new players in the first club.
    pub fn fill_club(&self, pupils: u32) {
        self.sql(&format!(
            "WITH RECURSIVE counter (n) AS
                 (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {pupils})
             INSERT INTO players (name, created) SELECT 'pupil ' || n, 0 FROM counter;
             INSERT INTO members (club, player, state)
             SELECT 1, id, 'present' FROM players WHERE created = 0"
        ));
    }

    /// Gives each of those players a poor result in every round.
    pub fn fill_rounds(&self, replay: &str) {
        self.sql(&format!(
            "INSERT INTO results
                 (ticket, player, round, variant, outcome, score, millis, merit, received, replay)
             SELECT rounds.id || '-' || players.id, players.id, rounds.id, variant, 'won', 9, 61000,
                    900000000, opened, '{replay}'
             FROM players, rounds WHERE created = 0"
        ));
    }

    /// As if an hour had passed since every ticket was dealt.
    pub fn age_tickets(&self) {
        self.sql("UPDATE tickets SET issued = issued - 3600000");
    }
}

/// The date in UTC, that many days from now.
pub fn date(days: i64) -> String {
    (chrono::Utc::now() + chrono::TimeDelta::days(days)).date_naive().to_string()
}
