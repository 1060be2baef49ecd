//! Reads replays and plays them again, off the threads that answer requests.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use oraksil_rules::{Event, Replay, Setup, Summary};
use tokio::sync::Semaphore;

use crate::challenge::Dictionaries;
use crate::problem::{Because, Code, Problem, Result};

/// Longer links are few. They take turns on one core, so that no usual game waits behind them.
const LONGEST_USUAL: usize = 16 << 10;
const MOST_LONG_WAITING: usize = 32;

pub struct Checker {
    dictionaries: Dictionaries,
    usual: Arc<Semaphore>,
    long: Arc<Semaphore>,
    long_queue: Semaphore,
}

/// A link that was read as a replay, and played.
pub struct Played {
    /// As it is stored: relative to the arcade, in the fewest bytes that say the same.
    pub link: String,
    pub setup: Setup,
    pub is_hinted: bool,
    /// An error if the replay breaks the rules, or is padded.
    pub summary: Result<Summary>,
}

impl Checker {
    pub fn new(dictionaries: Dictionaries) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            dictionaries,
            usual: Arc::new(Semaphore::new(cores)),
            long: Arc::new(Semaphore::new(1)),
            long_queue: Semaphore::new(MOST_LONG_WAITING),
        }
    }

    pub(super) async fn play(&self, link: String) -> Result<Played> {
        let (cores, _place) = match link.len() {
            ..=LONGEST_USUAL => (&self.usual, None),
            _ => (&self.long, Some(self.long_queue.try_acquire().map_err(|_| crowded())?)),
        };
        let core = cores.clone().acquire_owned().await.map_err(Problem::internal)?;
        let dictionaries = self.dictionaries;
        let played = tokio::task::spawn_blocking(move || {
            let _core = core;
            let replay = Replay::from_link(&link).map_err(bad_replay)?;
            Ok(Played {
                link: link_of(&replay),
                is_hinted: replay.has(Event::Hint),
                summary: audit(&replay, dictionaries(&replay.setup.variant)),
                setup: replay.setup,
            })
        });
        played.await.map_err(Problem::internal)?
    }
}

pub fn link_of(replay: &Replay) -> String {
    format!("{}/#{}", replay.setup.variant.game().name(), replay.to_fragment())
}

fn audit(replay: &Replay, dictionary: &[u8]) -> Result<Summary> {
    let audit = replay.audit(dictionary).map_err(bad_replay)?;
    let (events, most) = (replay.events().len(), audit.most_events);
    if events > most {
        return Err(Code::TooLarge.because(format!(
            "the replay has {events} inputs and pauses, and this game may have at most {most}"
        )));
    }
    Ok(audit.summary)
}

fn bad_replay(cause: impl std::fmt::Display) -> Problem {
    Code::BadReplay.because(format!("the replay is invalid: {cause}"))
}

fn crowded() -> Problem {
    let problem = Code::TooMany.because("too many long replays are waiting: wait a little");
    problem.retry_after(Duration::from_secs(1))
}
