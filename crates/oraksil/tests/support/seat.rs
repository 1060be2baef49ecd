//! A room's socket, as a script holds it.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::PATIENCE;
use super::api::{Caller, text};

pub struct Seat(pub WebSocket<TcpStream>);

pub fn plan(game: &str, kind: &str) -> Value {
    json!({ "game": game, "mode": "classic", "match": kind })
}

impl Caller {
    /// Gives its code.
    pub fn make_room(&self, plan: Value) -> String {
        text(&self.post("rooms", plan).is(201)["code"]).to_owned()
    }

    /// A socket that has said nothing yet.
    pub fn socket(&self, code: &str) -> Option<Seat> {
        let url = self.request("GET", &format!("rooms/{code}/socket")).build().ok()?.url().clone();
        let stream = TcpStream::connect(url.authority()).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).ok()?;
        Some(Seat(tungstenite::client(url.as_str().replacen("http", "ws", 1), stream).ok()?.0))
    }

    /// With the first frame that it is sent.
    pub fn knock(&self, code: &str) -> Option<(Seat, Value)> {
        let mut seat = self.socket(code)?;
        seat.try_send(&json!({ "type": "hello", "token": self.token }))?;
        let first = seat.next()?;
        Some((seat, first))
    }

    #[track_caller]
    pub fn sit(&self, code: &str) -> Seat {
        let (seat, first) = self.knock(code).unwrap();
        assert_eq!(first["type"], "room", "{first}");
        seat
    }
}

impl Seat {
    pub fn try_send(&mut self, frame: &Value) -> Option<()> {
        self.0.send(frame.to_string().into()).ok()
    }

    pub fn send(&mut self, frame: Value) {
        self.try_send(&frame).unwrap();
    }

    /// `None` once the socket has closed. Pings keep it open, so the wait has a limit of its own.
    pub fn next(&mut self) -> Option<Value> {
        let since = std::time::Instant::now();
        loop {
            assert!(since.elapsed() < PATIENCE, "waited a minute for a frame");
            if let Message::Text(frame) = self.0.read().ok()? {
                return Some(serde_json::from_str(&frame).unwrap());
            }
        }
    }

    pub fn try_until(&mut self, is_wanted: impl FnMut(&Value) -> bool) -> Option<Value> {
        std::iter::from_fn(|| self.next()).find(is_wanted)
    }

    /// Reads on to the next frame of that type.
    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        self.try_until(|frame| frame["type"] == kind).expect("the socket closed")
    }

    #[track_caller]
    pub fn until_phase(&mut self, phase: &str) -> Value {
        self.try_until(|frame| frame["phase"] == phase).expect("the socket closed")
    }

    pub fn start(&mut self) -> Value {
        self.send(json!({ "type": "start" }));
        self.until_phase("play")
    }

    #[track_caller]
    pub fn play(&mut self, n: u32, made: impl Into<Value>) -> Value {
        self.send(json!({ "type": "move", "n": n, "move": made.into() }));
        self.until("answer")
    }
}

/// Starts a duel with those secrets.
pub fn duel(seats: &mut [Seat; 2], secrets: [&str; 2]) {
    seats[0].send(json!({ "type": "start" }));
    for (seat, secret) in seats.iter_mut().zip(secrets) {
        seat.until_phase("setting");
        seat.send(json!({ "type": "secret", "secret": secret }));
    }
    seats.iter_mut().for_each(|seat| drop(seat.until_phase("play")));
}
