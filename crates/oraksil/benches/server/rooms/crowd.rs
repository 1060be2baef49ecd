//! Many seats, and what they cost.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt, future, stream};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::load::{self, Connection};
use crate::support::Arcade;

const CALLERS: usize = 20;
const ROOMS_ENTERED_AT_ONCE: usize = 25;

pub struct Seat(WebSocketStream<TcpStream>);

/// A room that is made, and the tokens of its host and guests.
pub struct Party {
    code: String,
    tokens: Vec<String>,
}

pub fn parties(node: &Arcade, rooms: usize, seats: usize, plan: &Value) -> Vec<Party> {
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    let make = |caller| {
        let mut connection = Connection::to(node);
        let mut post = |path: &str, token: &str, body: &Value, field: &str| {
            let (answer, _) = connection.call("201", ["POST", path, token, &body.to_string()]);
            serde_json::from_slice::<Value>(&answer).unwrap()[field].as_str().unwrap().to_owned()
        };
        let party = |_| {
            let player =
                |seat| post("players", "", &json!({ "name": format!("학생 {seat}") }), "token");
            let tokens: Vec<_> = (0..seats).map(player).collect();
            Party { code: post("rooms", &tokens[0], plan, "code"), tokens }
        };
        (caller..rooms).step_by(CALLERS).map(party).collect::<Vec<_>>()
    };
    load::together((0..CALLERS).collect(), make).into_iter().flatten().collect()
}

/// Has every room entered, with its seats dealt round the nodes. The host is the first of each.
pub async fn enter(nodes: &[Arcade], parties: &[Party]) -> Vec<Vec<Seat>> {
    let enter = async |(at, party): (usize, &Party)| {
        let mut seats = Vec::new();
        for (node, token) in nodes.iter().cycle().skip(at % nodes.len()).zip(&party.tokens) {
            seats.push(Seat::take(node, &party.code, token).await);
        }
        seats
    };
    stream::iter(parties.iter().enumerate())
        .map(enter)
        .buffered(ROOMS_ENTERED_AT_ONCE)
        .collect()
        .await
}

/// Returns when the countdown has ended for all of them, with the frame that told each.
pub async fn start(seats: &mut [Seat]) -> Vec<Utf8Bytes> {
    seats[0].send(json!({ "type": "start" })).await;
    future::join_all(seats.iter_mut().map(|seat| seat.until(r#""phase":"play""#))).await
}

impl Seat {
    async fn take(node: &Arcade, code: &str, token: &str) -> Self {
        let address = node.url.split('/').nth(2).unwrap();
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/api/v1/rooms/{code}/socket");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let mut seat = Self(client_async_with_config(url, stream, Some(config)).await.unwrap().0);
        seat.send(json!({ "type": "hello", "token": token })).await;
        seat.until(r#""type":"room""#).await;
        seat
    }

    pub async fn send(&mut self, frame: Value) {
        self.0.send(frame.to_string().into()).await.unwrap();
    }

    /// Frames are searched and not parsed, which leaves the cores to the server.
    pub async fn until(&mut self, wanted: &str) -> Utf8Bytes {
        loop {
            match self.0.next().await.unwrap().unwrap() {
                Message::Text(frame) if frame.contains(wanted) => return frame,
                Message::Text(frame) => assert!(!frame.contains(r#""type":"closed""#), "{frame}"),
                _ => {}
            }
        }
    }

    /// Reads, as a page would, until that moment.
    pub async fn idle_until(&mut self, moment: tokio::time::Instant) {
        let _ = tokio::time::timeout_at(moment, self.until("no such frame")).await;
    }
}

/// What the threads of a process have used so far, in the program and in the kernel.
pub fn cpu(process: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    Duration::from_millis(
        fields.skip(11).take(2).map(|ticks| 10 * ticks.parse::<u64>().unwrap()).sum(),
    )
}
