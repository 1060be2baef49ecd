//! The time that counts in pairs.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// It leaves out previews and the waits between rounds. Each `now` is a game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clock {
    /// The time of earlier rounds, and of this one once it has stopped.
    earlier: Millis,
    spent: Millis,
    running_since: Option<Millis>,
    limit: Option<Millis>,
}

impl Clock {
    /// The time of all rounds so far.
    pub fn read(self, now: Millis) -> Millis {
        self.earlier + self.round(now)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// All the time that this stage gives.
    pub fn limit(self) -> Option<Millis> {
        self.limit
    }

    pub fn left(self, now: Millis) -> Option<Millis> {
        Some(self.limit?.saturating_sub(self.round(now)))
    }

    pub(super) fn runs_out(self) -> Option<Millis> {
        Some(self.running_since? + self.limit?)
    }

    /// The clock for the next round, which waits for [`start`](Self::start).
    pub(super) fn next_round(self, limit: Option<Millis>) -> Self {
        Self { earlier: self.earlier + self.spent, spent: 0, running_since: None, limit }
    }

    pub(super) fn add(&mut self, penalty: Millis) {
        self.earlier += penalty;
    }

    pub(super) fn start(&mut self, now: Millis) {
        self.running_since = Some(now);
    }

    pub(super) fn stop(&mut self, now: Millis) {
        self.spent = self.round(now);
        self.running_since = None;
    }

    fn round(self, now: Millis) -> Millis {
        self.running_since.map_or(self.spent, |since| now.saturating_sub(since))
    }
}
