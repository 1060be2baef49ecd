//! Making a room, and finding the way into one.

use std::sync::Arc;

use anyhow::ensure;
use oraksil_protocol::rooms::{MyTurn, Plan};
use oraksil_room::{PlayerId, Room};
use tokio::sync::Semaphore;

use super::limits::{Gauges, RoomLimits};
use super::link::{Guest, Link};
use super::local::Local;
use super::node::{Node, lacks_nats};
use super::relay::Relay;
use super::store::{Holder, Store};
use super::task::Common;
use crate::challenge::Dictionaries;
use crate::clock;
use crate::db::Db;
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
        let common =
            Common { store: Store::new(db, node.clone()), limits, dictionaries, gauges, thinkers };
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
        let common = &self.local.common;
        let room = Room::new(common.house(), host, name, plan);
        let room = room.map_err(|refused| Code::BadVariant.because(refused.detail))?;
        let (state, expires) = (room.save(), clock::now() + room.patience());
        admit()?;
        self.node.join().await?;
        common.store.add(&state, expires, common.limits.rooms).await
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
