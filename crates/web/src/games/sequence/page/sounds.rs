//! What is heard of a change: a tone for each pad, and the words for a screen reader.

use oraksil_rules::Phase;
use oraksil_rules::sequence::SeatView;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

use super::board::{SHOWN_AGAIN, number, prompt};

/// A pentatonic scale, so that any sequence is a tune.
const PITCHES: [u8; 9] = [60, 62, 64, 67, 69, 72, 74, 76, 79];

pub fn react(before: &SeatView, after: &SeatView) {
    let is_new_flash = (before.stage, before.progress) != (after.stage, after.progress);
    if let Some(pad) = after.lit.filter(|_| is_new_flash) {
        sound::play(&[Note::soft(PITCHES[pad.index()], 0, 420)]);
        status::announce(&number(pad));
    }
    if let Some((_, pad)) = after.last_press.filter(|_| before.last_press != after.last_press) {
        sound::play(&[Note::soft(PITCHES[pad.index()], 0, 220)]);
    }
    if after.stage > before.stage {
        let stage = after.stage;
        sound::play(&[Note::bright(84, 160, 70), Note::bright(91, 230, 160)]);
        status::announce(&tr!("맞았어요. {stage}단계", "Right. Stage {stage}"));
    } else if after.phase == Phase::Watch && after.slip.is_some() && before.slip.is_none() {
        sound::play(&[Note::soft(57, 160, 140), Note::soft(53, 300, 260)]);
        status::announce(prompt(after).get());
    } else if after.second_looks > before.second_looks {
        status::announce(SHOWN_AGAIN.get());
    } else if (before.phase, after.phase) == (Phase::Watch, Phase::Play) {
        status::announce(prompt(after).get());
    }
}
