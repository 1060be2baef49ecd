//! What Prometheus reads at `/metrics`: counts only, and nothing about any player.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::rooms::Gauges;

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    pub pages: Counter,
    pub results: Counter,
    pub streams: Gauge,
    pub connections: Gauge,
    pub refused_connections: Counter,
    pub rooms: Gauges,
    pub database_up: Gauge,
    pub database_full: Gauge,
    /// Has a value only while one is known.
    database_free_bytes: Family<Labels<0>, Gauge>,
    requests: Family<Labels<3>, Counter>,
    seconds: Family<Labels<2>, Histogram>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("oraksil");
        let all = &mut registry;
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 2.0, 13));
        let seconds = Family::new_with_constructor(histogram);
        all.register("request_seconds", "How long the API took to answer", seconds.clone());
        Self {
            pages: add(all, "page_requests", "Requests for pages and their files"),
            results: add(all, "results", "Results that were checked and stored"),
            streams: add(all, "streams", "Live streams that are open"),
            database_up: add(all, "database_up", "1 while a result can be stored"),
            database_full: add(all, "database_full", "1 while the database's disk takes no writes"),
            database_free_bytes: add(all, "database_free_bytes", "Room on the SQLite file's disk"),
            connections: add(all, "connections", "Connections that are open"),
            refused_connections: add(all, "refused_connections", "Connections that met a limit"),
            rooms: Gauges {
                rooms: add(all, "rooms", "Rooms that this node is running"),
                seats: add(all, "room_seats", "Sockets of seats and watchers that are open"),
                frames_in: add(all, "room_frames_in", "Frames that those have sent"),
                frames_out: add(all, "room_frames_out", "Frames that were sent to them"),
                drops: add(
                    all,
                    "room_drops",
                    "Sockets that fell behind, went silent or sent too much",
                ),
            },
            requests: add(all, "requests", "Requests to the API"),
            seconds,
            registry,
        }
    }

    pub fn request(&self, method: &str, route: String, status: u16, took: Duration) {
        let labels = [("method", method.to_owned()), ("route", route)];
        self.seconds.get_or_create(&labels).observe(took.as_secs_f64());
        let [method, route] = labels;
        self.requests.get_or_create(&[method, route, ("status", status.to_string())]).inc();
    }

    pub fn set_free_bytes(&self, free: Option<u64>) {
        self.database_free_bytes.clear();
        if let Some(free) = free {
            self.database_free_bytes.get_or_create(&[]).set(free.try_into().unwrap_or(i64::MAX));
        }
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
