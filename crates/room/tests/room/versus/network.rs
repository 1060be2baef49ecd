//! Whole matches over a bad network, from seeds.

use std::collections::VecDeque;

use oraksil_protocol::rooms::Inputs;
use oraksil_room::{Limits, PlayerId, RivalGame};
use oraksil_rules::blocks::{ARR, Action, Blocks, Well};
use oraksil_rules::{Choices, Game, Millis, Playback, Replay, Rng};
use serde_json::{Value, json};

use super::{TICK, plan, record};
use crate::page::Page;
use crate::rig::{Rig, house};

const DELAY: Millis = 200;
const JITTER: Millis = 100;
const STALL: Millis = 3000;
/// A stall comes once in so long, on each line at another time.
const BETWEEN_STALLS: Millis = 11_000;
/// After so long in a round a player gives up, since two greedy ones would play for minutes.
const PATIENCE: Millis = 12_000;

/// One way of a socket, which keeps the order of its frames.
struct Line {
    under_way: VecDeque<(Millis, Value)>,
    stalls_at: Millis,
}

impl Line {
    fn send(&mut self, frame: Value, now: Millis, rng: &mut Rng) {
        let into_stall = (now + BETWEEN_STALLS - self.stalls_at) % BETWEEN_STALLS;
        let due = now + STALL.saturating_sub(into_stall) + DELAY + rng.below(JITTER + 1);
        self.under_way.push_back((due, frame));
    }

    fn receive(&mut self, now: Millis) -> Option<Value> {
        self.under_way.front().filter(|next| next.0 <= now)?;
        Some(self.under_way.pop_front()?.1)
    }
}

struct Seat {
    page: Page,
    /// How far its clock is behind the room's, since the start reached it late.
    lag: Millis,
    lines: [Line; 2],
    read: usize,
    /// As the page showed it after each piece.
    wells: Vec<Well>,
}

impl Seat {
    fn play(&mut self, now: Millis, patience: Millis) {
        self.page.game.wake(now);
        match self.page.game.run().game().fight().unwrap().bout().clock(now) < patience {
            true => self.page.play(now),
            false => _ = self.page.game.input(now, Action::HardDrop),
        }
        let game = self.page.game.run().game();
        if game.stats().pieces as usize > self.wells.len() {
            self.wells.push(game.well().clone());
        }
    }
}

/// The well after each piece.
fn wells(replay: &Replay) -> Vec<Well> {
    let mut wells = Vec::new();
    Playback::<Blocks>::walk(replay, &[], &mut |game, at, action| {
        let mut game = game.clone();
        if action == Action::HardDrop && game.apply(at, action).is_ok() {
            wells.push(game.well().clone());
        }
    })
    .unwrap();
    wells
}

/// Gives how many rows were attacked with.
fn play_match(seed: u32, count: PlayerId) -> u32 {
    let mut rng = Rng::new(&seed.to_string(), "network");
    let watcher = count + 1;
    let mut rig = Rig::in_house(house(&seed.to_string(), Limits::default()), plan(2), watcher);
    rig.say(watcher, json!({ "type": "watch", "watching": true }));
    rig.start(&[]);
    let seat = |player| {
        let mut handling = Choices::default();
        handling.set(&ARR, rng.below(30)).unwrap();
        let page = Page::new(&rig.last(player, "room").to_string(), 100 + rng.below(300), handling);
        let stalls_at = rng.below(BETWEEN_STALLS);
        let lines = [(); 2].map(|()| Line { under_way: VecDeque::new(), stalls_at });
        let (lag, read) = (DELAY + rng.below(JITTER), rig.heard(player).len());
        Seat { page, lag, lines, read, wells: Vec::new() }
    };
    let mut seats: Vec<_> = (1..=count).map(seat).collect();
    let games = rig.last(watcher, "room")["playing"]["course"]["seats"].as_array().unwrap();
    let rival = |own: &Value| RivalGame::<Blocks>::new(own["game"].as_str().unwrap()).unwrap();
    let mut rivals: Vec<_> = games.iter().map(rival).collect();

    let mut now = 0;
    while rig.phase(watcher) == "play" {
        rig.wait(10);
        now += 10;
        for (player, seat) in (1..).zip(&mut seats) {
            let read = std::mem::replace(&mut seat.read, rig.heard(player).len());
            for frame in &rig.heard(player)[read..] {
                assert_ne!(frame["type"], "view", "seed {seed}: a well was rolled back");
                seat.lines[0].send(frame.clone(), now, &mut rng);
            }
            let own_now = now.saturating_sub(seat.lag);
            while let Some(frame) = seat.lines[0].receive(now) {
                seat.page.hear(&frame.to_string(), own_now);
            }
            seat.play(own_now, PATIENCE + 500 * player as Millis);
            if let Some(frame) = (now % TICK == 0).then(|| seat.page.unsent(own_now)).flatten() {
                seat.lines[1].send(frame, now, &mut rng);
            }
            while let Some(frame) = seat.lines[1].receive(now) {
                rig.say(player, frame);
            }
        }
    }

    let progress = rig.heard(watcher).iter().filter(|frame| frame["type"] == "progress");
    for own in progress.flat_map(|frame| frame["seats"].as_array().unwrap()) {
        let inputs: Inputs = serde_json::from_value(own["game"].clone()).unwrap();
        let rival = &mut rivals[own["seat"].as_u64().unwrap() as usize - 1];
        rival.take(&inputs);
        rival.play_on(rng.below(200));
    }
    let (record, mut rows) = (record(rig.last(watcher, "over")), 0);
    for ((replay, seat), rival) in record.replays.iter().zip(&seats).zip(&mut rivals) {
        // A winner's page plays on until it hears of the end.
        let refereed = wells(replay);
        assert!(refereed.len() > 50 && seat.wells.starts_with(&refereed), "seed {seed}");
        rival.play_on(Millis::MAX);
        assert_eq!(wells(rival.run().replay()), refereed, "seed {seed}");
        let game = Playback::<Blocks>::outcome(replay, &[]).unwrap();
        let bouts = game.fight().unwrap().past();
        assert!(bouts.iter().all(|bout| bout.fault.is_none()), "seed {seed}: {bouts:?}");
        rows += bouts.iter().map(|bout| bout.received).sum::<u32>();
    }
    rows
}

#[test]
fn through_delay_jitter_and_stalls_the_room_and_a_watcher_have_the_pages_wells_at_every_piece() {
    let rows: u32 = (0..).zip([2, 2, 2, 3, 8]).map(|(seed, seats)| play_match(seed, seats)).sum();
    assert!(rows > 20, "only {rows} rows crossed");
}
