//! Fetching tickets before they are needed.

use std::cell::Cell;

use oraksil_protocol::{Code, Dealt, RoundTicket, TicketRequest};
use oraksil_rules::Setup;
use oraksil_web::browser::message;
use oraksil_web::online::api::{Backoff, Caller, Result};
use oraksil_web::online::{RoundId, has_board, roster, tickets};

/// For quick restarts, and a few games without a network.
const KEPT_READY: usize = 3;

/// For a game whose seed is known: a round's, or a daily.
pub async fn ticket(caller: &Caller, setup: &Setup, round: Option<RoundId>) -> Result<String> {
    Ok(match round {
        Some(round) => caller.ask::<RoundTicket>(&format!("{}/ticket", round.path())).await?.ticket,
        None => deal(caller, setup).await?.ticket,
    })
}

/// For a house board: with a new seed, unless it is a daily.
async fn deal(caller: &Caller, setup: &Setup) -> Result<Dealt> {
    let date = setup.date().map(|date| date.to_string());
    caller.post("tickets", &TicketRequest { date, challenge: (&setup.variant).into() }).await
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
        return ticket(&caller, setup, round).await.map(|_| false);
    }
    if !has_board(setup.variant.mode()) {
        return Ok(false);
    }
    if setup.date().is_some() {
        if !tickets::is_held(&player, setup) {
            tickets::hold(&player, setup, &deal(&caller, setup).await?.ticket);
        }
        return Ok(false);
    }
    if tickets::count_ready(&player, &setup.variant) >= KEPT_READY {
        return Ok(false);
    }
    let Dealt { ticket, seed, .. } = deal(&caller, setup).await?;
    let is_kept = tickets::stock(&player, &setup.variant, &seed, &ticket);
    message::send(&tickets::Arrived);
    Ok(is_kept)
}
