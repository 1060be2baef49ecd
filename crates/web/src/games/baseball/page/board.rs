//! The ballpark: the scoreboard, and below it the keypad or, in a duel, the umpire's calls.

use oraksil_rules::Rng;
use oraksil_rules::baseball::{Baseball, Move, Turn, choose};
use oraksil_web::browser::{self, clock};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::ui::{sound, status};
use web_sys::KeyboardEvent;

use crate::guess_field::GuessField;
use crate::umpire::Umpire;
use crate::{messages, scoreboard};

pub fn board(table: Table<Baseball>) -> View {
    let (guess_field, umpire) = (GuessField::new(table), Umpire::new(table));
    table.on_key(move |key| {
        if !table.stage().is_over() {
            if umpire.is_calling() { umpire.take_key(key) } else { guess_field.take_key(key) }
        }
    });
    if table.is_live() && table.game().turn() == Some(Turn::Computer) {
        // A game that was saved while the computer thought. The board must stand before it moves.
        browser::spawn(async move { let_computer_guess(table) });
    }

    let prompt = ui::live(move || messages::prompt(&table.game(), guess_field.is_noting()));
    let prompt = html::p().class("prompt").children(prompt);
    let prompt = prompt.flag("data-wrong", move || table.game().turn() == Some(Turn::Correct));
    let dugout = table.is_live().then(|| {
        let keypad = guess_field.view().flag("hidden", move || umpire.is_calling());
        let calls = table.game().duel().map(|_| umpire.view());
        View::from(ui::div("dugout card", (keypad, calls)))
    });
    (
        ui::div("topline compact", (prompt, table.controls())),
        ui::div("field-of-play", (scoreboard::scoreboard(table, umpire), table.cover())).measured(),
        dugout,
    )
        .into()
}

/// Makes a move and lets the computer answer it, or says why it was refused.
pub fn play(table: Table<Baseball>, input: Move) -> bool {
    let taken = table.input(input).unwrap_or_else(|refusal| {
        refuse(&messages::refusal(&table.game(), refusal));
        false
    });
    let_computer_guess(table);
    taken
}

pub fn refuse(message: &str) {
    sound::play(sound::REFUSED);
    status::say(message);
}

/// The focus follows the turn, since the part that had it is put away.
pub fn pass_focus(table: Table<Baseball>) {
    if !table.stage().is_over() {
        browser::focus(".calls:not([hidden]), .guess_field:not([hidden]) input");
    }
}

/// Whether a key is an Enter for the board. It is not if it belongs to a button, ends an input
/// method's composition, or comes in a pause, which the frame then ends.
pub fn is_enter(table: Table<Baseball>, key: &KeyboardEvent) -> bool {
    const COMPOSING: u32 = 229;
    key.key() == "Enter"
        && key.key_code() != COMPOSING
        && !(key.repeat() || browser::is_aimed_at(key, "a, button"))
        && table.stage() != Stage::Paused
}

pub fn digit_of(key: &KeyboardEvent) -> Option<u8> {
    match key.key().as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

fn let_computer_guess(table: Table<Baseball>) {
    let game = table.game();
    let Some(duel) = game.duel().filter(|_| game.turn() == Some(Turn::Computer)) else { return };
    // Not by the game's seed: the same game again would be won by learning the guesses by heart.
    let mut rng = Rng::new(clock::random_seed().as_str(), "computer");
    if let Some(guess) = choose(duel.level(), game.length(), duel.tries(), &mut rng) {
        play(table, Move::ComputerGuess(guess));
    }
}
