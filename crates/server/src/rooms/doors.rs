//! Making a room, and finding the way into one.

use std::sync::Arc;

use anyhow::ensure;
use oraksil_protocol::rooms::{MyTurn, Plan};
use oraksil_room::{House, PlayerId, Room};
use tokio::sync::Semaphore;

use super::limits::{Gauges, RoomLimits};
use super::link::{Guest, Link};
use super::local::Local;
use super::node::{Node, lacks_nats};
use super::relay::Relay;
use super::store::{self, Belongs, Holder, Store};
use super::task::Common;
use crate::challenge::Dictionaries;
use crate::db::{Change, Connection, Db};
use crate::problem::{Because, Code, Result};

pub struct Rooms {
    node: Arc<Node>,
    local: Arc<Local>,
    relay: Option<Relay>,
}

impl Rooms {
    pub async fn start(
        db: Arc<Db>,
        nats: Option<&str>,
        (limits, gauges): (RoomLimits, Gauges),
        dictionaries: Dictionaries,
    ) -> anyhow::Result<Self> {
        ensure!(
            nats.is_none() || db.is_shared(),
            "--nats is for nodes that share a PostgreSQL database"
        );
        let node = Node::new(db.clone(), nats.is_some());
        let thinkers = Arc::new(Semaphore::new(limits.computer_threads.get() as usize));
        let common = Common {
            store: Store::new(db.clone(), node.clone()),
            db,
            limits,
            dictionaries,
            gauges,
            thinkers,
        };
        let local = Local::new(common, node.doubts.subscribe());
        let relay = match nats {
            Some(url) => Some(Relay::start(url, &node.id, local.clone()).await?),
            None => None,
        };
        Ok(Self { node, local, relay })
    }

    fn store(&self) -> &Store {
        &self.local.common.store
    }

    /// Gives its code. `admit` may refuse the room, and is asked only if the plan is good.
    pub async fn make(
        &self,
        host: PlayerId,
        name: &str,
        plan: &Plan,
        admit: impl FnOnce() -> Result<()>,
    ) -> Result<String> {
        let room = Room::new(self.house(), host, name, plan);
        let room = room.map_err(|refused| Code::BadVariant.because(refused.detail))?;
        admit()?;
        self.join_the_nodes().await?;
        let mut write = self.db().write().await?;
        let code = self.add(&mut write, room, Belongs::Nowhere).await?;
        write.commit().await.map(|()| code)
    }

    pub(super) fn db(&self) -> &Db {
        &self.local.common.db
    }

    pub(super) fn house(&self) -> House {
        self.local.common.house()
    }

    /// Before a room is added, and outside its transaction.
    pub(super) async fn join_the_nodes(&self) -> Result<()> {
        self.node.join().await
    }

    pub(super) async fn add(
        &self,
        db: &mut Connection,
        room: Room,
        belongs: Belongs,
    ) -> Result<String> {
        store::add(db, room, belongs, self.local.common.limits.rooms).await
    }

    pub fn wake(&self, change: Change) {
        self.local.wake(change);
    }

    pub async fn is_open(&self, code: &str) -> Result<bool> {
        Ok(!matches!(self.holder(code).await?, Holder::Nobody))
    }

    async fn holder(&self, code: &str) -> Result<Holder> {
        match code {
            _ if code.len() != 6 || !code.bytes().all(|digit| digit.is_ascii_digit()) => {
                Ok(Holder::Nobody)
            }
            _ if self.local.has(code) => Ok(Holder::This),
            _ => self.store().holder(code).await,
        }
    }

    /// `None` if there is no such room.
    pub async fn link(&self, guest: &Guest) -> Result<Option<Link>> {
        match self.holder(&guest.code).await? {
            Holder::Nobody => Ok(None),
            Holder::This => self.node.join().await.map(|()| Some(self.local.link(guest))),
            Holder::Other(node) => {
                Ok(Some(self.relay.as_ref().ok_or_else(lacks_nats)?.link(&node, guest)))
            }
        }
    }

    pub async fn turns_of(&self, player: PlayerId) -> Result<Vec<MyTurn>> {
        self.store().turns_of(player).await
    }

    pub async fn sweep(&self) -> Result<()> {
        self.store().sweep().await
    }

    pub async fn stop(&self) {
        self.node.leave().await;
    }
}
