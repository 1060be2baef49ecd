//! A socket on one node, and its room on another.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use async_nats::{Client, ConnectOptions};
use futures_util::StreamExt;
use tokio::sync::mpsc;

use super::link::{Down, Guest, Letter, Link};
use super::local::Local;
use super::pipe::{Kind, Pipe};
use crate::secret;

/// Requests of one socket that wait for NATS.
const MOST_WAITING: usize = 256;

pub struct Relay(Client);

fn door_of(node: &str) -> String {
    format!("oraksil.node.{node}")
}

impl Relay {
    /// A NATS that is away, now or later, is waited for.
    pub async fn start(url: &str, node: &str, local: Arc<Local>) -> Result<Self> {
        let address: async_nats::ServerAddr =
            url.parse().context("--nats looks like nats://HOST:4222")?;
        let mut options = ConnectOptions::new().retry_on_initial_connect();
        if let (Some(user), Some(password)) = (address.username(), address.password()) {
            options = options.user_and_password(user.into(), password.into());
        }
        let options = options.reconnect_delay_callback(|_| Duration::from_millis(250));
        let nats = options.connect(address).await.context("cannot use NATS")?;
        let (mut knocks, own) = (nats.subscribe(door_of(node)).await?, nats.clone());
        tokio::spawn(async move {
            while let Some(knock) = knocks.next().await {
                if let Ok((id, guest)) = serde_json::from_slice(&knock.payload) {
                    tokio::spawn(at_room(own.clone(), id, local.link(&guest)));
                }
            }
        });
        Ok(Self(nats))
    }

    pub fn link(&self, node: &str, guest: &Guest) -> Link {
        let (up, letters) = mpsc::channel(MOST_WAITING);
        tokio::spawn(at_socket(self.0.clone(), door_of(node), letters));
        Link::open(up, guest)
    }
}

async fn at_room(nats: Client, id: u64, mut link: Link) -> Option<()> {
    let mut pipe = Pipe::open(&nats, id, true).await?;
    loop {
        tokio::select! {
            down = link.down.recv() => match down {
                Some(Down { text, is_last }) => pipe.send(if is_last { Kind::Last } else { Kind::Text }, &text).await?,
                None => return pipe.send(Kind::End, &[]).await,
            },
            up = pipe.next() => match up? {
                (Kind::Text, text) => link.say(serde_json::from_slice(&text).ok()?).then_some(())?,
                _ => pipe.beat().await?,
            },
        }
    }
}

/// Stands in for the room, to a link on this node.
async fn at_socket(nats: Client, door: String, mut letters: mpsc::Receiver<Letter>) -> Option<()> {
    let Letter::Came { guest, down, .. } = letters.recv().await? else { return None };
    let id = secret::bits();
    let mut pipe = Pipe::open(&nats, id, false).await?;
    nats.publish(door, serde_json::to_vec(&(id, guest)).ok()?.into()).await.ok()?;
    // Until the other end has spoken, it may not be listening.
    let (kind, text) = pipe.next().await.filter(|first| first.0 != Kind::Beat)?;
    down.try_send(Down { text, is_last: kind == Kind::Last }).ok()?;
    loop {
        tokio::select! {
            letter = letters.recv() => match letter {
                Some(Letter::Said { request, .. }) => pipe.send(Kind::Text, &serde_json::to_vec(&request).ok()?).await?,
                _ => return pipe.send(Kind::End, &[]).await,
            },
            message = pipe.next() => match message? {
                (Kind::Beat, _) => pipe.beat().await?,
                (kind, text) => if down.try_send(Down { text, is_last: kind == Kind::Last }).is_err() {
                    return pipe.send(Kind::End, &[]).await;
                },
            },
        }
    }
}
