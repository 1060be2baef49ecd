//! Two subjects of NATS as one connection. NATS may lose a message, so each is numbered, and a gap
//! or a silence ends the pipe.

use std::time::Duration;

use async_nats::{Client, Subject, Subscriber};
use bytes::{Buf, BufMut, Bytes, BytesMut};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout};

const BETWEEN_BEATS: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Beat,
    Text,
    /// A socket's last frame.
    Last,
    End,
}

pub struct Pipe {
    nats: Client,
    to: Subject,
    from: Subscriber,
    /// How many messages have gone, and come.
    counts: (u32, u32),
    heard: Instant,
    next_beat: Instant,
}

impl Pipe {
    /// The two ends of a pipe have the same `id`, and each the other `is_at_room`.
    pub async fn open(nats: &Client, id: u64, is_at_room: bool) -> Option<Self> {
        let subject = |is_up| format!("oraksil.link.{id}.{}", if is_up { "up" } else { "down" });
        let from = timeout(PATIENCE, nats.subscribe(subject(is_at_room))).await.ok()?.ok()?;
        let (to, now) = (subject(!is_at_room).into(), Instant::now());
        Some(Self {
            nats: nats.clone(),
            to,
            from,
            counts: (0, 0),
            heard: now,
            next_beat: now + BETWEEN_BEATS,
        })
    }

    pub async fn send(&mut self, kind: Kind, text: &[u8]) -> Option<()> {
        let mut message = BytesMut::with_capacity(5 + text.len());
        message.put_u8(kind as u8);
        message.put_u32(self.counts.0);
        message.put_slice(text);
        self.counts.0 += 1;
        timeout(PATIENCE, self.nats.publish(self.to.clone(), message.freeze())).await.ok()?.ok()
    }

    /// `None` once the pipe has ended. It can be dropped while it waits, and so never sends: on a
    /// [`Kind::Beat`] the caller must [`beat`](Self::beat).
    pub async fn next(&mut self) -> Option<(Kind, Bytes)> {
        let Ok(message) = tokio::time::timeout_at(self.next_beat, self.from.next()).await else {
            return (self.heard.elapsed() < PATIENCE).then(|| (Kind::Beat, Bytes::new()));
        };
        let mut text = message?.payload;
        let kind =
            *[Kind::Beat, Kind::Text, Kind::Last].get(usize::from(text.try_get_u8().ok()?))?;
        let is_next = text.try_get_u32().ok()? == self.counts.1;
        (self.counts.1, self.heard) = (self.counts.1 + 1, Instant::now());
        is_next.then_some((kind, text))
    }

    /// Tells the other end that this one is there, if it is time to.
    pub async fn beat(&mut self) -> Option<()> {
        if Instant::now() < self.next_beat {
            return Some(());
        }
        self.next_beat = Instant::now() + BETWEEN_BEATS;
        self.send(Kind::Beat, &[]).await
    }
}
