//! What a game's page does to have its games ranked. None of it waits for the network, and with no
//! player on the device it does nothing.

use oraksil_rules::{Replay, Seed, Setup, Variant};

use super::outbox::{self, Parcel};
use super::{RoundId, has_board, roster, tickets};
use crate::browser::{self, clock};

/// The program that fetches tickets and sends results. Its errands are the words below.
pub const COURIER: &str = "courier";
/// With a replay's fragment: get what this game, and the next of its variant, will need.
pub const PREPARE: &str = "prepare ";
/// With a parcel: send it, and say on the result sheet how it fared.
pub const SEND: &str = "send ";

/// The seed of a ready ticket.
pub fn ranked_seed(variant: &Variant) -> Option<Seed> {
    tickets::draw(&roster::current()?, variant)
}

/// With no ticket ready, the game is simply unranked.
pub fn next_seed(variant: &Variant) -> Seed {
    ranked_seed(variant).unwrap_or_else(clock::random_seed)
}

pub fn has_ticket(setup: &Setup) -> bool {
    roster::current().is_some_and(|player| tickets::is_held(&player, setup))
}

/// For a game that another takes the place of.
pub fn withdraw(setup: &Setup) {
    roster::current().and_then(|player| tickets::take(&player, setup));
}

/// For a game that has just been put on the table.
pub fn prepare(replay: &Replay) {
    if roster::current().is_some() {
        browser::ask(COURIER, &[PREPARE, &replay.to_fragment()].concat());
    }
}

/// For a game that has just ended. `is_practice`: it is a daily that this player had finished.
pub fn post(replay: &Replay, is_practice: bool) {
    let Some(player) = roster::current() else { return };
    if is_practice || !has_board(replay.setup.variant.mode()) && RoundId::here().is_none() {
        return;
    }
    let parcel =
        Parcel::new(&player, replay, RoundId::here(), tickets::take(&player, &replay.setup));
    if !parcel.is_second() {
        parcel.keep();
    }
    // The courier is handed the parcel too, in case storage is full.
    browser::ask(COURIER, &[SEND, &parcel.text()].concat());
}

/// For the other pages: has the courier send what a closed tab left behind.
pub fn send_waiting() {
    if !outbox::waiting().is_empty() {
        browser::ask(COURIER, "");
    }
}
