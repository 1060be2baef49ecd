//! Rooms in the database. The saves of all rooms share their commits.

use std::sync::Arc;

use oraksil_protocol::rooms::MyTurn;
use oraksil_room::{PlayerId, Room, Wait};
use tokio::sync::{mpsc, oneshot};

use super::node::Node;
use crate::db::{Connection, Db};
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, secret};

/// Bounds how long the first save of a commit waits for the last.
const MOST_SAVES_A_COMMIT: usize = 128;
const CODES_TRIED: usize = 50;
/// Slow duels that the lobby lists.
const MOST_TURNS: i64 = 50;

pub struct Store {
    db: Arc<Db>,
    node: Arc<Node>,
    /// Each room has one here at most.
    saves: mpsc::UnboundedSender<Save>,
}

#[derive(Clone)]
pub struct Lease {
    code: String,
    number: i64,
}

/// What a room is deleted with.
#[derive(Clone, Copy)]
pub enum Belongs {
    Nowhere,
    Lesson(i64),
    Attempt { round: i64, member: i64 },
}

pub enum Holder {
    /// There is no such room.
    Nobody,
    /// This node has it, or may take it.
    This,
    Other(String),
}

struct Save {
    lease: Lease,
    state: String,
    expires: i64,
    /// If they have changed.
    waits: Option<Vec<Wait>>,
    /// Whether the lease still held.
    done: oneshot::Sender<bool>,
}

impl Store {
    pub fn new(db: Arc<Db>, node: Arc<Node>) -> Self {
        let (saves, waiting) = mpsc::unbounded_channel();
        tokio::spawn(write_saves(db.clone(), waiting));
        Self { db, node, saves }
    }

    pub async fn holder(&self, code: &str) -> Result<Holder> {
        let query = sqlx::query_scalar(
            "SELECT COALESCE(nodes.id, '') FROM rooms
             LEFT JOIN nodes ON nodes.id = rooms.node AND nodes.seen > $2
             WHERE code = $1 AND expires > $3",
        );
        let query = query.bind(code).bind(self.node.alive_since()).bind(clock::now());
        let node: Option<String> = query.fetch_optional(&mut *self.db.read().await?).await?;
        Ok(match node {
            None => Holder::Nobody,
            Some(node) if node.is_empty() || node == self.node.id => Holder::This,
            Some(node) => Holder::Other(node),
        })
    }

    /// The room as it was stored and when it expires, unless a living node holds it.
    pub async fn take(&self, code: &str) -> Result<Option<(Lease, String, i64)>> {
        let lease = Lease { code: code.to_owned(), number: secret::bits().cast_signed() };
        let mut write = self.db.write().await?;
        let query = sqlx::query_as(
            "UPDATE rooms SET node = $2, lease = $3
             WHERE code = $1 AND expires > $4
             AND NOT EXISTS (SELECT 1 FROM nodes WHERE id = rooms.node AND id <> $2 AND seen > $5)
             RETURNING state, expires",
        );
        let query = query.bind(code).bind(&self.node.id).bind(lease.number).bind(clock::now());
        let taken = query.bind(self.node.alive_since()).fetch_all(&mut *write).await?.pop();
        write.commit().await?;
        Ok(taken.map(|(state, expires)| (lease, state, expires)))
    }

    /// Returns once it is on disk. False if the lease is lost, and so nothing was written.
    pub async fn save(
        &self,
        lease: &Lease,
        state: String,
        expires: i64,
        waits: Option<Vec<Wait>>,
    ) -> Result<bool> {
        let (done, saved) = oneshot::channel();
        let _ = self.saves.send(Save { lease: lease.clone(), state, expires, waits, done });
        saved.await.map_err(|_| Problem::unavailable())
    }

    pub async fn release(&self, lease: &Lease) -> Result<()> {
        let mut write = self.db.write().await?;
        let query = sqlx::query("UPDATE rooms SET node = NULL WHERE code = $1 AND lease = $2");
        query.bind(&lease.code).bind(lease.number).execute(&mut *write).await?;
        write.commit().await
    }

