//! Short tones made with Web Audio. A browser without it plays on in silence.

use std::cell::OnceCell;

use sycamore_reactive::untrack;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::browser::{self, store};
use crate::ui::settings;

#[derive(Clone, Copy)]
pub struct Note {
    /// As in MIDI: 60 is middle C.
    pub pitch: u8,
    /// Milliseconds from now.
    pub at: u16,
    pub length: u16,
    /// A square wave, where the usual note is a soft triangle.
    pub bright: bool,
}

impl Note {
    pub const fn soft(pitch: u8, at: u16, length: u16) -> Self {
        Self { pitch, at, length, bright: false }
    }

    pub const fn bright(pitch: u8, at: u16, length: u16) -> Self {
        Self { pitch, at, length, bright: true }
    }
}

pub const CLICK: &[Note] = &[Note::soft(81, 0, 40)];
pub const REFUSED: &[Note] = &[Note::bright(45, 0, 70), Note::bright(43, 90, 110)];
pub const CLEAR: &[Note] = &[Note::bright(76, 0, 80), Note::bright(83, 70, 180)];
pub const WON: &[Note] = &[
    Note::bright(72, 120, 110),
    Note::bright(76, 230, 110),
    Note::bright(79, 340, 110),
    Note::bright(84, 450, 420),
    Note::soft(60, 450, 520),
];
pub const LOST: &[Note] =
    &[Note::soft(67, 120, 200), Note::soft(63, 320, 200), Note::soft(60, 520, 520)];

pub const LOUDEST: u32 = 10;
/// The notes' own gains are for this volume.
const USUAL_VOLUME: u32 = 7;
const VOLUME: &str = "volume";

/// From 1, since silence is the mute's.
pub fn volume() -> u32 {
    let saved = store::get(VOLUME).and_then(|saved| saved.parse().ok());
    saved.filter(|saved| (1..=LOUDEST).contains(saved)).unwrap_or(USUAL_VOLUME)
}

pub fn set_volume(volume: u32) {
    store::set(VOLUME, &volume.to_string());
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers let audio start only inside a gesture, and stop it again after a call or a sleep.
pub fn wake_on_gestures() {
    for gesture in ["pointerup", "keydown", "click"] {
        browser::listen(&browser::window(), gesture, |_: web_sys::Event| wake());
    }
}

fn wake() {
    if !untrack(settings::muted) {
        CONTEXT.with(|context| {
            let context = context.get_or_init(|| AudioContext::new().ok());
            if let Some(asleep) =
                context.as_ref().filter(|context| context.state() != AudioContextState::Running)
            {
                let _ = asleep.resume();
            }
        });
    }
}

pub fn play(notes: &[Note]) {
    if untrack(settings::muted) {
        return;
    }
    CONTEXT.with(|context| {
        if let Some(Some(context)) = context.get() {
            let _ = notes.iter().try_for_each(|note| schedule(context, note));
        }
    });
}

fn schedule(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let begin = context.current_time() + f64::from(note.at) / 1000.0;
    let end = begin + f64::from(note.length) / 1000.0;
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(if note.bright { OscillatorType::Square } else { OscillatorType::Triangle });
    // An oscillator starts at A4, which is pitch 69.
    tone.detune().set_value((f32::from(note.pitch) - 69.0) * 100.0);
    // The ear hears ratios, so equal steps of the volume are growing steps of gain.
    let share = self::volume().pow(2) as f32 / USUAL_VOLUME.pow(2) as f32;
    // A ramp at each end keeps the note from clicking.
    volume
        .gain()
        .set_value_at_time(0.0, begin)?
        .linear_ramp_to_value_at_time(share * if note.bright { 0.06 } else { 0.22 }, begin + 0.005)?
        .exponential_ramp_to_value_at_time(share * 0.002, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(begin)?;
    tone.stop_with_when(end)
}
