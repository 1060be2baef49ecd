//! A room with no server, which `js/alone.js` runs in a worker: one player, and computers.

use std::cell::RefCell;
use std::collections::VecDeque;

use oraksil_protocol::rooms::{Closing, Frame, Request};
use oraksil_room::{Event, House, Limits, Output, PlayerId, Room, Thought, Time};
use oraksil_rules::Variant;
// For its allocator.
use oraksil_web as _;
use wasm_bindgen::prelude::*;

const PLAYER: PlayerId = 1;

thread_local! {
    static DICTIONARIES: RefCell<Vec<(String, &'static [u8])>> = const { RefCell::new(Vec::new()) };
    static ROOM: RefCell<Option<Room>> = const { RefCell::new(None) };
    /// They are done one at a time, so that the player's moves never wait for many computers.
    static THOUGHTS: RefCell<VecDeque<Thought>> = const { RefCell::new(VecDeque::new()) };
}

fn house() -> House {
    fn dictionary(variant: &Variant) -> &'static [u8] {
        let name = variant.dictionary();
        DICTIONARIES.with_borrow(|all| {
            all.iter().find(|own| Some(&*own.0) == name).map_or(&[][..], |own| own.1)
        })
    }
    let dice = Box::new(|| (js_sys::Math::random() * (1u64 << 53) as f64) as u64);
    House { dictionaries: dictionary, dice, limits: Limits::default() }
}

#[wasm_bindgen]
pub fn add_dictionary(name: String, bytes: Vec<u8>) {
    DICTIONARIES.with_borrow_mut(|all| all.push((name, bytes.leak())));
}

/// Takes up the room that was saved, or else starts a match against one computer. Gives its clock.
#[wasm_bindgen]
pub fn open(saved: &str, plan: &str, name: &str, level: u8) -> f64 {
    let new = || Room::new(house(), PLAYER, name, &serde_json::from_str(plan).ok()?).ok();
    let restored = Room::restore(saved, house());
    let requests = restored.is_none().then_some([Request::AddComputer { level }, Request::Start]);
    let Some(mut room) = restored.or_else(new) else { return 0.0 };
    room.step(0, Event::Came { player: PLAYER, name: name.into() });
    requests
        .into_iter()
        .flatten()
        .for_each(|request| room.step(0, Event::Said { player: PLAYER, request }));
    let now = room.now() as f64;
    ROOM.set(Some(room));
    now
}

/// Takes a request, or with no text lets a computer think, and gives the frames that follow.
#[wasm_bindgen]
pub fn step(now: f64, request: &str) -> Vec<String> {
    let frames = ROOM.with_borrow_mut(|room| {
        let (room, mut frames) = (room.as_mut()?, Vec::new());
        let event = match serde_json::from_str(request) {
            Ok(request) => Event::Said { player: PLAYER, request },
            Err(_) => THOUGHTS
                .with_borrow_mut(VecDeque::pop_front)
                .map_or(Event::Woke, |thought| Event::Decided(thought.think())),
        };
        room.step(now as Time, event);
        for output in room.take_outputs() {
            match output {
                Output::To(_, frame) | Output::ToAll(frame) | Output::Farewell(_, frame) => {
                    frames.push(frame)
                }
                Output::Think(thought) => THOUGHTS.with_borrow_mut(|all| all.push_back(thought)),
            }
        }
        Some(frames)
    });
    let frames =
        frames.unwrap_or_else(|| vec![Closing::Unavailable.because("that match cannot be played")]);
    frames.iter().filter_map(|frame: &Frame| serde_json::to_string(frame).ok()).collect()
}

#[wasm_bindgen]
pub fn deadline() -> Option<f64> {
    let at_once = THOUGHTS.with_borrow(|all| all.front().map(|_| 0));
    at_once.or_else(|| ROOM.with_borrow(|room| room.as_ref()?.deadline())).map(|due| due as f64)
}

/// The room, if it has changed in a way that a reload must not lose.
#[wasm_bindgen]
pub fn unsaved() -> Option<String> {
    ROOM.with_borrow_mut(|room| {
        let room = room.as_mut()?;
        room.take_unsaved().then(|| room.save())
    })
}

fn main() {}
