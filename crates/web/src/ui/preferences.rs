//! The settings dialog, which is the same on every page.

use super::{dialog, fields, icon, sound};
use crate::prelude::*;
use crate::text::{Lang, site};
use crate::ui::settings::{self, Theme};

const LANGUAGE: Text = Text::new("언어", "Language");
const THEME: Text = Text::new("화면", "Theme");
const THEMES: [Text; 3] =
    [Text::new("자동", "Auto"), Text::new("밝게", "Light"), Text::new("어둡게", "Dark")];
const SOUND: Text = Text::new("소리", "Sound");
const VOLUME: Text = Text::new("소리 크기", "Volume");
const MUTE: Text = Text::new("소리 끄기", "Mute");

/// `own` adds a game's own settings below the common ones.
pub fn button(class: &'static str, own: impl Fn() -> View + 'static) -> View {
    let button = ui::icon_button(class, icon::SETTINGS, site::SETTINGS);
    button.attr("data-action", "settings").on_click(move || open(&own)).into()
}

pub fn open(own: &dyn Fn() -> View) {
    dialog::open(site::SETTINGS, || {
        let names = Lang::ALL
            .map(|lang| html::span().lang(lang.code()).children(site::LANGUAGE.of(lang)).into());
        let language = fields::choice(
            LANGUAGE,
            names.into(),
            || settings::lang() as usize,
            |at| settings::set_lang(Lang::ALL[at]),
        );
        let themes = THEMES.map(View::from).into();
        let theme = fields::choice(
            THEME,
            themes,
            || settings::theme() as usize,
            |at| settings::set_theme(Theme::ALL[at]),
        );
        let sound =
            fields::switch(SOUND, None, || !settings::muted(), |on| settings::set_muted(!on));
        let about = ui::link("", || "about/".into(), site::ABOUT);
        (language, theme, sound, volume(), own(), html::p().class("fine").children(about)).into()
    });
}

fn volume() -> View {
    let volume = create_signal(sound::volume());
    let set = move |chosen| {
        sound::set_volume(chosen);
        volume.set(chosen);
        sound::play(sound::CLICK);
    };
    let range = fields::range(1, sound::LOUDEST, move || volume.get(), set).attr("name", "volume");
    fields::slider(VOLUME, range, move || volume.get().to_string())
}

pub fn mute_button(class: &'static str) -> View {
    let icon = ui::dynamic(|| if settings::muted() { icon::MUTED } else { icon::SOUND }.into());
    let button =
        ui::button(class, icon).attr("aria-label", MUTE).title(MUTE).attr("data-action", "mute");
    button
        .state("aria-pressed", settings::muted)
        .on_click(|| settings::set_muted(!settings::muted()))
        .into()
}
