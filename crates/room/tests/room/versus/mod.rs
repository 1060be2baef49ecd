//! Blocks versus, as a room referees it.

mod computers;
mod faults;
mod network;
mod rounds;

use oraksil_protocol::rooms::Inputs;
use oraksil_room::{PlayerId, Record, Time};
use oraksil_rules::blocks::versus::{Order, VersusView};
use oraksil_rules::blocks::{Action, Blocks};
use oraksil_rules::{Choices, Input, Millis, Replay, Run, Views};
use serde_json::{Value, json};

use crate::page::Page;
use crate::rig::{Rig, dictionary};

const TICK: Millis = 50;

fn plan(wins: u32) -> Value {
    json!({ "game": "blocks", "mode": "versus", "match": "versus", "wins": wins })
}

/// The record of a finished match, which must give the room's standings when it is played again.
fn record(over: &Value) -> Record {
    let record = Record::from_link(over["replay"].as_str().unwrap()).unwrap().unwrap();
    assert_eq!(json!(oraksil_room::standings(&record, dictionary).unwrap()), over["standings"]);
    record
}

/// A match whose pages hear and are heard at once. They place a piece only when they are told to.
struct Ring {
    rig: Rig,
    pages: Vec<Page>,
    /// How many frames each has read.
    read: Vec<usize>,
    began: Time,
}

impl Ring {
    fn new(seats: PlayerId, wins: u32) -> Self {
        Self::of(Rig::new(plan(wins), seats), seats)
    }

    fn of(mut rig: Rig, seats: PlayerId) -> Self {
        rig.start(&[]);
        let page = |own| Page::new(&rig.last(own, "room").to_string(), 0, Choices::default());
        let read = (1..=seats).map(|own| rig.heard(own).len()).collect();
        Self { pages: (1..=seats).map(page).collect(), read, began: rig.now, rig }
    }

    fn now(&self) -> Millis {
        (self.rig.now - self.began) as Millis
    }

    /// Lets time pass, in which only those pages are awake.
    fn wait(&mut self, millis: Millis, awake: &[PlayerId]) {
        for _ in 0..millis / TICK {
            self.rig.wait(TICK.into());
            for &player in awake {
                let (at, now) = (player as usize - 1, self.now());
                let read = std::mem::replace(&mut self.read[at], self.rig.heard(player).len());
                for frame in &self.rig.heard(player)[read..] {
                    self.pages[at].hear(&frame.to_string(), now);
                }
                self.pages[at].game.wake(now);
                self.pages[at].unsent(now).map(|frame| self.rig.say(player, frame));
            }
        }
    }

    fn top_out(&mut self, player: PlayerId) {
        let (now, page) = (self.now(), &mut self.pages[player as usize - 1]);
        while page.game.input(now, Action::HardDrop).is_ok() {}
    }

    /// That player plays on until they have sent one more attack, and gives its rows.
    fn attack(&mut self, player: PlayerId) -> u32 {
        let (now, page) = (self.now(), &mut self.pages[player as usize - 1]);
        let sent = |page: &Page| page.game.run().game().fight().unwrap().bout().sent;
        let before = sent(page);
        while sent(page) == before {
            page.play(now);
        }
        sent(page) - before
    }

    /// The room's own copy of a seat's game.
    fn game(&mut self, player: PlayerId) -> Run<Blocks> {
        let own = self.rig.view(player)["playing"]["own"].take();
        Run::resume(Replay::from_link(own["replay"].as_str().unwrap()).unwrap(), &[]).unwrap()
    }

    fn view(&mut self, player: PlayerId) -> VersusView {
        self.game(player).game().seat_view().versus.unwrap()
    }

    /// Sends a move that no honest page would, and gives the answer.
    fn send(&mut self, player: PlayerId, inputs: &[(Millis, Action)], to: Millis) -> Value {
        let n = self.rig.view(player)["playing"]["own"]["n"].as_u64().unwrap() as u32;
        let after = self.game(player).replay().events().len();
        let inputs = inputs.iter().map(|&(at, action)| (at, Some(action.code()))).collect();
        self.rig.play(player, n + 1, json!(Inputs { after, inputs, to, ..Inputs::default() }))
    }
}

fn attack(rows: u32, from: u8) -> Action {
    Order::Attack { rows: rows as u8, from }.action()
}
