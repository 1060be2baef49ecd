//! The sound and the announcement of each change.

use oraksil_rules::Phase;
use oraksil_rules::baseball::{Clue, Duel, SeatView, Turn};
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

use super::messages;

/// From one lamp to the next, as in the style.
const LAMP_STEP: u16 = 130;
const OUT: &[Note] = &[Note::soft(55, 0, 140), Note::soft(48, 130, 260)];

pub fn react(before: &SeatView, after: &SeatView) {
    if after.phase == Phase::Lost && before.tries != after.tries {
        status::announce(&messages::latest_try(after));
    }
    if after.phase.is_over() {
        return;
    }
    if let Some(tried) = after.tries.get(before.tries.len()) {
        chime(tried.clue);
    }
    let is_called = before.duel.as_ref().map(Duel::tries) != after.duel.as_ref().map(Duel::tries);
    let noted = (0..10).find(|&digit| before.notes[digit] != after.notes[digit]);
    match (noted, after.turn) {
        (Some(digit), _) => {
            sound::play(sound::CLICK);
            status::announce(&messages::note(digit, after.notes[digit]));
        }
        (_, Some(Turn::Correct)) if is_called => {
            sound::play(sound::REFUSED);
            status::say(&messages::contradiction(after));
        }
        _ if is_called => {
            sound::play(sound::CLICK);
            status::announce(&messages::called(after));
        }
        // The computer's guess follows at once, and the two are told together.
        (_, Some(Turn::Computer)) => {}
        _ if before.turn != after.turn || before.tries != after.tries => {
            status::announce(&messages::latest_try(after));
        }
        _ => {}
    }
}

/// A note as each lamp lights: high for a strike, lower for a ball.
fn chime(clue: Clue) {
    if clue.is_out() {
        sound::play(OUT);
    }
    for lamp in 0..clue.strikes + clue.balls {
        let pitch = if lamp < clue.strikes { 81 } else { 72 };
        sound::play(&[Note::bright(pitch, u16::from(lamp) * LAMP_STEP, 100)]);
    }
}
