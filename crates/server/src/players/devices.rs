//! A player's devices, each of which has a token.

use oraksil_protocol::Identity;

use crate::db::{Connection, Db, Write};
use crate::problem::{Because, Code, Result};
use crate::{clock, secret};

/// One more signs out the device that has gone longest unused. A refusal instead would lock out a
/// player whose old devices are gone.
const MOST_DEVICES: i64 = 20;

pub struct Device {
    pub player: i64,
    token: String,
}

impl Device {
    pub async fn of(db: &Db, token: &str) -> Result<Self> {
        let query = sqlx::query_as("SELECT player, used FROM tokens WHERE hash = $1")
            .bind(secret::hash(token));
        let found = query.fetch_optional(&mut *db.read().await?).await?;
        let (player, used): (i64, i64) =
            found.ok_or_else(|| Code::NoPlayer.because("the token names no player here"))?;
        let device = Self { player, token: token.to_owned() };
        if clock::now() - used > clock::DAY {
            let noted = async {
                let mut write = db.write().await?;
                device.note_use(&mut write).await?;
                write.commit().await
            };
            // A database that cannot be written can still be read from.
            let _ = noted.await;
        }
        Ok(device)
    }

    pub(super) async fn note_use(&self, db: &mut Connection) -> Result<()> {
        let query = sqlx::query("UPDATE tokens SET used = $2 WHERE hash = $1");
        query.bind(secret::hash(&self.token)).bind(clock::now()).execute(db).await?;
        Ok(())
    }

    /// Ends a change with the token that this device has already.
    pub(super) async fn keep(self, mut write: Write) -> Result<Identity> {
        let name = name_of(&mut write, self.player).await?;
        write.commit().await?;
        Ok(Identity { id: self.player, name, token: self.token })
    }
}

/// Gives a player one more device.
pub async fn sign_in(db: &Db, player: i64) -> Result<Identity> {
    add(db.write().await?, player).await
}

/// The same, as the end of a change.
pub(super) async fn add(mut write: Write, player: i64) -> Result<Identity> {
    let make_room = sqlx::query(
        "DELETE FROM tokens WHERE player = $1 AND hash NOT IN
         (SELECT hash FROM tokens WHERE player = $1 ORDER BY used DESC LIMIT $2)",
    );
    make_room.bind(player).bind(MOST_DEVICES - 1).execute(&mut *write).await?;
    let token = secret::token();
    sqlx::query("INSERT INTO tokens (hash, player, used) VALUES ($1, $2, $3)")
        .bind(secret::hash(&token))
        .bind(player)
        .bind(clock::now())
        .execute(&mut *write)
        .await?;
    Device { player, token }.keep(write).await
}

pub async fn name_of(db: &mut Connection, player: i64) -> Result<String> {
    let query = sqlx::query_scalar("SELECT name FROM players WHERE id = $1");
    Ok(query.bind(player).fetch_one(db).await?)
}
