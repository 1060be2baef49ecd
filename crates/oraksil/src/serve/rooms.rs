//! The flags of rooms.

use std::num::{NonZeroU8, NonZeroU16, NonZeroU32};

use oraksil_server::RoomLimits;

#[derive(clap::Args)]
pub struct RoomOptions {
    /// Share rooms with the other nodes of a PostgreSQL database, over NATS: nats://HOST:4222
    #[arg(long, value_name = "URL", env = "ORAKSIL_NATS", hide_env_values = true)]
    pub nats: Option<String>,

    /// The most rooms that may be open at once
    #[arg(long, value_name = "N", env = "ORAKSIL_ROOMS", default_value = "10000")]
    rooms: u32,

    /// The most rooms that one address may make in an hour, times the rate factor
    #[arg(long, value_name = "N", env = "ORAKSIL_ROOMS_PER_ADDRESS", default_value = "200")]
    rooms_per_address: NonZeroU32,

    /// The seats of a room
    #[arg(long, value_name = "N", env = "ORAKSIL_ROOM_SEATS", default_value = "60")]
    room_seats: NonZeroU8,

    /// The watchers of a room
    #[arg(long, value_name = "N", env = "ORAKSIL_ROOM_WATCHERS", default_value = "200")]
    room_watchers: u16,

    /// The largest frame that a room's socket takes
    #[arg(long, value_name = "N", env = "ORAKSIL_FRAME_BYTES", default_value = "196608")]
    frame_bytes: NonZeroU32,

    /// The frames that a socket may send in a second
    #[arg(long, value_name = "N", env = "ORAKSIL_FRAMES_PER_SECOND", default_value = "40")]
    frames_per_second: NonZeroU32,

    /// The longest match, but for a slow duel
    #[arg(long, value_name = "N", env = "ORAKSIL_MATCH_MINUTES", default_value = "30")]
    match_minutes: NonZeroU16,

    /// The inputs of a match, which its seats share
    #[arg(long, value_name = "N", env = "ORAKSIL_MATCH_INPUTS", default_value = "200000")]
    match_inputs: NonZeroU32,

    /// How many computer players may think at once
    #[arg(long, value_name = "N", env = "ORAKSIL_COMPUTER_THREADS", default_value = "1")]
    computer_threads: NonZeroU32,

    /// The wrong codes of rooms that one address may give in a minute
    #[arg(long, value_name = "N", env = "ORAKSIL_WRONG_ROOM_CODES", default_value = "120")]
    wrong_room_codes: NonZeroU32,
}

impl RoomOptions {
    pub fn limits(&self) -> RoomLimits {
        RoomLimits {
            rooms: self.rooms,
            rooms_an_address: self.rooms_per_address,
            each: oraksil_room::Limits {
                seats: self.room_seats.get().into(),
                watchers: self.room_watchers.into(),
                // A game's own clock stops after a day.
                match_millis: u32::from(self.match_minutes.get()).min(23 * 60) * 60_000,
                match_inputs: self.match_inputs.get() as usize,
            },
            frame_bytes: self.frame_bytes.get() as usize,
            frames_a_second: self.frames_per_second,
            computer_threads: self.computer_threads,
            wrong_codes_a_minute: self.wrong_room_codes,
        }
    }
}
