//! A room's socket: it checks what comes, and keeps a link to the room wherever that moves.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::Bytes;
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use oraksil_protocol::rooms::{Closing, Frame, Refusal, Request};
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::app::App;
use super::client::Client;
use crate::players::Device;
use crate::problem::{Code, Problem};
use crate::rooms::{self, Down, Guest, Link};

pub const NO_ROOM: &str = "no open room has that code";

const HELLO_PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_PINGS: Duration = Duration::from_secs(4);
/// For a socket to answer a ping, or to take what is written to it.
const PATIENCE: Duration = Duration::from_secs(10);
/// For a room whose node or database is away.
const LINK_PATIENCE: Duration = Duration::from_secs(30);
const BETWEEN_LINKS: Duration = Duration::from_millis(250);

/// Why a socket ends.
enum End {
    /// With this frame, which says why.
    Told(Bytes),
    Broken,
}

fn because(reason: Closing, detail: impl Into<String>) -> End {
    End::Told(Down::encode(&reason.because(detail)))
}

impl From<Problem> for End {
    fn from(problem: Problem) -> Self {
        let reason = match problem.code {
            Code::NoPlayer => Closing::NoPlayer,
            Code::TooMany => Closing::TooMany,
            _ => Closing::Unavailable,
        };
        because(reason, problem.detail)
    }
}

struct Seat {
    app: Arc<App>,
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    heard: Instant,
}

pub async fn serve(app: Arc<App>, socket: WebSocket, client: Client, code: String) {
    let (each_second, mut stopping) = (app.config.rooms.frames_a_second, app.stopping.subscribe());
    let at_once = each_second.saturating_mul(NonZeroU32::new(5).unwrap_or(NonZeroU32::MIN));
    let rate = RateLimiter::direct(Quota::per_second(each_second).allow_burst(at_once));
    let mut seat = Seat { app, socket, rate, heard: Instant::now() };
    seat.app.metrics.rooms.seats.inc();
    let end = tokio::select! {
        Err(end) = seat.attend(client, code) => end,
        _ = stopping.wait_for(|&stopping| stopping) => because(Closing::Unavailable, "the server is stopping"),
    };
    seat.app.metrics.rooms.seats.dec();
    if let End::Told(last) = end {
        let _ = timeout(Duration::from_secs(1), seat.close(last)).await;
    }
}

impl Seat {
    async fn attend(
        &mut self,
        client: Client,
        code: String,
    ) -> Result<std::convert::Infallible, End> {
        // Boxed, as below: a socket lasts long, and should not hold the room that queries need.
        let guest = Box::pin(self.greet(client, code)).await?;
        loop {
            let app = self.app.clone();
            let linked = Box::pin(find(&app, &guest)).await?;
            self.heard = Instant::now();
            self.relay(linked).await?;
        }
    }

    async fn greet(&mut self, client: Client, code: String) -> Result<Guest, End> {
        let first = async {
            loop {
                let message = self.socket.recv().await;
                if let Some(request) = self.read(message)? {
                    return Ok::<_, End>(request);
                }
            }
        };
        let Ok(Ok(Request::Hello { token })) =
            timeout(HELLO_PATIENCE, first).await.ok().transpose()?.ok_or(())
        else {
            return Err(because(
                Closing::NoHello,
                "the first frame is `hello` with a token, within five seconds",
            ));
        };
        let app = &self.app;
        let player = Device::of(&app.db, &token).await?.player;
        let is_open = app.rooms.is_open(&code).await?;
        app.rates.room_code(client, is_open)?;
        if !is_open {
            return Err(because(Closing::NoRoom, NO_ROOM));
        }
        rooms::greet(&app.db, code, player).await?.map_err(|(reason, why)| because(reason, why))
    }

