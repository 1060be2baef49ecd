//! Reads from one address wait for each other, and not other addresses' for them. Hundreds at once
//! are within the rates, and would else stand before everyone in the queue for the database.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;

use super::client::Client;
use crate::turns::Turns;

/// Addresses share lanes by chance, so nothing has to be kept, or forgotten, for each.
const LANES: usize = 1024;
/// Well under the database's connections.
const READS_AT_ONCE: usize = 2;

pub struct Lanes {
    lanes: Vec<Turns>,
    chance: RandomState,
}

impl Lanes {
    pub fn new(rate_factor: NonZeroU32) -> Self {
        let width = READS_AT_ONCE * rate_factor.get().min(1000) as usize;
        let lanes = (0..LANES).map(|_| Turns::new(width)).collect();
        Self { lanes, chance: RandomState::new() }
    }

    pub fn of(&self, client: Client) -> &Turns {
        &self.lanes[self.chance.hash_one(client) as usize % LANES]
    }
}
