//! A room, its clock and all that each player has heard. Frames are JSON, as a script sees them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use oraksil_protocol::rooms::Frame;
use oraksil_room::{Event, House, Limits, Output, PlayerId, Record, Room, Time};
use oraksil_rules::word::packed_dictionaries;
use oraksil_rules::{Rng, Variant};
use serde_json::{Value, json};

pub fn dictionary(variant: &Variant) -> &'static [u8] {
    static PACKED: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(packed_dictionaries);
    let packed = |name| &PACKED.iter().find(|(own, _)| *own == name).unwrap().1[..];
    variant.dictionary().map_or(&[], packed)
}

pub fn house(seed: &str, limits: Limits) -> House {
    let mut rng = Rng::new(seed, "dice");
    let dice = move || u64::from(rng.below(u32::MAX)) << 32 | u64::from(rng.below(u32::MAX));
    House { dictionaries: dictionary, dice: Box::new(dice), limits }
}

pub fn plan(game: &str, kind: &str) -> Value {
    json!({ "game": game, "mode": "classic", "match": kind })
}

/// The record so far of a stored room's match, which holds every secret.
pub fn peek(stored: &str) -> Option<Record> {
    let stored: Value = serde_json::from_str(stored).unwrap();
    Some(Record::from_link(stored["v1"]["match"]["record"].as_str()?).unwrap().unwrap())
}

/// What each seat has to find, in the order of their turns.
pub fn secrets(record: &Record) -> Vec<String> {
    let standings = oraksil_room::standings(record, dictionary).unwrap();
    let of = |seat| standings.iter().find(|own| own.who.seat == seat).unwrap().answer.clone();
    record.seats.iter().filter_map(|seat| of(seat.who.seat)).collect()
}

pub struct Rig {
    pub room: Room,
    pub now: Time,
    there: BTreeSet<PlayerId>,
    heard: BTreeMap<PlayerId, Vec<Value>>,
    /// As it was when it last asked to be stored.
    pub stored: String,
}

impl Rig {
    /// With that many players, numbered from 1 as their seats are. The first is the host.
    pub fn new(plan: Value, players: PlayerId) -> Self {
        Self::in_house(house("rig", Limits::default()), plan, players)
    }

    pub fn in_house(house: House, plan: Value, players: PlayerId) -> Self {
        let room = Room::new(house, 1, "P1", &serde_json::from_value(plan).unwrap()).unwrap();
        let mut rig = Self::of(room);
        (1..=players).for_each(|player| rig.come(player));
        rig
    }

    pub fn of(room: Room) -> Self {
        let (now, stored) = (room.now(), room.save());
        Self { room, now, there: BTreeSet::new(), heard: BTreeMap::new(), stored }
    }

    pub fn restore(stored: &str) -> Self {
        Self::of(Room::restore(stored, house("restored", Limits::default())).unwrap())
    }

    pub fn come(&mut self, player: PlayerId) {
        self.there.insert(player);
        self.step(Event::Came { player, name: format!("P{player}") });
    }

    pub fn go(&mut self, player: PlayerId) {
        self.there.remove(&player);
        self.step(Event::Went { player });
    }

    /// Gives the last frame that the request brought to that player, or null.
    pub fn say(&mut self, player: PlayerId, request: Value) -> Value {
        let before = self.heard(player).len();
        self.step(Event::Said { player, request: serde_json::from_value(request).unwrap() });
        let is_reply = |frame: &&Value| frame["type"] != "progress" && frame["type"] != "roster";
        self.heard(player)[before..].iter().rfind(is_reply).cloned().unwrap_or_default()
    }

    pub fn play(&mut self, player: PlayerId, n: u32, made: impl Into<Value>) -> Value {
        self.say(player, json!({ "type": "move", "n": n, "move": made.into() }))
    }

    /// Starts a match, with those secrets if it is a duel, and sits out its countdown.
    pub fn start(&mut self, secrets: &[&str]) {
        self.say(1, json!({ "type": "start" }));
        for (player, secret) in (1..).zip(secrets) {
            self.say(player, json!({ "type": "secret", "secret": secret }));
        }
        self.wait(3000);
        assert_eq!(self.phase(1), "play");
    }

    /// Wakes the room whenever it asks.
    pub fn wait(&mut self, millis: Time) {
        let end = self.now + millis;
        while let Some(due) = self.room.deadline().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.step(Event::Woke);
        }
        self.now = end;
    }

    /// Lets the computers and the clocks finish the match, and gives its `over` frame.
    pub fn finish(&mut self) -> Value {
        while let Some(due) = self.room.deadline() {
            self.wait(due - self.now);
        }
        self.last(1, "over").clone()
    }

    /// Has computers at those levels play a match, while the host is away. Gives its `over` frame.
    pub fn let_computers_play(&mut self, levels: &[u8]) -> Value {
        self.say(1, json!({ "type": "watch", "watching": true }));
        for level in levels {
            self.say(1, json!({ "type": "add-computer", "level": level }));
        }
        self.say(1, json!({ "type": "start" }));
        self.go(1);
        self.wait(Limits::default().match_millis as Time + 60_000);
        self.come(1);
        self.last(1, "over").clone()
    }

    pub fn step(&mut self, event: Event) {
        self.room.step(self.now, event);
        if self.room.take_unsaved() {
            self.stored = self.room.save();
        }
        let mut thoughts = Vec::new();
        for output in self.room.take_outputs() {
            match output {
                Output::To(player, frame) => self.tell(player, &frame),
                Output::ToAll(frame) => {
                    self.there.clone().into_iter().for_each(|own| self.tell(own, &frame))
                }
                Output::Farewell(player, frame) => {
                    self.tell(player, &frame);
                    self.there.remove(&player);
                }
                Output::Think(thought) => thoughts.push(thought),
            }
        }
        thoughts.into_iter().for_each(|thought| self.step(Event::Decided(thought.think())));
    }

    fn tell(&mut self, player: PlayerId, frame: &Frame) {
        self.heard.entry(player).or_default().push(json!(frame));
    }

    pub fn heard(&self, player: PlayerId) -> &[Value] {
        self.heard.get(&player).map_or(&[], Vec::as_slice)
    }

    #[track_caller]
    pub fn last(&self, player: PlayerId, kind: &str) -> &Value {
        self.heard(player).iter().rfind(|frame| frame["type"] == kind).unwrap()
    }

    #[track_caller]
    pub fn phase(&self, player: PlayerId) -> &str {
        self.last(player, "room")["phase"].as_str().unwrap()
    }

    /// All that the player may know now.
    pub fn view(&mut self, player: PlayerId) -> Value {
        self.say(player, json!({ "type": "hello", "token": "" }));
        self.last(player, "room").clone()
    }

    pub fn secrets(&self) -> Vec<String> {
        secrets(&peek(&self.room.save()).unwrap())
    }
}

/// One field of each item of a list.
#[track_caller]
pub fn column(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
