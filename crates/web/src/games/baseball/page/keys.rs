//! What the keys of a physical keyboard mean to the board.

use oraksil_web::browser;
use oraksil_web::frame::Stage;
use web_sys::KeyboardEvent;

/// Whether a key is an Enter for the board. It is not if it belongs to a button, ends an input
/// method's composition, or comes in a pause, which the frame then ends.
pub fn is_enter(key: &KeyboardEvent, stage: Stage) -> bool {
    const COMPOSING: u32 = 229;
    key.key() == "Enter"
        && key.key_code() != COMPOSING
        && !(key.repeat() || browser::is_aimed_at(key, "a, button"))
        && stage != Stage::Paused
}

pub fn digit_of(key: &KeyboardEvent) -> Option<u8> {
    match key.key().as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}
