//! Plays replays again, off the threads that answer requests.

use std::num::NonZero;
use std::sync::Arc;

use oraksil_rules::{Replay, Summary, Variant};
use tokio::sync::Semaphore;

use crate::problem::{Code, Problem, Result};

pub struct Checker {
    dictionary: fn(&Variant) -> &'static [u8],
    cores: Arc<Semaphore>,
}

impl Checker {
    pub fn new(dictionary: fn(&Variant) -> &'static [u8]) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { dictionary, cores: Arc::new(Semaphore::new(cores)) }
    }

    pub async fn play(&self, replay: Replay) -> Result<Summary> {
        let dictionary = (self.dictionary)(&replay.setup.variant);
        let core = self.cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        let played = tokio::task::spawn_blocking(move || {
            let _core = core;
            replay.verify(dictionary)
        });
        played.await.map_err(Problem::internal)?.map_err(bad_replay)
    }
}

pub fn bad_replay(cause: impl std::fmt::Display) -> Problem {
    Code::BadReplay.because(format!("the replay is invalid: {cause}"))
}
