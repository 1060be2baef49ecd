//! How much of a node rooms may take, and how much they do.

use std::num::NonZeroU32;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

#[derive(Clone, Copy)]
pub struct RoomLimits {
    pub rooms: u32,
    /// New ones from an address: at once, and again in each hour.
    pub rooms_an_address: NonZeroU32,
    pub each: oraksil_room::Limits,
    pub frame_bytes: usize,
    /// From one socket, which may send five seconds' worth at once.
    pub frames_a_second: NonZeroU32,
    pub computer_threads: NonZeroU32,
    /// From an address, which may give five minutes' worth at once.
    pub wrong_codes_a_minute: NonZeroU32,
}

#[derive(Clone, Default)]
pub struct Gauges {
    pub rooms: Gauge,
    pub seats: Gauge,
    pub frames_in: Counter,
    pub frames_out: Counter,
    pub drops: Counter,
}
