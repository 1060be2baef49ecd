//! How the database is doing, as far as this node knows.

use std::io::{self, ErrorKind};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use crate::problem::{Because, Code, Problem, Result, is_disk_full};

/// No query of the arcade takes nearly so long, so a connection that does is dead.
const QUERY_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Well,
    /// It can be read, but a write found no room.
    Full,
    /// PostgreSQL does not answer.
    Away,
    /// The SQLite file is no longer the one that was opened. Only a restart ends this.
    Replaced,
}

/// Its clones share one state.
#[derive(Clone)]
pub struct Health(watch::Sender<State>);

impl Health {
    pub fn new() -> Self {
        Self(watch::Sender::new(State::Well))
    }

    pub fn state(&self) -> State {
        *self.0.borrow()
    }

    /// Returns the state before.
    pub fn set(&self, state: State) -> State {
        self.0.send_replace(state)
    }

    /// False if the state was not `from`, and so stays as it was.
    pub fn change(&self, from: State, to: State) -> bool {
        self.0.send_if_modified(|state| {
            let is_from = *state == from;
            if is_from {
                *state = to;
            }
            is_from
        })
    }

    /// An error if there is no use in asking the database anything.
    pub fn check(&self) -> Result<()> {
        match self.state() {
            State::Well | State::Full => Ok(()),
            State::Away => Err(Problem::unavailable()),
            State::Replaced => Err(replaced()),
        }
    }

    /// Learns from a query that failed.
    pub fn note(&self, error: &sqlx::Error) {
        if is_disk_full(error) && self.change(State::Well, State::Full) {
            tracing::error!(%error, "the database cannot be written: make room on its disk");
        }
    }

    /// Waits for a query's answer, but not for one that will never come: a connection that dies in
    /// silence would hold its request, or a club's live view, for ever.
    pub async fn attend<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let hopeless = async {
            let mut states = self.0.subscribe();
            tokio::select! {
                _ = states.wait_for(|&state| state == State::Away) => {}
                () = sleep(QUERY_PATIENCE) => {}
            }
        };
        tokio::select! {
            biased;
            answer = query => answer.inspect_err(|error| self.note(error)),
            () = hopeless => Err(silence()),
        }
    }
}

pub fn replaced() -> Problem {
    Code::Unavailable.because("the database file was deleted or replaced: restart the server")
}

pub fn silence() -> sqlx::Error {
    io::Error::new(ErrorKind::TimedOut, "it did not answer in time").into()
}
