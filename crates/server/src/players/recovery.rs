//! The code that a player writes down, against a browser that forgets its token. It never expires
//! and works any number of times, since that browser will forget again.

use crate::db::{Connection, Db};
use crate::problem::Result;
use crate::secret;

/// An earlier one lapses.
pub async fn renew_recovery(db: &Db, player: i64) -> Result<String> {
    // 100 bits: too many to search for, even with the hashes in hand.
    let code = secret::code::<20>();
    let mut write = db.write().await?;
    let query = sqlx::query(
        "INSERT INTO recoveries (player, hash) VALUES ($1, $2)
         ON CONFLICT (player) DO UPDATE SET hash = excluded.hash",
    );
    query.bind(player).bind(secret::hash(&code)).execute(&mut *write).await?;
    write.commit().await.map(|()| code)
}

pub async fn holder_of_recovery(db: &Db, typed: &str) -> Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT player FROM recoveries WHERE hash = $1");
    let query = query.bind(secret::hash(&secret::read_code(typed)));
    Ok(query.fetch_optional(&mut *db.read().await?).await?)
}

pub(super) async fn exists(db: &mut Connection, player: i64) -> Result<bool> {
    let query = sqlx::query("SELECT player FROM recoveries WHERE player = $1");
    Ok(query.bind(player).fetch_optional(db).await?.is_some())
}
