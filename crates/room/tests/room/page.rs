//! A page in a match of versus, played by the greedy player. Benchmarks include this file too.
#![allow(dead_code, reason = "each program that includes this file uses a part of it")]

use oraksil_protocol::rooms::Frame;
use oraksil_room::OwnGame;
use oraksil_rules::blocks::{Action, Blocks, Key, Stroke};
use oraksil_rules::{Choices, Millis};
use serde_json::{Value, json};

use crate::player;

pub struct Page {
    pub game: OwnGame<Blocks>,
    n: u32,
    /// For a piece.
    pace: Millis,
    next_piece: Millis,
}

impl Page {
    /// From the `room` frame of the phase `play`.
    pub fn new(frame: &str, pace: Millis, preferences: Choices) -> Self {
        let Ok(Frame::Room(view)) = serde_json::from_str(frame) else { panic!("{frame}") };
        let own = view.playing.unwrap().own.unwrap();
        Self { game: OwnGame::new(&own, preferences).unwrap(), n: own.n, pace, next_piece: pace }
    }

    pub fn hear(&mut self, frame: &str, now: Millis) {
        assert!(!frame.contains(r#""refusal""#) || frame.contains("not-now"), "{frame}");
        if frame.contains(r#""type":"orders""#)
            && let Ok(Frame::Orders(orders)) = serde_json::from_str(frame)
        {
            self.game.obey(now, &orders);
        }
    }

    /// Places a piece if one is due.
    pub fn play(&mut self, now: Millis) {
        self.game.wake(now);
        let game = self.game.run().game();
        let Some(piece) = game.piece().filter(|_| now >= self.next_piece) else { return };
        self.next_piece = (self.next_piece + self.pace).max(now);
        let keys = |stroke| match stroke {
            Stroke::Turn(turn) => vec![Action::Turn(turn)],
            Stroke::Tap(side) | Stroke::Slide(side) => {
                vec![Action::Press(Key::Shift(side)), Action::Release(Key::Shift(side))]
            }
        };
        for action in player::taps(piece.kind, game.well()).into_iter().flat_map(keys) {
            self.game.input(now, action).unwrap();
        }
        self.game.input(now, Action::HardDrop).unwrap();
    }

    /// Its next `move` frame.
    pub fn unsent(&mut self, now: Millis) -> Option<Value> {
        let made = self.game.unsent(now)?;
        self.n += 1;
        Some(json!({ "type": "move", "n": self.n, "move": made }))
    }
}