    /// Until the link is lost.
    async fn relay(&mut self, (mut link, first): (Link, Down)) -> Result<(), End> {
        self.write(first, &mut link).await?;
        let mut pings = interval_at(Instant::now() + BETWEEN_PINGS, BETWEEN_PINGS);
        loop {
            tokio::select! {
                down = link.down.recv() => match down {
                    Some(down) => self.write(down, &mut link).await?,
                    None => return Ok(()),
                },
                message = self.socket.recv() => match self.read(message)? {
                    None => {}
                    Some(Ok(Request::Ping)) => self.tell(&Frame::Pong, &mut link).await?,
                    Some(Ok(request)) => {
                        let true = link.say(request) else { return Ok(()) };
                    }
                    Some(Err(detail)) => self.tell(&Frame::Refused { refusal: Refusal::Malformed, detail }, &mut link).await?,
                },
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    /// `None` for a frame of the socket's own. An error within is why a text is no request.
    fn read(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Result<Request, String>>, End> {
        let limits = &self.app.config.rooms;
        let message = message.ok_or(End::Broken)?.map_err(|error| {
            // The frame's size is by far the likeliest cause, and a broken socket hears nothing.
            because(
                Closing::TooLarge,
                format!("a frame is text of at most {} bytes: {error}", limits.frame_bytes),
            )
        })?;
        self.heard = Instant::now();
        self.app.metrics.rooms.frames_in.inc();
        if self.rate.check().is_err() {
            self.app.metrics.rooms.drops.inc();
            return Err(because(
                Closing::TooMany,
                format!("a socket sends {} frames a second", limits.frames_a_second),
            ));
        }
        Ok(match message {
            Message::Text(text) => Some(
                serde_json::from_str(&text).map_err(|error| format!("{:.200}", error.to_string())),
            ),
            Message::Binary(_) => Some(Err("a frame is JSON text".into())),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
        })
    }

    async fn tell(&mut self, frame: &Frame, link: &mut Link) -> Result<(), End> {
        self.write(Down { text: Down::encode(frame), is_last: false }, link).await
    }

    /// With all that waits behind it, in one write.
    async fn write(&mut self, first: Down, link: &mut Link) -> Result<(), End> {
        let (socket, gauges) = (&mut self.socket, &self.app.metrics.rooms);
        let written = timeout(PATIENCE, async {
            let mut next = Some(first);
            while let Some(Down { text, is_last }) = next {
                if is_last {
                    return Err(End::Told(text));
                }
                gauges.frames_out.inc();
                socket.feed(as_text(text)?).await.map_err(|_| End::Broken)?;
                next = link.down.try_recv().ok();
            }
            socket.flush().await.map_err(|_| End::Broken)
        });
        written.await.unwrap_or_else(|_| Err(self.drop_out()))
    }

    async fn ping(&mut self) -> Result<(), End> {
        match self.heard.elapsed() {
            quiet if quiet < BETWEEN_PINGS => Ok(()),
            quiet if quiet > PATIENCE => Err(self.drop_out()),
            _ => {
                match timeout(BETWEEN_PINGS, self.socket.send(Message::Ping(Bytes::new()))).await {
                    Ok(Ok(())) => Ok(()),
                    _ => Err(self.drop_out()),
                }
            }
        }
    }

    fn drop_out(&self) -> End {
        self.app.metrics.rooms.drops.inc();
        End::Broken
    }

    async fn close(&mut self, last: Bytes) -> Option<()> {
        let reason =
            serde_json::from_slice::<serde_json::Value>(&last).ok()?["reason"].as_str()?.into();
        self.socket.feed(as_text(last).ok()?).await.ok()?;
        self.socket
            .send(Message::Close(Some(CloseFrame { code: close_code::POLICY, reason })))
            .await
            .ok()?;
        // Closing with frames unread would reset the connection, and lose the reason.
        while self.socket.recv().await?.is_ok() {}
        sleep(BETWEEN_LINKS).await;
        Some(())
    }
}

fn as_text(text: Bytes) -> Result<Message, End> {
    text.try_into().map(Message::Text).map_err(|_| End::Broken)
}

/// A link to the room, and the first that it says.
async fn find(app: &App, guest: &Guest) -> Result<(Link, Down), End> {
    let mut cause = Problem::unavailable();
    let tries = async {
        loop {
            match app.rooms.link(guest).await {
                Ok(None) => return Err(because(Closing::NoRoom, NO_ROOM)),
                Ok(Some(mut link)) => {
                    if let Some(first) = link.down.recv().await {
                        return Ok((link, first));
                    }
                }
                // It names a wait that is too long to sit out.
                Err(problem) if problem.wait.is_some_and(|wait| wait > Duration::from_secs(1)) => {
                    return Err(problem.into());
                }
                Err(problem) => cause = problem,
            }
            sleep(BETWEEN_LINKS).await;
        }
    };
    let found = timeout(LINK_PATIENCE, tries).await;
    found.unwrap_or_else(|_| Err(cause.into()))
}
