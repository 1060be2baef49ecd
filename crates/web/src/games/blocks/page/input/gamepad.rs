//! A gamepad in the standard layout. It sends no events, so it is read at every frame, but only
//! while one is connected.

use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::{self, window};
use oraksil_web::games::blocks::parts::{Command, Hands, Source};
use oraksil_web::prelude::*;
use oraksil_web::ui::{dialog, status};
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton};

const UNKNOWN: Text = Text::new(
    "이 게임패드는 버튼 배치를 알 수 없어요. 다른 패드나 키보드를 써 주세요.",
    "This gamepad's layout is unknown. Use another pad, or the keyboard.",
);
/// How far the left stick must lean.
const LEAN: f64 = 0.6;

fn connected() -> Vec<Gamepad> {
    let Ok(pads) = window().navigator().get_gamepads() else { return Vec::new() };
    pads.iter().filter(|pad| pad.is_truthy()).map(JsCast::unchecked_into).collect()
}

/// Any other pad numbers its buttons as it likes, so one of its triggers could restart the game.
fn is_standard(pad: &Gamepad) -> bool {
    let mapping = js_sys::Reflect::get(pad, &"mapping".into()).ok();
    mapping.and_then(|mapping| mapping.as_string()).is_none_or(|mapping| mapping == "standard")
}

fn is_down(pad: &Gamepad, command: Command) -> bool {
    let button = |at| {
        let button = pad.buttons().get(at);
        button.is_truthy() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let axis = |at| pad.axes().get(at).as_f64().unwrap_or(0.0);
    match command {
        Command::Left => button(14) || axis(0) < -LEAN,
        Command::Right => button(15) || axis(0) > LEAN,
        Command::SoftDrop => button(13) || axis(1) > LEAN,
        // Not the stick, which leans up too easily on its way to a side.
        Command::HardDrop => button(12),
        Command::Counter => button(0),
        Command::Clockwise => button(1),
        Command::Half => button(3),
        Command::Hold => button(2) || button(4) || button(5),
        Command::Undo => button(6),
        Command::Redo => button(7),
        Command::Restart => button(8),
        Command::Pause => button(9),
    }
}

pub(super) fn attach(hands: Hands) {
    let polls = create_signal(true);
    let alarm = Alarm::new(move || {
        let mut pads = connected();
        pads.retain(is_standard);
        polls.set(!pads.is_empty());
        read(&hands, &pads);
    });
    ui::effect(move || alarm.set(polls.get().then_some(0.0)));
    browser::listen(&window(), "gamepadconnected", move |_: Event| {
        if !connected().iter().any(is_standard) {
            status::say(UNKNOWN.get());
        }
        polls.set(true);
    });
}

fn read(hands: &Hands, pads: &[Gamepad]) {
    let is_heeded = !dialog::is_open();
    for command in Command::ALL {
        let source = Source::Pad(command);
        if !(is_heeded && pads.iter().any(|pad| is_down(pad, command))) {
            hands.release(clock::now(), &source);
        } else if hands.held_by(&source).is_none() {
            hands.press(clock::now(), source, command);
            // Either may have put another board in this one's place.
            if matches!(command, Command::Restart | Command::Pause) {
                return;
            }
        }
    }
}
