//! The page around a board: the marquee's buttons and `main`. A maker's page uses it too.

use std::rc::Rc;

use oraksil_rules::{Date, Variant};

use super::{Help, Trouble, help, menu};
use crate::browser::{self, address};
use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::text::site;
use crate::ui::{format, icon};

const NEW_GAME: Text = Text::new("새 게임 하기", "Play a new game");

/// The mode, the settings, the help, and a place for the ranking program. The way back and the title are in the HTML already.
pub fn marquee(
    cabinet: &'static Cabinet,
    variant: Variant,
    date: Option<Date>,
    help: fn(&Variant) -> Help,
    settings: fn() -> View,
) {
    let label = cabinet.mode(variant.mode());
    let name = ui::live(move || match date.filter(|&date| date != browser::clock::today()) {
        Some(date) => format::date(date, browser::clock::today()),
        None => label.title.into(),
    });
    let (for_menu, for_help) = (Rc::new(variant.clone()), variant);
    let mode = ui::button("mode", (ui::span("unseen", site::MODE), ui::span("", name), icon::DOWN))
        .attr("data-action", "modes")
        .attr("aria-haspopup", "dialog")
        .on_click(move || menu::open(cabinet, &for_menu, date));
    let settings = ui::preferences::button("plain", settings);
    let help = ui::icon_button("plain", icon::HELP, help::TITLE)
        .attr("data-action", "help")
        .on_click(move || help::open(label, || help(&for_help)));
    browser::mount(".marquee .tools", (ui::span("round", ()), mode, settings, help).into());
}

/// Puts a view into `main`, in the place of what it held.
pub fn fill(view: View) {
    browser::mount("main .content", view);
}

/// The same for a maker, which has the marks of a game that is not yet started.
pub fn fill_maker(cabinet: &Cabinet, view: View) {
    fill(view);
    browser::set_attribute(&browser::main(), "data-game", Some(cabinet.game.name()));
    browser::set_attribute(&browser::main(), "data-phase", Some("ready"));
}

/// So that the keyboard goes on from the board when the button that had the focus is gone.
pub(super) fn focus_board() {
    if let Some(element) = browser::find("main [data-focus]").or_else(|| browser::find(".board")) {
        let _ = element.focus();
    }
    // With enlarged text the page scrolls, and a game against the clock must be seen at once.
    if browser::matches_media("(max-width: 18rem)") {
        browser::find(".field-of-play").inspect(|field| field.scroll_into_view());
    }
}

/// Says why the page cannot show what was asked for, and offers a way on.
pub fn trouble(cabinet: &'static Cabinet, trouble: &Trouble) {
    let trouble = *trouble;
    let again = trouble
        .may_pass()
        .then(|| View::from(ui::button("button", site::RELOAD).on_click(address::reload)));
    let new_game = ui::link("button primary", || format!("{}/", cabinet.game.name()), NEW_GAME);
    let lobby = ui::link("button", String::new, site::LOBBY);
    let message = html::p().children(ui::live(move || trouble.message()));
    let parts = (html::h2().children(site::CANNOT_OPEN), message, again, new_game, lobby);
    fill(ui::div("notice card", parts).into());
    ui::status::announce(&trouble.message());
}
