//! Live views, as server-sent events. A node reads a changed club once, however many watch it, and
//! each event is the whole club, so a viewer who missed one has missed nothing.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use utoipa_axum::routes;

use super::Seat;
use super::view::Club;
use crate::api::players::Player;
use crate::api::{Routes, Shared};
use crate::app::App;
use crate::clock;
use crate::db::Change;
use crate::problem::{Code, Problem, Result};

const MOST_STREAMS: i64 = 10_000;
const MOST_STREAMS_A_PLAYER: u32 = 10;
/// Changes within this time make one event.
const BETWEEN_EVENTS: Duration = Duration::from_millis(200);
/// A quiet stream gets a comment, so that proxies keep it open; and a quiet club is read again, in
/// case a command changed it from outside.
const QUIET: Duration = Duration::from_secs(15);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(watch_club))
}

#[derive(Default)]
pub struct Feeds(Mutex<Watched>);

#[derive(Default)]
struct Watched {
    clubs: HashMap<i64, Arc<Feed>>,
    streams_by_player: HashMap<i64, u32>,
}

#[derive(Default)]
struct Feed {
    changed: Notify,
    frames: watch::Sender<Option<Frame>>,
}

struct Frame {
    /// From before the club was read.
    begun: Instant,
    players: HashSet<i64>,
    event: Bytes,
}

impl Feeds {
    pub fn wake(&self, change: Change) {
        let watched = self.lock();
        let wake = |feed: &Arc<Feed>| feed.changed.notify_one();
        match change {
            Change::Club(club) => watched.clubs.get(&club).into_iter().for_each(wake),
            Change::Anything => watched.clubs.values().for_each(wake),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets a feed if nobody watches it.
    fn retire(&self, club: i64, feed: &Feed) -> bool {
        let mut watched = self.lock();
        feed.frames.is_closed() && watched.clubs.remove(&club).is_some()
    }
}

impl Feed {
    async fn run(self: Arc<Self>, app: Arc<App>, club: i64) {
        while !app.feeds.retire(club, &self) {
            let unchanged_for = self.publish(&app, club).await.unwrap_or(Duration::from_secs(1));
            sleep(BETWEEN_EVENTS).await;
            let rest = unchanged_for.saturating_sub(BETWEEN_EVENTS);
            let _ = timeout(rest, self.changed.notified()).await;
        }
    }

    /// Returns how long the club stays as it is if nobody changes it.
    async fn publish(&self, app: &App, id: i64) -> Result<Duration> {
        let begun = Instant::now();
        let club = Club::read(&mut *app.db.read().await?, id).await?;
        let json = serde_json::to_string(&club).map_err(Problem::internal)?;
        let event = format!("event: club\ndata: {json}\n\n").into();
        let players = club.iter().flat_map(|club| &club.members).map(|it| it.player).collect();
        self.frames.send_replace(Some(Frame { begun, players, event }));

        let open = club.iter().flat_map(|club| &club.rounds).filter(|round| round.info.open);
        let left = open.map(|round| (round.info.closes - clock::now()).try_into().unwrap_or(0));
        Ok(left.map(Duration::from_millis).fold(QUIET, Duration::min))
    }
}

struct Viewer {
    app: Arc<App>,
    player: i64,
    since: Instant,
    frames: watch::Receiver<Option<Frame>>,
    stopping: watch::Receiver<bool>,
    last_event: Bytes,
    is_gone: bool,
}

impl Viewer {
    fn admit(app: &Arc<App>, club: i64, player: i64) -> Result<Self> {
        let mut watched = app.feeds.lock();
        let own = watched.streams_by_player.get(&player).copied().unwrap_or(0);
        if own >= MOST_STREAMS_A_PLAYER || app.metrics.streams.get() >= MOST_STREAMS {
            return Err(Code::TooMany.because("too many live views are open").retry_after(QUIET));
        }
        watched.streams_by_player.insert(player, own + 1);
        app.metrics.streams.inc();
        let feed = watched.clubs.entry(club).or_insert_with(|| {
            let feed = Arc::<Feed>::default();
            tokio::spawn(feed.clone().run(app.clone(), club));
            feed
        });
        let viewer = Self {
            app: app.clone(),
            player,
            since: Instant::now(),
            frames: feed.frames.subscribe(),
            stopping: app.stopping.subscribe(),
            last_event: Bytes::new(),
            is_gone: false,
        };
        feed.changed.notify_one();
        Ok(viewer)
    }

    async fn next(&mut self) -> Option<Bytes> {
        let quiet = Instant::now() + QUIET;
        while !self.is_gone {
            tokio::select! {
                changed = self.frames.changed() => changed.ok()?,
                () = sleep_until(quiet) => return Some(Bytes::from_static(b":\n\n")),
                _ = self.stopping.wait_for(|&stopping| stopping) => return None,
            }
            let frame = self.frames.borrow_and_update();
            // An older frame may be from before this player joined.
            let Some(frame) = frame.as_ref().filter(|frame| frame.begun >= self.since) else {
                continue;
            };
            if !frame.players.contains(&self.player) {
                self.is_gone = true;
                return Some(Bytes::from_static(b"event: gone\ndata: {}\n\n"));
            }
            if std::mem::replace(&mut self.last_event, frame.event.clone()) != frame.event {
                return Some(frame.event.clone());
            }
        }
        None
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let streams = &mut self.app.feeds.lock().streams_by_player;
        if let Some(own @ 2..) = streams.remove(&self.player) {
            streams.insert(self.player, own - 1);
        }
        self.app.metrics.streams.dec();
    }
}

/// Sends the event `club` at once and after each change, and `gone` when the player's seat is.
#[utoipa::path(
    get,
    path = "/clubs/{club}/events",
    params(("club" = i64, Path)),
    responses((
        status = 200,
        description = "Events, whose data is the club",
        body = Club,
        content_type = "text/event-stream"
    ))
)]
async fn watch_club(
    State(app): Shared,
    Player(player): Player,
    Path(club): Path<i64>,
) -> Result<Response> {
    Seat::of(&mut *app.db.read().await?, club, player).await?;
    let events =
        futures_util::stream::unfold(Viewer::admit(&app, club, player)?, |mut viewer| async {
            viewer.next().await.map(|event| (Ok::<_, Infallible>(event), viewer))
        });
    // The second keeps nginx from holding events back.
    let head = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    Ok((head, Body::from_stream(events)).into_response())
}
