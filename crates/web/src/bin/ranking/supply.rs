//! Fetching tickets before they are needed.

use std::cell::Cell;

use oraksil_rules::Setup;
use oraksil_web::browser::message;
use oraksil_web::online::api::{self, Backoff, Caller, Result};
use oraksil_web::online::{Code, RoundId, has_board, roster, tickets};
use serde::Deserialize;
use serde_json::Value;

/// For quick restarts, and a few games without a network.
const KEPT_READY: usize = 3;

#[derive(Deserialize)]
pub struct Dealt {
    pub ticket: String,
    seed: String,
}

/// A round's ticket, a daily's, or else one with a new seed.
pub async fn fetch(caller: &Caller, setup: &Setup, round: Option<RoundId>) -> Result<Dealt> {
    match round {
        Some(round) => caller.post(&format!("{}/ticket", round.path()), Value::Null).await,
        None => {
            let mut request = api::describe(&setup.variant);
            if let Some(date) = setup.date() {
                request["date"] = date.to_string().into();
            }
            caller.post("tickets", request).await
        }
    }
}

/// Tries until it has what is needed, is refused, or a newer game has taken over.
pub async fn prepare(setup: Setup, round: Option<RoundId>) {
    thread_local! {
        static LATEST: Cell<u32> = const { Cell::new(0) };
    }
    let own = LATEST.get() + 1;
    LATEST.set(own);
    let mut backoff = Backoff::default();
    while LATEST.get() == own {
        match fetch_one(&setup, round).await {
            Ok(true) => {}
            Err(problem) if problem.may_pass() => backoff.wait(&problem).await,
            _ => return,
        }
    }
}

/// Whether more may be needed.
async fn fetch_one(setup: &Setup, round: Option<RoundId>) -> Result<bool> {
    let (player, caller) = (roster::current().ok_or(Code::NoPlayer)?, Caller::current());
    if round.is_some() {
        // The server keeps it. Asking now starts its clock, and shows the member as playing.
        return fetch(&caller, setup, round).await.map(|_| false);
    }
    if !has_board(setup.variant.mode()) {
        return Ok(false);
    }
    if setup.date().is_some() {
        if !tickets::is_held(&player, setup) {
            tickets::hold(&player, setup, &fetch(&caller, setup, None).await?.ticket);
        }
        return Ok(false);
    }
    if tickets::count_ready(&player, &setup.variant) >= KEPT_READY {
        return Ok(false);
    }
    let Dealt { ticket, seed } = fetch(&caller, setup, None).await?;
    let is_kept = tickets::stock(&player, &setup.variant, &seed, &ticket);
    message::send(&tickets::Arrived);
    Ok(is_kept)
}
