//! From the loss of a room's node until a seat on another has its next move answered.

use std::time::Instant;

use serde_json::json;

use crate::store::Store;
use crate::support::Arcade;
use crate::support::nats::Nats;
use crate::support::postgres::Postgres;
use crate::support::seat::plan;

pub fn run() {
    let (postgres, nats) = (Postgres::durable(), Nats::start());
    for (fault, signal) in [("dies", "KILL"), ("freezes", "STOP")] {
        let store = Store::on(&postgres);
        let nodes = [(); 2].map(|()| Arcade::run(store.command().args(["--nats", &nats.url])));
        let host = nodes[0].player("하늘");
        let code = host.make_room(plan("baseball", "race"));
        host.sit(&code).start();
        let mut seat = host.at(&nodes[1]).sit(&code);

        let since = Instant::now();
        nodes[0].process.signal(signal);
        seat.until("room");
        assert!(seat.play(1, json!("0123"))["clue"].is_string());
        println!("a room goes on {:.1} s after its node {fault}", since.elapsed().as_secs_f64());
    }
}
