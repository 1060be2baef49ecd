//! The link that carries a player to another device.

use oraksil_protocol::{Identity, Pass};

use super::devices::{self, Device};
use crate::db::Db;
use crate::problem::{Because, Code, Result};
use crate::{clock, secret};

const LASTS: i64 = clock::HOUR;

/// An earlier one lapses.
pub async fn offer_transfer(db: &Db, from: &Device) -> Result<Pass> {
    let pass = Pass { code: secret::token(), expires: clock::now() + LASTS };
    let mut write = db.write().await?;
    sqlx::query(
        "INSERT INTO transfers (player, hash, expires) VALUES ($1, $2, $3)
         ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, expires = excluded.expires",
    )
    .bind(from.player)
    .bind(secret::hash(&pass.code))
    .bind(pass.expires)
    .execute(&mut *write)
    .await?;
    // The new device must not take the place of the one that invited it.
    from.note_use(&mut write).await?;
    write.commit().await.map(|()| pass)
}

pub async fn take_transfer(db: &Db, code: &str) -> Result<Identity> {
    let mut write = db.write().await?;
    let player = sqlx::query_scalar(
        "DELETE FROM transfers WHERE hash = $1 AND expires > $2 RETURNING player",
    )
    .bind(secret::hash(code))
    .bind(clock::now())
    .fetch_optional(&mut *write)
    .await?
    .ok_or_else(|| Code::WrongPass.because("the link was used or has expired: make a new one"))?;
    devices::add(write, player).await
}

/// Deletes those that have expired.
pub async fn sweep_transfers(db: &Db) -> Result<()> {
    let mut write = db.write().await?;
    let sweep = sqlx::query("DELETE FROM transfers WHERE expires <= $1");
    sweep.bind(clock::now()).execute(&mut *write).await?;
    write.commit().await
}
