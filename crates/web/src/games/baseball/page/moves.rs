//! The way from the board to the rules, for guesses and calls.

use oraksil_rules::Rng;
use oraksil_rules::baseball::{Baseball, Move, Turn, choose};
use oraksil_web::browser::clock;
use oraksil_web::frame::{Answer, Table};
use oraksil_web::prelude::*;
use oraksil_web::ui::{sound, status};

use super::messages;

#[derive(Clone, Copy)]
pub struct Moves {
    table: Table<Baseball>,
    /// While a move is unanswered, a second press must not make it again.
    is_waiting: Signal<bool>,
}

impl Moves {
    pub fn new(table: Table<Baseball>) -> Self {
        Self { table, is_waiting: create_signal(false) }
    }

    /// Makes a move and lets the computer answer it, or says why it was refused.
    pub fn play(self, input: Move, taken: impl FnOnce() + 'static) {
        if self.is_waiting.replace(true) {
            return;
        }
        self.table.play(input, move |answer| {
            self.is_waiting.set(false);
            match answer {
                Answer::Taken => taken(),
                Answer::Refused(refusal) => refuse(&messages::refusal(&self.table.view(), refusal)),
                Answer::Ignored => return,
            }
            self.let_computer_guess();
        });
    }

    /// Does nothing unless it is the computer's turn.
    pub fn let_computer_guess(self) {
        let view = self.table.view();
        let (Some(duel), Some(Turn::Computer)) = (&view.duel, view.turn) else { return };
        // Not by the game's seed: the same game again would be won by learning the guesses by heart.
        let mut rng = Rng::new(clock::random_seed().as_str(), "computer");
        if let Some(guess) = choose(duel.level(), view.length, duel.tries(), &mut rng) {
            self.table.send(Move::ComputerGuess(guess));
        }
    }
}

pub fn refuse(message: &str) {
    sound::play(sound::REFUSED);
    status::say(message);
}
