//! What the result sheet, which sends a challenge, shares with the program that takes one up.

pub mod name;
pub mod taken_up;

use oraksil_room::Challenge;
use oraksil_rules::{Measure, Setup, Summary, Variant};
use web_sys::{Event, KeyboardEvent};

use crate::browser::{self, address, clock};
use crate::cabinet::{self, Cabinet};
use crate::prelude::*;
use crate::text::site;
use crate::ui::{format, icon, settings};

/// In an address: there is a rival, so the loader starts the challenge's program first. As it comes
/// before the fragment, a link that has lost all of that is still known to be cut.
pub const VS: &str = "vs";
/// Its value when the rival is the player's own best.
pub const BEST: &str = "best";
/// Messengers cut or refuse a longer link.
pub const MOST_SHARED_CHARS: usize = 8000;

pub const PRACTICE: Text = Text::new("연습", "Practice");
pub const UNRANKED: Text = Text::new("기록 없음", "Unranked");
pub const FRIEND: Text = Text::new("친구", "A friend");
const RACE_YOUR_BEST: Text = Text::new("내 최고 기록과 겨루기", "Race your best");

/// Within the site.
pub fn path(challenge: &Challenge) -> String {
    format!("{}/?{VS}=1#{}", challenge.setup().variant.game().name(), challenge.to_fragment())
}

pub(super) fn is_in_address() -> bool {
    address::fragment().starts_with("#c")
}

/// Whether it is a race against the clock, of which a best stays to be beaten.
pub fn has_own_ghost(variant: &Variant) -> bool {
    variant.mode().measure == Some(Measure::Millis) && !variant.mode().is_daily()
}

/// For the menu: a link that is there while the chosen variant has a ghost of one's own.
pub(super) fn race_your_best(
    cabinet: &'static Cabinet,
    chosen: impl Fn() -> Variant + Copy + 'static,
) -> View {
    let path =
        move || format!("{}&{VS}={BEST}{}", cabinet.path(&chosen()), cabinet::fragment(&chosen()));
    let link = move || ui::link("button", path, ui::labelled(icon::GHOST, RACE_YOUR_BEST));
    ui::when(move || has_own_ghost(&chosen()), move || link().attr("data-action", "ghost").into())
}

/// The first line of what is shared: `Oraksil Word · Daily · Mar 15`. Tracked.
pub fn heading(cabinet: &Cabinet, setup: &Setup) -> String {
    let variant = cabinet.variant_name(&setup.variant, settings::lang());
    let day = setup.date().map(|date| format!(" · {}", format::date(date, clock::today())));
    format!("{} {} · {variant}{}", site::NAME.get(), cabinet.title.get(), day.unwrap_or_default())
}

/// `하늘: 4번`. The name is a text node, kept apart from the writing direction around it.
pub fn to_beat(name: impl Fn() -> String + 'static, measure: Measure, summary: Summary) -> View {
    let name = html::bdi().attr("translate", "no").children(ui::live(name));
    let result = ui::live(move || format::result(measure, summary.score));
    html::b().class("to-beat").children((name, ": ", ui::span("", result))).into()
}

/// A button that sends, and is also a link to what it sends, for copying with a long press.
pub fn send_button(
    class: &'static str,
    face: View,
    link: impl Fn() -> String + 'static,
    send: impl Fn() + Clone + 'static,
) -> html::HtmlA {
    let button = html::a().class(class).attr("role", "button").children(face);
    let mut button = button.live_attr("href", move || Some(link()));
    let (element, pressed) = (button.element(), send.clone());
    browser::listen(&element, "click", move |click: Event| {
        click.prevent_default();
        send();
    });
    browser::listen(&element, "keydown", move |key: KeyboardEvent| {
        if key.key() == " " && !key.repeat() {
            key.prevent_default();
            pressed();
        }
    });
    // Like the frame's buttons it takes no focus from a click, so Enter still plays again.
    browser::listen(&element, "mousedown", |press: Event| press.prevent_default());
    button
}
