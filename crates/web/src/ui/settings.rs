//! The choices that hold on every page: language, theme and sound.

use std::cell::OnceCell;

use sycamore_reactive::*;
use sycamore_web::{StringAttribute, View};

use crate::browser::{self, address, message, store};
use crate::text::{Lang, Text};

message::notice! {
    /// A setting was changed. Every program of the page reads its own again.
    Chosen = "chosen"
}

#[derive(Clone, Copy)]
struct Settings {
    lang: Signal<Lang>,
    theme: Signal<Theme>,
    muted: Signal<bool>,
}

thread_local! {
    static SETTINGS: OnceCell<Settings> = const { OnceCell::new() };
}

/// Made at first use, which [`start`](super::start) sees to in the page's outermost scope. The loader
/// has already put the language and the theme on the root element, before the first paint.
fn settings() -> Settings {
    SETTINGS.with(|settings| {
        *settings.get_or_init(|| Settings {
            lang: followed(page_lang),
            theme: followed(page_theme),
            muted: followed(|| store::get("muted").is_some_and(|muted| muted == "1")),
        })
    })
}

/// A signal that is read again whenever any program of the page changes a setting.
fn followed<T: Copy + PartialEq>(read: impl Fn() -> T + 'static) -> Signal<T> {
    let signal = create_signal(read());
    message::listen(move |Chosen| {
        if signal.get() != read() {
            signal.set(read());
        }
    });
    signal
}

/// Tracked: what reads it follows a change of language.
pub fn lang() -> Lang {
    settings().lang.get()
}

pub fn set_lang(lang: Lang) {
    store::set("lang", lang.code());
    crate::ui::status::clear();
    // A language in the address would overrule the choice at the next load.
    address::set_param("lang", address::param("lang").map(|_| lang.code()));
    browser::set_attribute(&browser::root(), "lang", Some(lang.code()));
    if let Some(title) = browser::root().get_attribute(&format!("data-title-{}", lang.code())) {
        browser::document().set_title(&title);
    }
    message::send(&Chosen);
}

fn page_lang() -> Lang {
    let is_korean = browser::root().get_attribute("lang").is_some_and(|code| code == "ko");
    if is_korean { Lang::Ko } else { Lang::En }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

fn page_theme() -> Theme {
    let given = browser::root().get_attribute("data-theme").unwrap_or_default();
    Theme::ALL.into_iter().find(|theme| theme.name() == given).unwrap_or(Theme::System)
}

pub fn theme() -> Theme {
    settings().theme.get()
}

pub fn set_theme(theme: Theme) {
    store::set("theme", theme.name());
    browser::set_attribute(&browser::root(), "data-theme", Some(theme.name()));
    message::send(&Chosen);
}

pub fn muted() -> bool {
    settings().muted.get()
}

pub fn set_muted(muted: bool) {
    store::set("muted", if muted { "1" } else { "0" });
    message::send(&Chosen);
}

/// A game's own on-or-off choice, kept on the device under that name.
pub fn saved_switch(name: &'static str, default: bool) -> Signal<bool> {
    let read = move || store::get(name).map_or(default, |saved| saved == "1");
    let switch = followed(read);
    super::effect(move || {
        if switch.get() != read() {
            store::set(name, if switch.get() { "1" } else { "0" });
            message::send(&Chosen);
        }
    });
    switch
}

impl Text {
    /// In the interface's language. Tracked.
    pub fn get(self) -> &'static str {
        self.of(lang())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.get().to_owned()
    }
}

impl From<Text> for View {
    fn from(text: Text) -> Self {
        crate::ui::live(move || text.into())
    }
}

impl From<Text> for StringAttribute {
    fn from(text: Text) -> Self {
        (move || text.get()).into()
    }
}

/// `format!` in the interface's language: `tr!("{n}차 시도", "Try {n}")`. Tracked.
#[macro_export]
macro_rules! tr {
    ($ko:literal, $en:literal) => {
        match $crate::ui::settings::lang() {
            $crate::text::Lang::Ko => format!($ko),
            $crate::text::Lang::En => format!($en),
        }
    };
}
