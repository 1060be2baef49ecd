//! DAS, ARR, the soft drop and the DAS cut, beside a well to try them in.

use oraksil_rules::blocks::{ARR, Blocks, DAS, DAS_CUT, INSTANT, SOFT_DROP};
use oraksil_rules::{Game, Setting};
use oraksil_web::frame::preferences;
use oraksil_web::prelude::*;
use oraksil_web::ui::fields;

use super::trial;

const SETTINGS: [(&Setting, Text); 4] = [
    (&DAS, Text::new("반복 대기 (DAS)", "Delay (DAS)")),
    (&ARR, Text::new("반복 간격 (ARR)", "Repeat (ARR)")),
    (&SOFT_DROP, Text::new("천천히 내리기", "Soft drop")),
    (&DAS_CUT, Text::new("반복 끊기 (DCD)", "DAS cut (DCD)")),
];
const PRESET: Text = Text::new("프리셋", "Preset");
const PRESETS: [(Text, [u32; 4]); 3] = [
    (Text::new("기본", "Usual"), [DAS.default, ARR.default, SOFT_DROP.default, DAS_CUT.default]),
    (Text::new("빠르게", "Fast"), [133, 10, 40, 0]),
    (Text::new("즉시", "Instant"), [100, 0, INSTANT, 0]),
];
const NOTE: Text = Text::new(
    "작은 판을 누르고 키로 시험해 보세요. 바꾼 값은 다음 판부터 적용돼요.",
    "Click the small well and try your keys. Changes hold from the next game.",
);

pub fn handling() -> View {
    let values =
        create_signal(SETTINGS.map(|(setting, _)| preferences::get(Blocks::RULEBOOK, setting)));
    let set = move |chosen: [u32; 4]| {
        for ((setting, _), value) in SETTINGS.into_iter().zip(chosen) {
            preferences::set(Blocks::RULEBOOK, setting, value);
        }
        values.set(chosen);
    };
    let presets = fields::choice(
        PRESET,
        PRESETS.iter().map(|&(name, _)| name.into()).collect(),
        move || PRESETS.iter().take_while(|(_, own)| *own != values.get()).count(),
        move |at| set(PRESETS[at].1),
    );
    // A slider goes by a value's place among the choices, which puts `instant` at the fast end.
    let slider = |at: usize| {
        let (setting, name) = SETTINGS[at];
        let value = move || values.get()[at];
        let place = move || setting.choices().iter().take_while(|&&own| own != value()).count();
        let choose = move |place: u32| {
            let mut chosen = values.get();
            chosen[at] = setting.choices()[place as usize];
            set(chosen);
        };
        let last = setting.choices().len() as u32 - 1;
        let range = fields::range(0, last, move || place() as u32, choose);
        fields::slider(name, range.attr("name", setting.name), move || spell(setting, value()))
    };
    let sliders = ui::div("", (0..SETTINGS.len()).map(slider).collect::<Vec<_>>());
    let note = html::p().class("fine").children(NOTE);
    (presets, ui::div("handling", (sliders, trial::trial(move || values.track()))), note).into()
}

fn spell(setting: &Setting, value: u32) -> String {
    match (setting.tag == SOFT_DROP.tag, value) {
        (true, INSTANT) => PRESETS[2].0.into(),
        (true, _) => format!("{value}×"),
        (false, _) => format!("{value} ms"),
    }
}
