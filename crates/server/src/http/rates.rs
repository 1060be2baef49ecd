//! How often one address or one player may do things, on one node. A whole school may be one
//! address, so the bursts are wide.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::client::Client;
use crate::problem::{Because, Code, Problem, Result};
use crate::rooms::RoomLimits;

/// After too many wrong codes, right ones are refused too, or guessing could go on.
const BARRED_FOR: Duration = Duration::from_secs(60);

pub struct Rates {
    requests: Rate<Client>,
    new_players: Rate<Client>,
    writes: Rate<i64>,
    stored_kib: Rate<i64>,
    new_rooms: Rate<Client>,
    codes: Guesses,
    room_codes: Guesses,
}

impl Rates {
    pub fn new(factor: NonZeroU32, rooms: &RoomLimits) -> Self {
        let new_rooms = Quota::per_hour(rooms.rooms_an_address.saturating_mul(factor));
        let wrong_room_codes = rooms.wrong_codes_a_minute.get();
        Self {
            requests: Rate::new("requests from this address", 6000, 12_000, factor),
            new_players: Rate::new("new players from this address", 300, 60, factor),
            writes: Rate::new("changes by this player", 600, 300, factor),
            stored_kib: Rate::new("long replays and decks from this player", 2048, 128, factor),
            // No host has a reason to make guessing easier.
            codes: Guesses::new(100, 10),
            room_codes: Guesses::new(wrong_room_codes.saturating_mul(5), wrong_room_codes),
            new_rooms: Rate {
                what: "new rooms from this address",
                limiter: RateLimiter::keyed(new_rooms),
            },
        }
    }

    pub fn request(&self, client: Client) -> Result<()> {
        self.requests.take(&client)
    }

    pub fn new_player(&self, client: Client) -> Result<()> {
        self.new_players.take(&client)
    }

    pub fn write(&self, player: i64) -> Result<()> {
        self.writes.take(&player)
    }

    /// For a replay or a deck that is about to be stored. Its first 4 KiB are free.
    pub fn store(&self, player: i64, bytes: usize) -> Result<()> {
        let kib = NonZeroU32::new((bytes >> 10).saturating_sub(4) as u32);
        kib.map_or(Ok(()), |kib| self.stored_kib.take_many(&player, kib))
    }

    pub fn new_room(&self, client: Client) -> Result<()> {
        self.new_rooms.take(&client)
    }

    pub fn code(&self, client: Client, is_right: bool) -> Result<()> {
        self.codes.judge(client, is_right)
    }

    /// They are counted apart, so that a class that mistypes a room's code is not shut out of its club.
    pub fn room_code(&self, client: Client, is_right: bool) -> Result<()> {
        self.room_codes.judge(client, is_right)
    }

    pub fn forget_the_idle(&self) {
        for rate in [&self.requests, &self.new_players, &self.new_rooms] {
            rate.limiter.retain_recent();
        }
        self.writes.limiter.retain_recent();
        self.stored_kib.limiter.retain_recent();
        for guesses in [&self.codes, &self.room_codes] {
            guesses.wrong.limiter.retain_recent();
            guesses.barred().retain(|_, until| *until > Instant::now());
        }
    }
}

struct Guesses {
    wrong: Rate<Client>,
    barred_until: Mutex<HashMap<Client, Instant>>,
}

impl Guesses {
    fn new(at_once: u32, a_minute: u32) -> Self {
        let wrong = Rate::new("wrong codes from this address", at_once, a_minute, NonZeroU32::MIN);
        Self { wrong, barred_until: Mutex::default() }
    }

    /// Judges a code after it was looked up, so that guesses sent at once cannot outrun the count.
    fn judge(&self, client: Client, is_right: bool) -> Result<()> {
        let (mut barred, now) = (self.barred(), Instant::now());
        let is_barred = barred.get(&client).is_some_and(|&until| until > now);
        if !is_barred && (is_right || self.wrong.take(&client).is_ok()) {
            return Ok(());
        }
        if !is_barred {
            barred.insert(client, now + BARRED_FOR);
        }
        Err(self.wrong.refusal(barred[&client] - now))
    }

    fn barred(&self) -> MutexGuard<'_, HashMap<Client, Instant>> {
        self.barred_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Rate<K: Clone + Eq + Hash> {
    what: &'static str,
    limiter: DefaultKeyedRateLimiter<K>,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(what: &'static str, at_once: u32, a_minute: u32, factor: NonZeroU32) -> Self {
        let scaled =
            |count| factor.saturating_mul(NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        let quota = Quota::per_minute(scaled(a_minute)).allow_burst(scaled(at_once));
        Self { what, limiter: RateLimiter::keyed(quota) }
    }

    fn take(&self, key: &K) -> Result<()> {
        self.take_many(key, NonZeroU32::MIN)
    }

    /// `count` is never more than the rate allows at once.
    fn take_many(&self, key: &K, count: NonZeroU32) -> Result<()> {
        let taken = self.limiter.check_key_n(key, count).map_err(Problem::internal)?;
        taken.map_err(|next| self.refusal(next.wait_time_from(self.limiter.clock().now())))
    }

    fn refusal(&self, wait: Duration) -> Problem {
        Code::TooMany.because(format!("too many {}: wait a little", self.what)).retry_after(wait)
    }
}
