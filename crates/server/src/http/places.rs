//! How many of something may be held at once, by one address and by all together.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::client::Client;
use crate::problem::{Because, Code, Result};

pub struct Places {
    what: &'static str,
    most_an_address: u32,
    most: u32,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    all: u32,
    by_client: HashMap<Client, u32>,
}

/// Free again when it is dropped.
pub struct Place {
    places: Arc<Places>,
    client: Option<Client>,
}

impl Places {
    pub fn new(what: &'static str, most_an_address: u32, most: u32) -> Arc<Self> {
        Arc::new(Self { what, most_an_address, most, taken: Mutex::default() })
    }

    /// With no client, as for a proxy that speaks for many, only the limit on all holds.
    pub fn take(self: &Arc<Self>, client: Option<Client>) -> Result<Place> {
        let refuse = |code: Code, whose| {
            let problem = code.because(format!("too many {} {whose}: wait a little", self.what));
            Err(problem.retry_after(Duration::from_secs(1)))
        };
        let mut taken = self.lock();
        let own = client.and_then(|client| taken.by_client.get(&client).copied()).unwrap_or(0);
        if own >= self.most_an_address {
            return refuse(Code::TooMany, "from this address");
        }
        if taken.all >= self.most {
            return refuse(Code::Unavailable, "to this server");
        }
        taken.all += 1;
        taken.by_client.extend(client.map(|client| (client, own + 1)));
        Ok(Place { places: self.clone(), client })
    }

    pub fn taken(&self) -> u32 {
        self.lock().all
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.places.lock();
        taken.all -= 1;
        if let Some(client) = self.client
            && let Some(own @ 2..) = taken.by_client.remove(&client)
        {
            taken.by_client.insert(client, own - 1);
        }
    }
}
