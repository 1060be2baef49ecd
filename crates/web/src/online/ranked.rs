//! What a game's page does to have its games ranked. None of it waits for the network, and with no
//! player on the device it does nothing.

use oraksil_rules::{Replay, Seed, Setup, Variant};

use super::outbox::{self, Parcel};
use super::{RoundId, has_board, roster, tickets};
use crate::browser::clock;
use crate::browser::message::{self, Message};

/// For the program that fetches tickets and sends results.
pub enum Errand {
    /// Get what this game, and the next of its variant, will need.
    Prepare(Replay),
    /// Send it, and say on the result sheet how it fared.
    Send(Parcel),
    /// Send what a closed tab left behind.
    SendWaiting,
}

impl Message for Errand {
    const TOPIC: &'static str = "errand";
    const PROGRAM: Option<&'static str> = Some("ranking");

    fn write(&self) -> String {
        match self {
            Self::Prepare(replay) => ["prepare ", &replay.to_fragment()].concat(),
            Self::Send(parcel) => ["send ", &parcel.text()].concat(),
            Self::SendWaiting => String::new(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            Some(("prepare", link)) => Replay::from_link(link).ok().map(Self::Prepare),
            Some(("send", parcel)) => Parcel::parse(parcel).map(Self::Send),
            _ => Some(Self::SendWaiting),
        }
    }
}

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
        message::send(&Errand::Prepare(replay.clone()));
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
    // The ranking program is handed the parcel too, in case storage is full.
    message::send(&Errand::Send(parcel));
}

/// For the other pages: has the ranking program send what a closed tab left behind.
pub fn send_waiting() {
    if !outbox::waiting().is_empty() {
        message::send(&Errand::SendWaiting);
    }
}
