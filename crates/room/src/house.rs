//! What a room is given by whoever runs it.

use oraksil_rules::{Millis, Seed, Variant};

/// A room's own clock, in milliseconds. It stands still while no node runs the room.
pub type Time = i64;
pub type PlayerId = i64;

/// Gives the packed dictionary that a variant is played with.
pub type Dictionaries = fn(&Variant) -> &'static [u8];

pub struct House {
    pub dictionaries: Dictionaries,
    /// Random bits. Secrets are made of them, so nobody may be able to guess them.
    pub dice: Box<dyn FnMut() -> u64 + Send>,
    pub limits: Limits,
}

impl House {
    pub(crate) fn seed(&mut self) -> Seed {
        Seed::for_a_match((self.dice)())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub seats: usize,
    pub watchers: usize,
    /// Of any match but a slow duel.
    pub match_millis: Millis,
    /// Shared out among a match's seats. The default keeps its link under a megabyte.
    pub match_inputs: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { seats: 60, watchers: 200, match_millis: 30 * 60_000, match_inputs: 200_000 }
    }
}
