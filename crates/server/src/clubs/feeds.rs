//! Live views, as server-sent events. A node reads a changed club once and writes each event once,
//! however many watch.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use futures_util::{Stream, stream};
use oraksil_protocol::Club;
use prometheus_client::metrics::gauge::Gauge;
use serde::Serialize;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::roster::Roster;
use super::seat::Seat;
use super::{changes, club};
use crate::clock;
use crate::db::{Change, Db};
use crate::problem::{Because, Code, Result};

const MOST_STREAMS: i64 = 10_000;
const MOST_STREAMS_A_PLAYER: u32 = 10;
/// Changes within this time make one event.
const BETWEEN_EVENTS: Duration = Duration::from_millis(200);
/// To one viewer. So the whole of a large club comes less often, with more changes merged in it.
const BYTES_A_SECOND: f32 = 200_000.0;
/// A viewer who has missed more is sent the whole club.
const CHANGES_KEPT: usize = 16;
/// A quiet stream gets a comment, so that proxies keep it open; and a quiet club is read again, in
/// case a command changed it from outside.
const QUIET: Duration = Duration::from_secs(15);

/// What a stream sends after its first event, which is the whole club.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    WholeClubs,
    Changes,
}

pub struct Feeds {
    db: Arc<Db>,
    streams: Gauge,
    watched: Mutex<Watched>,
}

#[derive(Default)]
struct Watched {
    clubs: HashMap<i64, Arc<Feed>>,
    streams_by_player: HashMap<i64, u32>,
}

#[derive(Default)]
struct Feed {
    changed: Notify,
    readings: watch::Sender<Option<Reading>>,
}

/// The club as it was last read.
#[derive(Clone)]
struct Reading {
    /// From before the database was asked.
    begun: Instant,
    players: Arc<HashSet<i64>>,
    /// `None` once it is deleted.
    edition: Option<Arc<Edition>>,
}

/// A state of the club that differs from the one before.
struct Edition {
    number: usize,
    club: Club,
    /// The event that holds all of it, written when a viewer first needs it.
    whole: OnceLock<Bytes>,
    /// The events that led here, oldest first.
    changes: VecDeque<Bytes>,
}

impl Feeds {
    /// `streams` counts those that are open.
    pub fn new(db: Arc<Db>, streams: Gauge) -> Arc<Self> {
        Arc::new(Self { db, streams, watched: Mutex::default() })
    }

    /// A member's stream of events, which ends with their seat.
    pub async fn watch(
        self: &Arc<Self>,
        player: i64,
        club: i64,
        telling: Telling,
    ) -> Result<impl Stream<Item = Bytes> + use<>> {
        Seat::of(&mut *self.db.read().await?, club, player).await?;
        let viewer = Viewer::admit(self, club, player, telling)?;
        Ok(stream::unfold(viewer, |mut viewer| async { Some((viewer.next().await?, viewer)) }))
    }

