//! One sound for each change: that of the weightiest thing that happened.

use oraksil_rules::blocks::{Lock, SeatView};
use oraksil_web::ui::sound::{self, Note};

use super::{callout, drill, is_in_danger};

/// A chord that a clear climbs, a note for each row.
const CHORD: [u8; 5] = [67, 71, 74, 79, 83];
const LEVEL_UP: &[Note] = &[Note::soft(84, 260, 90), Note::soft(91, 350, 240)];
const DANGER: &[Note] = &[Note::bright(58, 120, 90), Note::bright(58, 260, 90)];

pub fn play(before: &SeatView, after: &SeatView) {
    if is_in_danger(after) && !is_in_danger(before) {
        sound::play(DANGER);
    }
    if after.level > before.level {
        sound::play(LEVEL_UP);
    }
    if drill::newly_given_back(before, after).is_some() {
        sound::play(sound::REFUSED);
    } else if let Some(lock) = callout::new_lock(before, after) {
        sound::play(&of_lock(lock));
    } else {
        sound::play(of_move(before, after).as_slice());
    }
}

fn of_lock(lock: &Lock) -> Vec<Note> {
    let clear = lock.clear;
    let length = clear.rows as usize + usize::from(clear.spin.is_some() || clear.empty_well);
    if length == 0 {
        return vec![Note::soft(if lock.dropped.is_some() { 45 } else { 52 }, 0, 90)];
    }
    // Each piece of a combo is a semitone higher.
    let rise = clear.combo.min(12) as u8;
    let notes = (0..).zip(CHORD).map(|(at, pitch)| Note::bright(pitch + rise, 45 * at, 170));
    notes.take(length).collect()
}

fn of_move(before: &SeatView, after: &SeatView) -> Option<Note> {
    if before.countdown != after.countdown {
        return Some(Note::bright(if after.countdown.is_some() { 69 } else { 81 }, 0, 140));
    }
    let (from, to) = (before.piece?, after.piece?);
    if before.can_hold && !after.can_hold {
        Some(Note::soft(64, 0, 90))
    } else if from.facing != to.facing {
        Some(Note::soft(79, 0, 35))
    } else {
        (from.x != to.x).then_some(Note::soft(72, 0, 18))
    }
}