    pub async fn turns_of(&self, player: PlayerId) -> Result<Vec<MyTurn>> {
        let query = sqlx::query_as(
            "SELECT code, game, rival FROM room_waits JOIN rooms ON code = room
             WHERE player = $1 AND expires > $2 ORDER BY expires LIMIT $3",
        );
        let query = query.bind(player).bind(clock::now()).bind(MOST_TURNS);
        let rows = query.fetch_all(&mut *self.db.read().await?).await?;
        Ok(rows.into_iter().map(|(code, game, rival)| MyTurn { code, game, rival }).collect())
    }

    /// Forgets closed rooms, and nodes that are long gone.
    pub async fn sweep(&self) -> Result<()> {
        let mut write = self.db.write().await?;
        sqlx::query("DELETE FROM rooms WHERE expires <= $1")
            .bind(clock::now())
            .execute(&mut *write)
            .await?;
        let nodes =
            sqlx::query("DELETE FROM nodes WHERE seen < $1").bind(clock::now() - clock::DAY);
        nodes.execute(&mut *write).await?;
        write.commit().await
    }
}

/// Gives the new room's code.
pub async fn add(db: &mut Connection, room: Room, belongs: Belongs, most: u32) -> Result<String> {
    let (lesson, round, member) = match belongs {
        Belongs::Nowhere => (None, None, None),
        Belongs::Lesson(lesson) => (Some(lesson), None, None),
        Belongs::Attempt { round, member } => (None, Some(round), Some(member)),
    };
    let (state, now) = (room.save(), clock::now());
    let open = sqlx::query_scalar("SELECT COUNT(*) FROM rooms WHERE expires > $1").bind(now);
    let open: i64 = open.fetch_one(&mut *db).await?;
    for _ in (0..CODES_TRIED).filter(|_| open < most.into()) {
        let code = (100_000 + secret::bits() % 900_000).to_string();
        let insert = sqlx::query(
            "INSERT INTO rooms (code, state, expires, lease, lesson, round, member)
             VALUES ($1, $2, $3, 0, $4, $5, $6) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(&code).bind(&state).bind(now + room.patience());
        let insert = insert.bind(lesson).bind(round).bind(member);
        if insert.execute(&mut *db).await?.rows_affected() == 1 {
            return Ok(code);
        }
    }
    Err(Code::Full.because("this server has no place for another room: try again later"))
}

async fn write_saves(db: Arc<Db>, mut waiting: mpsc::UnboundedReceiver<Save>) {
    let mut saves = Vec::new();
    while waiting.recv_many(&mut saves, MOST_SAVES_A_COMMIT).await > 0 {
        let held = write_together(&db, &mut saves).await.unwrap_or_default();
        // Those of a commit that failed get no answer, which tells them so.
        saves.drain(..).zip(held).for_each(|(save, is_held)| _ = save.done.send(is_held));
    }
}

async fn write_together(db: &Db, saves: &mut [Save]) -> Result<Vec<bool>> {
    let (mut write, mut held) = (db.write().await?, Vec::new());
    for save in saves {
        let query =
            sqlx::query("UPDATE rooms SET state = $3, expires = $4 WHERE code = $1 AND lease = $2");
        let query = query.bind(&save.lease.code).bind(save.lease.number);
        let query = query.bind(std::mem::take(&mut save.state)).bind(save.expires);
        let is_held = query.execute(&mut *write).await?.rows_affected() == 1;
        if let Some(waits) = save.waits.as_ref().filter(|_| is_held) {
            write_waits(&mut write, &save.lease.code, waits).await?;
        }
        held.push(is_held);
    }
    write.commit().await.map(|()| held)
}

async fn write_waits(db: &mut Connection, code: &str, waits: &[Wait]) -> Result<()> {
    sqlx::query("DELETE FROM room_waits WHERE room = $1").bind(code).execute(&mut *db).await?;
    for Wait { player, game, rival } in waits {
        let insert = sqlx::query("INSERT INTO room_waits VALUES ($1, $2, $3, $4)");
        insert.bind(code).bind(player).bind(*game).bind(rival).execute(&mut *db).await?;
    }
    Ok(())
}