    pub fn wake(&self, change: Change) {
        let watched = self.lock();
        let wake = |feed: &Arc<Feed>| feed.changed.notify_one();
        match change {
            Change::Club(club) => watched.clubs.get(&club).into_iter().for_each(wake),
            Change::Anything => watched.clubs.values().for_each(wake),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets a feed if nobody watches it.
    fn retire(&self, club: i64, feed: &Feed) -> bool {
        let mut watched = self.lock();
        feed.readings.is_closed() && watched.clubs.remove(&club).is_some()
    }
}

impl Feed {
    async fn run(self: Arc<Self>, feeds: Arc<Feeds>, club: i64) {
        while !feeds.retire(club, &self) {
            let unchanged_for =
                self.publish(&feeds.db, club).await.unwrap_or(Duration::from_secs(1));
            sleep(BETWEEN_EVENTS).await;
            let rest = unchanged_for.saturating_sub(BETWEEN_EVENTS);
            let _ = timeout(rest, self.changed.notified()).await;
        }
    }

    /// Returns how long the club stays as it is if nobody changes it.
    async fn publish(&self, db: &Db, id: i64) -> Result<Duration> {
        let begun = Instant::now();
        let mut db = db.read().await?;
        let roster = Roster::read(&mut db, id).await?;
        let club = club::read(&mut db, id, &roster).await?;
        drop(db);

        let open = club.iter().flat_map(|club| &club.rounds).filter(|round| round.info.open);
        let left = open.map(|round| (round.info.closes - clock::now()).try_into().unwrap_or(0));
        let unchanged_for = left.map(Duration::from_millis).fold(QUIET, Duration::min);

        let last = self.readings.borrow().as_ref().and_then(|reading| reading.edition.clone());
        let edition = club.map(|club| Edition::after(last, club));
        let players = Arc::new(HashSet::from_iter(roster.players));
        self.readings.send_replace(Some(Reading { begun, players, edition }));
        Ok(unchanged_for)
    }
}

impl Edition {
    fn after(last: Option<Arc<Self>>, club: Club) -> Arc<Self> {
        let (number, changes) = match last {
            None => (0, VecDeque::new()),
            Some(last) if last.club == club => return last,
            Some(last) => {
                let mut changes = last.changes.clone();
                if changes.len() == CHANGES_KEPT {
                    changes.pop_front();
                }
                changes.push_back(event("change", &changes::between(&last.club, &club)));
                (last.number + 1, changes)
            }
        };
        Arc::new(Self { number, club, whole: OnceLock::new(), changes })
    }

    fn whole(&self) -> Bytes {
        self.whole.get_or_init(|| event("club", &self.club)).clone()
    }

    /// The change that followed an earlier edition, if it is still kept.
    fn change_after(&self, number: usize) -> Option<Bytes> {
        self.changes.get(self.changes.len().checked_sub(self.number - number)?).cloned()
    }
}

fn event(name: &str, data: &impl Serialize) -> Bytes {
    let json = serde_json::to_string(data).expect("the API's bodies are JSON");
    format!("event: {name}\ndata: {json}\n\n").into()
}

struct Viewer {
    feeds: Arc<Feeds>,
    player: i64,
    telling: Telling,
    since: Instant,
    readings: watch::Receiver<Option<Reading>>,
    /// The number of the edition that the events so far add up to.
    told: Option<usize>,
    rests_until: Instant,
    is_gone: bool,
}

impl Viewer {
    fn admit(feeds: &Arc<Feeds>, club: i64, player: i64, telling: Telling) -> Result<Self> {
        let mut watched = feeds.lock();
        let own = watched.streams_by_player.get(&player).copied().unwrap_or(0);
        if own >= MOST_STREAMS_A_PLAYER || feeds.streams.get() >= MOST_STREAMS {
            return Err(Code::TooMany.because("too many live views are open").retry_after(QUIET));
        }
        watched.streams_by_player.insert(player, own + 1);
        feeds.streams.inc();
        let feed = watched.clubs.entry(club).or_insert_with(|| {
            let feed = Arc::<Feed>::default();
            tokio::spawn(feed.clone().run(feeds.clone(), club));
            feed
        });
        let since = Instant::now();
        let readings = feed.readings.subscribe();
        feed.changed.notify_one();
        let feeds = feeds.clone();
        Ok(Self {
            feeds,
            player,
            telling,
            since,
            readings,
            told: None,
            rests_until: since,
            is_gone: false,
        })
    }

    async fn next(&mut self) -> Option<Bytes> {
        if self.is_gone {
            return None;
        }
        sleep_until(self.rests_until).await;
        let quiet = Instant::now() + QUIET;
        loop {
            if let Some(event) = self.news() {
                let rest = Duration::from_secs_f32(event.len() as f32 / BYTES_A_SECOND);
                self.rests_until = Instant::now() + rest;
                return Some(event);
            }
            match timeout_at(quiet, self.readings.changed()).await {
                Ok(changed) => changed.ok()?,
                Err(_quiet) => return Some(Bytes::from_static(b":\n\n")),
            }
        }
    }

    /// The next event, if this viewer is behind.
    fn news(&mut self) -> Option<Bytes> {
        let reading = self.readings.borrow_and_update().clone();
        // An older reading may be from before this player joined.
        let reading = reading.filter(|reading| reading.begun >= self.since)?;
        let Some(edition) = reading.edition.filter(|_| reading.players.contains(&self.player))
        else {
            self.is_gone = true;
            return Some(Bytes::from_static(b"event: gone\ndata: {}\n\n"));
        };
        if self.told == Some(edition.number) {
            return None;
        }
        if let (Telling::Changes, Some(told)) = (self.telling, self.told)
            && let Some(change) = edition.change_after(told)
        {
            self.told = Some(told + 1);
            return Some(change);
        }
        self.told = Some(edition.number);
        Some(edition.whole())
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let streams = &mut self.feeds.lock().streams_by_player;
        if let Some(own @ 2..) = streams.remove(&self.player) {
            streams.insert(self.player, own - 1);
        }
        self.feeds.streams.dec();
    }
}
